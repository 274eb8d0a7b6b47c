"""A tuned Expectimax: the best slide has the best average over the tiles that may come.

Values are whole numbers and averages are rounded down, so every machine makes the same choice.
"""

from collections.abc import Sequence

from game.rules.errors import IllegalMove, quoted
from game.search.counter import NodeCounter, WorkListener
from game.tiles.rules import checked_rows
from game.tiles.scores import DEFAULT_SCORE, SCORES
from game.tiles.tables import CELLS, Lines, Spawn, Way, empty_count, pack, ways_for

# Games are lost on crowded boards, so that is where the nodes go. With _ROOMY empty cells or more,
# the search looks one slide past its own. With fewer it goes a slide deeper for as long as it has
# used no more than _DEEPEN_WITHIN nodes.
_ROOMY = 5
_DEEPEN_WITHIN = 200
_DEEPEST = 5
# A new 4 comes one time in ten. It is followed only with this few empty cells, where it can kill.
_FOURS_WITHIN = 2


def choose_slide(
    rows: Sequence[Sequence[int]],
    *,
    score: str = DEFAULT_SCORE,
    on_work: WorkListener | None = None,
) -> str:
    """The best of "up", "down", "left" and "right" for four rows of four tile values (0 is empty).

    The choice depends on `rows` and `score` alone. `on_work` is told, every thousand nodes or so,
    how many were searched since its last call; it may raise to cancel.
    """
    search = SlideSearch(ways_for(checked_score(score)), on_work)
    ranks = [[max(0, value.bit_length() - 1) for value in row] for row in checked_rows(rows)]
    board = tuple(map(pack, ranks)), tuple(map(pack, zip(*ranks, strict=True)))
    slides = {way.direction: after for way in search.ways if (after := way.slide(*board)) != board}
    if not slides:
        raise IllegalMove("the game is over: no slide changes the board")
    best = next(iter(slides))
    deepest = 1 if sum(map(empty_count, board[0])) >= _ROOMY else _DEEPEST
    for depth in range(1, deepest + 1):
        if len(slides) == 1 or search.counter.nodes > _DEEPEN_WITHIN:
            break
        values = {direction: search.expected(*after, depth) for direction, after in slides.items()}
        best = max(values, key=values.__getitem__)
    search.counter.report()
    return best


def checked_score(score: str) -> str:
    if not isinstance(score, str) or score not in SCORES:
        raise ValueError(f"there is no score {quoted(score)}; choose {' or '.join(SCORES)}")
    return score


class SlideSearch:
    """The work for one move. A node is one slide of a board, or one new tile tried on it."""

    def __init__(self, ways: Sequence[Way], on_work: WorkListener | None = None) -> None:
        self.ways = ways
        self.counter = NodeCounter(on_work=on_work)
        self._known: list[dict[Lines, float]] = [{} for _ in range(_DEEPEST + 1)]

    def expected(self, rows: Lines, columns: Lines, depth: int) -> float:
        """The average value of a board that awaits its new tile, looking `depth` slides further."""
        known = self._known[depth]
        if rows in known:
            return known[rows]
        empty = sum(map(empty_count, rows))
        fours = empty <= _FOURS_WITHIN
        self.counter.nodes += len(self.ways) + (2 * empty if fours else empty)
        self.counter.check()
        best = self._best_replies(rows, columns, depth, fours)
        if fours:
            value = (9 * sum(best[:CELLS]) + sum(best[CELLS:])) // (10 * empty)
        else:
            value = sum(best) // empty
        known[rows] = value
        return value

    def _best_replies(self, rows: Lines, columns: Lines, depth: int, fours: bool) -> list[float]:
        """For each new tile's slot, the value of the best slide after it; 0 if there is none.

        Nearly all the time is spent here, so the four lines are written out. The board is slid
        once each way without a new tile, and each Spawn then corrects the totals.
        """
        best = [0.0] * (2 * CELLS if fours else CELLS)
        for way in self.ways:
            lines = columns if way.vertical else rows
            of0, of1, of2, of3 = way.entries
            try:
                e0, e1, e2, e3 = of0[lines[0]], of1[lines[1]], of2[lines[2]], of3[lines[3]]
            except KeyError:
                e0, e1, e2, e3 = way.entries_of(lines)
            moved0, score0, a0, b0, c0, d0, slid0, twos0, both0 = e0
            moved1, score1, a1, b1, c1, d1, slid1, twos1, both1 = e1
            moved2, score2, a2, b2, c2, d2, slid2, twos2, both2 = e2
            moved3, score3, a3, b3, c3, d3, slid3, twos3, both3 = e3
            moved = moved0 + moved1 + moved2 + moved3
            a, b, c, d = a0 + a1 + a2 + a3, b0 + b1 + b2 + b3, c0 + c1 + c2 + c3, d0 + d1 + d2 + d3
            if depth > 1:
                spawns = (both0, both1, both2, both3) if fours else (twos0, twos1, twos2, twos3)
                slid = slid0, slid1, slid2, slid3
                self._look_further(best, way.vertical, moved, slid, (a, b, c, d), spawns, depth)
                continue
            score = score0 + score1 + score2 + score3
            of_a, of_b, of_c, of_d = way.crossing
            for slots, d_moved, d_score, da, db, dc, dd, _ in (
                both0 + both1 + both2 + both3 if fours else twos0 + twos1 + twos2 + twos3
            ):
                if moved + d_moved:
                    try:
                        value = of_a[a + da] + of_b[b + db] + of_c[c + dc] + of_d[d + dd]
                    except KeyError:
                        value = way.crossing_score((a + da, b + db, c + dc, d + dd))
                    value += score + d_score
                    for slot in slots:
                        if value > best[slot]:
                            best[slot] = value
        return best

    def _look_further(
        self,
        best: list[float],
        vertical: bool,
        moved: int,
        slid: Lines,
        crossing: Lines,
        spawns: Sequence[Sequence[Spawn]],
        depth: int,
    ) -> None:
        """Raise `best` wherever one direction, searched deeper, beats it."""
        a, b, c, d = crossing
        for number, line_spawns in enumerate(spawns):
            for slots, d_moved, _, da, db, dc, dd, d_line in line_spawns:
                if moved + d_moved:
                    changed = list(slid)
                    changed[number] += d_line
                    across = a + da, b + db, c + dc, d + dd
                    if vertical:
                        value = self.expected(across, tuple(changed), depth - 1)
                    else:
                        value = self.expected(tuple(changed), across, depth - 1)
                    for slot in slots:
                        if value > best[slot]:
                            best[slot] = value
