"""The textbook searches, one a file, for any game that is a `State`."""
