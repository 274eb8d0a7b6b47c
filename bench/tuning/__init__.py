"""`python -m bench.tuning` fits the weights of game/solver/five to the engine's own games."""
