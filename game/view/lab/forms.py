"""The Lab's settings as dropdowns and text boxes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.arena.greedy import GREEDY
from game.engines import ENGINES, Engine
from game.lab.settings import FIELDS, Settings
from game.rules import CLASSIC, VARIANTS
from game.view.browser.dom import Element, put
from game.view.lab import words
from game.view.lab.markup import tag, text

_LONGEST_MENU = 20


class Control(NamedTuple):
    name: str
    label: str
    default: str = ""
    #: Each value's label. With none, it is a text box.
    options: Mapping[str, str] | None = None


def control_for(name: str) -> Control:
    """The control for one of `FIELDS`. A blank leaves the choice to the experiment."""
    field, default = FIELDS[name], str(Settings._field_defaults[name] or "")
    label = words.LABELS.get(name, field.label)
    if name == "variant":
        return Control(name, label, CLASSIC.variant, words.VARIANT_NAMES)
    if field.choices:
        options = {choice: words.CHOICES.get(choice, choice) for choice in field.choices}
    elif field.limits and len(field.limits) <= _LONGEST_MENU:
        options = {str(n): f"{n}×{n}" if name == "size" else str(n) for n in field.limits}
    else:
        return Control(name, label, default)
    return Control(name, label, default, options if default else {"": words.USUAL} | options)


def engine_options(engines: Iterable[Engine] | None = None) -> dict[str, str]:
    return {engine.name: engine.label for engine in engines or (*ENGINES.values(), GREEDY)}


def form_markup(page: str, controls: Iterable[Control]) -> str:
    return tag("div", *(_control_markup(page, control) for control in controls), class_="lab-form")


def _control_markup(page: str, control: Control) -> str:
    name, id_ = control.name, f"lab-{page}-{control.name}"
    if control.options:
        field = tag("select", _options_markup(control.options), id=id_, name=name)
    else:
        is_text = name in ("board", "moves")
        field = tag(
            "input",
            type="text",
            id=id_,
            name=name,
            inputmode=None if is_text else "numeric",
            placeholder=None if control.default or is_text else words.USUAL,
            autocomplete="off",
            autocapitalize="none",
            spellcheck="false",
        )
    return tag("div", text("label", control.label, for_=id_), field, class_="menu", data_field=name)


def _options_markup(options: Mapping[str, str]) -> str:
    return "".join(text("option", label, value=value) for value, label in options.items())


class Form:
    """The controls inside one element, by name."""

    def __init__(self, root: Element) -> None:
        self._fields = {field.name: field for field in root.querySelectorAll(".menu [name]")}

    def values(self) -> dict[str, str]:
        """What the controls in view hold."""
        fields = self._fields.items()
        return {name: f.value.strip() for name, f in fields if not f.parentElement.hidden}

    def fill(self, values: Mapping[str, object]) -> None:
        """A dropdown that lacks a link's value gains it, so that it is refused by name."""
        for name, field in self._fields.items():
            if name in values and field.value != (value := str(values[name])):
                field.value = value
                if field.tagName == "SELECT" and field.selectedIndex < 0:
                    field.insertAdjacentHTML("beforeend", _options_markup({value: value[:40]}))
                    field.value = value

    def offer(self, name: str, options: Mapping[str, str]) -> None:
        field = self._fields[name]
        if [option.value for option in field.options] != list(options):
            field.innerHTML = _options_markup(options)

    def suit_variant(self, shown: bool = True) -> None:
        """Show only the settings that the chosen game has. Moves that were given stay in view."""
        fields = self._fields
        if "variant" not in fields:
            return
        rules = VARIANTS.get(fields["variant"].value, CLASSIC)
        by_moves = rules.needs_moves or ("moves" in fields and fields["moves"].value != "")
        wanted = {"variant": True, "board": not by_moves, "moves": by_moves}
        wanted["size"] = rules.is_resizable
        # The default size stands for the game's usual one.
        if "size" in fields and fields["size"].value == str(CLASSIC.size) and rules.is_resizable:
            self.fill({"size": rules.size})
        for name in ("variant", "board", "moves", "size", "k", "players"):
            if name in fields:
                self.reveal([name], shown and wanted.get(name, rules.is_k_in_a_row))

    def reveal(self, names: Iterable[str], shown: bool) -> None:
        for name in names:
            put(self._fields[name].parentElement, "hidden", not shown)
