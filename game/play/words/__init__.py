"""What Play says about a match, on the screen and aloud."""
