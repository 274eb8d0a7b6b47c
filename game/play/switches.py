"""What the board shows beside its marks. A reload keeps the choice, and a link leaves it out."""

from game.play.memory import TabMemory

_NOTES = "switches"


class Switches:
    def __init__(self, memory: TabMemory) -> None:
        self._memory = memory

    @property
    def shows_outcomes(self) -> bool:
        return self._memory.get(_NOTES, "outcomes") is True

    @shows_outcomes.setter
    def shows_outcomes(self, is_on: bool) -> None:
        self._memory.put(_NOTES, "outcomes", is_on)

    @property
    def shows_threats(self) -> bool:
        return self._memory.get(_NOTES, "threats") is not False

    @shows_threats.setter
    def shows_threats(self, is_on: bool) -> None:
        self._memory.put(_NOTES, "threats", is_on)
