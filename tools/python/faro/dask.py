"""Batches on a Dask cluster. See docs/clusters.md."""

import contextlib
import os
import pickle
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import distributed

from faro import _arguments as arguments
from faro import _c as c
from faro._batch import BatchResult, batch_options
from faro._content import Content
from faro._errors import DataError, Error, data_error
from faro._part import Part

__all__ = ["batch"]

_LEAST_PARTS = 100  # so that workers which join later find something to do
_PARTS_A_THREAD = 4
_ASK_SECONDS = 1.0
_SAVE_SECONDS = 30.0


@dataclass(frozen=True)
class _Order:
    """All that a worker needs.

    It travels as bytes. Dask then neither looks into it nor unpickles it, so content that a worker
    cannot load fails the task with the reason.
    """

    content: Content
    settings: dict[str, Any]
    empty_part: bytes  # which names the client's version of Faro, and its packs

    def options(self) -> c.BatchOptions:
        return batch_options(self.content._registry, **self.settings)


def batch(
    client: distributed.Client,
    content: Content,
    bots: Iterable[str],
    *,
    games: int,
    seed: arguments.Seed,
    scenario: str | None = None,
    options: arguments.Options | None = None,
    threads: int = 1,
    parts: int | None = None,
    out: arguments.PathName | None = None,
    progress: Callable[[int], object] | None = None,
) -> BatchResult:
    """Gives what `content.batch` would, from `parts` tasks of `threads` threads each.

    Each worker loads the content from where the client did, and DataError names one whose packs or
    Faro differ. The tasks of a worker that dies are played again.

    `progress` is told how many games are in, after each task. An exception from it, or Ctrl-C,
    stops the workers. `out` is a file as for `faro sim --out`: it keeps the finished tasks, and
    what it holds already is not played again.
    """
    if arguments.instance("the client", client, distributed.Client).asynchronous:
        raise ValueError("the client must not be asynchronous")
    if progress is not None and not callable(progress):
        raise arguments.wrong_type("progress", "a function", progress)
    registry = arguments.instance("the content", content, Content)._registry
    settings: dict[str, Any] = {
        "bots": arguments.several("the bots", bots),
        "games": games,
        "seed": arguments.seed(seed),
        "scenario": scenario,
        "options": options,
        "threads": threads,
    }
    chosen = batch_options(registry, **settings)
    settings["options"] = dict(options or {})  # not every mapping can be pickled
    shares = _choose_shares(client, parts)
    path = None if out is None else arguments.path("out", out)
    whole = Part.create(registry, chosen)
    order = pickle.dumps(_Order(content, settings, whole.write()))
    with _keeping(whole, path) as save_if_due:
        _check_workers(client, order)
        played = whole.result().games
        with _submitted(client, order, list(whole.missing(chosen.games, shares))) as finished:
            for text in finished:
                part = Part.read(text, "a worker's part")
                whole.merge(part)
                save_if_due()
                played += part.result().games
                if progress is not None:
                    progress(played)
    return whole.result()


def _choose_shares(client: distributed.Client, parts: int | None) -> int:
    if parts is not None:
        return arguments.whole("the number of parts", parts, 1, c.MAX_RANGES)
    threads: int = sum(client.nthreads().values())
    return min(max(_LEAST_PARTS, _PARTS_A_THREAD * threads), c.MAX_RANGES)


@contextlib.contextmanager
def _keeping(whole: Part, path: bytes | None) -> Iterator[Callable[[], None]]:
    """Takes in what the file holds, and writes it again however the work ends."""
    if path is None:
        yield lambda: None
        return
    if os.path.isfile(path) and os.path.getsize(path) > 0:
        whole.merge(Part.load(path))
    Part.check_path(path)
    saved_at = time.monotonic()

    def save_if_due() -> None:
        nonlocal saved_at
        if time.monotonic() - saved_at > _SAVE_SECONDS:
            assert path is not None
            whole.save(path)
            saved_at = time.monotonic()

    try:
        yield save_if_due
    finally:
        if whole.result().games > 0:
            whole.save(path)


def _check_workers(client: distributed.Client, order: bytes) -> None:
    """Fails at once, and not at some worker's first task. Those that join later are checked then.

    Any other error is left for the tasks to meet, since it may be that of a worker which has died.
    """
    answers = client.run(_check, order, on_error="return")
    errors = [answer for answer in answers.values() if isinstance(answer, DataError)]
    if errors:
        raise DataError(each for error in errors for each in error.diagnostics)


@contextlib.contextmanager
def _submitted(
    client: distributed.Client, order: bytes, ranges: list[range]
) -> Iterator[Iterator[bytes]]:
    """Gives each range's part as it is finished.

    Dask cannot cancel a task that is running, so each asks now and then whether it is still wanted.
    """
    name = f"faro-{uuid.uuid4().hex}"
    wanted = distributed.Event(name, client=client)
    wanted.set()
    futures = []
    try:
        for games in ranges:
            key = f"{name}-{games.start}"
            futures.append(client.submit(_play, order, games.start, games.stop, name, key=key))
        yield (future.result() for future in distributed.as_completed(futures, loop=client.loop))
    finally:
        if client.status == "running":
            client.cancel(futures)
            wanted.clear()


def _open(pickled: bytes, address: str) -> tuple[_Order, Part]:
    try:
        order: _Order = pickle.loads(pickled)
        part = Part.read(order.empty_part, "the client's")
        part.merge(Part.create(order.content._registry, order.options()))
    except (Error, ValueError) as error:
        reason = str(error).removeprefix("error: ")
        raise data_error(f"the worker {address} cannot play this batch: {reason}") from None
    return order, part


def _check(pickled: bytes, dask_worker: Any) -> None:
    _open(pickled, dask_worker.address)


def _play(pickled: bytes, first: int, end: int, name: str) -> bytes:
    order, part = _open(pickled, distributed.get_worker().address)
    asked_at = time.monotonic()

    def end_if_unwanted(_played: int) -> None:
        nonlocal asked_at
        if time.monotonic() - asked_at > _ASK_SECONDS:
            if not distributed.Event(name).is_set():
                raise Error("the batch was stopped")
            asked_at = time.monotonic()

    part.play(order.content._registry, order.options(), range(first, end), end_if_unwanted)
    return part.write()
