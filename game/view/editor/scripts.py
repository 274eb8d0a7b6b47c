"""The JavaScript and the styles that only these pages fetch."""

from typing import Any

from game.view.dom import document, window
from game.view.parts import fetched

_loaded: dict[str, Any] = {}


async def module(name: str) -> Any:
    if name not in _loaded:
        _loaded.setdefault(name, await fetched(window.runtime.module(name)))
    return _loaded[name]


async def add_styles() -> None:
    content = await fetched(window.runtime.file(name := "editor.css"))
    if name not in _loaded:
        # The page's policy allows no new <style>.
        _loaded[name] = sheet = window.CSSStyleSheet.new()
        sheet.replaceSync(content.to_bytes().decode())
        document.adoptedStyleSheets.push(sheet)
