"""Loading, and pickling what was loaded."""

import contextlib
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

from support import CHECKOUT, PARLOUR, TestWithFolder, loaded, play

import faro


def in_another_process(pickled, expression):
    code = f"import pickle, sys; it = pickle.load(sys.stdin.buffer); print({expression})"
    done = subprocess.run([sys.executable, "-c", code], input=pickled, capture_output=True)
    return (done.stdout + done.stderr).decode().strip()


class Loading(TestWithFolder):
    def test_the_installed_package_has_its_types_library_and_games(self):
        package = Path(faro.__file__).parent
        self.assertFalse(package.is_relative_to(CHECKOUT))
        self.assertTrue((package / "py.typed").exists())
        for game in (CHECKOUT / "external/games").iterdir():
            self.assertEqual(loaded(game.name).id, game.name)
        self.assertEqual(loaded("market").scenarios["trio"], 3)

    def test_only_the_listed_names_are_public(self):
        modules = {"dask", "gym"}
        public = {name for name in vars(faro) if not name.startswith("_")}
        self.assertEqual(public - modules, set(faro.__all__))

    def test_a_mod_changes_the_game_and_shared_names_get_their_pack(self):
        mod = self.write_pack(
            "rich", "parlour", '{"stats": {"score": 7}, "cards": [{"id": "pearl", "worth": 9}]}'
        )
        game = faro.load(PARLOUR, mods=[mod]).start(seed=1)
        player = game.view().players[0]
        self.assertEqual((player["rich:score"], player.stats["parlour:score"]), (7, 0))
        self.assertEqual(player["parlour:luck"], 0.25)
        self.assertIn("parlour:pearl", [card.name for card in game.view().zone("pile")])
        with self.assertRaisesRegex(KeyError, "rich:score"):
            player["score"]

    def test_errors_have_their_file_and_line_and_can_be_pickled(self):
        content = '{"cards": [\n{"id": "a"},\n{"id": "b", "wroth": 1},\n{"id": "c", "worth": "x"}]}'
        mod = self.write_pack("broken", "parlour", content)
        with self.assertRaisesRegex(faro.DataError, r"content.json:3:13: error: .*worth") as got:
            faro.load(PARLOUR, mods=[mod])
        error = pickle.loads(pickle.dumps(got.exception))
        self.assertEqual((Path(error.file), error.line), (mod / "content.json", 3))
        self.assertEqual([each.line for each in error.diagnostics if each.is_error], [3, 4])

    def test_a_warning_names_the_callers_line(self):
        mod = self.write_pack("odd", "parlour", '{"stats": {"rank": 0}}')
        (mod / "notes.json5").write_text("{}")
        with self.assertWarnsRegex(UserWarning, "notes.json5") as caught:
            faro.load(PARLOUR, mods=[mod])
        self.assertEqual(caught.filename, __file__)

    def test_an_unknown_game_gets_a_suggestion(self):
        with self.assertRaisesRegex(faro.DataError, "market"):
            faro.load("markte")

    def test_ids_are_looked_up_in_a_given_folder(self):
        shutil.copytree(PARLOUR, self.folder / "games/parlour")
        self.assertEqual(faro.load("parlour", external=self.folder).id, "parlour")

    def test_a_language_changes_titles(self):
        def titles(**more):
            game = faro.load("beacon", mods=["russian"], **more).start(seed=1)
            return {card.title for card in play(game, "climber", 4).view().zone("deck")}

        self.assertFalse(titles() & titles(language="ru"))

    def test_options_reach_the_game(self):
        self.assertEqual(loaded(PARLOUR).start(options={"goal": 2.5}).view().game["goal"], 2.5)
        with self.assertRaisesRegex(ValueError, "goal"):
            loaded(PARLOUR).start(options={"gaol": 1})

    def test_a_pickled_game_opens_in_another_process_and_folder(self):
        shutil.copytree(PARLOUR, self.folder / "parlour")
        with contextlib.chdir(self.folder):
            games = [
                play(each.start(seed=3), moves=3) for each in map(faro.load, ["parlour", "market"])
            ]
        pickled = pickle.dumps(games)
        hashes = [game.hash for game in games]
        self.assertEqual(in_another_process(pickled, "[game.hash for game in it]"), str(hashes))

        rules = self.folder / "parlour/parlour.json"
        rules.write_text(rules.read_text().replace('"worth": 3', '"worth": 4'))
        self.assertIn("differ from the pickled ones: parlour", in_another_process(pickled, "it"))

    def test_within_a_process_a_pickle_keeps_its_content(self):
        content = loaded(PARLOUR)
        self.assertIs(pickle.loads(pickle.dumps(content.start())).content, content)
