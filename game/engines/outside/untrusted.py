"""Messages from where a user's code has run, and so may have written anything.

A message is JSON. A record is written as `{"ItsName": [its fields]}`, and a dict as a list of
pairs. Reading makes only the type that was expected.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

_LARGEST_NUMBER = 10**15

#: Makes a value from what `json.loads` gave, or raises `ValueError` or `TypeError`.
_Maker = Callable[[Any], Any]


class MalformedReply(ValueError):
    """It is not what was asked for."""


def as_message(value: object) -> str:
    return json.dumps(_plain(value), separators=(",", ":"))


def _plain(value: Any) -> object:
    if isinstance(value, dict):
        value = list(value.items())
    if not isinstance(value, (tuple, list)):
        return value
    parts = list(map(_plain, value))
    return {type(value).__name__: parts} if hasattr(value, "_fields") else parts


class MessageReader:
    """`is_sound` holds, for a kind of record, what the caller relies on beyond its types."""

    def __init__(self, longest: int, is_sound: Mapping[type, Callable[[Any], bool]]) -> None:
        self._longest, self._is_sound = longest, is_sound
        self._makers: dict[object, _Maker] = {}

    def read(self, text: object, kind: object) -> Any:
        """The value of type `kind` that `as_message` wrote as `text`."""
        if not isinstance(text, str) or len(text) > self._longest:
            raise MalformedReply
        if kind not in self._makers:
            self._makers[kind] = self._maker(kind)
        try:
            return self._makers[kind](json.loads(text))
        except (ValueError, TypeError, RecursionError):
            raise MalformedReply from None

    def _maker(self, kind: Any) -> _Maker:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return partial(_any_of, list(map(self._maker, arguments)))
        if origin is Literal:
            return lambda plain: arguments[arguments.index(plain)]
        if origin is dict:
            return partial(_sequence, dict, partial(_fields, list(map(self._maker, arguments))))
        if origin is list or (origin is tuple and arguments[-1] is ...):
            return partial(_sequence, origin, self._maker(arguments[0]))
        if origin is tuple:
            return partial(_fields, list(map(self._maker, arguments)))
        if hasattr(kind, "_fields"):
            return partial(self._record, kind, [*map(self._maker, get_type_hints(kind).values())])
        return partial(_scalar, kind)

    def _record(self, kind: type, makers: list[_Maker], plain: Any) -> Any:
        if type(plain) is not dict:
            raise TypeError
        record = kind(*_fields(makers, plain.get(kind.__name__)))
        if kind in self._is_sound and not self._is_sound[kind](record):
            raise ValueError
        return record


def _any_of(makers: list[_Maker], plain: Any) -> Any:
    for make in makers:
        with suppress(ValueError, TypeError):
            return make(plain)
    raise TypeError


def _sequence(kind: type, make: _Maker, plain: Any) -> Any:
    if type(plain) is not list:
        raise TypeError
    return kind(map(make, plain))


def _fields(makers: list[_Maker], plain: Any) -> tuple[Any, ...]:
    if type(plain) is not list:
        raise TypeError
    return tuple([make(part) for make, part in zip(makers, plain, strict=True)])


def _scalar(kind: type, plain: Any) -> Any:
    if type(plain) is not kind and (type(plain), kind) != (int, float):
        raise TypeError
    if kind is str:
        return plain.encode(errors="replace").decode()  # Half a surrogate pair cannot be saved.
    if plain is not None and not abs(plain) < _LARGEST_NUMBER:  # NaN fails this too.
        raise ValueError
    return plain
