"""Puzzles: the bank, the trail, the daily puzzle and the player's progress. Knows no DOM.

What a position asks for, and what a move earns, is proved in game/coach/puzzles.py.
"""

from game.coach.puzzles import Puzzle
from game.puzzles.daily import daily_puzzle
from game.puzzles.levels import puzzle

__all__ = ["Puzzle", "daily_puzzle", "puzzle"]
