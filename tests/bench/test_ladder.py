"""How the ladder's benchmark counts the top level's variety."""

from bench.strength import ladder
from game.engines import ENGINES
from game.rules import ULTIMATE


def test_replies_that_only_mirror_each_other_count_as_one(monkeypatch):
    def any_corner(position, context):
        return context.rng.choice(corners) if position.ply == 1 else position.legal_moves[0]

    def centre(position, context):
        return position.legal_moves[-1] if position.ply else position.cell("e5")

    corners = 30, 32, 48, 50
    monkeypatch.setattr(ladder, "_SAME_OPPONENT", ENGINES["random"]._replace(choose=centre))
    mirrored = ENGINES["random"]._replace(choose=any_corner)
    assert len({ladder.first_replies(ULTIMATE, seed, mirrored) for seed in range(8)}) == 1
    assert len({ladder.first_replies(ULTIMATE, seed, "random") for seed in range(8)}) == 8
