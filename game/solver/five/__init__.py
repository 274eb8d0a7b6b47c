"""Five in a row for two, on boards too big to prove. docs/solver.md explains it.

Import it where it is used: the page's start does not need it.
"""

from game.solver.five.guesses import best_guesses
from game.solver.five.root import Guess

__all__ = ["Guess", "best_guesses"]
