"""The package's exceptions, and the reports of the library that become them."""

import os
import sys
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NoReturn

from faro import _c as c
from faro._library import Handle


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning. Its `file` is empty, and its `line` and `column` 0, if unknown."""

    file: str
    line: int
    column: int
    message: str
    is_error: bool
    text: str

    def __str__(self) -> str:
        return self.text


class Error(Exception):
    """The base of Faro's exceptions."""


class DataError(Error):
    """A pack, a save or a replay cannot be used. `file` and `line` are the first error's."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))
        first = next((each for each in self.diagnostics if each.is_error), None)
        self.file = first.file if first else ""
        self.line = first.line if first else 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.diagnostics,)


class IllegalMoveError(Error, ValueError):
    """A move was refused, and nothing has changed."""


class FaultError(Error):
    """Content ran past a limit. After a move, the game is as it was before."""


class StateError(Error, RuntimeError):
    """An object is stale, closed, another game's, or in use by another thread."""


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def data_error(message: str) -> DataError:
    return DataError([Diagnostic("", 0, 0, message, True, f"error: {message}")])


def depth_in_package() -> int:
    """The `stacklevel` at which a warning of the caller's names the user's own line."""
    frame, level = sys._getframe(1), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    return level


class Report(Handle):
    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(c.report_create(), c.report_destroy)

    def diagnostics(self) -> list[Diagnostic]:
        found = (c.report_get(self, index).contents for index in range(c.report_count(self)))
        return [
            Diagnostic(
                file=os.fsdecode(each.file),
                line=each.line,
                column=each.column,
                message=decode(each.message),
                is_error=each.severity == c.ERROR,
                text=decode(each.text),
            )
            for each in found
        ]

    def check(self, status: int) -> None:
        """Raises unless the status is OK, and else passes on the warnings."""
        if status == c.NO_MEMORY:
            raise MemoryError
        if status != c.OK:
            raise DataError(self.diagnostics())
        for warning in self.diagnostics():
            warnings.warn(warning.text, stacklevel=depth_in_package())

    def refuse_arguments(self) -> NoReturn:
        raise ValueError("; ".join(each.message for each in self.diagnostics()))
