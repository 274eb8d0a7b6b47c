"""`python -m bench.tuning.five` learns the weights of game/solver/five. It needs NumPy."""
