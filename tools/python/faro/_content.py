"""Loading a game, and all that is made from its content."""

from __future__ import annotations

import collections
import os
import re
import threading
import uuid
import weakref
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, NoReturn

from faro import _arguments as arguments
from faro import _c as c
from faro._batch import BatchResult, batch_options, run_batch
from faro._errors import Report, StateError, data_error, decode
from faro._game import Game, Move
from faro._guard import Guard
from faro._library import PACKAGE, Handle
from faro._registry import Registry
from faro._view import refuse_pickling


class Source(NamedTuple):
    """The arguments of `load`."""

    game: bytes
    mods: tuple[bytes, ...]
    external: bytes | None
    language: bytes | None


class Bot:
    """Chooses moves for any seat. One thread at a time may use it."""

    __slots__ = ("_registry", "_name", "_guard", "_rolling")

    def __init__(self, content: Content, name: str) -> None:
        """Not for users: bots come from Content.bot."""
        self._registry = content._registry
        self._name = arguments.text("the bot", name)
        self._guard = Guard({0: self._create()}, "bot")
        self._rolling: set[int] = set()  # the seats whose dice have been seeded

    def _create(self) -> Handle:
        report = Report()
        pointer = c.bot_create(self._registry, self._name, report)
        if not pointer:
            report.refuse_arguments()
        return Handle(pointer, c.bot_destroy, self._registry)

    def choose(self, game: Game) -> Move | None:
        """A move for the seat to move. None if the game is over, or lists none that it takes.

        Its dice for a seat follow from the seed of the first game that it plays there, so a new
        bot plays as in a batch.
        """
        if arguments.instance("the game", game, Game)._registry is not self._registry:
            raise StateError("the bot and the game are of different contents")
        with self._guard as by_seat, game._guard as handle:
            seat = c.game_seat(handle)
            if seat == c.NO_SEAT:
                return None
            if seat not in self._rolling:
                by_seat[seat] = by_seat.get(seat) or self._create()
                c.bot_reset(by_seat[seat], c.game_seed(handle), seat)
                self._rolling.add(seat)
            chosen = c.bot_choose(by_seat[seat], handle)
            return Move(game, handle, chosen.contents) if chosen else None

    def __repr__(self) -> str:
        return f"<Bot {decode(self._name)}>"

    def __reduce__(self) -> NoReturn:
        refuse_pickling("a bot", "its name")


class Content:
    """A loaded game with its mods. It never changes, so threads may share it."""

    __slots__ = ("_registry", "_source", "_hashes", "_token", "__weakref__")

    def __init__(self, source: Source, token: str) -> None:
        """Not for users: content comes from `load`."""
        registry = load_registry(source)
        self._registry: Registry = registry
        packs = [c.pack_get(registry, index).contents for index in range(c.pack_count(registry))]
        folders = [os.path.realpath(pack.folder) for pack in packs if pack.folder]
        self._source = source._replace(
            game=anchor(source.game, folders),
            mods=tuple(anchor(mod, folders) for mod in source.mods),
            external=source.external and os.path.abspath(source.external),
        )
        self._hashes = {decode(pack.id): pack.hash for pack in packs}
        self._token = token

    @property
    def id(self) -> str:
        """The id of the game's pack."""
        return decode(c.pack_of_game(self._registry).contents.id)

    @property
    def scenarios(self) -> dict[str, int]:
        """The name of each scenario, and how many players it seats."""
        registry = self._registry
        return {
            registry.name(c.SCENARIO, id): c.scenario_seat_count(registry, id)
            for id in registry.ids(c.SCENARIO)
        }

    def start(
        self,
        scenario: str | None = None,
        *,
        seed: arguments.Seed | None = None,
        options: arguments.Options | None = None,
    ) -> Game:
        """A game at its first decision: by default the usual scenario, with a random seed."""
        given = self._registry.options(options)
        start = c.StartOptions(
            self._registry.scenario(scenario), arguments.seed(seed), given, len(given)
        )
        game = Game(self, _unstarted=True)
        game._start(start)
        return game

    def restore(self, save: str | bytes) -> Game:
        """The game in the text of a save, or in the bytes of its file."""
        if not isinstance(save, str | bytes):
            raise arguments.wrong_type("the save", "a str or bytes", save)
        text = save.encode() if isinstance(save, str) else save
        game, report = Game(self, _unstarted=True), Report()
        with game._guard as handle:
            report.check(c.game_load(handle, text, len(text), report))
        return game

    def verify(self, path: arguments.PathName) -> None:
        """Plays a replay again, and raises DataError unless every step matches."""
        report = Report()
        report.check(
            c.replay_verify(self._registry, arguments.path("the path", path), None, report)
        )

    def bot(self, name: str) -> Bot:
        """One of "random", "eager", "greedy", "search" and "search:N", or a bot of the game."""
        return Bot(self, name)

    def batch(
        self,
        bots: Iterable[str],
        *,
        games: int,
        seed: arguments.Seed,
        scenario: str | None = None,
        options: arguments.Options | None = None,
        threads: int = 1,
        progress: Callable[[int], object] | None = None,
    ) -> BatchResult:
        """Lets bots, one for each seat or one for all, play games with the seeds from `seed` on.

        Other Python threads run meanwhile. `progress` is told now and then how many games have
        been played. An exception from it, or Ctrl-C, stops the batch.
        """
        chosen = batch_options(
            self._registry,
            bots,
            games=games,
            seed=seed,
            scenario=scenario,
            options=options,
            threads=threads,
        )
        return run_batch(self._registry, chosen, progress)

    def __reduce__(self) -> tuple[Any, ...]:
        LOADED.setdefault(self._token, self)
        return unpickle, (self._token, tuple(self._source), self._hashes)

    def __repr__(self) -> str:
        return f"<Content of {self.id}>"


LOADED: weakref.WeakValueDictionary[str, Content] = weakref.WeakValueDictionary()
# A worker that gets content with each task would otherwise load it for each.
LAST_UNPICKLED: collections.deque[Content] = collections.deque(maxlen=4)
UNPICKLING = threading.Lock()


def unpickle(token: str, source: tuple[Any, ...], hashes: dict[str, int]) -> Content:
    """A pickle holds where the packs are, so another process loads them, once."""
    with UNPICKLING:
        content = LOADED.get(token)
        if content is None:
            content = Content(Source(*source), token)
            ids = hashes.keys() | content._hashes.keys()
            changed = sorted(id for id in ids if hashes.get(id) != content._hashes.get(id))
            if changed:
                raise data_error(f"these packs differ from the pickled ones: {', '.join(changed)}")
            LOADED[token] = content
            LAST_UNPICKLED.append(content)
        return content


def anchor(name: bytes, folders: list[bytes]) -> bytes:
    """Makes a path absolute, and leaves an id for each machine to find by itself."""
    real = os.path.realpath(name)
    is_folder = any(real in (folder, os.path.dirname(folder)) for folder in folders)
    return name if re.fullmatch(rb"\w+", name) and not is_folder else real


def load_registry(source: Source) -> Registry:
    external, shipped = source.external, PACKAGE / "external"
    if external is None and not os.environ.get("FARO_EXTERNAL") and shipped.is_dir():
        external = os.fsencode(shipped)
    options = c.LoadOptions(
        game=source.game,
        mods=arguments.strings(source.mods),
        mod_count=len(source.mods),
        external=external,
        language=source.language,
    )
    report = Report()
    pointer = c.content_load(options, report)
    if not pointer:
        report.check(c.BAD_INPUT)
    registry = Registry(pointer)
    report.check(c.OK)
    return registry


def load(
    game: arguments.PathName,
    *,
    mods: Iterable[arguments.PathName] = (),
    external: arguments.PathName | None = None,
    language: str | None = None,
) -> Content:
    """Loads, checks and compiles a game with its mods, each a folder or the id of a shipped one.

    `external` is a folder with games/ and mods/, in which to look ids up instead. Errors raise
    DataError, and warnings go to the module `warnings`.
    """
    source = Source(
        game=arguments.path("the game", game),
        mods=tuple(arguments.path("a mod", mod) for mod in arguments.several("the mods", mods)),
        external=None if external is None else arguments.path("external", external),
        language=None if language is None else arguments.text("the language", language),
    )
    return Content(source, uuid.uuid4().hex)
