"""Batches: their results, and what goes on while they run."""

import json
import signal
import threading
import unittest

from support import FIGHTS, PARLOUR, loaded, play, run_command

ENDLESS = 10**15


class Batches(unittest.TestCase):
    def test_the_result_is_that_of_the_command_on_any_threads(self):
        flags = "--bot coins --bot eager --games 20 --seed 5 --json".split()
        expected = json.loads(run_command("sim", "market", *flags))
        for threads in (1, 3):
            result = loaded("market").batch(["coins", "eager"], games=20, seed=5, threads=threads)
            self.assertEqual(
                (result.digest, list(result.wins)), (expected["digest"], expected["wins"])
            )
            self.assertAlmostEqual(
                result.metrics["turns"].sd, expected["metrics"]["turns"]["sd"], 4
            )

    def test_one_bot_takes_every_seat(self):
        expected = json.loads(run_command("sim", "market", *"--bot coins --games 4 --json".split()))
        result = loaded("market").batch(["coins"], games=4, seed=1)
        self.assertEqual((result.digest, list(result.wins)), (expected["digest"], expected["wins"]))

    def test_a_new_bot_plays_as_in_a_batch(self):
        content = loaded(FIGHTS)
        left = [play(content.start("brute", seed=seed)).metrics["hp"] for seed in range(8)]
        result = content.batch(["eager"], games=8, seed=0, scenario="brute")
        self.assertEqual(result.metrics["hp"].mean, sum(left) / 8)

    def test_options_reach_every_game(self):
        result = loaded(PARLOUR).batch(["greedy"] * 2, games=5, seed=1, options={"goal": 1})
        self.assertEqual((result.wins, result.metrics["moves"].mean), ((5, 0), 1))

    def test_faults_are_counted(self):
        result = loaded(PARLOUR).batch(["eager"], games=3, seed=8, scenario="runaway")
        self.assertEqual((result.faults, result.fault_seed), (3, 8))
        self.assertIn("steps", result.fault)

    def test_python_runs_meanwhile_and_ctrl_c_stops_it(self):
        threads = threading.active_count()

        def interrupt_once_under_way(played):
            if played:
                signal.raise_signal(signal.SIGINT)

        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, previous)
        with self.assertRaises(KeyboardInterrupt):
            loaded("market").batch(
                ["coins"] * 2, games=ENDLESS, seed=1, threads=2, progress=interrupt_once_under_way
            )
        self.assertEqual(threading.active_count(), threads)

    def test_progress_ends_with_the_total(self):
        counts = []
        loaded(PARLOUR).batch(["eager"] * 2, games=7, seed=1, progress=counts.append)
        self.assertEqual(counts[-1], 7)
