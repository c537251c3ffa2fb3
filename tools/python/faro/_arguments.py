"""Checks what callers pass. ctypes would cut a text at a NUL, and wrap an integer round."""

import ctypes
import operator
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from faro import _c as c

Seed: TypeAlias = int | str
PathName: TypeAlias = str | os.PathLike[str]
Scalar: TypeAlias = bool | int | float | str
Options: TypeAlias = Mapping[str, Scalar | Sequence[Scalar]]
Item = TypeVar("Item")

MAX_SEED = 2**64 - 1


def wrong_type(what: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{what} must be {expected}, not {type(value).__name__}")


def instance(what: str, value: object, expected: type[Item]) -> Item:
    if not isinstance(value, expected):
        raise wrong_type(what, f"of type {expected.__name__}", value)
    return value


def without_nul(what: str, encoded: bytes) -> bytes:
    if b"\0" in encoded:
        raise ValueError(f"{what} cannot hold a NUL character")
    return encoded


def text(what: str, value: object) -> bytes:
    return without_nul(what, instance(what, value, str).encode())


def path(what: str, value: object) -> bytes:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(what, "a str or a path", value)
    return without_nul(what, os.fsencode(value))


def whole(what: str, value: Any, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(what, "an int", value)
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{what} must be from {least} to {most}, not {number}")
    return number


def several(what: str, values: Iterable[Item]) -> list[Item]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_type(what, "a list", values)
    return list(values)


def seed(value: Seed | None) -> int:
    if value is None:
        return secrets.randbits(64)
    if isinstance(value, str):
        return int(c.seed_from_text(text("the seed", value)))
    return whole("the seed", value, 0, MAX_SEED)


def spell(what: str, value: object) -> str:
    """A value as a person would type it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return repr(float(value))
    if isinstance(value, str):
        return value
    if hasattr(value, "__index__"):
        return str(operator.index(value))
    raise wrong_type(what, "a bool, a number or a str", value)


def strings(values: Sequence[bytes]) -> ctypes.Array[ctypes.c_char_p]:
    return (ctypes.c_char_p * len(values))(*values)


def options(given: Options | None) -> ctypes.Array[c.Option]:
    if not isinstance(given, Mapping | None):
        raise wrong_type("the options", "a dict", given)
    pairs = []
    for name, value in (given or {}).items():
        what = f'the option "{name}"'
        items = value if isinstance(value, list | tuple) else [value]
        spelt = ", ".join(spell(what, item) for item in items)
        pairs.append(c.Option(text("an option's name", name), text(what, spelt)))
    return (c.Option * len(pairs))(*pairs)
