"""A mistake in Python raises. It never reaches C, where it could crash."""

import concurrent.futures
import copy
import gc
import pickle
import subprocess
import sys
import threading

from support import PARLOUR, TestWithFolder, loaded, play

import faro


class Misuse(TestWithFolder):
    def setUp(self):
        super().setUp()
        self.content = loaded(PARLOUR)
        self.game = self.content.start(seed=1)

    def batch(self, bots=("eager", "eager"), **changes):
        return self.content.batch(bots, **{"games": 1, "seed": 1, **changes})

    def record(self, path):
        with self.game.record(path):
            pass

    def assert_all_raise(self, error, calls, values):
        before = self.game.hash
        for number, call in enumerate(calls):
            for value in values:
                with self.subTest(call=number, value=value):
                    self.assertRaises(error, call, value)
        self.assertEqual(self.game.hash, before)

    def taking_text(self):
        return [
            faro.load,
            lambda text: faro.load(PARLOUR, mods=[text]),
            lambda text: faro.load(PARLOUR, external=text),
            lambda text: faro.load(PARLOUR, language=text),
            self.content.start,
            lambda text: self.content.start(seed=text),
            lambda text: self.content.start(options={text: 1}),
            lambda text: self.content.start(options={"goal": text}),
            self.content.bot,
            self.content.verify,
            lambda text: self.batch([text, text]),
            self.game.apply,
            lambda text: self.game.apply("shout", 1, text),
            self.record,
            self.game.view().zone,
        ]

    def taking_integers(self):
        return [
            lambda number: self.content.start(seed=number),
            lambda number: self.game.fork(seed=number),
            lambda number: self.game.fork(seat=number),
            self.game.view,
            self.game.evaluation,
            lambda number: self.game.view().zone("hand", number),
            lambda number: self.batch(games=number),
            lambda number: self.batch(seed=number),
            lambda number: self.batch(threads=number),
        ]

    def test_a_nul_does_not_cut_text_short(self):
        self.assert_all_raise(ValueError, self.taking_text(), ["wait\0", "1\0", "\ud800"])
        self.assertRaises(KeyError, lambda: self.game.view().game["goal\0"])

    def test_wrong_types(self):
        self.assert_all_raise(TypeError, self.taking_text(), [b"wait", object()])
        self.assert_all_raise(TypeError, self.taking_integers(), [1.0, True, b"1", [1]])
        calls = [
            lambda value: faro.load(PARLOUR, mods=value),
            lambda value: self.content.start(options=value),
            lambda value: self.content.bot("eager").choose(value),
            lambda value: self.game.apply(self.game.moves[0], value),
            lambda value: self.batch(progress=value),
            self.batch,
        ]
        self.assert_all_raise(TypeError, calls, ["eager", 1])
        self.assert_all_raise(TypeError, [self.content.restore, self.game.apply], [None, 1])
        self.assertRaises(TypeError, faro.Game, self.content)

    def test_integers_do_not_wrap_round(self):
        self.assert_all_raise(ValueError, self.taking_integers(), [-1, 2**64, 2**64 + 1])
        self.assert_all_raise(ValueError, [self.game.view, self.game.evaluation], [2, 2**32])
        calls = [lambda number: self.game.apply("shout", number, "calm")]
        self.assert_all_raise(ValueError, calls, [10**30, float("nan"), float("inf"), 'a" "b'])

    def test_unknown_names_and_wrong_counts(self):
        calls = [self.content.start, self.content.bot, self.game.view().zone, self.game.apply]
        self.assert_all_raise(ValueError, calls, ["", "nothing", "x" * 100_000, "search:1"])
        self.assert_all_raise(ValueError, [self.batch], [[], ["eager"] * 3, ["eager"] * 300])

    def test_a_stale_move_is_refused_even_if_it_would_be_legal(self):
        wait = self.game.moves[-1]
        self.game.apply(wait)
        self.assertEqual(str(wait), str(self.game.moves[-1]))
        self.assertNotIn(wait, self.game.moves)
        self.assertRaises(faro.StateError, self.game.apply, wait)
        self.assertRaises(faro.StateError, lambda: wait.picks)

    def test_what_belongs_to_another_game(self):
        twin = self.content.start(seed=1)
        self.assertRaises(faro.StateError, self.game.apply, twin.moves[0])
        self.assertRaises(faro.StateError, self.game.apply, "bank", twin.view().zone("hand")[0])
        self.assertRaises(faro.StateError, loaded("market").bot("greedy").choose, self.game)

    def test_recording_twice_or_nowhere(self):
        with self.game.record(self.folder / "one"):
            self.assertRaises(faro.StateError, self.record, self.folder / "two")
        self.assertRaises(faro.DataError, self.record, self.folder)
        self.record(self.folder / "three")

    def test_what_points_into_c_is_not_copied(self):
        view = self.game.view()
        values = [view, view.game, self.game.moves[0], self.content.bot("eager")]
        self.assert_all_raise(TypeError, [pickle.dumps, copy.copy], values)

    def test_what_is_in_use_outlives_its_makers(self):
        content = faro.load(PARLOUR)
        cycle = [content, content.bot("search:2"), content.start(seed=1)]
        cycle.append(cycle)
        card = cycle[2].view().zone("hand")[0]
        del content, cycle
        gc.collect()
        self.assertEqual(card.stats, self.game.view().zone("hand")[0].stats)

    def test_a_second_thread_is_refused_while_a_bot_thinks(self):
        game, bot = loaded("market").start(seed=1), loaded("market").bot("search:50")
        other = game.fork()
        for use in (lambda: game.hash, lambda: bot.choose(other)):
            done, refused = threading.Event(), threading.Event()

            def think(done=done, refused=refused):
                while not done.is_set():
                    try:
                        bot.choose(game)
                    except faro.StateError:
                        refused.set()

            thinker = threading.Thread(target=think)
            thinker.start()
            try:
                for _ in range(10_000):
                    if refused.wait(0.001):
                        break
                    use()
            except faro.StateError:
                refused.set()
            finally:
                done.set()
                thinker.join()
            self.assertTrue(refused.is_set())

    def test_threads_share_content(self):
        def end_of(seed):
            return play(self.content.start(seed=seed), "greedy").hash

        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(end_of, range(16))), list(map(end_of, range(16))))

    def test_python_exits_cleanly_while_a_daemon_thread_plays(self):
        code = """if True:
            import faro, threading
            going = threading.Event()
            options = dict(games=10**15, seed=1, progress=lambda _: going.set())
            batch, bots = faro.load("market").batch, ["coins"] * 2
            threading.Thread(target=batch, args=[bots], kwargs=options, daemon=True).start()
            going.wait()
        """
        subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
