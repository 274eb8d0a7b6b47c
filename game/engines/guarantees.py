"""A released path: the table is in `game.proof.guarantees`."""

from game.proof.guarantees import GUARANTEES, Guarantee, guarantee_for

__all__ = ["GUARANTEES", "Guarantee", "guarantee_for"]
