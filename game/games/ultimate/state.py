"""A position of Ultimate, stripped down for searching: players are numbers, and no move is checked.

A line of three small boards is worth the product of a player's strengths on them. A player's *lead*
is the worth of their eight lines less the other's, plus each board's bonus. Their *stake* in a
board is what one more unit of strength there would add, so a move changes the lead by the change
in each strength times its stake.
"""

from __future__ import annotations

from math import floor
from random import Random
from typing import NamedTuple

from game.games.ultimate.small_boards import SMALL_BOARDS, SmallBoard, SmallBoards
from game.games.ultimate.weights import FINISHING, KINDS
from game.rules import CLASSIC, MARKS, Position, cells_of
from game.rules.ultimate import CELLS, PLACES, boards_of, on_board, won_boards
from game.solver.nine_squares import CELLS_OF, HAS_LINE

LINES = [cells_of(line) for line in CLASSIC.board.lines]
#: For each board, the pairs of boards that make a line with it.
_PARTNERS = [
    [tuple(other for other in line if other != board) for line in LINES if board in line]
    for board in range(9)
]
#: The worth of a move that wins the game.
_DECISIVE = 1e9

#: One player's stake in each board.
Stakes = tuple[float, ...]


class UltimateEnd(NamedTuple):
    winner: int | None


class UltimateState:
    __slots__ = (
        *("boards", "choice", "free_move", "lead", "mine", "my_hopes", "my_won"),
        *("open", "outcome", "theirs", "their_hopes", "their_won", "to_move"),
    )

    def __init__(self, position: Position, family: SmallBoards = SMALL_BOARDS) -> None:
        self.to_move = me = position.turn
        x, o = position.stones
        self.boards = [family.board(on_board(x, n), on_board(o, n)) for n in range(9)]
        self.free_move = family.free_move
        #: The strengths on each board, of the player to move and of the other.
        self.mine = mine = [board.ratings[me].strength for board in self.boards]
        self.theirs = theirs = [board.ratings[me].other_strength for board in self.boards]
        self.lead = 0.0
        for a, b, c in LINES:
            self.lead += mine[a] * mine[b] * mine[c] - theirs[a] * theirs[b] * theirs[c]
        for board, kind in zip(self.boards, KINDS, strict=True):
            self.lead += board.ratings[me].bonuses[kind]
        #: Masks of boards: those won, those still open, and those in which this move may go.
        self.my_won = won_boards(position.stones[me])
        self.their_won = won_boards(position.stones[1 - me])
        self.open = sum(1 << number for number, board in enumerate(self.boards) if board.empty)
        self.choice = sum(1 << board for board in boards_of(position.memory))
        #: And those that each player has won or can yet win.
        self.my_hopes = sum(1 << number for number in range(9) if mine[number])
        self.their_hopes = sum(1 << number for number in range(9) if theirs[number])
        self.outcome: UltimateEnd | None = None
        if end := position.outcome:
            self.outcome = UltimateEnd(MARKS.index(end.winner) if end.winner else None)

    @property
    def legal_moves(self) -> list[int]:
        """Board by board, and on each the move that gains most first."""
        me, boards = self.to_move, self.boards
        return [CELLS[n][place] for n in CELLS_OF[self.choice] for place in boards[n].after[me]]

    @property
    def can_win(self) -> bool:
        """Whether the player to move can win the game with this move."""
        finishing = FINISHING[self.my_won] & self.choice
        return finishing != 0 and any(
            self.boards[number].winning[self.to_move] for number in CELLS_OF[finishing]
        )

    @property
    def is_dead(self) -> bool:
        """Whether neither player has a line of boards left, so that the game must end drawn."""
        return not (HAS_LINE[self.my_hopes] or HAS_LINE[self.their_hopes])

    def play(self, cell: int) -> UltimateState:
        number, place = PLACES[cell]
        me, mine, theirs = self.to_move, self.mine, self.theirs
        board = self.boards[number]
        before = board.ratings[me]
        board = board.after[me][place]
        after, kind = board.ratings[me], KINDS[number]
        my_stake = their_stake = 0.0
        for a, b in _PARTNERS[number]:
            my_stake += mine[a] * mine[b]
            their_stake += theirs[a] * theirs[b]

        new = object.__new__(UltimateState)
        new.lead = (
            (after.other_strength - before.other_strength) * their_stake
            - (after.strength - before.strength) * my_stake
            - (after.bonuses[kind] - before.bonuses[kind])
            - self.lead
        )
        new.to_move, new.outcome, new.free_move = 1 - me, None, self.free_move
        new.boards, new.mine, new.theirs = self.boards.copy(), theirs.copy(), mine.copy()
        new.boards[number] = board
        new.mine[number], new.theirs[number] = after.other_strength, after.strength
        new.my_won, new.their_won, new.open = self.their_won, self.my_won, self.open
        new.my_hopes, new.their_hopes = self.their_hopes, self.my_hopes
        if not after.other_strength:
            new.my_hopes &= ~(1 << number)
        if not board.empty:
            new.open ^= 1 << number
            if board.is_won:
                new.their_won |= 1 << number
            if HAS_LINE[new.their_won]:
                new.outcome = UltimateEnd(me)
            elif not new.open:
                new.outcome = UltimateEnd(None)
        new.choice = new.open & 1 << place or new.open
        return new

    def estimate(self) -> float:
        """The mover's lead, plus the worth of a move on the best board that they may play in."""
        me, mine, theirs, choice = self.to_move, self.mine, self.theirs, CELLS_OF[self.choice]
        best = -_DECISIVE
        for number in choice:
            my_stake = their_stake = 0.0
            for a, b in _PARTNERS[number]:
                my_stake += mine[a] * mine[b]
                their_stake += theirs[a] * theirs[b]
            worth = self.boards[number].ratings[me].move_worth(my_stake, their_stake)
            if worth > best:
                best = worth
        return self.lead + best + (self.free_move if len(choice) > 1 else 0.0)

    def safe_moves(self) -> list[tuple[float, int]]:
        """The moves that leave no win in one, each after a guess at its score, the best first.

        It is for a player who cannot win at once. The search spends most of its time here, so few
        of the moves are really played: a reply is rated by the stakes as they are now.
        """
        me, you, boards = self.to_move, 1 - self.to_move, self.boards
        my_stakes, their_stakes = stakes(self.mine), stakes(self.theirs)
        replies = self._replies(my_stakes, their_stakes)
        moves = []
        for n in CELLS_OF[self.choice]:
            my_stake, their_stake, kind, cells = my_stakes[n], their_stakes[n], KINDS[n], CELLS[n]
            rating = boards[n].ratings[me]
            rest = self.lead - rating.bonuses[kind]
            rest -= rating.strength * my_stake - rating.other_strength * their_stake
            is_vital = replies[n] == _DECISIVE
            for place, board in boards[n].after[me].items():
                if (is_vital or not board.empty) and (place == n or not boards[place].empty):
                    # The move may end the game, or change whether the reply can.
                    state = self.play(cells[place])
                    if not state.can_win:
                        moves.append((0.0 if state.outcome else -state.estimate(), cells[place]))
                    continue
                reply = replies[place]
                if place == n:
                    reply = board.ratings[you].move_worth(their_stake, my_stake)
                if reply != _DECISIVE:
                    rating = board.ratings[me]
                    gain = rating.strength * my_stake - rating.other_strength * their_stake
                    moves.append((rest + gain + rating.bonuses[kind] - reply, cells[place]))
        moves.sort(reverse=True)
        return moves

    def _replies(self, my_stakes: Stakes, their_stakes: Stakes) -> list[float]:
        """What it is worth to the other player to be sent to each board."""
        you, boards = 1 - self.to_move, self.boards
        replies = [-_DECISIVE] * 9
        for n in CELLS_OF[self.open]:
            replies[n] = boards[n].ratings[you].move_worth(their_stakes[n], my_stakes[n])
        for n in CELLS_OF[FINISHING[self.their_won] & self.open]:
            if boards[n].winning[you]:
                replies[n] = _DECISIVE
        if closed := CELLS_OF[511 ^ self.open]:
            best = max(replies)
            free = best if best == _DECISIVE else best + self.free_move
            for n in closed:
                replies[n] = free
        return replies


def stakes(strengths: list[float]) -> Stakes:
    """Written out, since every node needs it twice."""
    # a b c
    # d e f
    # g h i
    a, b, c, d, e, f, g, h, i = strengths
    return (
        b * c + d * g + e * i,
        a * c + e * h,
        a * b + f * i + e * g,
        e * f + a * g,
        d * f + b * h + a * i + c * g,
        d * e + c * i,
        h * i + a * d + e * c,
        g * i + b * e,
        g * h + c * f + a * e,
    )


def evaluate(state: Position | UltimateState, player: int | str) -> int:
    """For the textbook searches: the estimate for either player, on a scale well short of a win."""
    own = state if isinstance(state, UltimateState) else UltimateState(state)
    estimate = round(own.estimate())
    return estimate if player == state.to_move else -estimate


def playout(position: Position, rng: Random) -> tuple[str | None, list[int]]:
    """For MCTS: play at random to the end, and give the winner and the moves."""
    if position.outcome:
        return position.outcome.winner, []
    state, cells = UltimateState(position), []
    boards, me, choice, open_ = state.boards, state.to_move, state.choice, state.open
    won = {me: state.my_won, 1 - me: state.their_won}
    while open_:
        number, place = _any_move(boards, choice, rng)
        cells.append(CELLS[number][place])
        board = boards[number] = boards[number].after[me][place]
        if not board.empty:
            open_ ^= 1 << number
            if board.is_won:
                won[me] |= 1 << number
            if HAS_LINE[won[me]]:
                return MARKS[me], cells
        me, choice = 1 - me, open_ & 1 << place or open_
    return None, cells


def _any_move(boards: list[SmallBoard], choice: int, rng: Random) -> tuple[int, int]:
    numbers = CELLS_OF[choice]
    if len(numbers) == 1:
        places = boards[numbers[0]].places
        return numbers[0], places[floor(rng.random() * len(places))]
    moves = [(number, place) for number in numbers for place in boards[number].places]
    return moves[floor(rng.random() * len(moves))]
