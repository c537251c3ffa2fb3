"""Batches on a real Dask cluster of two worker processes."""

import concurrent.futures
import faulthandler
import json
import os
import re
import shutil
import signal

import dask_probes
import distributed
from loopback_cluster import Cluster
from support import CHECKOUT, PARLOUR, TestWithFolder, loaded, run_command

import faro
import faro.dask

BOTS = ["coins", "scribes"]
SIM = ["sim", "market", "--bot", "coins", "--bot", "scribes", "--seed", 1, "--json"]


class Dask(TestWithFolder):
    @classmethod
    def setUpClass(cls):
        # A pipe that no worker opens would else be waited on for ever.
        faulthandler.dump_traceback_later(300, exit=True)
        cls.addClassCleanup(faulthandler.cancel_dump_traceback_later)
        cls.cluster = cls.enterClassContext(Cluster())
        cls.client = cls.cluster.client
        cls.cluster.add_workers(2)

    def setUp(self):
        super().setUp()
        self.addCleanup(self.reset_workers)

    def reset_workers(self):
        self.client.run(dask_probes.reset, os.environ.get("FARO_EXTERNAL"), on_error="ignore")

    def batch(self, games, **settings):
        return faro.dask.batch(self.client, loaded("market"), BOTS, games=games, seed=1, **settings)

    def pipe(self, name):
        os.mkfifo(self.folder / name)
        return self.folder / name

    def assert_as_from_the_command(self, result, games):
        wanted = json.loads(run_command(*SIM, "--games", games))
        self.assertEqual(result.digest, wanted["digest"])
        self.assertEqual((result.games, list(result.wins)), (games, wanted["wins"]))
        metrics = {name: vars(metric) for name, metric in result.metrics.items()}
        self.assertEqual(metrics, wanted["metrics"])

    def test_it_gives_what_one_process_does(self):
        settings = {"games": 61, "seed": "any text"}
        told = []
        content, bots = loaded(PARLOUR), ["random", "random"]
        result = faro.dask.batch(
            self.client, content, iter(bots), parts=7, threads=2, progress=told.append, **settings
        )
        self.assertEqual(result, content.batch(bots, **settings))
        self.assertEqual((len(told), told[-1]), (7, 61))

    def test_the_manuals_example_runs(self):
        page = (CHECKOUT / "docs/clusters.md").read_text()
        code = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
        code = code.replace("tcp://scheduler:8786", self.client.scheduler.address)
        names = {"print": lambda *_: None}
        exec(code.replace("1_000_000", "10"), names)
        self.assert_as_from_the_command(names["result"], 10)

    def test_it_goes_on_from_a_part_of_the_command_and_leaves_one_for_it(self):
        out = self.folder / "batch.json"
        run_command(*SIM, "--games", 50, "--part", "2/5", "--out", out)
        told = []
        result = self.batch(50, parts=1, out=out, progress=told.append)
        self.assertIn(told, ([20, 50], [40, 50]))
        self.assert_as_from_the_command(result, 50)
        self.assertEqual(json.loads(run_command("merge", out, "--json"))["digest"], result.digest)
        before = out.read_bytes()
        self.assertEqual(self.batch(50, out=out), result)
        with self.assertRaisesRegex(faro.DataError, "the number of games is 50, not 51"):
            self.batch(51, out=out)
        self.assertEqual(out.read_bytes(), before)

    def test_an_interruption_keeps_what_is_in_and_stops_the_workers(self):
        def interrupt(_played):
            raise KeyboardInterrupt

        out, ended = self.folder / "batch.json", self.pipe("ended")
        self.client.run(dask_probes.tell_of_second_range, self.pipe("began"), ended)
        with self.assertRaises(KeyboardInterrupt):
            self.batch(10**12, parts=2, out=out, progress=interrupt)
        self.assertEqual(ended.read_text(), "stopped\n")
        self.assertEqual(json.loads(run_command("merge", out, "--partial", "--json"))["games"], 5)

    def test_a_worker_with_other_content_is_named(self):
        game = shutil.copytree(CHECKOUT / "external/games/market", self.folder / "games/market")
        (game / "more.json").write_text('{"stats": {"luck": 1}}')
        odd, other = self.client.nthreads()
        self.client.run(dask_probes.set_external, str(self.folder), workers=[odd])
        with self.assertRaisesRegex(faro.DataError, f"worker {odd} .*differ.*market") as caught:
            faro.dask.batch(self.client, faro.load("market"), BOTS, games=1, seed=1)
        self.assertNotIn(other, str(caught.exception))

    def test_wrong_arguments_are_refused_before_any_task(self):
        for error, words, settings in [
            (ValueError, "number of parts", {"parts": 0}),
            (ValueError, "number of threads", {"threads": 0}),
            (TypeError, "progress", {"progress": 3}),
            (faro.DataError, "cannot write", {"out": f"{__file__}/batch.json"}),
        ]:
            with self.assertRaisesRegex(error, words):
                self.batch(10**12, **settings)
        with self.assertRaisesRegex(ValueError, "scribes"):
            faro.dask.batch(self.client, loaded("market"), ["coins", "scirbes"], games=1, seed=1)
        with self.assertRaisesRegex(TypeError, distributed.Client.__name__):
            faro.dask.batch(None, loaded("market"), BOTS, games=1, seed=1)

    def test_z_a_worker_killed_in_the_middle_of_a_range_changes_nothing(self):
        """Last by its name, so that the cluster need not get the worker back."""
        pipe = self.pipe("hanging")
        self.client.run(dask_probes.hang_in_first_range, pipe)
        with concurrent.futures.ThreadPoolExecutor() as threads:
            running = threads.submit(self.batch, 400, parts=8)
            pid, played, count = map(int, pipe.read_text().split())
            self.assertEqual(self.cluster.kill(pid), -signal.SIGKILL)
            self.assertTrue(0 < played < count)
            self.assert_as_from_the_command(running.result(), 400)
        self.assertEqual(len(self.client.nthreads()), 1)
