"""Whether anything earned is ever lost or miscounted: state_machine.py, on a pretend browser."""

from argparse import Namespace
from collections import Counter

from bench.browser.pretend import PretendTab
from bench.browser.screen_models import ClassModel, PuzzlesModel, TilesModel
from bench.browser.state_machine import Fault, Machine, ScreenModel
from bench.processes import in_processes
from bench.results import NO_CHART, publish
from game.arena.report import Report, Table

_STEPS_A_TAB = 1000
_CHECKED = ("Back to a displaced round", "A round tallied", "A day added to a streak")
_ROWS = {
    "play": "A person’s move",
    "step": "A step of a paused game",
    "new": "New game",
    "choose": "A menu",
    "card": "A card of More games",
    "fair": "Fair start, on or off",
    "name": "A name typed",
    "swap": "Two names swapped",
    "paste": "A link",
    "view": "Another view",
    "undo": "Undo",
    "retry": "Try again from here",
    "answer": "A move in a puzzle",
    "hint": "A puzzle’s hint",
    "daily": "The daily puzzle",
    "day": "A link to another day’s puzzle",
    "midnight": "Midnight",
    "another tab": "The daily puzzle in another tab",
    "slide": "A slide in 2048",
    "hand in": "Files added to a class",
    "mark": "A file marked",
    "go": "Back or Forward",
    "reload": "A reload, mostly with an action while it loads",
}


def use_a_tab(seed: int, steps: int = _STEPS_A_TAB) -> Counter[str]:
    """Returns how often each thing was done. Raises `Fault` at the first one."""
    tab = PretendTab("#O=human", seed)
    screens: list[ScreenModel] = [PuzzlesModel(tab), TilesModel(tab), ClassModel(tab)]
    machine = Machine(tab, seed, screens, fair_start=True)
    while machine.steps < steps:
        machine.step()
    return machine.done + Counter(steps=machine.steps)


def _try_a_tab(seed: int) -> Counter[str] | str:
    try:
        return use_a_tab(seed)
    except Fault as fault:
        return f"Seed {seed}: {fault}"


def run(options: Namespace) -> bool:
    done: Counter[str] = Counter()
    faults = 0
    seeds = range(options.seed, options.seed + (20 if options.quick else 1000))
    for found in in_processes(_try_a_tab, seeds, options.workers):
        if isinstance(found, str):
            faults += 1
            print(found)
        else:
            done += found
    names = _ROWS | {name: name for name in _CHECKED}
    table = Table("", ("What", "Times"), [(label, done[name]) for name, label in names.items()])
    conclusion = f"{done['steps']:,} steps held, and {faults:,} tabs met a fault."
    report = Report([table], NO_CHART, conclusion, {"seed": options.seed}, held=not faults)
    return publish("states", report, options)
