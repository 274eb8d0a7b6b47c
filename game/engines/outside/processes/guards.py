"""Keeps an entrant to its own files and off the network, by Python's audit events.

Those name the line at fault, but cannot see into another program, or into C. `landlock` can.
"""

import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

from game.engines.outside.processes import landlock

#: What may be done with a file, or with all in a folder. The nearest folder that has one decides.
Access = Literal["none", "read", "write"]

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
#: Each event that changes files, and which of its arguments name them.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.mkdir", "os.rmdir", "os.truncate", "shutil.rmtree"), (0,)),
    **dict.fromkeys(("os.chmod", "os.chown", "os.utime", "sqlite3.connect"), (0,)),
    "os.symlink": (1,),
    "os.rename": (0, 1),
    "os.link": (0, 1),
}
#: Each is given a socket and an address.
_CONNECTIONS = ("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg")
_LOOK_UPS = (
    "socket.getaddrinfo",
    "socket.gethostbyname",
    "socket.gethostbyaddr",
    "socket.getnameinfo",
)
#: Libraries bind these as they load, to learn what the system has. urllib3 is one.
_PROBES = (("::1", 0), ("127.0.0.1", 0))
_LISTINGS = ("os.listdir", "os.scandir")
_GUARDED = frozenset(("open", *_LISTINGS, *_CHANGES, *_CONNECTIONS, *_LOOK_UPS))
#: Libraries read these. The rest of /proc has other programs' environment variables.
_SYSTEM_FILES = (
    *("/dev", "/etc", "/lib", "/lib64", "/sys", "/usr", "/Library", "/System"),
    *("/nix", "/opt/homebrew"),  # Their packages are links that lead out of `sys.path`.
    *("/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"),
    os.environ.get("SYSTEMROOT", "/usr"),
)
_NETWORK = "it tried to use the network"
_NOT_ITS_OWN = "it tried to {} {}, which is not one of its own files"


def save(file: Path, access: dict[Path, Access]) -> None:
    by_name = {str(path.resolve()): allowed for path, allowed in access.items()}
    file.write_text(json.dumps(by_name), "ascii")


def install(file: Path, import_path: Sequence[str], on_breach: Callable[[str], None]) -> None:
    """For good. A breach is reported before it is refused, since the engine may catch the error."""
    access: dict[Path, Access] = {}
    # Another entrant's folder may hold this Python too, or this package.
    package = Path(__file__).resolve().parents[3]
    for folder in *_SYSTEM_FILES, sys.prefix, sys.base_prefix, *import_path, str(package):
        access[Path(folder).resolve()] = "read"
    # `multiprocessing` shares memory through files in /dev/shm.
    access |= {Path(os.devnull).resolve(): "write", Path("/dev/shm").resolve(): "write"}
    saved = json.loads(file.read_bytes())
    access |= {Path(name): allowed for name, allowed in saved.items()}
    readable, writable, hidden = (
        {path for path in access if access[path] == kind} for kind in ("read", "write", "none")
    )
    # A Python that the engine starts looks for this package in its parent.
    landlock.confine(readable, writable, hidden, listable=package.parent)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _GUARDED:
            return
        if event not in _LISTINGS and (cause := _breach(access, event, arguments)):
            on_breach(cause)
            raise PermissionError(cause)
        if event == "open" or event in _LISTINGS:
            _require_readable(access, arguments[0] or os.curdir)

    sys.addaudithook(audit)


def _breach(access: dict[Path, Access], event: str, arguments: tuple[Any, ...]) -> str | None:
    if event in _LOOK_UPS:
        return _NETWORK
    if event in _CONNECTIONS:
        # A socket that is a file in its own folder, as `multiprocessing` makes, is no network.
        address = arguments[1]
        is_own = isinstance(address, str) and _allowed(access, address) == "write"
        is_probe = event == "socket.bind" and address in _PROBES
        return None if address is None or is_own or is_probe else _NETWORK
    is_reading = event == "open" and not arguments[2] & _WRITING
    for place in _CHANGES.get(event, (0,)):
        if isinstance(arguments[place], int):  # A file that is open already.
            continue
        name = os.fsdecode(arguments[place])
        allowed = _allowed(access, name)
        if is_reading and allowed == "none":
            return _NOT_ITS_OWN.format("read", name)
        if not is_reading and allowed != "write":
            return _NOT_ITS_OWN.format("write to", name)
    return None


def _require_readable(access: dict[Path, Access], file: Any) -> None:
    """Any other file is refused, but that is no breach: a library may look for its settings."""
    if isinstance(file, int):
        return
    name = os.fsdecode(file)
    if _allowed(access, name) in ("none", None) and os.path.lexists(name):
        raise PermissionError(_NOT_ITS_OWN.format("read", name))


def _allowed(access: dict[Path, Access], name: str) -> Access | None:
    path = Path(os.path.realpath(name))
    return next((access[one] for one in (path, *path.parents) if one in access), None)
