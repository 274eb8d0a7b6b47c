"""A game's start and its moves, which are known to be legal."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from game.play.link import BrokenLink, game_link, read_fields, read_round, write_fields
from game.records import psq, sgf, words
from game.records.errors import InvalidRecord
from game.records.lists import read_list
from game.records.written import MOST_MOVES
from game.rules import Cells, IllegalMove, Position
from game.rules.errors import quoted, whole
from game.rules.position import as_position


@dataclass(frozen=True, init=False)
class GameRecord:
    """Two records are equal if they have the same start and the same moves."""

    start: Position
    moves: Cells
    #: The position after the last move.
    end: Position = field(init=False, compare=False, repr=False)
    #: What a player should be told of how it was read, in whole sentences.
    remarks: tuple[str, ...] = field(compare=False, repr=False)
    #: The keys of its link that are not about the board: seats, names, the seed and Fair start.
    settings: tuple[tuple[str, str], ...] = field(compare=False, repr=False)

    def __init__(
        self,
        start: Position,
        moves: str | Iterable[int | str] = (),
        *,
        remarks: Iterable[str] = (),
        settings: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    ) -> None:
        start = as_position(start)
        cells, end = _played(start, read_list(moves).moves if isinstance(moves, str) else moves)
        assign = object.__setattr__  # Our own refuses.
        assign(self, "start", start)
        assign(self, "moves", cells)
        assign(self, "end", end)
        assign(self, "remarks", tuple(remarks))
        assign(self, "settings", tuple(dict(settings).items()))

    @property
    def names(self) -> dict[str, str]:
        """The names of the players who have one, by mark."""
        return {key[0]: name for key, name in self.settings if key.endswith("-name")}

    @property
    def link(self) -> str:
        """The fragment that opens it on the page."""
        fields = read_fields(game_link(self.start, self.moves))
        moves = {"moves": fields.pop("moves")} if "moves" in fields else {}
        fields.update(self.settings)
        if self.start.ply:
            # The start's marks become moves. Where a link can, it says that nobody chose them.
            with suppress(BrokenLink):
                opening = {"opening": str(self.start.ply)}
                read_round(fields | opening | moves)
                fields |= opening
        return write_fields(fields | moves)

    @property
    def fits_sgf(self) -> bool:
        return sgf.holds(self.start)

    @property
    def fits_psq(self) -> bool:
        return psq.holds(self.start)

    @property
    def sgf(self) -> str:
        if not self.fits_sgf:
            raise InvalidRecord(words.not_for_sgf())
        return sgf.write_sgf(self.start, self.moves, self.end, self.names)

    @property
    def psq(self) -> str:
        if not self.fits_psq:
            raise InvalidRecord(words.not_for_psq())
        return psq.write_psq(self.start, self.moves, self.end, self.names)

    def _repr_html_(self) -> str:
        from html import escape  # Only a notebook needs these.

        from game.rules.display import game_html

        remarks = "".join(f"<p>{escape(remark)}</p>" for remark in self.remarks)
        return game_html(self.start, self.moves) + remarks


def _played(start: Position, moves: Iterable[int | str]) -> tuple[Cells, Position]:
    position, cells = start, []
    for number, move in enumerate(moves, 1):
        if len(start.history) + number > MOST_MOVES:
            raise InvalidRecord(words.too_many_moves(MOST_MOVES))
        cell = _cell(number, move, position)
        try:
            if position.ending:  # `play` would go on after a draw by repetition.
                raise IllegalMove
            position = position.play(cell)
        except IllegalMove:
            raise InvalidRecord(words.cannot_play(number, cell, position)) from None
        cells.append(cell)
    return tuple(cells), position


def _cell(number: int, move: int | str, position: Position) -> int:
    try:
        return position.cell(move if isinstance(move, str) else position.name(move))
    except IllegalMove:
        square = move if isinstance(move, str) else quoted(whole(move))
        raise InvalidRecord(words.off_the_board(number, square, position)) from None
