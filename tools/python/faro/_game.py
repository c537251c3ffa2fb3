"""A game in progress, and its moves."""

from __future__ import annotations

import contextlib
import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from faro import _arguments as arguments
from faro import _c as c
from faro._errors import FaultError, IllegalMoveError, Report, StateError, decode
from faro._guard import Guard
from faro._library import Handle
from faro._registry import Registry
from faro._view import Entity, View, refuse_pickling, to_number

if TYPE_CHECKING:
    from faro._content import Content


@dataclass(frozen=True)
class Result:
    """How a game ended. Several winners are a tie, and none is a loss for all."""

    winners: tuple[int, ...]
    faulted: bool


@dataclass(frozen=True)
class Choice:
    """A choice in the middle of an effect. Its moves are `pick` and `confirm`."""

    prompt: str
    purpose: str | None
    cause: Entity | None
    minimum: int
    maximum: int
    picked: tuple[Any, ...]


class Move:
    """A legal move of one position, for its game or a fork made there. `str` gives its text."""

    __slots__ = ("_game", "_position", "_raw", "_text")

    def __init__(self, game: Game, handle: Handle, listed: c.Move) -> None:
        self._game = game
        self._position = game._position
        self._raw = c.Move.from_buffer_copy(listed)
        self._text: bytes = c.move_format(handle, self._raw, game._scratch, c.MOVE_TEXT_SIZE)

    @property
    def name(self) -> str:
        """Such as "play"."""
        return self._game._registry.name(c.MOVE, self._raw.id)

    @property
    def picks(self) -> tuple[Any, ...]:
        """What it picks, with None for one that is skipped. Read it before the game goes on."""
        game, raw = self._game, self._raw
        with game._guard as handle:
            game._check_move(self)
            view = View(game, c.REFEREE)
            types = (c.game_pick_type(handle, raw.id, index) for index in range(c.MAX_PICKS))
            picks = zip(types, raw.picks, strict=True)
            return tuple(view._single(handle, type, value) for type, value in picks if type)

    @property
    def is_pass(self) -> bool:
        """Whether it gives up the turn or the chance to act."""
        return bool(c.move_get(self._game._registry, self._raw.id).pass_)

    @property
    def is_free(self) -> bool:
        """Whether it costs nothing and can be repeated, as reordering does."""
        return bool(c.move_get(self._game._registry, self._raw.id).free)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._position is other._position and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return decode(self._text)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __reduce__(self) -> NoReturn:
        refuse_pickling("a move", "its text")


class Game:
    """One game. It hides nothing: `view` gives what a seat may know. One thread at a time."""

    __slots__ = ("_content", "_registry", "_guard", "_position", "_recorder", "_scratch")

    def __init__(self, content: Content, *, _unstarted: bool = False) -> None:
        if not _unstarted:
            raise TypeError("a game comes from Content.start, Content.restore or fork")
        self._content = content
        self._registry: Registry = content._registry
        self._guard: Guard[Handle] = Guard(self._registry.create_game(), "game")
        # Replaced by every move, and shared with forks, so that a stale move is known.
        self._position: object = object()
        self._recorder: int | None = None
        self._scratch: ctypes.Array[ctypes.c_char] = ctypes.create_string_buffer(c.MOVE_TEXT_SIZE)

    def _start(self, options: c.StartOptions) -> None:
        with self._guard as handle:
            self._check(handle, c.game_start_with(handle, options))

    def _check(self, handle: Handle, status: int) -> None:
        if status == c.NO_MEMORY:
            raise MemoryError
        if status != c.OK:
            reason = decode(c.game_error(handle))
            raise FaultError(reason) if status == c.FAULT else IllegalMoveError(reason)

    def _check_seat(self, seat: int) -> int:
        return arguments.whole("the seat", seat, 0, self.seat_count - 1)

    def _check_move(self, move: Move) -> None:
        if move._position is not self._position:
            raise StateError(f'the move "{move}" is of an earlier position, or of another game')

    # ---- Where it stands ----

    @property
    def content(self) -> Content:
        """What it is a game of."""
        return self._content

    @property
    def scenario(self) -> str:
        """The scenario that it was started with."""
        with self._guard as handle:
            return self._registry.name(c.SCENARIO, c.game_scenario(handle))

    @property
    def seed(self) -> int:
        """The seed that it was started with."""
        with self._guard as handle:
            return int(c.game_seed(handle))

    @property
    def seat_count(self) -> int:
        """How many players it has."""
        with self._guard as handle:
            return int(c.game_seat_count(handle))

    @property
    def seat(self) -> int | None:
        """Whose decision it is, from 0, or None once the game is over."""
        with self._guard as handle:
            seat: int = c.game_seat(handle)
        return None if seat == c.NO_SEAT else seat

    @property
    def scene(self) -> str:
        """The scene that it is in."""
        with self._guard as handle:
            return self._registry.name(c.SCENE, c.game_decision(handle).scene)

    @property
    def choice(self) -> Choice | None:
        """The open choice, if there is one."""
        with self._guard as handle:
            asked, view = c.game_decision(handle), View(self, c.REFEREE)
            if not asked.is_choice:
                return None
            picked = asked.picked[: asked.picked_count]
            return Choice(
                prompt=decode(asked.prompt),
                purpose=view._single(handle, c.TYPE_WORD, asked.purpose),
                cause=view._single(handle, c.TYPE_ENTITY, asked.cause),
                minimum=asked.minimum,
                maximum=asked.maximum,
                picked=tuple(view._single(handle, asked.type, value) for value in picked),
            )

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        with self._guard as handle:
            raw = c.game_result(handle)
        if not raw.over:
            return None
        winners = tuple(seat for seat in range(c.MAX_SEATS) if raw.winners >> seat & 1)
        return Result(winners, raw.faulted)

    @property
    def metrics(self) -> dict[str, int | float]:
        """The scenario's metrics as they stand. "moves" is always one."""
        with self._guard as handle:
            scenario = c.game_scenario(handle)
            return {
                decode(c.metric_name(self._registry, scenario, index)): to_number(
                    c.game_metric(handle, index)
                )
                for index in range(c.metric_count(self._registry, scenario))
            }

    @property
    def hash(self) -> int:
        """The state hash, which is the same on every machine."""
        with self._guard as handle:
            return int(c.game_hash(handle))

    def evaluation(self, seat: int) -> int | float:
        """How good the position is for a seat, as the scenario tells the bots that search."""
        with self._guard as handle:
            return to_number(c.game_evaluation(handle, self._check_seat(seat)))

    def view(self, seat: int | None = None) -> View:
        """The entities, zones and events as a seat sees them, or without one, all of them."""
        return View(self, c.REFEREE if seat is None else self._check_seat(seat))

    # ---- Moves ----

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, in a fixed order. Commands, which take free arguments, are left out."""
        count = ctypes.c_int()
        with self._guard as handle:
            listed = c.game_moves(handle, count)
            return tuple(Move(self, handle, listed[index]) for index in range(count.value))

    def apply(self, move: Move | str, *picks: Entity | arguments.Scalar) -> None:
        """Makes a move and runs to the next decision.

        It is one of `moves`, or text such as "play jab rat", which `picks` are added to.
        """
        with self._guard as handle:
            if isinstance(move, Move):
                if picks:
                    raise TypeError("a Move has its picks already")
                self._check_move(move)
                raw = move._raw
            elif isinstance(move, str):
                raw = c.Move()
                text = " ".join([move, *map(self._spell_pick, picks)])
                self._check(handle, c.move_parse(handle, arguments.text("the move", text), raw))
            else:
                raise arguments.wrong_type("the move", "a Move or a str", move)
            self._check(handle, self._apply(handle, raw))

    def _apply(self, handle: Handle, raw: c.Move) -> int:
        # Moves go stale first, in case Ctrl-C comes as the call returns.
        before, self._position = self._position, object()
        if self._recorder:
            status: int = c.recorder_apply(self._recorder, raw)
        else:
            status = c.game_apply(handle, raw)
        if status != c.OK:
            self._position = before
        return status

    def _spell_pick(self, pick: Entity | arguments.Scalar) -> str:
        if isinstance(pick, Entity):
            if pick._view._game is not self:
                raise StateError(f"the entity #{pick.serial} is of another game")
            return f"#{pick.serial}"
        word = arguments.spell("a pick", pick)
        if '"' in word:
            raise ValueError("a pick cannot hold a double quote")
        return word if word.split() == [word] else f'"{word}"'

    # ---- Copies ----

    def fork(self, *, seat: int | None = None, seed: arguments.Seed | None = None) -> Game:
        """A copy that goes on as this game would, or with a seed, with other dice.

        With a seat, what that seat may not see is dealt afresh too, by default from a random seed.
        """
        fork = Game(self._content, _unstarted=True)
        with self._guard as handle, fork._guard as fork_handle:
            if seat is None and seed is None:
                c.game_fork(fork_handle, handle)
            else:
                viewer = c.REFEREE if seat is None else self._check_seat(seat)
                status = c.game_fork_for_seat(fork_handle, handle, viewer, arguments.seed(seed))
                fork._check(fork_handle, status)
            fork._position = self._position
        return fork

    def save(self) -> str:
        """The game as the JSON text of a save file, for Content.restore."""
        report = Report()
        with self._guard as handle:
            pointer = c.game_save(handle, report)
        try:
            report.check(c.OK if pointer else c.BAD_INPUT)
            return ctypes.string_at(pointer).decode()
        finally:
            c.free(pointer)

    @contextlib.contextmanager
    def record(self, path: arguments.PathName) -> Iterator[None]:
        """Writes the moves of the `with` block as a replay, even if an exception ends it."""
        report = Report()
        with self._guard as handle:
            if self._recorder:
                raise StateError("the game is being recorded already")
            self._recorder = c.recorder_create(handle, arguments.path("the path", path), report)
            if not self._recorder:
                report.check(c.BAD_INPUT)
        try:
            yield
        finally:
            with self._guard.lock:
                recorder, self._recorder = self._recorder, None
                report.check(c.recorder_finish(recorder, report))

    def __copy__(self) -> Game:
        return self.fork()

    def __deepcopy__(self, _memo: object) -> Game:
        return self.fork()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._content.restore, (self.save(),)

    def __repr__(self) -> str:
        return f"<Game of {self._content.id}, {self.scenario}, seed {self.seed}>"
