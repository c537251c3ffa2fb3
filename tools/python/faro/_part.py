"""The exact sums of some of a batch's games: faro/parts.h."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable, Iterator

from faro import _c as c
from faro._batch import BatchResult, batch_result, run_interruptibly
from faro._errors import Report
from faro._library import Handle
from faro._registry import Registry


class Part(Handle):
    """One thread at a time may use it."""

    __slots__ = ()

    def __init__(self, pointer: int | None, report: Report) -> None:
        report.check(c.OK if pointer else c.BAD_INPUT)
        super().__init__(pointer, c.part_destroy)

    @classmethod
    def create(cls, registry: Registry, options: c.BatchOptions) -> Part:
        report = Report()
        return cls(c.part_create(registry, options, report) or report.refuse_arguments(), report)

    @classmethod
    def read(cls, text: bytes, name: str) -> Part:
        report = Report()
        return cls(c.part_load(name.encode(), text, len(text), report), report)

    @classmethod
    def load(cls, path: bytes) -> Part:
        report = Report()
        return cls(c.part_read(path, report), report)

    @staticmethod
    def check_path(path: bytes) -> None:
        report = Report()
        report.check(c.OK if c.part_can_write(path, report) else c.BAD_INPUT)

    def write(self) -> bytes:
        pointer = c.part_save(self)
        if not pointer:
            raise MemoryError
        try:
            return ctypes.string_at(pointer)
        finally:
            c.free(pointer)

    def save(self, path: bytes) -> None:
        report = Report()
        report.check(c.part_write(self, path, report))

    def play(
        self,
        registry: Registry,
        options: c.BatchOptions,
        games: range,
        progress: Callable[[int], object],
    ) -> None:
        report = Report()
        chosen = c.Range(games.start, games.stop - games.start)
        play = functools.partial(c.part_play, self, registry, options, chosen, report)
        report.check(run_interruptibly(play, options, progress))

    def merge(self, other: Part) -> None:
        report = Report()
        report.check(c.part_merge(self, other, report))

    def result(self) -> BatchResult:
        raw = c.BatchResult()
        c.part_result(self, raw)
        return batch_result(raw)

    def missing(self, games: int, shares: int) -> Iterator[range]:
        """The games that it lacks, cut wherever one of so many equal shares ends."""
        for index in range(shares):
            share = c.range_split(games, index, shares)
            end = share.first + share.count
            gap = c.part_missing(self, share.first)
            while gap.count and gap.first < end:
                yield range(gap.first, min(gap.first + gap.count, end))
                gap = c.part_missing(self, gap.first + gap.count)
