"""The Lab: an index of questions, each with a page of its own. docs/lab.md is its manual."""

from game.view.context import AppContext
from game.view.lab.shell import LabView


def create(app: AppContext) -> LabView:
    return LabView(app)
