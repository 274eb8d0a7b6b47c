"""What import-linter cannot hold of the design."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "game"
THINKING = {"choose_move", "timed_move", "candidates", "analyse", "hint", "judge", "attempt"}
THINKING |= {"choose_slide", "advance", "record", "run", "grade", "prove", "solve", "respond"}


def nodes_in(folder, kind):
    trees = (ast.parse(path.read_text("utf-8")) for path in folder.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def test_a_class_name_means_one_thing_in_the_whole_package():
    names = Counter(node.name.lstrip("_") for node in nodes_in(PACKAGE, ast.ClassDef))
    assert [name for name, uses in names.items() if uses > 1] == []


def test_the_view_calls_nothing_but_the_service_to_think():
    called = {
        getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        for call in nodes_in(PACKAGE / "view", ast.Call)
    }
    assert "ask" in called and called & THINKING == set()


def test_the_grader_and_the_puzzles_are_loaded_only_when_they_are_asked_for():
    program = """
import sys, game
game.choose_move(game.Position.start())
late = {"game.grading", "game.proof.checker", "game.puzzles", "game.coach"}
assert not late & sys.modules.keys() and not hasattr(game, "grades")
from game import Grade, grade
assert callable(grade) and Grade is sys.modules["game.grading.grades"].Grade
from game import Puzzle, daily_puzzle, puzzle
assert type(puzzle()) is type(daily_puzzle()) is Puzzle
"""
    subprocess.run([sys.executable, "-c", program], cwd=PACKAGE.parent, check=True)
