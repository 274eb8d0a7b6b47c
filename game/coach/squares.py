"""The squares that the coach's words name, so that a board can light them."""

from game.coach.exercises import Attempt
from game.coach.hints import Hint
from game.coach.judging import Judgement
from game.games import game_for
from game.rules import Position, cells_of


def of_hint(hint: Hint) -> set[int]:
    return {hint.cell, *hint.point.squares}


def of_judgement(judgement: Judgement) -> set[int]:
    cell, allowed = judgement.cell, judgement.allowed
    # Only the next player is said to have been let win somewhere.
    is_said = allowed and allowed.mark == judgement.before.play(cell).to_move
    named = {cell, *judgement.better, *judgement.surer}
    if judgement.ignored:
        named |= {judgement.ignored.marks[0], judgement.ignored.marks[-1]}
    elif allowed and is_said:
        named |= set(allowed.squares)
    if judgement.gained:
        named.add(judgement.gained.cell)
    return named if judgement.likelier is None else {*named, judgement.likelier}


def of_attempt(attempt: Attempt, shown: int) -> set[int]:
    played = (step.cell for step in attempt.steps[:shown])
    return set(attempt.answers if attempt.is_correct else played)


def marked(position: Position) -> set[int]:
    return set(cells_of(sum(position.stones)))


def threatened(position: Position) -> set[int]:
    if position.ending:
        return set()
    seen = game_for(position.rules).tactics(position)
    wins = (cell for player in range(position.players) for cell in seen.threats(player))
    return {*wins, *seen.squares_to_watch()}
