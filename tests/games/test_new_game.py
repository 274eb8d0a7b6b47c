"""One file of rules and one entry in the catalogue make a game that works everywhere."""

import json

import pytest

from game import Position, analyse, choose_move, play_game
from game.cli import main
from game.coach import Finding, Reason, hint, judge
from game.coach.words.hints import hint_remark
from game.coach.words.reading import board_read, threats_read
from game.games import CATALOGUE, GameEntry, game_for, register
from game.play.link import read_fields, read_round, round_fields
from game.play.match import Match
from game.play.words import spoken
from game.rl import env
from game.rules import VARIANTS, InvalidPosition
from game.site.catalogue import catalogue
from game.solver.solved import ExactSolver
from tests.games.corners import Corners


class CornersEntry(GameEntry):
    usual_rules = Corners()


@pytest.fixture(autouse=True)
def in_the_catalogue():
    with pytest.raises(InvalidPosition, match="no variant called 'corners'"):
        Position.start(variant="corners")
    register(CornersEntry)
    yield
    del CATALOGUE[Corners], VARIANTS["corners"]
    game_for.cache_clear()


def after(moves):
    return Position.from_moves(moves, variant="corners")


def test_a_link_opens_it_and_the_page_has_words_for_its_end():
    round_ = read_round(read_fields("#variant=corners&X=human&O=human&moves=a1,b1,c1,b2,a3"))
    assert round_.position.outcome.winner == "X"
    assert round_fields(round_)["variant"] == "corners"
    assert spoken.state_spoken(Match(round_)) == "X wins. X made the last move."


def test_a_game_between_engines_keeps_its_rules_and_gives_a_link():
    record = play_game("unbeatable", "mcts", start=after(""), seed=1)
    reopened = read_round(read_fields(record.link))
    assert reopened.setup.rules == Corners() and reopened.cells == list(record.moves)


def test_the_command_line_plays_it_and_lists_it(capsys):
    assert main(["move", "--variant", "corners", "--moves", "a1 b1 c1 b2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["square"] in ("a3", "c3")
    assert main(["tournament", "easy", "random", "--variant", "corners", "--games", "2"]) == 0
    with pytest.raises(SystemExit):
        main(["move", "--help"])
    assert "corners" in capsys.readouterr().out


def test_it_has_a_card_and_the_start_up_script_knows_its_board():
    told = catalogue()
    assert '<a href="#variant=corners" data-game>' in told["markup"]["game-cards"]
    assert "<strong>Corners</strong>" in told["markup"]["game-cards"]
    assert told["variants"]["corners"] == {"size": 3, "sizes": [3], "hasRegions": False}


def test_the_coach_sees_its_wins_and_claims_no_more():
    position = after("a1 b1 c1 b2")
    found = hint(position)
    assert found.point.reason is Reason.WINS and not found.proved
    assert str(hint_remark(position, found)) == "Suggestion: a3 to win. It wins the game."
    assert not judge(position, position.cell("a2")).is_mistake
    assert threats_read(position) == "X can win at a3 or c3. O can win at b3."
    assert board_read(position).startswith("Row 1: X, O, X.")


def test_an_entry_that_names_a_solver_gets_proofs():
    class SolvedCorners(CornersEntry):
        solver = ExactSolver(Corners())

    register(SolvedCorners)
    position = after("a1 b1 c1 b2")
    assert analyse(position)[position.cell("a3")] == ("win", 1)
    assert choose_move(position, "unbeatable").proved
    assert judge(position, position.cell("a2")).finding is Finding.THREW_WIN


def test_the_rl_environment_masks_its_moves_and_rewards_its_winner():
    game = env(variant="corners")
    game.reset()
    assert list(game.observe("player_0")["action_mask"]) == [1, 1, 1, 1, 0, 1, 1, 1, 1]
    for cell in 0, 1, 2, 4, 6:
        game.step(cell)
    assert game.rewards == {"player_0": 1, "player_1": -1}
