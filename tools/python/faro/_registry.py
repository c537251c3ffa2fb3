"""One loaded content in C: its names, and the memory of its games."""

import collections
import ctypes
import functools
from typing import NamedTuple

from faro import _arguments as arguments
from faro import _c as c
from faro._errors import decode
from faro._library import Handle

REASON_SIZE = 1024
MAX_SPARE_GAMES = 16


class Stat(NamedTuple):
    id: int
    type: int
    is_hidden: bool
    is_secret: bool


def destroy_content(spares: list[int], pointer: int) -> None:
    for game in spares:
        c.game_destroy(game)
    c.content_destroy(pointer)


class Registry(Handle):
    """A faro_content. It never changes, so threads may share it and what it has looked up."""

    __slots__ = ("_names", "_stats", "_spares")

    def __init__(self, pointer: int) -> None:
        self._spares: list[int] = []
        super().__init__(pointer, functools.partial(destroy_content, self._spares))
        self._names: dict[tuple[int, int], str] = {}
        self._stats: dict[int, dict[str, Stat]] = {}

    def create_game(self) -> Handle:
        """One that was dropped is used again, since allocating costs far more than forking."""
        try:
            pointer = self._spares.pop()
        except IndexError:
            pointer = c.game_create(self, c.GameOptions(events=True))
        return Handle(pointer, self._retire_game, self)

    def _retire_game(self, pointer: int) -> None:
        if len(self._spares) < MAX_SPARE_GAMES:
            self._spares.append(pointer)
        else:
            c.game_destroy(pointer)

    def ids(self, category: int) -> range:
        return range(1, c.count(self, category) + 1)

    def name(self, category: int, id: int) -> str:
        """The bare name, or "pack:name" if another pack has it too."""
        known = self._names.get((category, id))
        if known is None:
            bare = c.name(self, category, id)
            if category == c.DEFINITION:
                found = c.find_definition(self, c.definition_kind(self, id), bare)
            else:
                found = id if category == c.WORD else c.find(self, category, bare)
            known = decode(bare if found == id else c.full_name(self, category, id))
            self._names[category, id] = known
        return known

    def find(self, category: int, what: str, name: str) -> int:
        encoded = arguments.text(what, name)
        found: int = c.find(self, category, encoded)
        if not found:
            reason = ctypes.create_string_buffer(REASON_SIZE)
            c.explain_missing(self, category, 0, encoded, reason, len(reason))
            raise ValueError(decode(reason.value))
        return found

    def scenario(self, name: str | None) -> int:
        if name is not None:
            return self.find(c.SCENARIO, "the scenario", name)
        default: int = c.default_scenario(self)
        if not default:
            known = ", ".join(self.name(c.SCENARIO, id) for id in self.ids(c.SCENARIO))
            raise ValueError(f"the game has no default scenario; name one of: {known}")
        return default

    def options(self, given: arguments.Options | None) -> ctypes.Array[c.Option]:
        options = arguments.options(given)
        reason = ctypes.create_string_buffer(REASON_SIZE)
        if not c.options_check(self, options, len(options), reason, len(reason)):
            raise ValueError(decode(reason.value))
        return options

    def stat(self, id: int) -> Stat:
        info = c.stat_get(self, id)
        return Stat(id, info.type, info.hidden, is_secret=not c.stat_is_shown(self, id, 0))

    def stats_of(self, definition: int) -> dict[str, Stat]:
        """By their bare names, but for any that two of them share."""
        known = self._stats.get(definition)
        if known is None:
            bare: dict[int, str] = {}
            while id := c.definition_stat_at(self, definition, len(bare)):
                bare[id] = decode(c.name(self, c.STAT, id))
            uses = collections.Counter(bare.values())
            known = self._stats[definition] = {
                name if uses[name] == 1 else self.name(c.STAT, id): self.stat(id)
                for id, name in bare.items()
            }
        return known
