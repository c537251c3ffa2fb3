"""Playing, reading, copying and recording a game."""

import copy
import json
import unittest

from support import FIGHTS, PARLOUR, TestWithFolder, loaded, play, run_command

import faro


def names(entities):
    return [entity and entity.name for entity in entities]


class Playing(unittest.TestCase):
    def setUp(self):
        self.game = loaded(PARLOUR).start(seed=1)

    def test_a_move_its_text_and_its_picks_do_the_same(self):
        move = self.game.moves[1]
        (card,) = move.picks
        self.assertEqual((move.name, str(move)), ("bank", f"bank {card.name}#{card.serial}"))
        by_move, by_text = self.game.fork(), self.game.fork()
        by_move.apply(move)
        by_text.apply(str(move))
        self.assertNotEqual(by_move.hash, self.game.hash)
        self.game.apply("bank", card)
        self.assertEqual({by_move.hash, by_text.hash}, {self.game.hash})
        self.assertEqual(
            (self.game.seat, self.game.metrics), (1, {"moves": 1, "score": card["worth"]})
        )

    def test_a_command_takes_numbers_and_words(self):
        self.game.apply("shout", 1.5, "bold")
        stats = self.game.view(0).players[0].stats
        self.assertEqual((stats["luck"], stats["mood"], stats["favourite"]), (1.5, "bold", None))

    def test_passing_and_free_moves_are_marked(self):
        self.assertEqual([str(move) for move in self.game.moves if move.is_pass], ["wait"])
        self.assertEqual([str(move) for move in self.game.moves if move.is_free], ["fidget"])

    def test_an_illegal_move_changes_nothing(self):
        before, move = self.game.hash, self.game.moves[0]
        with self.assertRaisesRegex(faro.IllegalMoveError, "bank"):
            self.game.apply("bnak")
        self.assertEqual(self.game.hash, before)
        self.game.apply(move)

    def test_a_fault_is_taken_back_and_leaves_a_way_on(self):
        game = loaded(PARLOUR).start("runaway")
        with self.assertRaisesRegex(faro.FaultError, "steps"):
            game.apply("spin")
        self.assertEqual(game.view().players[0]["score"], 0)
        game.apply(*game.moves)
        self.assertEqual(game.result, faro.Result(winners=(), faulted=True))

    def test_a_move_can_be_undone(self):
        before = self.game.hash
        self.game.apply("shout 1 bold")
        self.game.apply("undo", 1)
        self.assertEqual(self.game.hash, before)

    def test_a_choice_is_a_decision(self):
        self.assertIsNone(self.game.choice)
        self.game.apply("dig")
        self.assertEqual((self.game.choice.prompt, self.game.choice.maximum), ("Take one.", 1))
        self.assertEqual({move.name for move in self.game.moves}, {"pick"})

    def test_the_end_has_a_result_and_no_moves(self):
        self.assertIsNone(self.game.result)
        (winner,) = play(self.game, "greedy").result.winners
        self.assertGreaterEqual(self.game.view().players[winner]["score"], 6)
        self.assertEqual([self.game.evaluation(seat) for seat in (winner, 1 - winner)], [1, -1])
        self.assertEqual((self.game.seat, self.game.moves), (None, ()))
        self.assertIsNone(self.game.content.bot("eager").choose(self.game))

    def test_the_evaluation_is_the_scenarios(self):
        game = loaded(FIGHTS).start("brute", seed=1)
        view = game.view()
        self.assertEqual(
            game.evaluation(0), view.players[0]["hp"] - view.zone("enemies")[0]["hp"] / 2
        )

    def test_seeds_are_numbers_text_or_random(self):
        start = loaded(PARLOUR).start
        self.assertEqual(start(seed=2**64 - 1).seed, 2**64 - 1)
        self.assertEqual(start(seed="1").hash, self.game.hash)
        self.assertEqual(start(seed="Tide").seed, start(seed="tide").seed)
        self.assertNotEqual(start().seed, start().seed)


class Seeing(unittest.TestCase):
    def setUp(self):
        self.game = loaded(PARLOUR).start(seed=1)
        self.mine, self.all = self.game.view(0), self.game.view()

    def test_a_seat_sees_no_hidden_card_zone_or_stat(self):
        self.assertEqual(self.mine.zone("hand"), self.all.zone("hand", 0))
        self.assertEqual(self.mine.zone("hand", 1), (None,) * 3)
        self.assertEqual(self.mine.zones["pile", None], (None,) * 6)
        self.assertNotIn(None, self.all.zone("pile"))
        self.assertEqual(
            self.all.zones.keys() - self.mine.zones.keys(), {("vault", None), ("queue", None)}
        )
        self.assertEqual(
            self.all.players[0].stats.keys() - self.mine.players[0].stats.keys(), {"secret"}
        )
        self.assertRaises(KeyError, lambda: self.mine.players[0]["secret"])
        self.assertRaises(ValueError, self.mine.zone, "vault")

    def test_its_text_is_the_same_whatever_is_hidden(self):
        self.assertIn("hand of seat 1: 3 x ?", str(self.mine))
        other = self.game.fork(seat=0, seed=5)
        self.assertEqual(str(other.view(0)), str(self.mine))
        self.assertNotEqual(str(other.view()), str(self.all))

    def test_an_entity_that_goes_out_of_sight_cannot_be_read(self):
        card = self.mine.zone("hand")[0]
        self.assertEqual((card.kind, card.level, card.position, card.is_seen), ("card", 1, 0, True))
        self.game.apply("wait")
        self.game.apply("steal", card)
        self.assertEqual((card.is_seen, repr(card)), (False, f"#{card.serial}"))
        for what in ("name", "kind", "title", "text", "level", "position", "stats", "attachments"):
            self.assertRaises(faro.StateError, getattr, card, what)

    def test_a_hidden_order_gives_no_position(self):
        card = self.mine.zone("hand")[0]
        self.game.apply("bank", card)
        self.assertEqual((card.position, self.all.zone("won")[0].position), (None, 0))

    def test_events_leave_out_what_a_seat_may_not_see(self):
        self.game.apply("shout 2 bold")
        changes = {event.fields["stat"]: event.fields for event in self.mine.events}
        self.assertEqual(changes.keys(), {"luck", "mood"})
        self.assertEqual(
            list(changes["mood"].values()), [self.mine.players[0], "mood", "calm", "bold"]
        )
        self.assertIn("parlour:secret", [event.fields["stat"] for event in self.all.events])

        self.game.apply("dig")
        self.game.apply(self.game.moves[0])
        self.assertTrue(any(event.definition for event in self.mine.events))
        self.assertFalse(any(event.definition for event in self.game.view(1).events))

    def test_a_fight_has_texts_and_attachments(self):
        game = loaded(FIGHTS).start("chanter", seed=1)
        game.apply("end_turn")
        game.apply("end_turn")
        (enemy,) = game.view(0).zone("enemies")
        self.assertEqual(
            [(each.name, each["stacks"]) for each in enemy.attachments], [("strength", 3)]
        )
        self.assertEqual(enemy["intent"], "chanter.hit")
        pearls = [card for card in self.all.zone("pile") if card.name == "pearl"]
        self.assertEqual((pearls[0].title, pearls[0].text), ("Pearl", "Worth 3."))

    def test_every_shipped_game_can_be_read_throughout(self):
        for name in ("beacon", "market", "wager"):
            game = loaded(name).start(seed=1)
            for _ in range(6):
                view = play(game, moves=5).view(0)
                self.assertIn(f"scene: {game.scene}", str(view))
                self.assertTrue(all(event.signal for event in view.events))
                self.assertTrue(all(len(move.picks) <= 3 for move in game.moves))


class Copying(TestWithFolder):
    def setUp(self):
        super().setUp()
        self.game = play(loaded("market").start(seed=4), "coins", 12)

    def test_copies_go_on_alike_and_leave_the_game_alone(self):
        before, save = self.game.hash, self.game.save()
        restore = self.game.content.restore
        copies = [self.game.fork(), copy.deepcopy(self.game), restore(save), restore(save.encode())]
        ends = {play(each, "coins").hash for each in copies}
        self.assertEqual(self.game.hash, before)
        self.assertEqual(ends, {play(self.game, "coins").hash})

    def test_a_fork_for_a_seat_deals_the_hidden_cards_afresh(self):
        forks = [self.game.fork(seat=0, seed=seed) for seed in (1, 1, 2, 3, 4)]
        self.assertEqual(forks[0].hash, forks[1].hash)
        self.assertEqual(len({str(names(fork.view().zone("hand", 0))) for fork in forks}), 1)
        self.assertGreater(len({str(names(fork.view().zone("hand", 1))) for fork in forks}), 1)

    def test_a_fork_with_a_seed_only_has_other_dice(self):
        fork = self.game.fork(seed=9)
        self.assertEqual(str(fork.view()), str(self.game.view()))
        self.assertNotEqual(play(fork, "coins").metrics, play(self.game, "coins").metrics)

    def test_a_save_opens_as_an_editor_may_have_left_it(self):
        save = self.game.save().replace("\n", "\r\n")
        for text in ("\ufeff" + save, save.encode("utf-8-sig"), save.encode("utf-16")):
            self.assertEqual(self.game.content.restore(text).hash, self.game.hash)

    def test_a_damaged_save_is_refused(self):
        for text in ("", "{}", self.game.save()[:200], b"\xff\0\0"):
            self.assertRaises(faro.DataError, self.game.content.restore, text)

    def test_what_a_save_loses_is_a_warning(self):
        mod = self.write_pack("more", "parlour", '{"stats": {"fame": 0}}')
        save = faro.load(PARLOUR, mods=[mod]).start().save()
        with self.assertWarnsRegex(UserWarning, "more") as caught:
            loaded(PARLOUR).restore(save)
        self.assertEqual(caught.filename, __file__)

    def test_the_command_verifies_a_replay_and_records_the_same(self):
        ours, theirs = self.folder / "ours.jsonl", self.folder / "theirs.jsonl"
        game = loaded("market").start(seed=7)
        with game.record(ours):
            play(game)
        run_command("verify", "market", ours)
        run_command(*"record market --bot eager --bot eager --seed 7 --out".split(), theirs)
        self.assertEqual(ours.read_text(), theirs.read_text())

    def test_an_exception_leaves_a_whole_replay_and_a_change_to_it_is_found(self):
        path = self.folder / "part.jsonl"
        with self.assertRaises(faro.IllegalMoveError), self.game.record(path):
            play(self.game, moves=3).apply("dance")
        play(self.game, moves=3)
        self.game.content.verify(path)
        lines = path.read_text().splitlines(keepends=True)
        lines[-2] = lines[-2].replace(json.loads(lines[-2])["hash"], "0" * 16)
        path.write_text("".join(lines))
        with self.assertRaises(faro.DataError) as caught:
            self.game.content.verify(path)
        self.assertEqual(caught.exception.line, len(lines) - 1)
