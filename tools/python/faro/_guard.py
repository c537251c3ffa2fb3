"""Keeps a second thread out of what only one at a time may use."""

import threading
from typing import Generic, TypeVar

from faro._errors import StateError

Guarded = TypeVar("Guarded")


class Guard(Generic[Guarded]):
    """`with guard as handle:` is the only way to the handle."""

    __slots__ = ("_guarded", "_what", "lock")

    def __init__(self, guarded: Guarded, what: str) -> None:
        self._guarded = guarded
        self._what = what
        self.lock = threading.RLock()

    def __enter__(self) -> Guarded:
        if not self.lock.acquire(False):
            raise StateError(f"another thread is using this {self._what}; give each its own")
        return self._guarded

    def __exit__(self, *_exception: object) -> None:
        self.lock.release()
