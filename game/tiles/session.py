"""The state of the 2048 page: the game, who is sliding, and what is said of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.language import joined
from game.tiles import link, words
from game.tiles.link import WINNING_TILE, Mover
from game.tiles.rules import Game, Rows, Slide
from game.tiles.scores import DEFAULT_SCORE

# While the solver plays, only a new largest tile is announced, from this one up.
_WORTH_SAYING = 256
_GAMES_KEPT = 50


class SlideQuestion(NamedTuple):
    """The board whose best slide is wanted, and the score to judge by."""

    rows: Rows
    score: str


class TilesSession:
    def __init__(
        self,
        say: Callable[[str], None],
        kept: Sequence[dict[str, str]] = (),
        fresh_game: Callable[[], Game] = Game.start,
    ) -> None:
        """`kept` is what `games` held before a reload."""
        self._say, self._fresh_game = say, fresh_game
        self.game = fresh_game()
        self.score = DEFAULT_SCORE
        #: Who has just made 2048. The game then waits for the choice to go on.
        self.winner: Mover | None = None
        self.is_solver_playing = False
        #: The slide that led to `game`, and the direction that a hint has given for the next.
        self.last_slide: Slide | None = None
        self.hinted: str | None = None
        self._wants_hint = False
        self._reading = ""
        #: Whether New game has taken the place of an unfinished one, and no slide has followed.
        self._has_way_back = False
        #: The latest games that were left for another, as they last stood, by seed.
        self._left: dict[int, dict[str, str]] = {}
        for fields in kept:
            self.open(fields, is_return=False)

    @property
    def fields(self) -> dict[str, str]:
        return link.game_fields(self.game, self.winner)

    @property
    def games(self) -> list[dict[str, str]]:
        """The latest games of this tab, with the present one last."""
        return [*self._left.values(), self.fields]

    @property
    def status(self) -> str:
        if self._reading:
            return self._reading
        if self.game.over:
            return words.game_over(self.game)
        if self.hinted:
            return words.hint_said(self.hinted)
        if self.is_solver_playing:
            return words.PLAYING
        return words.WAY_BACK if self._has_way_back else words.HOW

    @property
    def cheer(self) -> str:
        return words.SOLVER_WON if self.winner is Mover.SOLVER else words.WON

    @property
    def question(self) -> SlideQuestion | None:
        is_asking = self.is_solver_playing or self._wants_hint
        return SlideQuestion(self.game.rows, self.score) if is_asking else None

    def open(self, fields: Mapping[str, str], *, is_return: bool) -> None:
        """Take up a link's game, if it has one. A broken one raises `ValueError`."""
        self.stop()
        self._show(self.game)
        linked = link.read_game(fields)
        if linked is None:
            return
        self._leave_game()
        # Back and Forward go between games, never to an earlier moment of one.
        left = self._left.pop(linked.seed, {})
        latest = link.read_game(left)
        if is_return and latest and latest.moves >= linked.moves:
            fields, linked = left, latest
        self.winner = link.read_winner(fields, linked)
        self._show(linked)

    def new_game(self) -> None:
        has_way_back = not self.game.over if self.game.moves else self._has_way_back
        self.stop()
        self._leave_game()
        self.winner = None
        self._show(self._fresh_game())
        self._has_way_back = has_way_back
        self._say(joined(words.new_game(self.game), words.WAY_BACK if has_way_back else ""))

    def slide(self, direction: str) -> None:
        """A person's slide."""
        if not self.winner:
            self.stop()
            slide = self._take(direction, Mover.PERSON)
            ending = words.game_over(self.game) if self.game.over else ""
            self._say(joined(words.slide_said(slide), ending))
        if self.winner:
            self._celebrate()

    def ask_for_hint(self) -> None:
        self.stop()
        self._wants_hint = True

    def toggle_solver(self) -> None:
        if self.is_solver_playing:
            self.stop()
            self._say(words.paused(self.game))
        elif not self.game.over:
            self.stop()
            self.winner, self.is_solver_playing = None, True
            self._show(self.game)
            self._say(words.PLAYING)

    def take_answer(self, direction: str) -> None:
        """The solver's best slide, which is played or given as the hint."""
        if self._wants_hint:
            self._wants_hint, self.hinted, self._reading = False, direction, ""
            self._say(words.hint_said(direction))
            return
        highest = self.game.highest
        self._take(direction, Mover.SOLVER)
        if self.winner:
            self.stop()
            self._celebrate()
            return
        if self.game.highest > highest and self.game.highest >= _WORTH_SAYING:
            self._say(words.reached(self.game.highest))
        if self.game.over:
            self.stop()
            self._say(words.game_over(self.game))

    def go_on(self) -> None:
        """After a win, whoever made it plays on."""
        winner, self.winner = self.winner, None
        if winner is Mover.SOLVER:
            self.toggle_solver()

    def read_board(self) -> None:
        self._reading = words.board_said(self.game)
        self._say(self._reading)

    def stop(self) -> None:
        self.is_solver_playing = self._wants_hint = False

    def _leave_game(self) -> None:
        if self.game.moves:
            self._left[self.game.seed] = self.fields
        if len(self._left) > _GAMES_KEPT:
            del self._left[next(iter(self._left))]

    def _take(self, direction: str, player: Mover) -> Slide:
        slide = self.game.slide(direction)
        if self.game.highest < WINNING_TILE <= slide.game.highest:
            self.winner = player
        self._show(slide.game, slide)
        return slide

    def _show(self, game: Game, slide: Slide | None = None) -> None:
        self.game, self.last_slide = game, slide
        self.hinted, self._reading, self._has_way_back = None, "", False

    def _celebrate(self) -> None:
        self._say(joined(self.cheer, words.WON_HOW))
