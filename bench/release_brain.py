"""The top level of the code in FOLDER, with enough of the Gomocup protocol for `bench five`."""

import sys


def main(folder: str) -> None:
    sys.path[0] = folder
    from game import Position, choose_move

    size, marks = 0, dict[tuple[int, int], str]()
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        if command == "START":
            size = int(rest)
            print("OK", flush=True)
        elif command == "TURN" or "," in command:
            column, row, *owner = map(int, (rest or command).split(","))
            marks[row, column] = "X" if owner == [1] else "O"
        if command in ("TURN", "DONE"):
            board = "".join(marks.get(divmod(cell, size), ".") for cell in range(size * size))
            position = Position.parse(board, k=5, first="XO"[len(marks) % 2])
            row, column = divmod(choose_move(position, "unbeatable", seed=1).cell, size)
            marks[row, column] = "X"
            print(f"{column},{row}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
