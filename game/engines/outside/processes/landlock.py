"""Has Linux keep this thread, and all that it starts, to some files and off TCP.

Unlike an audit hook, Landlock holds for other programs and for C code. It only refuses, and names
no line. The numbers are those of <linux/landlock.h>.
"""

import ctypes
import os
import struct
import sys
from collections.abc import Iterator, Set
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION, _NO_NEW_PRIVILEGES = 1, 38
_PATH_RULE, _PORT_RULE = 1, 2
_EXECUTE, _WRITE, _READ, _LIST, _TRUNCATE = 1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 14
_ALL_BEFORE_TRUNCATE = _TRUNCATE - 1
_BIND, _CONNECT = 1 << 0, 1 << 1
#: The first versions that let a file move between folders, and that know of truncating and of TCP.
_HAS_MOVES, _HAS_TRUNCATE, _HAS_TCP = 2, 3, 4
#: A rule for a file that is no folder may name only these.
_OF_A_FILE = _EXECUTE | _WRITE | _READ | _TRUNCATE
#: A library may write to a device, such as a graphics card, which has permissions of its own.
_DEVICES = Path("/dev")
#: What C code and programs need, and Python code does not: shared libraries, and their own state.
_FOR_PROGRAMS = ("/bin", "/sbin", "/opt", "/snap", "/gnu", "/home/linuxbrew", "/proc")


def is_offered() -> bool:
    return _version() >= _HAS_MOVES


def stops_tcp() -> bool:
    return _version() >= _HAS_TCP


def confine(readable: Set[Path], writable: Set[Path], hidden: Set[Path], listable: Path) -> None:
    """For good, where the system offers it. `hidden` paths may lie inside `readable` ones."""
    if not is_offered():
        return
    everything = _ALL_BEFORE_TRUNCATE | (_TRUNCATE if _version() >= _HAS_TRUNCATE else 0)
    network = _BIND | _CONNECT if stops_tcp() else 0
    handled = struct.pack("=QQ", everything, network)
    ruleset = _checked(_call(_CREATE_RULESET, handled, len(handled), 0))
    rules = [(_DEVICES, _WRITE), (listable, _LIST)]
    rules += ((path, everything) for path in writable)
    holders = {parent for path in hidden for parent in path.parents}
    for folder in {*readable, *_programs_folders()} - hidden:
        rules.append((folder, _LIST))
        rules += ((path, _READ | _EXECUTE) for path in _parts_without(folder, hidden, holders))
    for path, rights in rules:
        _allow(ruleset, path, rights)
    if network:  # Port 0 is any free one, by which libraries learn what the system has.
        _checked(_call(_ADD_RULE, ruleset, _PORT_RULE, struct.pack("=QQ", _BIND, 0), 0))
    _checked(_libc().prctl(*map(ctypes.c_long, (_NO_NEW_PRIVILEGES, 1, 0, 0, 0))))
    _checked(_call(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def _programs_folders() -> Iterator[Path]:
    named = *_FOR_PROGRAMS, *os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    return (path.resolve() for path in map(Path, named) if path.is_absolute())


def _parts_without(path: Path, hidden: Set[Path], holders: Set[Path]) -> Iterator[Path]:
    """A rule can only allow, so a folder that holds something hidden is allowed part by part."""
    if path not in holders:
        yield path
        return
    with suppress(OSError):
        for child in set(path.iterdir()) - hidden:
            yield from _parts_without(child, hidden, holders)


def _allow(ruleset: int, path: Path, rights: int) -> None:
    """What cannot be given a rule stays refused. A link is judged by where it leads."""
    if sys.platform != "linux":  # For mypy, since no other system has `O_PATH`.
        return
    with suppress(OSError), ExitStack() as stack:
        stack.callback(os.close, opened := os.open(path, os.O_PATH | os.O_NOFOLLOW))
        rule = struct.pack("=Qi", rights if path.is_dir() else rights & _OF_A_FILE, opened)
        _checked(_call(_ADD_RULE, ruleset, _PATH_RULE, rule, 0))


def _version() -> int:
    """Below 1 where there is no Landlock."""
    return _call(_CREATE_RULESET, 0, 0, _ASK_VERSION) if sys.platform == "linux" else 0


def _call(number: int, *arguments: int | bytes) -> int:
    passed = (ctypes.c_long(one) if isinstance(one, int) else one for one in (number, *arguments))
    return int(_libc().syscall(*passed))


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
