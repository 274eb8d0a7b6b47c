"""The half of `bench release` that runs on either version: FOLDER PLAYER [SIZE K PLAYERS]."""

import sys
from random import Random
from time import process_time


def main(folder: str, player: str, *board: str) -> None:
    sys.path[0] = folder
    from game import Position, choose_move
    from game.tiles import Game, choose_slide

    if not board:
        game, began = Game.start(1), process_time()
        for _ in range(700):
            game = game.slide(choose_slide(game.rows)).game
    else:
        size, k, players = map(int, board)
        rng, positions = Random(1), list[Position]()
        # A level's moves are quick, so it takes more of them to time it.
        wanted = 100 if player in ("easy", "normal", "unbeatable") and players == 2 else 8
        while len(positions) < wanted:
            position = Position.start(size, k, players)
            while not position.outcome and position.ply < 2 * size:
                positions.append(position)
                position = position.play(rng.choice(position.legal_moves))
        began = process_time()
        for seed, position in enumerate(positions[:wanted]):
            choose_move(position, player, seed)
    print(1000 * (process_time() - began))


if __name__ == "__main__":
    main(*sys.argv[1:])
