"""Write an engine: its steps and drafts, and what runs a visitor's code. All of it is internal."""
