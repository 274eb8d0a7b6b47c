"""Turns index.html into the hosted page and the one-file game."""

import json
import re
import tomllib
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape

from game.site.folders import RUNTIME_FOLDER, SiteError, page_text
from game.site.patches import readdressed
from game.site.runtime import files_script, is_imported, packed

# A made-up scheme, so that nothing in the one file can be mistaken for an address on a network.
_EMBEDDED = "tictactoe://runtime/"
_POLICY = re.compile(r'(?<=http-equiv="Content-Security-Policy" content=")[^"]+')
# Its import map is made as it runs, so its scripts cannot be listed by hash.
_ONE_FILE_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; "
    "style-src 'unsafe-inline'; img-src data:; worker-src data: blob:; base-uri 'none'; "
    "form-action 'none'"
)


def digest(content: bytes) -> str:
    return _base64(sha256(content).digest())


def hosted_page(runtime: Mapping[str, bytes], folder: str, *, offline: bool) -> str:
    """The page for a web server. Its styles and scripts are inside it, so it paints at once."""
    page = _inlined("hosted" if offline else "development", runtime, folder, f"./{folder}")
    page = _replace(page, f"{RUNTIME_FOLDER}NOTICES.txt", "NOTICES.txt")
    if offline:
        manifest = '<link rel="manifest" href="assets/manifest.webmanifest">'
        page = _replace(page, "</title>", f"</title>\n  {manifest}")
    for tag, allowed in (("script", "script-src 'self'"), ("style", "style-src 'self'")):
        contents = re.findall(f"<{tag}>(.*?)</{tag}>", page, re.DOTALL)
        hashes = "".join(f" 'sha256-{digest(content.encode())}'" for content in contents)
        page = _replace(page, allowed, allowed + hashes)
    return page


def one_file(runtime: Mapping[str, bytes], notices: str) -> str:
    """The whole game in a page that runs from disk."""
    files = {
        name: readdressed(name, content, runtime, _EMBEDDED) if is_imported(name) else content
        for name, content in runtime.items()
    }
    page = _POLICY.sub(_ONE_FILE_POLICY, _inlined("one-file", files, _EMBEDDED, _EMBEDDED))
    page = _replace(
        page,
        f'<a id="licences" href="{RUNTIME_FOLDER}NOTICES.txt">Licences</a>',
        '<details class="licences"><summary>Licences</summary>'
        f"<pre>{escape(notices)}</pre></details>",
    )
    embedded = "".join(
        f'<script type="application/gzip" data-file="{name}">{_base64(packed(content))}</script>\n'
        for name, content in files.items()
    )
    loader = _script(page_text("assets/load.js"))
    page = _replace(page, loader, _script(page_text("assets/unpack.js")) + loader)
    return _replace(page, "</body>", embedded + "</body>")


def _inlined(kind: str, runtime: Mapping[str, bytes], folder: str, address: str) -> str:
    page = _replace(page_text("index.html"), "<html ", f'<html data-built="{kind}" ')
    if kind == "one-file":
        page = re.sub(r' *<[^\n]* data-only="(hosted|built)"[^\n]*\n', "", page)
    # Chromium asks for a linked icon again whenever the address changes, which is at every move.
    icon = _base64(page_text("assets/icon.svg").encode())
    page = _replace(page, '"assets/icon.svg"', f'"data:image/svg+xml;base64,{icon}"')
    config = tomllib.loads(page_text("pyscript.toml").replace(f"./{RUNTIME_FOLDER}", address))
    page = _replace(page, 'config="pyscript.toml"', f'config="{escape(json.dumps(config))}"')
    page = _replace(
        page,
        f'<script src="{RUNTIME_FOLDER}files.js"></script>',
        _script(files_script(runtime, folder, all_packed=kind == "one-file")),
    )
    page = re.sub(
        r'<script src="([^"]+)".*></script>', lambda tag: _script(page_text(tag[1])), page
    )
    return re.sub(
        r'<link rel="stylesheet" href="([^"]+)">',
        lambda tag: f"<style>{page_text(tag[1])}</style>",
        page,
    )


def _script(code: str) -> str:
    return f"<script>{code}</script>"


def _base64(content: bytes) -> str:
    return b64encode(content).decode()


def _replace(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise SiteError(f"index.html must hold {old[:60]!r} once, not {text.count(old)} times")
    return text.replace(old, new)
