"""What Write an engine needs beside Python: CodeMirror in one module, its styles, its sandbox."""

from hashlib import sha256

from game.site.folders import PACKAGE, cached, page_text
from game.site.node import packages, run_node

_BUNDLER = PACKAGE / "site" / "bundle_editor.mjs"
_AS_THEY_ARE = ("editor.css", "sandbox.js", "sandbox-worker.js")


def editor_files() -> dict[str, bytes]:
    files = {name: page_text(f"assets/{name}").encode() for name in _AS_THEY_ARE}
    source = page_text("assets/editor.js").encode()
    key = sha256(b"".join([source, _BUNDLER.read_bytes(), page_text("package-lock.json").encode()]))
    return {
        "editor.js": cached("editor", key.hexdigest(), lambda: bundled(source)).read_bytes(),
        **files,
    }


def bundled(source: bytes) -> bytes:
    inputs = {"editor.js": source, "packages.txt": str(packages()).encode()}
    return run_node(_BUNDLER, inputs, "bundle.js")
