"""Every engine's move and work on seeded positions, so that a rewrite shows what it changed.

After a deliberate change of play: `python -m tests.engines.recorded_moves`, and read the diff.
"""

from pathlib import Path
from random import Random

from game import Position, choose_move
from game.games import game_for

RECORD = Path(__file__).with_suffix(".txt")
BOARDS = [(3, 3, 2), (3, 3, 3), (4, 3, 2), (4, 4, 2), (4, 3, 3), (5, 4, 2), (5, 5, 2), (5, 3, 3)]
BOARDS += [(6, 4, 2), (7, 5, 2), (7, 4, 3), (10, 5, 2)]
SEARCHES = {2: ("minimax", "alphabeta"), 3: ("maxn", "paranoid")}


def positions(board):
    rng = Random(str(board))
    yield Position.start(*board)
    for _ in range(24):
        position, seen = Position.start(*board, first=rng.choice("XO")), []
        while not position.outcome and position.ply < 24:
            seen.append(position)
            position = position.play(rng.choice(position.legal_moves))
        yield rng.choice(seen)


def lines(board, every=1):
    engines = ("easy", "normal", "unbeatable", "random", "mcts", *SEARCHES[board[2]])
    for seed, position in list(enumerate(positions(board)))[::every]:
        asked = [(engine, None) for engine in engines] + [(engines[-1], 2), ("unbeatable", 3)]
        # Where the top level thinks for long, it gets the nodes of Easy and Normal.
        nodes = {"unbeatable": game_for(position.rules).solver.casual_budget}
        choices = (
            choose_move(position, engine, seed, depth, nodes=nodes.get(engine))
            for engine, depth in asked
        )
        said = (f"{position.name(c.cell)}:{c.nodes}{'!' * c.proved}" for c in choices)
        yield f"{position} {position.k} {position.players}{position.to_move} {' '.join(said)}"


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for b in BOARDS for line in lines(b)), "utf-8")
