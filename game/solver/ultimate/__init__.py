"""Ultimate: an evaluation, a stripped-down state, and the top level's search."""
