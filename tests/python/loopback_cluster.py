"""A Dask cluster that stays on 127.0.0.1. Run as a program, this is one of its workers."""

import asyncio
import contextlib
import subprocess
import sys
import tempfile

import distributed

LOOPBACK = "127.0.0.1"
# Dask serves its status over HTTP even without a dashboard, and by default on every address.
NO_DASHBOARD = {"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}


def keep_to_loopback(event, details):
    """Raises before the call is made. Left to itself, Dask finds its address by an outside one."""
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        host = details[1][0] if isinstance(details[1], tuple) else LOOPBACK
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = details[0]
    else:
        return
    if host != LOOPBACK:
        raise RuntimeError(f"{event} was asked for {host!r}")


class Cluster(contextlib.ExitStack):
    """A scheduler and a client in this process, and `workers` by their process ids."""

    def __init__(self):
        super().__init__()
        sys.addaudithook(keep_to_loopback)
        self.workers = {}
        self.folder = self.enter_context(tempfile.TemporaryDirectory())
        scheduler = distributed.LocalCluster(
            n_workers=0, host=LOOPBACK, protocol="tcp", scheduler_kwargs=NO_DASHBOARD
        )
        self.client = self.enter_context(distributed.Client(self.enter_context(scheduler)))

    def add_workers(self, count):
        for _ in range(count):
            command = [sys.executable, __file__, self.client.scheduler.address, self.folder]
            worker = self.enter_context(subprocess.Popen(command))
            self.callback(worker.kill)
            self.workers[worker.pid] = worker
        self.client.wait_for_workers(len(self.workers), timeout=120)

    def kill(self, pid):
        worker = self.workers.pop(pid)
        worker.kill()
        return worker.wait()


async def work(scheduler, folder):
    async with distributed.Worker(
        scheduler,
        host=LOOPBACK,
        nthreads=1,
        local_directory=folder,
        silence_logs=40,
        death_timeout=60,
        **NO_DASHBOARD,
    ) as worker:
        await worker.finished()


if __name__ == "__main__":
    sys.addaudithook(keep_to_loopback)
    asyncio.run(work(*sys.argv[1:]))
