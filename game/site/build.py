"""Assembles the site, and writes it into a folder without harming what else is there."""

import gzip
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.engines.user_engines import EngineSource
from game.site.folders import PAGE, SiteError, page_text, write_whole
from game.site.node import packages
from game.site.notices import notices
from game.site.pages import digest, hosted_page, one_file
from game.site.runtime import runtime_files, served

ONE_FILE = "tictactoe.html"
WORKER = "service-worker.js"

#: Lists what a build wrote, so that the next one replaces and deletes nothing else.
_RECORD = "built-files.json"
_ICONS_AND_MANIFEST = ("icon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest")


def hosted_files(runtime: Mapping[str, bytes], *, offline: bool = True) -> dict[str, bytes]:
    """Every file of the site but the one-file game, by path."""
    # Named after its content, so that no cache can ever pair a page with another's runtime.
    folder = f"runtime-{_version(runtime)}/"
    files = {folder + name: content for name, content in served(runtime).items()}
    files |= {f"assets/{n}": (PAGE / "assets" / n).read_bytes() for n in _ICONS_AND_MANIFEST}
    files["NOTICES.txt"] = notices(packages()).encode("utf-8-sig")  # Few hosts name one.
    files["index.html"] = hosted_page(runtime, folder, offline=offline).encode()
    worker = _service_worker(files) if offline else page_text("assets/retire-worker.js")
    return files | {WORKER: worker.encode()}


def one_file_game(runtime: Mapping[str, bytes]) -> bytes:
    return one_file(runtime, notices(packages())).encode()


def build(folder: Path, engines: Sequence[EngineSource] = ()) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file, and the site needs a folder")
    runtime = runtime_files(engines)
    write_site(folder, hosted_files(runtime) | {ONE_FILE: one_file_game(runtime)})


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    ours = _written_earlier(folder)
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and not _holds(path, digest(content)):
            raise SiteError(
                f"{path} is not as a build left it, and would be overwritten; "
                "move it, or build into another folder"
            )
    # In the order given: the runtime first, so that a live site never names a file it lacks.
    record = {name: digest(content) for name, content in files.items()}
    for name, content in files.items():
        write_whole(folder / name, content)
    for name in ours - files.keys():
        (folder / name).unlink()
        if "/" in name:
            with suppress(OSError):  # It stays if anything is left in it.
                (folder / name).parent.rmdir()
    write_whole(folder / _RECORD, json.dumps(record, indent=1).encode())


def _written_earlier(folder: Path) -> set[str]:
    """The files that an earlier build wrote, and that nobody has changed since."""
    path = folder / _RECORD
    if not path.exists():
        return set()
    try:
        record = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        raise SiteError(f"{path} is damaged; build into an empty folder") from None
    inside = (name for name in record if (folder / name).resolve().is_relative_to(folder.resolve()))
    return {name for name in inside if _holds(folder / name, record[name])}


def _holds(path: Path, expected: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == expected


def _version(files: Mapping[str, bytes]) -> str:
    listing = json.dumps({name: digest(content) for name, content in files.items()})
    return sha256(listing.encode()).hexdigest()[:12]


def _service_worker(files: Mapping[str, bytes]) -> str:
    code = page_text(f"assets/{WORKER}")
    digests = json.dumps({name: _digests(name, content) for name, content in files.items()})
    version = _version({**files, WORKER: code.encode()})
    return f'const VERSION = "{version}";\nconst FILES = {digests};\n\n{code}'


def _digests(name: str, content: bytes) -> list[str]:
    forms = [content, gzip.decompress(content)] if name.endswith(".gz") else [content]
    return list(map(digest, forms))
