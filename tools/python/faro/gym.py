"""A Gymnasium environment for any game. Importing it registers "Faro-v0". See docs/learning.md."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("faro.gym needs Gymnasium, which the extra faro[gymnasium] installs.")
    raise
import numpy as np
from numpy.typing import NDArray

from faro import _arguments as arguments
from faro import _c as c
from faro._content import Content, load
from faro._encoder import Encoder
from faro._errors import FaultError, StateError, decode
from faro._game import Game
from faro._guard import Guard
from faro._library import Handle

__all__ = ["Env"]

_Observation = NDArray[np.float32]
_Info = dict[str, Any]

_MOST_STARTS = 100


class Env(gymnasium.Env[_Observation, SupportsIndex], gymnasium.utils.EzPickle):
    """An agent plays one seat of a scenario, and bots play the others."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}

    def __init__(
        self,
        game: Content | arguments.PathName,
        scenario: str | None = None,
        *,
        options: arguments.Options | None = None,
        seat: int | None = 0,
        opponents: str | Iterable[str] = "eager",
        reward: Literal["result", "evaluation"] = "result",
        rows: int = c.ENCODER_DEFAULT_ROWS,
        free_moves: bool = False,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        """A `seat` of None is drawn for each episode. `opponents` go from the agent's left on."""
        self._content = content = game if isinstance(game, Content) else load(game)
        registry = content._registry
        scenario_id = registry.scenario(scenario)
        self._scenario = scenario
        self._seat_count: int = c.scenario_seat_count(registry, scenario_id)
        self._move_limit: int = c.move_limit(registry)
        registry.options(options)
        self._options = dict(options or {})
        last_seat = self._seat_count - 1
        self._fixed_seat = None if seat is None else arguments.whole("the seat", seat, 0, last_seat)
        names = _name_opponents(opponents, last_seat)
        self._opponents = [content.bot(name) for name in names]
        self._is_shaped = _one_of("reward", reward, "result", "evaluation") == "evaluation"
        self.render_mode = _one_of("render_mode", render_mode, None, "ansi", "human")

        rows = arguments.whole("rows", rows, 0, c.ENCODER_MAX_ROWS)
        free_moves = arguments.instance("free_moves", free_moves, bool)
        encoder = Encoder(registry, scenario_id, rows, free_moves)
        self._guard = Guard(encoder, "environment")
        self._feature_names, self._action_names = encoder.feature_names, encoder.action_names
        self.observation_space = gymnasium.spaces.Box(encoder.low, encoder.high, dtype=np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(encoder.action_names))

        self._game: Game | None = None
        self._position: object = None
        self._seat = seat or 0
        self._mask: NDArray[np.bool_] | None = None  # None unless an episode is under way
        self._steps = 0
        self._value = 0.0
        self._is_closed = False
        settings = {"options": options, "seat": seat, "opponents": names, "reward": reward}
        gymnasium.utils.EzPickle.__init__(
            self,
            content,
            scenario,
            rows=rows,
            free_moves=free_moves,
            render_mode=render_mode,
            **settings,
        )

    @property
    def feature_names(self) -> tuple[str, ...]:
        """What each number of an observation is, such as "player.hp"."""
        return self._feature_names

    @property
    def action_names(self) -> tuple[str, ...]:
        """What each action is, such as "play jab"."""
        return self._action_names

    @property
    def game(self) -> Game:
        """This episode's game, to read, fork or record. It hides nothing."""
        if self._game is None:
            raise StateError("the environment is closed" if self._is_closed else "call reset first")
        return self._game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions can be taken now."""
        mask = self._mask
        return np.zeros(len(self._action_names), np.bool_) if mask is None else mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        """Starts the game with that seed, or the next one. `options` are added to the game's."""
        if self._is_closed:
            raise StateError("the environment is closed")
        if seed is not None:
            seed = arguments.whole("the seed", seed, 0, arguments.MAX_SEED)
        given = {**self._options, **arguments.instance("the options", options or {}, dict)}
        with self._guard as encoder:
            self._mask = None
            super().reset(seed=seed)
            for _ in range(_MOST_STARTS):
                self._start(seed, given)
                with self.game._guard as handle:
                    stop = self._go_on(encoder, handle)
                    if self._mask is not None:
                        self._value = self._evaluate(handle)
                        return self._report(encoder, handle, False)
                seed = None
        reason = stop or "the game ended first"
        raise FaultError(f"the agent got no move in {_MOST_STARTS} games: {reason}")

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        """Takes an action. One that is masked out changes nothing, and sets info["illegal"]."""
        index = arguments.whole("the action", action, 0, len(self._action_names) - 1)
        with self._guard as encoder, self.game._guard as handle:
            game = self.game
            if self._mask is None:
                raise StateError("the episode is over; call reset")
            if game._position is not self._position:
                raise StateError("a move was made in the environment's game; call reset")
            self._mask, stop = None, None
            self._steps += 1
            is_illegal = c.encoder_take(encoder, handle, encoder.draft, index) != c.OK
            if not encoder.draft.is_complete:
                self._mask = encoder.mask(handle)
            elif game._apply(handle, encoder.draft.move) == c.OK:
                stop = self._go_on(encoder, handle)
            else:
                stop = decode(c.game_error(handle))
            if self._mask is not None and self._steps >= self._move_limit:
                self._mask, stop = None, self._too_long()

            before, self._value = self._value, self._evaluate(handle)
            observation, info = self._report(encoder, handle, is_illegal)
            if self._mask is None:
                info["metrics"] = game.metrics
            if stop:
                info["fault"] = stop
            return (
                observation,
                self._value - before,
                self._mask is None and not stop,
                bool(stop),
                info,
            )

    def render(self) -> Any:
        """The agent's view and its actions, as text."""
        if self.render_mode is None:
            return None
        game = self.game
        lines = [str(game.view(self._seat))]
        if game.seat == self._seat and (choice := game.choice):
            lines.append(f"choice: {choice.prompt}")
        allowed = [
            f"{each} {self._action_names[each]}" for each in self.action_masks().nonzero()[0]
        ]
        lines.append(f"actions: {'; '.join(allowed)}" if allowed else "the episode is over")
        if self.render_mode == "ansi":
            return "\n".join(lines) + "\n"
        print(*lines, "", sep="\n")
        return None

    def close(self) -> None:
        """Lets go of the game. After this, `reset` and `step` raise StateError."""
        with self._guard:
            self._game, self._mask, self._is_closed = None, None, True

    def _start(self, seed: int | None, options: arguments.Options) -> None:
        if seed is None:
            seed = int(self.np_random.integers(2**64, dtype=np.uint64))
        if self._fixed_seat is None:
            self._seat = int(self.np_random.integers(self._seat_count))
        self._game = self._content.start(self._scenario, seed=seed, options=options)
        self._steps = 0
        for bot in self._opponents:
            bot._rolling.clear()

    def _too_long(self) -> str:
        return f'the game goes on for too long (the limit "moves" is {self._move_limit})'

    def _go_on(self, encoder: Encoder, handle: Handle) -> str | None:
        """Plays to the agent's next decision or the end. Otherwise it says what stopped it."""
        game = self.game
        encoder.draft = c.Draft()
        while (seat := c.game_seat(handle)) not in (self._seat, c.NO_SEAT):
            if c.game_move_count(handle) >= self._move_limit:
                return self._too_long()
            move = self._opponents[(seat - self._seat) % self._seat_count - 1].choose(game)
            if move is None:
                return "the game is not over, but it lists no move that the bot can take"
            if game._apply(handle, move._raw) != c.OK:
                return decode(c.game_error(handle))
        if seat == c.NO_SEAT:
            return decode(c.game_error(handle)) if c.game_result(handle).faulted else None
        self._position = game._position
        self._mask = encoder.mask(handle)
        return "the game is not over, but it lists no move" if self._mask is None else None

    def _evaluate(self, handle: Handle) -> float:
        """A step's reward is by how much this has risen."""
        if self._is_shaped:
            return float(c.game_evaluation(handle, self._seat) / c.ONE)
        if self._mask is not None:
            return 0.0
        result, mine = c.game_result(handle), 1 << self._seat
        if not result.over or result.faulted:
            return 0.0
        return 1.0 if result.winners == mine else 0.0 if result.winners & mine else -1.0

    def _report(
        self, encoder: Encoder, handle: Handle, is_illegal: bool
    ) -> tuple[_Observation, _Info]:
        if self.render_mode == "human":
            self.render()
        mask = self.action_masks().view(np.int8)
        info = {"action_mask": mask, "seat": self._seat, "illegal": is_illegal}
        return encoder.observe(handle, self._seat), info


def _one_of(what: str, value: Any, *allowed: str | None) -> str | None:
    if value not in allowed:
        raise ValueError(f"{what} must be one of {', '.join(map(repr, allowed))}, not {value!r}")
    return allowed[allowed.index(value)]


def _name_opponents(opponents: str | Iterable[str], count: int) -> list[str]:
    if isinstance(opponents, str):
        return [opponents] * count
    names = arguments.several("the opponents", opponents)
    if len(names) != count:
        raise ValueError(f"the scenario has {count} other seats, but {len(names)} bots were named")
    return names


gymnasium.register("Faro-v0", entry_point="faro.gym:Env")
