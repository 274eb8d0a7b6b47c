"""Every view, on every kind of screen: nothing overlaps, is clipped, or scrolls sideways."""

from playwright.sync_api import expect

from game.lab.experiments.catalogue import EXPERIMENTS
from game.puzzles.trail import trail_puzzle
from tests.browser.code_page import Student, upload
from tests.browser.inspector import FAULTS, LANDSCAPE, SCREENS, Inspector, Screen
from tests.browser.lab_page import LabPage
from tests.browser.learn_page import fall_into_the_trap
from tests.browser.puzzle_page import Solver, link_to


def walk_play(inspector):
    visitor = inspector.visitor

    def look(view):
        return inspector.look(view, ".stage .board")

    fresh = look("a fresh game")
    for screen in Screen(360, 640), LANDSCAPE:
        inspector.use(screen)
        for part in "#tally", "#board", "#new-game", "#first":
            expect(visitor[part]).to_be_in_viewport(ratio=1)
    for screen in Screen(360, 640), Screen(390, 844), Screen(820, 1180), Screen(1280, 800):
        inspector.use(screen)
        expect(visitor["#more-games"]).to_be_in_viewport(ratio=1)
        expect(visitor["#about"]).not_to_be_in_viewport()
    visitor.paste_link("size=a-size-that-no-board-has")
    expect(visitor["#notice"]).to_be_visible()
    assert look("a notice") == fresh

    inspector.use(Screen(360, 640))
    expect(visitor["#notice"]).to_be_in_viewport(ratio=1)

    visitor.paste_link("O=human&moves=a1,b2")
    friends = look("two friends")
    visitor.play(8)
    visitor["#hint"].click()
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    assert look("a hint") == friends
    visitor.play(2, 6, 3, 7)
    expect(visitor["#result"]).to_be_visible()
    assert look("a result") == friends
    visitor["#review"].click()
    expect(visitor["#review-remark"]).to_contain_text("threw away")
    assert look("Review") == friends

    visitor.paste_link("X=alphabeta&O=mcts")
    visitor["#pause"].click()
    look("two engines")
    inspector.open_drawers()
    visitor.paste_link("size=10&k=5&O=human&moves=j10,a10")
    visitor["#hint"].click()
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    visitor["#read-board"].click()
    look("10×10, drawers open")
    visitor.paste_link("size=4&players=3&O=unbeatable&T=paranoid")
    look("three players, drawers open")


def walk_games(inspector):
    visitor = inspector.visitor
    friends = "&O=human&X-name=Maximiliana+Wilhelm&O-name=Bartholomew"
    for game in (
        "variant=ultimate&moves=e5,d4,b2,e4,e2,e6,e8,f5",
        "variant=vanishing&moves=a1,b2,c1,b1,b3,a2",
        "variant=misere&moves=a1,b2,b1,a3,c1",
        "size=15&k=5&moves=h8",
    ):
        visitor.paste_link(game + friends)
        inspector.look(game)
    visitor["#more-games"].click()
    inspector.open_drawers()
    inspector.look("More games")
    inspector.page.keyboard.press("Escape")


def walk_puzzles(inspector):
    solver = Solver(inspector.visitor, link_to(trail_puzzle(16)))
    for screen in SCREENS[0], Screen(360, 640), LANDSCAPE:
        inspector.use(screen)
        assert inspector.visitor[".masthead"].bounding_box()["height"] < 50
        for part in "#puzzle-task", "#puzzle-board", "#puzzle-next":
            expect(inspector.visitor[part]).to_be_in_viewport(ratio=1)
    fresh = inspector.look("a puzzle", "#puzzle-board")
    solver.solve(trail_puzzle(16))
    assert inspector.look("a puzzle, solved", "#puzzle-board") == fresh
    solver.press("all")
    inspector.look("all puzzles")


def walk_learn(inspector):
    fall_into_the_trap(inspector.visitor)
    inspector.open_drawers()
    inspector.look("Learn")


def walk_lab(inspector):
    visitor = inspector.visitor
    visitor.paste_link("O=human&moves=a1,b2,c3,b1&view=lab&page=nowhere")
    expect(visitor["#notice"]).to_be_visible()
    inspector.look("the Lab’s index, with a notice")
    names = visitor[".lab-index a"].evaluate_all("all => all.map(link => link.dataset.page)")
    # test_lab.py looks at the experiments, since it has their reports in hand.
    for name in names:
        LabPage(visitor, name)
        if name not in {*EXPERIMENTS, "compare"}:
            inspector.open_drawers()
            inspector.look(f"the Lab’s {name}")

    page = LabPage(visitor, "watch", "&watch-engine=mcts&watch-step=30")
    expect(page[".mcts-boards"]).to_be_visible()
    inspector.look("watching MCTS")


def walk_editor(inspector):
    student = Student(inspector.visitor)
    student.try_out("def choose(position):\n    print(position, 'a long line' * 9)\n    return 4")
    inspector.look("the editor, with a wrong move")
    page = LabPage(inspector.visitor, "class")
    page["#class-files"].set_input_files(upload("a_long_name_" * 4 + ".py", "def choose(:"))
    expect(page[".class-why"]).to_be_visible()
    inspector.look("a class’s marks")


def walk_2048(inspector):
    page = LabPage(inspector.visitor, "2048")
    for screen in SCREENS[0], LANDSCAPE:
        inspector.use(screen)
        inspector.page.evaluate("scrollTo(0, 0)")
        for part in ".tally", ".tiles", ".tiles-arrows":
            expect(page[part]).to_be_in_viewport(ratio=1)
    fresh = inspector.look("2048", "#lab-2048 .tiles")
    page.press("Read out the board")
    page.press("Copy link")
    expect(inspector.visitor["#notice"]).to_be_visible()
    assert inspector.look("2048, with a notice", "#lab-2048 .tiles") == fresh
    LabPage(inspector.visitor, "2048", "&tiles-won=1&tiles=2048" + ",0" * 15)
    expect(page[".result"]).to_be_visible()
    inspector.look("2048, won")


def test_every_view_fits_every_screen(visit):
    inspector = Inspector(visit(reduced_motion="reduce"))
    walks = walk_play, walk_games, walk_puzzles, walk_learn, walk_lab, walk_editor, walk_2048
    for walk in walks:
        walk(inspector)
    inspector.assert_no_faults()


def test_the_inspection_finds_each_kind_of_fault(browser):
    with browser.new_context(viewport={"width": 300, "height": 300}) as context:
        page = context.new_page()
        page.set_content("""<!doctype html>
          <button id="tall" style="height: 200px"></button><p>Fine</p>
          <button id="over" style="position: absolute; top: 150px; left: 8px; height: 9px"></button>
          <p id="narrow" style="overflow: hidden; width: 9px">Clipped</p>
          <div style="width: 400px; height: 9px"></div>""")
        assert sorted(page.evaluate(FAULTS)) == [
            "#over overlaps #tall",
            "the page scrolls sideways",
            "“Clipped” leaves #narrow",
        ]
