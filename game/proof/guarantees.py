"""What the top level promises: the one table that the proofs walk and the page's label reads."""

from typing import NamedTuple

from game.rules import MARKS, Position


class Guarantee(NamedTuple):
    """A promise for one seat of one board, in games that the top level plays from the start."""

    size: int
    k: int
    players: int
    #: The top level's place in the order of play: 0 moves first.
    seat: int
    #: It wins by this ply of the game, whatever is played against it. `None`: it never loses.
    wins_within: int | None = None

    def __str__(self) -> str:
        players = ", three players" if self.players == 3 else ""
        seat = ("first", "second", "third")[self.seat]
        return f"{self.size}×{self.size}, {self.k} in a row{players}, moving {seat}"

    @property
    def uses_theorem(self) -> bool:
        """Whether the proof ends its lines at shelter, where the Erdős–Selfridge theorem holds."""
        return self.size > 4 and not self.wins_within

    @property
    def promise(self) -> str:
        return f"wins within {self.wins_within} plies" if self.wins_within else "never loses"


GUARANTEES = (
    *(
        Guarantee(size, k, players, seat)
        for size, k, players in ((3, 3, 2), (3, 3, 3), (4, 4, 2), (5, 4, 2), (5, 5, 2))
        for seat in range(players)
    ),
    *(Guarantee(size, 3, 2, 0, wins_within=5) for size in range(4, 11)),
    *(Guarantee(size, 4, 2, 0, wins_within=11) for size in range(6, 11)),
)


def guarantee_for(start: Position, mark: str) -> Guarantee | None:
    """What is proved of the top level playing `mark` in the game that begins at `start`."""
    if mark not in MARKS[: start.players]:
        return None
    seat = (MARKS.index(mark) - MARKS.index(start.first)) % start.players
    wanted = (start.size, start.k, start.players, seat)
    return next((row for row in GUARANTEES if row[:4] == wanted), None)
