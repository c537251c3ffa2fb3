"""Reading a game as one seat sees it."""

from __future__ import annotations

import ctypes
import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from faro import _arguments as arguments
from faro import _c as c
from faro._errors import StateError, decode
from faro._library import Handle

if TYPE_CHECKING:
    from faro._game import Game
    from faro._registry import Registry, Stat

CATEGORY_OF_TYPE = {
    c.TYPE_DEFINITION: c.DEFINITION,
    c.TYPE_WORD: c.WORD,
    c.TYPE_STAT: c.STAT,
    c.TYPE_SCENE: c.SCENE,
}


def to_number(value: int) -> int | float:
    return value / c.ONE if value % c.ONE else value // c.ONE


def refuse_pickling(what: str, instead: str) -> NoReturn:
    raise TypeError(f"{what} cannot be pickled or copied; keep {instead}")


@dataclass(frozen=True)
class Event:
    """A signal. `definition` names its subject, which may be gone by now."""

    signal: str
    definition: str | None
    cause: Entity | None
    fields: dict[str, Any]


class Entity:
    """A card, player, status or other instance, read from its game as that stands now.

    Once it is gone, or out of the viewer's sight, all but `serial` and `is_seen` raise StateError.
    """

    __slots__ = ("_view", "_value")

    def __init__(self, view: View, value: int) -> None:
        self._view = view
        self._value = value

    @property
    def serial(self) -> int:
        """The number that names it in moves and saves."""
        return int(c.entity_serial(self._value))

    @property
    def is_seen(self) -> bool:
        """Whether it still exists, where the viewer sees it."""
        with self._view._game._guard as handle:
            return bool(c.entity_is_shown(handle, self._value, self._view._viewer))

    def _definition(self, handle: Handle) -> int:
        if not c.entity_is_shown(handle, self._value, self._view._viewer):
            raise StateError(f"the entity #{self.serial} is gone, or out of sight")
        return int(c.entity_definition(handle, self._value))

    @property
    def name(self) -> str:
        """The name of its definition."""
        with self._view._game._guard as handle:
            return self._view._registry.name(c.DEFINITION, self._definition(handle))

    @property
    def kind(self) -> str:
        """Such as "card"."""
        registry = self._view._registry
        with self._view._game._guard as handle:
            return registry.name(c.KIND, c.definition_kind(registry, self._definition(handle)))

    @property
    def title(self) -> str:
        """What players call it."""
        with self._view._game._guard as handle:
            return decode(c.title(self._view._registry, c.DEFINITION, self._definition(handle)))

    @property
    def text(self) -> str:
        """Its description, with the numbers filled in."""
        game, seat = self._view._game, self._view.seat
        with game._guard as handle:
            self._definition(handle)
            known = game if seat is None else game.fork(seat=seat, seed=0)
            written = c.Text()
            with known._guard as known_handle:
                c.game_describe(known_handle, self._value, 0, written)
            return decode(written.text)

    @property
    def level(self) -> int:
        """1 until it is upgraded."""
        with self._view._game._guard as handle:
            self._definition(handle)
            return int(c.entity_level(handle, self._value))

    @property
    def position(self) -> int | None:
        """Its index in a pile, or its slot. None outside a zone, or if the order is hidden."""
        with self._view._game._guard as handle:
            self._definition(handle)
            zone = c.entity_zone(handle, self._value)
            if c.zone_sight(handle, zone, self._view._viewer) != c.SEEN:
                return None
            return int(c.entity_position(handle, self._value))

    @property
    def attachments(self) -> tuple[Entity, ...]:
        """Its statuses, enchantments and the like, oldest first."""
        view, found = self._view, []
        with view._game._guard as handle:
            self._definition(handle)
            each = c.entity_first_attachment(handle, self._value)
            while each:
                definition = c.entity_definition(handle, each)
                if view.seat is None or not c.definition_is_hidden(view._registry, definition):
                    found.append(Entity(view, each))
                each = c.entity_next(handle, each)
        return tuple(found)

    def _read(self, handle: Handle, stat: Stat) -> Any:
        return self._view._convert(handle, stat.type, c.entity_stat(handle, self._value, stat.id))

    @property
    def stats(self) -> dict[str, Any]:
        """All its stats that the viewer may read, with their modifiers applied."""
        view = self._view
        with view._game._guard as handle:
            stats = view._registry.stats_of(self._definition(handle)).items()
            return {name: self._read(handle, stat) for name, stat in stats if view._shows(stat)}

    def __getitem__(self, name: str) -> Any:
        """One of `stats`, by its bare or full name."""
        view, registry = self._view, self._view._registry
        with view._game._guard as handle:
            stats = registry.stats_of(self._definition(handle))
            stat = stats.get(arguments.instance("a stat's name", name, str))
            if stat is None:
                try:
                    id = registry.find(c.STAT, "a stat", name)
                except ValueError as error:
                    raise KeyError(str(error)) from None
                stat = next((each for each in stats.values() if each.id == id), None)
            if stat is None or not view._shows(stat):
                raise KeyError(f'{self.name} shows no stat "{name}"')
            return self._read(handle, stat)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Entity):
            return NotImplemented
        return self._value == other._value and self._view._game is other._view._game

    def __hash__(self) -> int:
        return hash(self._value)

    def __repr__(self) -> str:
        return f"{self.name if self.is_seen else ''}#{self.serial}"

    def __reduce__(self) -> NoReturn:
        refuse_pickling("an entity", "its game and its serial")


class View:
    """What one seat may know of a game. It follows the game as that goes on."""

    __slots__ = ("_game", "_registry", "_viewer")

    def __init__(self, game: Game, viewer: int) -> None:
        self._game: Game = game
        self._registry: Registry = game._registry
        self._viewer: int = viewer

    @property
    def seat(self) -> int | None:
        """Whose view it is, or None if nothing is hidden."""
        return None if self._viewer == c.REFEREE else self._viewer

    @property
    def game(self) -> Entity:
        """The entity that holds the game's own stats."""
        with self._game._guard as handle:
            return Entity(self, c.game_entity(handle))

    @property
    def players(self) -> tuple[Entity, ...]:
        """One for each seat."""
        with self._game._guard as handle:
            seats = range(c.game_seat_count(handle))
            return tuple(Entity(self, c.game_player(handle, seat)) for seat in seats)

    def _contents(self, handle: Handle, zone: int) -> tuple[Entity | None, ...]:
        values = (c.Value * c.zone_count(handle, zone))()
        c.zone_view(handle, zone, self._viewer, values, len(values))
        return tuple(Entity(self, value) if value else None for value in values)

    def zone(self, name: str, seat: int | None = None) -> tuple[Entity | None, ...]:
        """A zone of the viewer's, or of `seat`, from the top.

        A card that is face down is None. If the order is hidden, they come sorted by name.
        """
        id = self._registry.find(c.ZONE, "the zone", name)
        if self.seat is not None and c.zone_get(self._registry, id).hidden:
            raise ValueError(f'the zone "{name}" is hidden from players')
        owner = self.seat or 0 if seat is None else self._game._check_seat(seat)
        with self._game._guard as handle:
            return self._contents(handle, c.zone_of(handle, id, owner))

    @property
    def zones(self) -> dict[tuple[str, int | None], tuple[Entity | None, ...]]:
        """Every zone, by its name and seat. A shared one has the seat None."""
        found = {}
        with self._game._guard as handle:
            for id in self._registry.ids(c.ZONE):
                info = c.zone_get(self._registry, id)
                if self.seat is None or not info.hidden:
                    for seat in range(1 if info.shared else c.game_seat_count(handle)):
                        zone = c.zone_of(handle, id, seat)
                        found[self._zone_key(handle, zone)] = self._contents(handle, zone)
        return found

    @property
    def events(self) -> tuple[Event, ...]:
        """The signals of the last move, or of the set-up, in order."""
        raw, found = c.Event(), []
        with self._game._guard as handle:
            for index in range(c.game_event_count(handle)):
                if c.game_event(handle, index, self._viewer, raw):
                    found.append(self._event(handle, raw))
        return tuple(event for event in found if event)

    def _event(self, handle: Handle, raw: c.Event) -> Event | None:
        registry = self._registry
        full_name = c.full_name(registry, c.SIGNAL, raw.signal)
        changed = registry.stat(raw.fields[1]) if full_name == b"faro:stat_changed" else None
        if full_name == b"faro:cue" or (changed and not self._shows(changed)):
            return None
        fields: dict[str, Any] = {}
        while found := c.parameter_get(registry, c.SIGNAL, raw.signal, len(fields)):
            index = len(fields)
            type = changed.type if changed and index > 1 else found.contents.type
            fields[decode(found.contents.name)] = self._single(handle, type, raw.fields[index])
        return Event(
            signal=registry.name(c.SIGNAL, raw.signal),
            definition=self._single(handle, c.TYPE_DEFINITION, raw.definition),
            cause=self._single(handle, c.TYPE_ENTITY, raw.cause),
            fields=fields,
        )

    def _shows(self, stat: Stat) -> bool:
        return self._viewer == c.REFEREE or not stat.is_secret

    def _zone_key(self, handle: Handle, zone: int) -> tuple[str, int | None]:
        seat = c.zone_seat(handle, zone)
        name = self._registry.name(c.ZONE, c.zone_id(handle, zone))
        return name, None if seat == c.NO_SEAT else seat

    def _single(self, handle: Handle, type: int, value: int) -> Any:
        """A value that is no list, whoever may see it."""
        if type == c.TYPE_NUMBER:
            return to_number(value)
        if type == c.TYPE_BOOLEAN:
            return value != 0
        if value and type == c.TYPE_ENTITY:
            return Entity(self, value)
        if value and type == c.TYPE_ZONE:
            return self._zone_key(handle, value)
        if value and type in CATEGORY_OF_TYPE:
            return self._registry.name(CATEGORY_OF_TYPE[type], value)
        return None

    def _convert(self, handle: Handle, type: int, value: int) -> Any:
        """Any value, with None for an entity that is gone or unseen."""
        if type & c.TYPE_LIST:
            count = ctypes.c_int()
            items = c.list_items(handle, value, count)[: count.value]
            return tuple(self._convert(handle, type & ~c.TYPE_LIST, item) for item in items)
        if type == c.TYPE_ENTITY and not c.entity_is_shown(handle, value, self._viewer):
            return None
        return self._single(handle, type, value)

    def __str__(self) -> str:
        """The game, the players and each zone that is not empty, a line each."""
        lines = [f"scene: {self._game.scene}", f"game: {summarise(self.game)}"]
        lines += [f"seat {seat}: {summarise(each)}" for seat, each in enumerate(self.players)]
        for (name, seat), entities in self.zones.items():
            if entities:
                label = name if seat is None else f"{name} of seat {seat}"
                lines.append(f"{label}: {summarise_zone(entities)}")
        return "\n".join(lines)

    def __reduce__(self) -> NoReturn:
        refuse_pickling("a view", "its game")


def summarise(entity: Entity) -> str:
    """Its name, level, attachments, and the stats that players are shown and that are set."""
    with entity._view._game._guard as handle:
        declared = entity._view._registry.stats_of(entity._definition(handle))
    details = [f"level {entity.level}"] if entity.level > 1 else []
    for name, value in entity.stats.items():
        if value and not declared[name].is_hidden:
            shown = value.name if isinstance(value, Entity) else value
            details.append(name if value is True else f"{name} {shown}")
    details += map(summarise, entity.attachments)
    return f"{entity.name} ({', '.join(details)})" if details else entity.name


def summarise_zone(entities: tuple[Entity | None, ...]) -> str:
    """Neighbours that read the same are counted."""
    spelt = (summarise(entity) if entity else "?" for entity in entities)
    runs = ((len(list(run)), text) for text, run in itertools.groupby(spelt))
    return "; ".join(text if count == 1 else f"{count} x {text}" for count, text in runs)
