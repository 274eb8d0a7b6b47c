from functools import cache

from game.lab.experiments.proofs import run_job


@cache
def shipped_proof(guarantee):
    """Of the top level as it ships. Not for a test that has changed any engine."""
    return run_job(guarantee)
