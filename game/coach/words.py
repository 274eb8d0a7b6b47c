"""Everything that the coach says. It is written for a child, and claims only what is proved."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.coach import tactics
from game.coach.exercises import Attempt, Step
from game.coach.hints import Hint
from game.coach.points import Reason
from game.coach.review import Finding, Judgement, Review
from game.coach.variant_tactics import variant_threats
from game.play import game_words
from game.play.round import Round
from game.play.words import GAME_OVER, YOU, mark_name, move_said, stopped
from game.rules import MARKS, ULTIMATE, VANISHING, Position, cells_of
from game.rules.errors import counted, listed
from game.rules.ultimate import BOARD_NAMES, won_boards
from game.solver import Verdict

_MOST_NAMED = 6


class Remark(NamedTuple):
    headline: str
    detail: str

    def __str__(self) -> str:
        return f"{stopped(self.headline)} {self.detail}".strip()


THINKING = Remark("Looking for a hint…", "")
HINT_WAITS = Remark("One moment…", "Your hint comes after the computer’s move.")
RETRYING = Remark("Try a different move", "This is practice, so the score stays as it is.")
REPLAYING = Remark("A fresh try", "The computers choose again. The score stays as it is.")
REVIEW_CLOSED = "Review closed."
OUTCOMES_SHOWN = "Outcomes shown. Each empty square now tells where it leads, if that is proved."
OUTCOMES_HIDDEN = "Outcomes hidden."
NOT_YOUR_TURN = "It is not your turn."
HINTED, BETTER, LIKELIER = "hint", "better move", "likely a better move"
MISSED_A_WIN = "You missed a win. A link after Done opens it as a puzzle."
YOUR_GO = "Tap a square."
EXERCISE_RESET = "The puzzle is back at its start."


def _names(position: Position, cells: Iterable[int], joiner: str = "and") -> str:
    return listed([position.name(cell) for cell in cells], joiner)


def _some_names(position: Position, cells: Sequence[int], joiner: str) -> str:
    if len(cells) <= _MOST_NAMED:
        return _names(position, cells, joiner)
    named = [position.name(cell) for cell in cells[: _MOST_NAMED - 1]]
    return listed([*named, f"{len(cells) - len(named)} other squares"], joiner)


def _forced_loss(position: Position, can: str) -> str:
    """That the player to move is beaten. With three players that always has its condition."""
    if position.players == 2:
        return f"{MARKS[1 - position.turn]} {can} force a win"
    return f"the other two {can} force a win if they team up"


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _if_teamed(position: Position) -> str:
    return " if the other two team up" if position.players > 2 else ""


# Hints

_PURPOSES = {
    Reason.WINS: " to win",
    Reason.BLOCKS: " to block",
    Reason.FORKS: " to make a fork",
    Reason.STOPS_FORK: " to stop a fork",
    Reason.COUNTERS_FORK: " to force a reply",
    Reason.FORCES: " to force a reply",
    Reason.TRAPS: " to set a trap",
    Reason.WINS_BOARD: " to win a board",
    Reason.BLOCKS_BOARD: " to block",
}


def hint_remark(position: Position, hint: Hint) -> Remark:
    opening = "Play" if hint.proved else "Suggestion:"
    headline = f"{opening} {position.name(hint.cell)}{_PURPOSES.get(hint.point.reason, '')}"
    return Remark(headline, f"{_reason(position, hint)} {_outlook(position, hint)}".strip())


def _reason(position: Position, hint: Hint) -> str:
    reason, lines, mark, squares = hint.point
    blocker = MARKS[1 - position.turn] if position.players == 2 else "Someone"
    match reason:
        case Reason.WINS:
            boards = "boards " if position.rules == ULTIMATE else ""
            return f"It finishes {position.k} {boards}in a row."
        case Reason.BLOCKS:
            return f"{mark_name(mark)} could win there."
        case Reason.FORKS:
            return f"Then you could win at {_some_names(position, squares, 'or')}."
        case Reason.STOPS_FORK:
            return f"{mark_name(mark)} could make two threats at {_names(position, squares)}."
        case Reason.COUNTERS_FORK:
            return f"{blocker} must block at {_names(position, squares)} instead of making a fork."
        case Reason.FORCES:
            return f"{blocker} must block at {_names(position, squares)}."
        case Reason.MOST_LINES:
            return f"It is part of {counted(len(lines), 'way')} to win. No square has more."
        case Reason.TRAPS:
            return f"Then {blocker} has to make three in a row."
        case Reason.AVOIDS_LINE:
            return f"At {_names(position, squares, 'or')} you would make three in a row."
        case Reason.MAKES_LINE:
            return "Every square that is left makes three in a row."
        case Reason.WAITS_FOR_SQUARE:
            return f"The {blocker} on {_names(position, squares)} must go, and then you win there."
        case Reason.WINS_BOARD:
            return f"It wins {game_words.board_name(hint.cell)}."
        case Reason.BLOCKS_BOARD:
            return f"{mark} could win {game_words.board_name(hint.cell)} there."
        case Reason.SENDS_SAFELY:
            return f"It {game_words.sends_to(position, hint.cell)}, which {blocker} cannot win yet."
    if len(position.legal_moves) == 1:
        return "It is the last square."
    return "I looked ahead and found nothing better."


def _outlook(position: Position, hint: Hint) -> str:
    if position.play(hint.cell).outcome:
        return ""
    if hint.verdict.result == "win":
        return "You can force a win."
    if hint.verdict.result == "loss":
        return _sentence(_forced_loss(position, "can still"))
    if hint.only_hope:
        return f"Any other square loses{_if_teamed(position)}."
    return "It is a safe move." if hint.proved else "It is not proved best."


# Outcomes


class OutcomeLabel(NamedTuple):
    written: str
    #: For a square too small for words.
    short: str
    spoken: str


def outcome_label(verdict: Verdict, position: Position) -> OutcomeLabel:
    result, plies = verdict
    condition = _if_teamed(position) if result == "loss" else ""
    if result is None:
        return OutcomeLabel("", "", "")
    if plies is None:
        return OutcomeLabel(result.title(), result[0].upper(), result + condition)
    return OutcomeLabel(
        f"{result.title()}\nin {plies}",
        f"{result[0].upper()}{plies}",
        f"{result} in {counted(plies, 'move')}{condition}",
    )


def guess_label(rank: int) -> OutcomeLabel:
    place = ("best", "second best", "third best")[rank]
    return OutcomeLabel(f"Guess\n{rank + 1}", f"{rank + 1}?", f"{place} guess, not proved")


def guesses_remark(position: Position, cells: Sequence[int]) -> Remark:
    if len(cells) == 1:
        return Remark(f"Best guess: {position.name(cells[0])}", "It is not proved.")
    return Remark(f"Best guesses: {_names(position, cells)}", "They are not proved.")


# Review

_DEEDS = {
    Reason.WINS: "That won the game.",
    Reason.BLOCKS: "That blocked a line.",
    Reason.FORKS: "That made a fork.",
    Reason.STOPS_FORK: "That stopped a fork.",
    Reason.COUNTERS_FORK: "That made a threat.",
    Reason.FORCES: "That made a threat.",
    Reason.TRAPS: "That set a trap.",
    Reason.AVOIDS_LINE: "That kept clear of three in a row.",
    Reason.MAKES_LINE: "That made three in a row, which loses.",
    Reason.WAITS_FOR_SQUARE: "That made a threat that cannot be blocked.",
    Reason.WINS_BOARD: "That won a board.",
    Reason.BLOCKS_BOARD: "That blocked a line.",
}


def review_place(review: Review, ply: int) -> str:
    return f"Move {ply + 1} of {len(review.moves)}" if ply < len(review.moves) else "Summary"


def review_progress(review: Review) -> Remark:
    done = len(review.plies) - len(review.waiting)
    return Remark("Looking through the game…", f"{done} of {len(review.plies)} moves checked.")


def move_remark(review: Review, ply: int) -> Remark:
    move, judgement = review.moves[ply], review.judgements.get(ply)
    played = move_said(review.setup, move)
    if judgement is None:
        return Remark(played, "Checking this move…")
    if not judgement.is_notable:
        deed = _DEEDS.get(judgement.point.reason, "") if judgement.point else ""
        return Remark(played, f"{deed} {_standing(judgement)}".strip())
    for_two = review.end.players == 2
    headline = {
        Finding.THREW_WIN: "threw away a win" if for_two else "threw away a sure win",
        Finding.THREW_DRAW: "threw away the draw" if for_two else "threw away a sure draw",
        Finding.PASSED_WIN: "passed up a sure win",
        Finding.LOSES: "led into trouble",
    }.get(judgement.finding, "")
    if judgement.likelier is not None:
        headline = "was likely a mistake"
    if judgement.finding is Finding.THREW_WIN and review.lost_the_game(ply):
        headline += " and lost the game"
    return Remark(f"Move {ply + 1} {headline}", f"{played}. {slip_said(judgement)}")


def _standing(judgement: Judgement) -> str:
    before, result = judgement.before, judgement.verdict.result
    if ending := (after := before.play(judgement.cell)).ending:
        cause = game_words.drawn_by(after) if after.free else "The board is full"
        return "" if ending.winner else f"{cause}: a draw."
    if result == "win":
        return f"From here {mark_name(before.to_move)} can force a win."
    if result == "loss":
        return (
            f"It was too late: {_forced_loss(before, 'could')} anyway."
            if before.players == 2
            else f"Whatever the square, {_forced_loss(before, 'could')}."
        )
    if result == "draw":
        is_best = judgement.finding is Finding.SOUND
        return "It was safe, and no move was better." if is_best else "It was safe."
    if judgement.finding is Finding.SOUND:
        return f"Every other square loses{_if_teamed(before)}."
    return "I could not prove whether it was good or bad."


def slip_said(judgement: Judgement) -> str:
    before, point = judgement.before, judgement.point
    punishment = _punishment(judgement) if judgement.verdict.result == "loss" else ""
    if judgement.likelier is not None:
        guess = f"Playing {before.name(judgement.likelier)} looks better, but that is not proved."
        return f"{punishment} {guess}".strip()
    if not judgement.better:
        return f"{punishment} I could not prove that another square was safe."
    better = _some_names(before, judgement.better, "or")
    if judgement.finding is Finding.LOSES:
        gain = "blocked a line" if judgement.allowed else "held out longer"
    elif judgement.finding is Finding.THREW_DRAW:
        return f"{punishment} Playing {better} was safe."
    elif point is None and judgement.finding is Finding.PASSED_WIN:
        return f"That might win too, but {better} was certain."
    elif point is None:
        gain = "forced a win"
    else:
        gain = "won at once" if point.reason is Reason.WINS else "made a winning fork"
    return f"{punishment} Playing {better} would have {gain}.".strip()


def _punishment(judgement: Judgement) -> str:
    before, point = judgement.before, judgement.allowed
    if point is None:
        return _sentence(_forced_loss(before, "could then"))
    if point.reason is Reason.MAKES_LINE:
        return _DEEDS[point.reason]
    rival = mark_name(point.mark)
    if point.mark != before.play(judgement.cell).to_move:
        # The next player moves first, and may well block.
        return f"That left {rival} one mark from a line, which loses{_if_teamed(before)}."
    deed = "win" if point.reason is Reason.WINS else "make a fork"
    return f"That let {rival} {deed} at {_names(before, point.squares)}."


def review_summary(review: Review) -> Remark:
    marks = review.setup.followed
    who = "You never" if review.setup.solo else "Nobody"
    if review.is_flawless:
        beaten = review.end.outcome and review.end.outcome.winner not in (None, *marks)
        comfort = " This game could not be saved." if beaten else ""
        return Remark("A flawless game!", f"{who} threw away a win or a draw.{comfort}")
    if mistakes := review.mistakes:
        numbers = listed([str(ply + 1) for ply in mistakes[:_MOST_NAMED]])
        moves = "move" if len(mistakes) == 1 else "moves"
        more = ", and more" if len(mistakes) > _MOST_NAMED else ""
        return Remark(
            f"{counted(len(mistakes), 'move')} to learn from", f"Look at {moves} {numbers}{more}."
        )
    ply = review.turning_point
    look = "" if ply is None else f" Move {ply + 1} is worth a look."
    if ply is not None and review.judge(ply).likelier is not None:
        look = f" Move {ply + 1} was likely a mistake."
    if review.met_a_team:
        doubt = "At times a move could lose if the other two team up."
    else:
        doubt = "This board is too big for me to check everything."
    return Remark("No mistake proved", doubt + look)


# Exercises


def step_said(attempt: Attempt, step: Step) -> str:
    mine = step.before.turn == attempt.steps[0].before.turn
    who, name = YOU if mine else step.before.to_move, step.before.name(step.cell)
    verb, rest = {
        Reason.WINS: ("win", f"at {name}"),
        Reason.BLOCKS: ("block", f"at {name}"),
    }.get(step.point.reason, ("play", name))
    made_fork = step.threats and step.threats.reason is Reason.FORKS
    return f"{who} {verb}{'' if mine else 's'} {rest}{': a fork!' if made_fork else '.'}"


def attempt_remark(attempt: Attempt, shown: int | None = None) -> Remark:
    """The answer to an attempt, as far as its first `shown` steps; by default, in full."""
    first, steps = attempt.steps[0], attempt.steps[:shown]
    if attempt.is_correct:
        others = [cell for cell in attempt.answers if cell != first.cell]
        detail = "That is the only square that works."
        if others:
            detail = f"Playing {_names(first.before, others, 'or')} works too."
        return Remark("Yes!", f"{step_said(attempt, first)} {detail}")
    story = [step_said(attempt, step) for step in steps]
    if (outcome := steps[-1].after.outcome) and not outcome.winner:
        story.append("Only a draw, and you could have won.")
    return Remark("Not that one. Here is why", " ".join(story))


def exercise_label(number: int, position: Position) -> str:
    return f"Puzzle {number}, you are {position.to_move}"


# Reading out


def board_read(position: Position) -> str:
    """Row by row on 3×3. A bigger board is mostly empty, so there it lists each player's marks."""
    if not position.ply:
        return f"The board is empty, {position.size} by {position.size}."
    situation = game_words.situation(position)
    return " ".join(filter(None, (*_variant_read(position), _marks_read(position), situation)))


def _variant_read(position: Position) -> Iterator[str]:
    for player, mark in enumerate(position.rules.marks):
        if position.rules == VANISHING and len(cells := position.memory[player]) > 1:
            yield f"{mark}, oldest first: {_names(position, cells)}."
        elif position.rules == ULTIMATE and (won := cells_of(won_boards(position.stones[player]))):
            boards = listed([BOARD_NAMES[board] for board in won])
            yield f"{mark} has won the {boards} board{'s' if won[1:] else ''}."


def _marks_read(position: Position) -> str:
    if position.size == 3:
        said = [mark_name(mark) if mark else "empty" for mark in map(position.mark_at, range(9))]
        return " ".join(f"Row {n + 1}: {', '.join(said[3 * n : 3 * n + 3])}." for n in range(3))
    return " ".join(
        f"{mark_name(mark)} has {_names(position, cells_of(stones))}."
        for mark, stones in zip(MARKS, position.stones, strict=False)
        if stones
    )


def last_move_read(round_: Round, plies: int) -> str:
    """The latest of the first `plies` moves."""
    if not plies:
        return "Nobody has moved yet."
    return stopped(move_said(round_.setup, round_.moves[plies - 1]))


_VARIANT_THREATS = {
    "misere": "{mover} would lose at {at}.",
    "vanishing": "{other} can win at {at}, once that mark has vanished.",
    "ultimate": "{mover} can win a small board at {at}.",
}


def threats_read(position: Position) -> str:
    if position.ending:
        return GAME_OVER
    said = [
        f"{mark_name(MARKS[player])} can win at {_names(position, squares, 'or')}."
        for player in (position.turn, *tactics.opponents(position))
        if (squares := tactics.threats(position, player))
    ]
    if cells := variant_threats(position):
        threat = _VARIANT_THREATS[position.variant]
        mover, other = position.to_move, MARKS[1 - position.turn]
        said.append(threat.format(mover=mover, other=other, at=_names(position, cells, "or")))
    return " ".join(said) or "Nobody can win with one move."


def confirm_or_go_on(name: str, size: int) -> str:
    longer = ", or ".join(f"{digit} for {name}{digit}" for digit in range(size - 9))
    return f"Press Enter to play {name}, or {longer}."


def no_such_square(position: Position) -> str:
    last = position.name(position.board.area - 1)
    return f"That is not a square. Type a letter and a number, from a1 to {last}."
