"""What a search knows of a game, what it may be handed, and what it gives back."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

#: A win scores this plus the depth still unsearched, so a faster win scores more.
WIN = 1_000_000
_TO_THE_END = 10_000


class State(Protocol):
    """A moment in a game. Moves and players may be any hashable values."""

    @property
    def to_move(self) -> Any: ...

    @property
    def legal_moves(self) -> Iterable[Any]: ...

    @property
    def outcome(self) -> Any:
        """`None` while the game goes on. Then its `winner` is a player, or `None` for a draw."""

    def play(self, move: Any, /) -> "State":
        """The state after the move. This one stays as it is."""


class Restricted:
    """A state with only some of its moves, for a search to start from."""

    def __init__(self, state: Any, moves: Iterable[Any]) -> None:
        self.to_move = state.to_move
        self.legal_moves = tuple(moves)
        self.outcome = state.outcome
        self.play = state.play


class Decision(NamedTuple):
    move: Any
    #: What the move is worth to the player who makes it.
    score: float
    #: The states visited, the first not counted. For MCTS, the simulations.
    nodes: int


#: Guesses what an unfinished state is worth to a player. A guess must stay short of `WIN`.
Evaluation = Callable[[Any, Any], float]
#: Gives a state's moves, in the order in which to try them.
MoveOrder = Callable[[Any], Iterable[Any]]

as_listed: MoveOrder = attrgetter("legal_moves")


def always_even(state: State, player: Any) -> float:
    return 0


def payoff(winner: Any, player: Any, depth: int) -> int:
    """What a finished game is worth to `player`."""
    if winner is None:
        return 0
    return WIN + depth if winner == player else -WIN - depth


def require_unfinished(state: State) -> None:
    if state.outcome is not None:
        raise ValueError("the game is over, so there is no move to search for")


def depth_for(state: State, depth: int | None) -> int:
    """The moves to look ahead; with `None`, to the end."""
    require_unfinished(state)
    if depth is not None and depth < 1:
        raise ValueError(f"the depth must be 1 or more, not {depth}")
    return depth or _TO_THE_END
