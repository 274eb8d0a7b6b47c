"""Everything that Puzzles says. It is written for a child, and claims only what is proved."""
