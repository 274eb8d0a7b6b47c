"""The checks that a submission is marked by, and the score that they come to."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.engines.outside.coursework import cs50
from game.grading.checks import CHECKS, NO_MOVE, WrongMove
from game.grading.grades import Grade
from game.grading.solved import WIN
from game.rules import Position
from game.rules.phrases import counted

MOVE_CHECKS = ("legal moves", "takes a win", "blocks", "never loses", "never errs")
#: It earns no points, but without it there are none.
OWN_WORK = "own work"
ALL_CHECKS = (*MOVE_CHECKS, *cs50.FUNCTIONS, OWN_WORK)
NO_MOVES = "There were no moves to check."

#: What is said when each passes, and when it fails.
_WORDS = {
    "takes a win": ("It never throws away an immediate win.", "It throws away an immediate win"),
    "blocks": ("It blocks wherever that saves the game.", "It fails to block"),
    "never errs": ("It never gives up a win or a draw.", "It gives up a win or a draw"),
}


class NamedCheck(NamedTuple):
    name: str
    passed: bool
    message: str
    #: A board that shows the fault, with the cell that was played there and one that is right.
    board: str | None = None
    played: int | None = None
    right: int | None = None


class Forfeit(NamedTuple):
    """A position that an engine reaches in play, and why it has no legal move there."""

    position: Position
    cause: str


def score(checks: Sequence[NamedCheck]) -> int:
    """The share of the checks that pass, out of 100."""
    if not checks or any(check.name == OWN_WORK and not check.passed for check in checks):
        return 0
    passes = [check.passed for check in checks if check.name != OWN_WORK]
    return round(100 * passes.count(True) / len(passes))


def unchecked_moves(why: str) -> list[NamedCheck]:
    first, *others = MOVE_CHECKS
    unchecked = [NamedCheck(name, False, NO_MOVES) for name in others]
    return [NamedCheck(first, False, why), *unchecked]


def move_checks(
    answers: Mapping[Position, Collection[int]], grade: Grade, forfeit: Forfeit | None
) -> list[NamedCheck]:
    """A position with no answer counts against an engine only if it can forfeit a game."""
    if forfeit:
        answers = {position: cells or [NO_MOVE] for position, cells in answers.items()}
        legal = NamedCheck("legal moves", False, f"{forfeit.cause}.", str(forfeit.position))
    else:
        legal = NamedCheck("legal moves", True, "It has a legal move at every turn of every game.")
    checks = [legal, _never_loses(grade), *(_move_check(name, answers) for name in _WORDS)]
    return sorted(checks, key=lambda check: MOVE_CHECKS.index(check.name))


def function_check(name: str, given: cs50.FunctionAnswers) -> NamedCheck:
    """One of CS50's functions against the rules. The board shown is the smallest that fails."""
    calls = cs50.calls(name)
    for number, right in enumerate(cs50.right_texts(name)):
        is_answered = number < len(given.texts)
        if not is_answered or given.texts[number] != right:
            position, actions = calls[number]
            did = f"returned `{given.texts[number]}`" if is_answered else given.fault
            call = f"{name}({', '.join(['board', *map(str, actions)])})"
            message = f"On `{position}`, `{call}` {did}. The right answer is `{right}`."
            return NamedCheck(name, False, message, str(position))
    return NamedCheck(name, True, f"It is right in all {len(calls):,} cases.")


def own_work_check(call_of_ours: str) -> NamedCheck:
    if call_of_ours:
        message = f"It calls the game's own {call_of_ours}, so its moves are not its own work."
        return NamedCheck(OWN_WORK, False, message)
    return NamedCheck(OWN_WORK, True, "It calls none of the game's own engines.")


def _never_loses(grade: Grade) -> NamedCheck:
    if grade.lost_game:
        moves = " ".join(map(Position.start().name, grade.lost_game))
        return NamedCheck("never loses", False, f"It lost this game as {grade.lost_as}: {moves}.")
    if not grade.seats:
        return NamedCheck("never loses", False, "It loses a game in which it has no legal move.")
    if grade.games:
        return NamedCheck("never loses", True, f"It lost none of {grade.games:,} games.")
    return NamedCheck("never loses", True, "It lost no game, whatever its opponent played.")


def _move_check(name: str, answers: Mapping[Position, Collection[int]]) -> NamedCheck:
    if_passed, if_failed = _WORDS[name]
    result = CHECKS[name].result(answers, visited=0)
    if not (example := result.example):
        return NamedCheck(name, True, if_passed)
    message = f"{if_failed} in {counted(result.wrong, 'position')}. {_in_words(example)}"
    return NamedCheck(name, False, message, example.board, example.played, example.right)


def _in_words(move: WrongMove) -> str:
    position = Position.parse(move.board)
    played = "gave no move" if move.played is None else f"played {position.name(move.played)}"
    right = f"{position.name(move.right)} {'wins' if move.value == WIN else 'draws'}"
    return f"On `{move.board}` it {played} as {position.to_move}, where {right}."
