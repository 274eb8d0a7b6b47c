"""Pictures and tables for a notebook. They bring their own colours, and need no style sheet."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from game.rules.board import cells_of
from game.rules.notation import COLUMNS, MARKS
from game.rules.position import Position
from game.rules.ultimate import CELLS, squares_in_play, won_boards
from game.rules.variants import ULTIMATE, VANISHING

_INK, _PAPER, _MUTED = "#232733", "#f6f2ea", "#5d6270"
_COLOURS = {"X": "#c93f24", "O": "#0d6f96", "T": "#7a4bc2"}
#: Each mark in a square of 100 units.
_SHAPES = {
    "X": "M28 28 72 72M72 28 28 72",
    "O": "M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50",
    "T": "M50 26 23 72H77Z",
}


def svg(position: Position, notes: Mapping[int, str] | None = None) -> str:
    """The board with its coordinates. A note goes in its square: in the corner, beside a mark."""
    size, notes = position.size, notes or {}
    pixels, margin = max(24, min(64, 300 // size)), 30 if size < 7 else 60
    parts = [
        f'<rect x="{-margin}" y="{-margin}" width="{100 * size + margin + 10}" '
        f'height="{100 * size + margin + 10}" rx="16" fill="{_PAPER}"/>',
        *_tiles(position),
        *(_text(100 * n + 50, -margin // 2, COLUMNS[n], margin * 0.6) for n in range(size)),
        *(_text(-margin // 2, 100 * n + 50, str(n + 1), margin * 0.6) for n in range(size)),
        *_marks(position),
    ]
    for cell, note in notes.items():
        x, y = _corner(cell, size)
        spot = (x + 18, y + 17, note, 18) if position.mark_at(cell) else (x + 50, y + 50, note, 36)
        parts.append(_text(*spot))
    for line in position.outcome.lines if position.outcome else ():
        (x1, y1), (x2, y2) = _corner(line[0], size), _corner(line[-1], size)
        parts.append(f'<path d="M{x1 + 50} {y1 + 50} {x2 + 50} {y2 + 50}" stroke="{_INK}"/>')
    side = 100 * size + margin + 10
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-margin} {-margin} {side} {side}" '
        f'width="{side * pixels // 100}" height="{side * pixels // 100}" role="img" '
        'stroke-width="8" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif">'
        f"<title>{escape(f'{position.rules}: {position}')}</title>{''.join(parts)}</svg>"
    )


def game_svg(start: Position, moves: Iterable[int]) -> str:
    """The end of a game, with each move's number."""
    numbers = {}
    for number, cell in enumerate(moves, 1):
        start, numbers[cell] = start.play(cell), str(number)
    return svg(start, {cell: number for cell, number in numbers.items() if start.mark_at(cell)})


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def html_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row_of(cells: Sequence[object], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    body = "".join(row_of(row, "td") for row in rows)
    return f"<table><thead>{row_of(columns, 'th')}</thead><tbody>{body}</tbody></table>"


def _corner(cell: int, size: int) -> tuple[int, int]:
    return cell % size * 100, cell // size * 100


def _text(x: int, y: int, text: str, size: float) -> str:
    place = f'x="{x}" y="{y}" dy=".35em" font-size="{size:g}" text-anchor="middle"'
    return f'<text {place} fill="{_MUTED}">{escape(text)}</text>'


def _tiles(position: Position) -> Iterable[str]:
    is_ultimate = position.rules == ULTIMATE
    lit = squares_in_play(position.memory) if is_ultimate and not position.outcome else 0
    for cell in range(position.board.area):
        x, y = _corner(cell, position.size)
        fill = "#ffeeb8" if lit >> cell & 1 else "#fff"
        yield f'<rect x="{x + 4}" y="{y + 4}" width="92" height="92" rx="12" fill="{fill}"/>'
    if is_ultimate:
        yield f'<path d="M300 0V900M600 0V900M0 300H900M0 600H900" stroke="{_MUTED}"/>'


def _marks(position: Position) -> Iterable[str]:
    faded = _faded(position)
    for mark, stones in zip(MARKS, position.stones, strict=False):
        places = [(cell, 1, 0.25 if cell in faded else 1) for cell in cells_of(stones)]
        if position.rules == ULTIMATE:
            places += [(CELLS[board][0], 3, 1) for board in cells_of(won_boards(stones))]
        for cell, scale, opacity in places:
            x, y = _corner(cell, position.size)
            yield (
                f'<path d="{_SHAPES[mark]}" transform="translate({x} {y}) scale({scale})" '
                f'fill="none" stroke="{_COLOURS[mark]}" stroke-width="10" opacity="{opacity}"/>'
            )


def _faded(position: Position) -> list[int | None]:
    """The mark that vanishes next, or those of the small boards that are won."""
    if position.rules == VANISHING and not position.outcome:
        return [VANISHING.going(position.memory, position.turn)]
    won = sum(map(won_boards, position.stones)) if position.rules == ULTIMATE else 0
    return [cell for board in cells_of(won) for cell in CELLS[board]]
