"""What the tests share. tests/python/run names the `faro` command in FARO_COMMAND."""

import functools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import faro

CHECKOUT = Path(__file__).resolve().parents[2]
FIGHTS = CHECKOUT / "tests/games/fights"
# Two seats, with what the shipped games lack: secrets, faults, commands and picks of every type.
PARLOUR = CHECKOUT / "tests/python/parlour"

loaded = functools.cache(faro.load)


def run_command(*arguments):
    command = [os.environ["FARO_COMMAND"], *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def play(game, bot="eager", moves=100_000):
    """Lets one bot play every seat, and returns the game."""
    player = game.content.bot(bot)
    for _ in range(moves):
        if game.result:
            break
        game.apply(player.choose(game))
    return game


class TestWithFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="faro é ")))

    def write_pack(self, id, requires, content):
        folder = self.folder / id
        folder.mkdir(exist_ok=True)
        manifest = {"id": id, "version": "1.0.0", "requires": {requires: ">=0.0.0"}}
        (folder / "pack.json").write_text(json.dumps(manifest))
        (folder / "content.json").write_text(content)
        return folder
