"""What test_dask.py has its workers run, to learn what they are doing."""

import contextlib
import os
import threading

from faro import _c

PLAY = _c.part_play


def tell(pipe, *words):
    with open(pipe, "w") as file:
        print(*words, file=file)


def hang_in_first_range(pipe):
    """The first worker to have played a game says so, from inside the library, and hangs there."""

    def play(part, registry, options, games, report):
        def hang(played, _user):
            with contextlib.suppress(FileExistsError):
                os.mkdir(f"{pipe}.taken")
                tell(pipe, os.getpid(), played, games.count)
                threading.Event().wait()
            return True

        options.progress = _c.Progress(hang)
        return PLAY(part, registry, options, games, report)

    _c.part_play = play


def tell_of_second_range(began, ended):
    """The first range to come is cut short, and only once the second has begun."""

    def play(part, registry, options, games, report):
        if games.first == 0:
            with open(began) as file:
                file.read()
            return PLAY(part, registry, options, _c.Range(0, 5), report)
        tell(began, "playing")
        status = PLAY(part, registry, options, games, report)
        tell(ended, "stopped")
        return status

    _c.part_play = play


def set_external(folder):
    os.environ["FARO_EXTERNAL"] = folder


def reset(external):
    _c.part_play = PLAY
    os.environ.pop("FARO_EXTERNAL", None)
    if external:
        set_external(external)
