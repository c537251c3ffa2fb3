"""The Gymnasium environment. tests/unit/test_encoder.c covers the encoder's own promises."""

import contextlib
import copy
import functools
import io
import pickle
import random
import re
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from support import CHECKOUT, FIGHTS, PARLOUR, TestWithFolder, loaded, run_command

import faro
from faro.gym import Env


def parlour(*arguments, seed=1, **settings):
    env = Env(loaded(PARLOUR), *arguments, **settings)
    return env, features(env, env.reset(seed=seed)[0])


def features(env, observation):
    return {env.feature_names[index]: observation[index] for index in observation.nonzero()[0]}


def allowed(env):
    return [env.action_names[action] for action in env.action_masks().nonzero()[0]]


def take(env, *names):
    for name in names:
        observation, *rest = env.step(env.action_names.index(name))
        assert not rest[-1]["illegal"], name
    return features(env, observation), *rest


def play_episode(env, seed=None):
    """Returns each step's observation and reward, and the last step."""
    dice, trail = random.Random(1), []
    _, info = env.reset(seed=seed)
    while info["action_mask"].any():
        last = observation, reward, _, _, info = env.step(
            dice.choice(info["action_mask"].nonzero()[0])
        )
        assert observation in env.observation_space
        trail.append((observation.tobytes(), reward))
    return trail, last


class Conformance(TestWithFolder):
    def test_gymnasiums_checker_has_no_warning(self):
        for game, scenario in [
            (FIGHTS, "pylons"),
            ("beacon", None),
            ("market", None),
            ("wager", None),
        ]:
            with (
                self.subTest(game),
                warnings.catch_warnings(),
                contextlib.redirect_stdout(io.StringIO()),
            ):
                warnings.simplefilter("error")
                env = gymnasium.make("faro.gym:Faro-v0", game=loaded(game), scenario=scenario)
                check_env(env.unwrapped)
                _, (_, _, terminated, _, _) = play_episode(env, seed=1)
                self.assertTrue(terminated)
                names = env.unwrapped.feature_names + env.unwrapped.action_names
                self.assertEqual(len(names), len(set(names)))

    def test_a_seed_decides_this_episode_and_the_next(self):
        first = Env("market", "trio", seat=None, opponents=["coins", "random"])
        second = pickle.loads(pickle.dumps(first))
        play_episode(second, seed=99)
        episodes = [[play_episode(env, seed)[0] for seed in (5, None)] for env in (first, second)]
        self.assertTrue(episodes[0] == episodes[1] and episodes[0][0] != episodes[0][1])
        self.assertEqual({first.reset()[1]["seat"] for _ in range(20)}, {0, 1, 2})
        first.reset(seed=5)
        self.assertEqual(first.game.seed, 5)

    def test_environments_run_in_other_processes(self):
        make = functools.partial(Env, loaded(PARLOUR))
        with contextlib.closing(gymnasium.vector.AsyncVectorEnv([make] * 2)) as envs:
            observations, infos = envs.reset(seed=[1, 2])
            np.testing.assert_array_equal(observations[1], make().reset(seed=2)[0])
            _, _, _, _, infos = envs.step(infos["action_mask"].argmax(axis=1))
            self.assertFalse(infos["illegal"].any())

    def test_an_episode_can_be_recorded(self):
        env, _ = parlour()
        with env.game.record(self.folder / "episode.jsonl"):
            take(env, "bank pearl", "wait")
        run_command("verify", PARLOUR, self.folder / "episode.jsonl")
        self.assertGreaterEqual((self.folder / "episode.jsonl").read_text().count('"move"'), 4)

    def test_the_example_learns(self):
        example = CHECKOUT / "tools/python/examples/learn.py"
        flags = "--scenario brute --episodes 300 --trials 50".split()
        printed = subprocess.check_output([sys.executable, example, FIGHTS, *flags], text=True)
        by_chance, learnt = map(float, re.findall(r"hp ([\d.]+)", printed))
        self.assertGreater(learnt, by_chance + 10, printed)


class Observations(TestWithFolder):
    def test_they_hold_the_seats_cards_and_only_count_the_others(self):
        env, seen = parlour()
        self.assertEqual(
            [card.name for card in env.game.view().zone("hand")], ["pearl", "pearl", "shell"]
        )
        expected = {"hand.has.pearl": 2, "hand.has.shell": 1, "hand[2].worth": 2, "hand+1.count": 3}
        expected |= {
            "pile.count": 6,
            "player.luck": 0.25,
            "game.goal": 6,
            "scene.turn": 1,
            "to_move": 1,
        }
        self.assertEqual({name: seen[name] for name in expected}, expected)
        secrets = [
            name
            for name in env.feature_names
            if re.match(r"hand\+1|pile|vault|player.*secret", name)
        ]
        self.assertEqual(secrets, ["pile.count", "hand+1.count"])

    def test_the_agent_comes_first_in_any_seat(self):
        env, seen = parlour(seat=1, opponents="greedy", options={"goal": 50})
        view = env.game.view()
        self.assertEqual((env.game.seat, seen["seat.1"]), (1, 1))
        self.assertEqual(seen["hand.count"], len(view.zone("hand", 1)))
        self.assertEqual(seen["hand[0].worth"], view.zone("hand", 1)[0]["worth"])

    def test_what_is_in_play_is_summed_with_its_shown_attachments(self):
        env, _ = parlour(options={"goal": 50})
        seen, *_ = take(env, "bank pearl", "show pearl")
        shelf = {name: value for name, value in seen.items() if name.startswith("shelf.")}
        expected = {"count": 1, "has.pearl": 1, "with.gilded": 1, "worth.total": 3}
        self.assertEqual(shelf, {f"shelf.{name}": value for name, value in expected.items()})
        self.assertEqual(seen["shelf[0].attachments[0].counter"], 1)
        self.assertNotIn("shelf[0].attachments[1].definition", seen)

    def test_a_fight_shows_intents_and_stacks(self):
        env = Env(loaded(FIGHTS), "chanter", rows=0)
        env.reset(seed=1)
        seen, *_ = take(env, "end_turn", "end_turn")
        self.assertEqual(
            (seen["enemies.intent.chanter.hit"], seen["enemies.with.strength"]), (1, 3)
        )
        self.assertFalse([name for name in env.feature_names if name.startswith("hand[")])

    def test_the_text_has_the_view_the_choice_and_the_actions(self):
        env, _ = parlour(render_mode="ansi")
        seen, *_ = take(env, "dig")
        self.assertEqual((seen["choice"], seen["choice.maximum"]), (1, 1))
        self.assertRegex(env.render(), r"(?s)seat 1: 3 x \?.*choice: Take one.\nactions: \d+ pick ")


class Actions(TestWithFolder):
    def test_like_cards_share_an_action_and_free_moves_are_left_out(self):
        env, _ = parlour()
        self.assertEqual(allowed(env), ["bank pearl", "bank shell", "steal ?", "dig", "wait"])
        self.assertEqual(take(env, "bank shell")[0]["player.score"], 2)
        self.assertIn("fidget", allowed(parlour(free_moves=True)[0]))

    def test_face_down_cards_go_by_position(self):
        env, _ = parlour()
        wanted = env.game.view().zone("hand", 1)[2]
        seen, *_ = take(env, "steal ?")
        self.assertEqual((allowed(env), env.game.metrics["moves"]), (["@1", "@2", "@3"], 0))
        self.assertEqual((seen["move.steal"], seen["@3.value"]), (1, 3))
        with env.game.record(self.folder / "theft"):
            take(env, "@3")
        self.assertIn(f"steal {wanted!r}", (self.folder / "theft").read_text())

    def test_many_alternatives_come_in_pages(self):
        env, _ = parlour(options={"goal": 50})
        seen, *_ = take(env, "bank pearl", "bet ?", "@more")
        self.assertEqual((allowed(env)[:3], seen["@2.value"]), (["@1", "@2", "@3"], 17))
        self.assertEqual(take(env, "@2")[0]["player.luck"], 17)

    def test_a_masked_out_action_changes_nothing(self):
        env, before = parlour(reward="evaluation")
        mask, position = env.action_masks(), env.game.hash
        observation, *outcome, info = env.step(env.action_names.index("bank pebble"))
        self.assertEqual((outcome, info["illegal"]), ([0, False, False], True))
        self.assertEqual((features(env, observation), env.game.hash), (before, position))
        np.testing.assert_array_equal(info["action_mask"], mask)


class Endings(TestWithFolder):
    def test_the_result_is_the_only_reward(self):
        env, rewards = Env(loaded(PARLOUR), opponents="greedy"), set()
        for seed in range(12):
            trail, (_, reward, terminated, truncated, info) = play_episode(env, seed)
            self.assertFalse(any(earlier for _, earlier in trail[:-1]))
            expected = 1 if env.game.result.winners == (0,) else -1
            self.assertEqual((reward, terminated, truncated), (expected, True, False))
            self.assertEqual(info["metrics"], env.game.metrics)
            rewards.add(reward)
        self.assertEqual(rewards, {1, -1})

    def test_evaluation_rewards_add_up_to_its_change(self):
        env = Env(loaded(FIGHTS), "brute", reward="evaluation")
        rewards = [reward for _, reward in play_episode(env, seed=3)[0]]
        start = loaded(FIGHTS).start("brute", seed=3)
        self.assertEqual(sum(rewards), env.game.evaluation(0) - start.evaluation(0))
        self.assertGreater(np.count_nonzero(rewards), 5)

    def test_a_fault_truncates(self):
        _, *outcome, info = take(parlour("runaway")[0], "spin")
        self.assertEqual(outcome, [0, False, True])
        self.assertIn("steps", info["fault"])

    def test_so_does_getting_nowhere(self):
        env, _ = parlour()
        self.assertEqual([env.step(0)[3] for _ in range(60)], [False] * 59 + [True])

    def test_a_game_that_ends_before_the_agent_moves_is_dealt_again(self):
        env = Env(loaded(PARLOUR), seat=1, opponents="greedy")
        seeds = []
        for seed in range(8):
            self.assertTrue(env.reset(seed=seed, options={"goal": 3})[1]["action_mask"].any())
            seeds.append(env.game.seed == seed)
        self.assertEqual(set(seeds), {True, False})
        with self.assertRaisesRegex(faro.FaultError, "no move in 100 games"):
            env.reset(options={"goal": 1})


class Misuse(TestWithFolder):
    def test_wrong_settings(self):
        for settings in [
            {"seat": 2},
            {"rows": -1},
            {"rows": 2**32},
            {"reward": "fun"},
            {"render_mode": "rgb_array"},
            {"opponents": "nobody"},
            {"opponents": ["eager"] * 2},
            {"options": {"gaol": 1}},
            {"scenario": "nowhere"},
        ]:
            with self.subTest(settings):
                self.assertRaises(ValueError, Env, loaded(PARLOUR), **settings)

    def test_actions_outside_the_space(self):
        env, _ = parlour()
        for action in (-1, env.action_space.n, 2**32 + 63):
            self.assertRaises(ValueError, env.step, action)
        for action in (1.0, "wait", None, np.zeros(2, int)):
            self.assertRaises(TypeError, env.step, action)
        self.assertFalse(env.step(np.array(env.action_names.index("wait")))[-1]["illegal"])

    def test_stepping_outside_an_episode(self):
        env, _ = parlour()
        self.assertRaisesRegex(faro.StateError, "reset first", copy.deepcopy(env).step, 0)
        env.game.apply("wait")
        self.assertRaisesRegex(faro.StateError, "a move was made", env.step, 0)
        play_episode(env)
        self.assertRaisesRegex(faro.StateError, "is over", env.step, 0)
        env.close()
        env.close()
        self.assertRaisesRegex(faro.StateError, "closed", env.step, 0)
        self.assertRaisesRegex(faro.StateError, "closed", env.reset)
