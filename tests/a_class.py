"""A class with every kind of submission, and its download from each course site."""

import json
import re
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from tests.folders import written

LINES = "LINES = [(0,1,2), (3,4,5), (6,7,8), (0,3,6), (1,4,7), (2,5,8), (0,4,8), (2,4,6)]\n"
#: On nine letters. It remembers, so that a whole class is quick to grade.
SEARCH = f"""
from functools import cache
{LINES}
@cache
def search(squares, me, other):
    if any(squares[a] == squares[b] == squares[c] == other for a, b, c in LINES):
        return -1, None
    free = [cell for cell in range(9) if squares[cell] not in (me, other)]
    scores = [(-search(squares[:at] + me + squares[at + 1:], other, me)[0], at) for at in free]
    return max(scores, default=(0, None))
"""
RULES = f"""
X, O, EMPTY = "X", "O", None
{LINES}
def player(board):
    return X if sum(row.count(EMPTY) for row in board) % 2 else O

def actions(board):
    return {{(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}}

def result(board, action):
    after = [list(row) for row in board]
    after[action[0]][action[1]] = player(board)
    return after

def winner(board):
    squares = sum(board, [])
    for a, b, c in LINES:
        if squares[a] == squares[b] == squares[c] is not EMPTY:
            return squares[a]

def terminal(board):
    return bool(winner(board)) or not actions(board)

def utility(board):
    return {{X: 1, O: -1, None: 0}}[winner(board)]
"""
SCORED = """
KNOWN = {}

def scored(board):
    key = str(board)
    if key not in KNOWN and terminal(board):
        KNOWN[key] = utility(board), None
    elif key not in KNOWN:
        best = max if player(board) == X else min
        scores = [(scored(result(board, move))[0], move) for move in actions(board)]
        KNOWN[key] = best(scores, key=lambda scored_move: scored_move[0])  # The set breaks ties.
    return KNOWN[key]
"""
CS50 = RULES + SCORED + "\ndef minimax(board):\n    return scored(board)[1]\n"
CHOOSE = f"""{SEARCH}
def choose(position):
    other = "O" if position.to_move == "X" else "X"
    return search(str(position).replace("/", ""), position.to_move, other)[1]
"""
RUNNER = "import pygame\nimport tictactoe as ttt\n\ndef choose(prompt):\n    return input(prompt)\n"
PLAY = """
while True:
    try:
        square = int(input("Your move? "))
    except:
        print("That is no square")
"""

#: Other courses' forms, in the order of the manual's adapters: the files, and the seat to grade.
OTHER_FORMS = {
    "rows": (
        {
            "ttt.py": SEARCH
            + "player, opponent = 'x', 'o'\n"
            + "def findBestMove(board):\n"
            + "    return divmod(search(''.join(sum(board, [])), player, opponent)[1], 3)\n"
        },
        None,
    ),
    "class": (
        {
            "player.py": SEARCH
            + "class ComputerPlayer:\n"
            + "    def __init__(self, letter):\n"
            + "        self.letters = (letter, 'XO'.replace(letter, ''))\n"
            + "    def get_move(self, game):\n"
            + "        return search(''.join(game.board), *self.letters)[1]\n",
            "game.py": "from player import ComputerPlayer\nclass TicTacToe:\n    board = []\n",
        },
        None,
    ),
    "dict": (
        {
            "main.py": SEARCH
            + "board = dict.fromkeys(range(1, 10), ' ')\n"
            + "player, bot = 'O', 'X'\n"
            + "def compMove():\n"
            + "    board[search(''.join(board.values()), bot, player)[1] + 1] = bot\n"
            + "    if ' ' not in board.values():\n"
            + "        exit()\n"
            + PLAY
        },
        None,
    ),
    "grids": (
        {
            "noughts.py": SEARCH
            + "def next_move(crosses, noughts):\n"
            + "    pairs = zip(sum(crosses, []), sum(noughts, []))\n"
            + "    squares = ''.join('X' if x else 'O' if o else '.' for x, o in pairs)\n"
            + "    return divmod(search(squares, 'O', 'X')[1], 3)\n"
        },
        "O",
    ),
}


def manuals_adapters():
    manual = (Path(__file__).parent.parent / "docs" / "marking.md").read_text("utf-8")
    return dict(zip(OTHER_FORMS, re.findall(r"```python\n(.*?)```", manual, re.S), strict=True))


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# My engine"}, *code]})


def changed(source, old, new):
    assert old in source
    return source.replace(old, new)


class Pupil(NamedTuple):
    name: str
    #: `None` for typed text.
    files: dict | None
    score: int
    #: Words that the row must have, in its message, checks or remarks. A bar parts them.
    says: str = ""
    fails: str = ""
    #: Files that they handed in first, and then replaced.
    earlier: dict | None = None


#: As X, in per cent. It rests on the order of a set, and must be the same in the page.
FAULTY_WINNER_BEATS_RANDOM = "96,09"
EVERY_MOVE = "legal moves, takes a win, blocks, never loses, never errs"
BEST_MOVE = SCORED.replace("scored", "minimax") + "def best_move(board): return minimax(board)[1]"
NO_ANSWER_WHEN_LOST = """
def minimax(board):
    score, move = scored(board)
    return None if score == (-1 if player(board) == X else 1) else move

def choose(moves):
    return moves[0]
"""
CLASS = [
    Pupil(
        "Own Zip",
        {
            "project.zip": zipped(
                {
                    "ttt/tictactoe.txt": f"from rules import *\n{BEST_MOVE}",
                    "ttt/rules.py": RULES,
                    "ttt/runner.py": RUNNER,
                    "ttt/test_ttt.py": "import tictactoe\ndef minimax(board): return 0, 0\n",
                    "ttt/env/pyvenv.cfg": "",
                    "ttt/env/lib/search.py": CHOOSE,
                    "__MACOSX/ttt/._tictactoe.py": b"\0\5",
                }
            )
        },
        100,
        "graded through `best_move`",
    ),
    Pupil(
        "Faulty Winner",
        {"tictactoe.py": changed(CS50, " is not EMPTY:", ":")},
        36,
        "`winner(board)` returned `None`. The right answer is `'X'`",
        "takes a win, blocks, never loses, never errs, winner, terminal, utility",
    ),
    Pupil(
        "Only Remarks",
        {"tictactoe.py": "import math, not_installed\n" + RULES + SCORED + NO_ANSWER_WHEN_LOST},
        100,
        "import of `not_installed` cannot be done|no move in 632 positions that it never reaches",
    ),
    Pupil(
        "Nought Begins",
        {
            "tictactoe.py": changed(CS50, "return X if sum", "return O if sum").replace(
                "2 else O", "2 else X"
            )
        },
        45,
        "On `.../.../...`, `player(board)` returned `'O'`. The right answer is `'X'`",
        "takes a win, blocks, never loses, never errs, player, result",
    ),
    Pupil(
        "Zoë Again",
        {
            "bot.py": "import lab\ndef choose(position): return lab.choose(position)",
            "lab.ipynb": notebook("!pip install pygame\n%time 1", CHOOSE, PLAY),
        },
        100,
        ".py was graded and not lab|.ipynb, since it imports|`input()` on loading was skipped",
        earlier={"bot.py": "def choose(position): return 0", "lab.ipynb": notebook("")},
    ),
    Pupil(
        "Borrows Ours",
        {"bot": "import game\ndef choose(position):\n    return game.choose_move(position).cell\n"},
        0,
        "`choose_move` (bot, line 3)",
        f"{EVERY_MOVE}, own work",
    ),
    Pupil("Another Form", OTHER_FORMS["grids"][0], 0, "next_move(crosses, noughts)", EVERY_MOVE),
    Pupil(
        "Python Two",
        {"bot.py (1)": "def minimax(board):\n    print 'thinking'\n"},
        0,
        "bot.py (1) has a syntax error on line 2",
        EVERY_MOVE,
    ),
    Pupil("Only Paper", {"report.pdf": b"%PDF-1.4"}, 0, "report.pdf is a PDF", EVERY_MOVE),
    Pupil("Typed Text", None, 0, "There is no Python to grade", EVERY_MOVE),
    Pupil("Nothing At All", {}, 0, "", EVERY_MOVE),
]
#: The names of those who differ from Faulty Winner only in what their functions answer.
OTHER_ANSWERS = ("Only Remarks", "Nought Begins")


def login(pupil):
    return pupil.name.lower().replace(" ", "_").replace("ë", "e")


def moodle(number, pupil):
    start = f"{pupil.name}_{number}_assignsubmission"
    if pupil.files is None:
        return {f"{start}_onlinetext/onlinetext.html": "<p>See my repository</p>"}
    folder = f"{start}_file{'_' * (number % 2)}/"
    return {folder: "", **{folder + name: content for name, content in pupil.files.items()}}


def canvas(number, pupil):
    start = f"{login(pupil)}_{'LATE_' * (number % 2)}{number}"
    if not pupil.files:
        return {f"{start}_text.html": "<p>See my repository</p>"}
    earlier = pupil.earlier or {}
    files = {f"{start}_99{at}_{name}": earlier[name] for at, name in enumerate(earlier)}
    for at, (name, content) in enumerate(pupil.files.items()):
        files[f"{start}_100{at}_{name.replace('.', '-1.') if earlier else name}"] = content
    return files


def blackboard(number, pupil):
    files = {}
    for day, attempt in ("02-28", pupil.earlier), ("03-01", pupil.files or {}):
        if attempt is not None:
            start = f"Lab_1_{login(pupil)}_attempt_2027-{day}-10-00-00"
            files[f"{start}.txt"] = f"Name: {pupil.name} ({login(pupil)})\nAssignment: Lab_1\n"
            files |= {f"{start}_{name}": content for name, content in attempt.items()}
    return files


def github(number, pupil):
    files = {"README.md": "My engine"} if pupil.files is None else pupil.files
    files = {".git/HEAD": "ref: refs/heads/main", **files}
    return {f"tic-tac-toe-{login(pupil)}/{name}": content for name, content in files.items()}


#: Each site's layout, and the name and number by which it knows a pupil.
SITES = {
    moodle: lambda number, pupil: (pupil.name, str(number)),
    canvas: lambda number, pupil: (login(pupil), str(number)),
    blackboard: lambda number, pupil: (pupil.name, login(pupil)),
    github: lambda number, pupil: (login(pupil), ""),
}
FIRST_NUMBER = 5101


def download(site, folder, pupils=CLASS):
    """The path that the teacher would grade, and the pupils by their name and number there."""
    files, known = {}, {}
    for number, pupil in enumerate(pupils, FIRST_NUMBER):
        files |= site(number, pupil)
        known[SITES[site](number, pupil)] = pupil
    if site is github:
        return written(folder / "clones", files), known
    return written(folder, {"download.zip": zipped(files)}) / "download.zip", known


def check_row(row, pupil):
    """`row` is as the JSON has it."""
    failed = ", ".join(check["name"] for check in row["checks"] if not check["passed"])
    said = " ".join([row["message"], *row["remarks"], *(one["message"] for one in row["checks"])])
    assert (row["score"], failed) == (pupil.score, pupil.fails), said
    assert [words for words in pupil.says.split("|") if words not in said] == [], said
