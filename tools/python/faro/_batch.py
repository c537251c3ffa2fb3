"""Batches of games, played by the library's own threads while Python waits."""

import functools
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from faro import _arguments as arguments
from faro import _c as c
from faro._errors import Report, decode
from faro._registry import Registry

Outcome = TypeVar("Outcome")

MAX_GAMES = 2**63 - 1
POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Metric:
    """The mean and standard deviation of a metric, over the games that did not fault."""

    mean: float
    sd: float


@dataclass(frozen=True)
class BatchResult:
    """What `faro sim` reports. Nothing in it depends on the number of threads."""

    games: int
    wins: tuple[int, ...]
    ties: int
    faults: int
    metrics: dict[str, Metric]
    digest: str
    fault: str | None
    fault_seed: int | None


def batch_options(
    registry: Registry,
    bots: Iterable[str],
    *,
    games: int,
    seed: arguments.Seed,
    scenario: str | None,
    options: arguments.Options | None,
    threads: int,
) -> c.BatchOptions:
    names = [arguments.text("a bot", name) for name in arguments.several("the bots", bots)]
    start = registry.options(options)
    return c.BatchOptions(
        scenario=registry.scenario(scenario),
        bots=arguments.strings(names),
        bot_count=len(names),
        seed=arguments.seed(seed),
        games=arguments.whole("the number of games", games, 1, MAX_GAMES),
        threads=arguments.whole("the number of threads", threads, 1, c.MAX_THREADS),
        options=start,
        option_count=len(start),
    )


def batch_result(raw: c.BatchResult) -> BatchResult:
    metrics = raw.metrics[: raw.metric_count]
    return BatchResult(
        games=raw.games,
        wins=tuple(raw.wins[: raw.seat_count]),
        ties=raw.ties,
        faults=raw.faults,
        metrics={decode(each.name): Metric(each.mean, each.sd) for each in metrics},
        digest=f"{raw.digest:016x}",
        fault=decode(raw.fault) if raw.faults else None,
        fault_seed=raw.fault_seed if raw.faults else None,
    )


def run_interruptibly(
    call: Callable[[], Outcome],
    options: c.BatchOptions,
    progress: Callable[[int], object] | None = None,
) -> Outcome:
    """Makes a call that plays by `options`, and stops it if waiting for it raises.

    The call has a thread of its own because ctypes swallows what a callback raises, and in the
    main thread that would include KeyboardInterrupt.
    """
    played, wanted = 0, True
    outcomes: list[Outcome] = []
    errors: list[BaseException] = []
    finished = threading.Event()

    def note_progress(count: int, _user: int | None) -> bool:
        nonlocal played
        played = count
        return wanted

    def work() -> None:
        try:
            outcomes.append(call())
        except BaseException as error:
            errors.append(error)
        finally:
            finished.set()

    options.progress = c.Progress(note_progress)
    worker = threading.Thread(target=work, name="faro batch", daemon=True)
    try:
        worker.start()
        while not finished.wait(POLL_SECONDS):
            if progress is not None:
                progress(played)
    finally:
        wanted = False
        # A second Ctrl-C leaves the thread to end by itself.
        if worker.is_alive():
            worker.join()
    if errors:
        raise errors[0]
    return outcomes[0]


def run_batch(
    registry: Registry, options: c.BatchOptions, progress: Callable[[int], object] | None
) -> BatchResult:
    if progress is not None and not callable(progress):
        raise arguments.wrong_type("progress", "a function", progress)
    raw, report = c.BatchResult(), Report()
    play = functools.partial(c.batch_run, registry, options, raw, report)
    status = run_interruptibly(play, options, progress)
    if status == c.REFUSED:
        report.refuse_arguments()
    report.check(status)
    if progress is not None:
        progress(raw.games)
    return batch_result(raw)
