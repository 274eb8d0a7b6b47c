"""How long a student's engine may take: over one move, and over all of them."""

from game.grading.grades import Grade

#: A plain minimax that copies its board can take a minute over the empty one, on a busy machine.
SECONDS_IN_A_CLASS = 120


def seconds_in_all(seconds_a_move: float) -> float:
    """A plain minimax needs under ten times its slowest move."""
    return max(15 * seconds_a_move, 600)


def too_slow_in_all(name: str, seconds: float) -> Grade:
    return Grade(
        "timeout", message=f"{name} took over {seconds / 60:.0f} minutes for all its moves."
    )
