"""Write an engine: its steps, their checks, the ladder and the drafts. All of it is internal."""
