"""Makers of input of a given size, for past_limits.py, whose arguments it reads. Most write files
in the working folder, and give the arguments with which faro is to take them."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

FARO = sys.argv[1]
WINDOW = f"{FARO}-play"
MIB = 1 << 20
DATA = Path("data").absolute()
HELLO = {"op": "hello", "protocol": 1}
CHECK = ["check", "game"]
RECORD = ["record", "game", "--bot", "random", "--seed", "1", "--out", "run.jsonl"]


def run(arguments):
    """What was left in typed.txt is its input."""
    script = Path("typed.txt")
    text = script.read_text(encoding="utf-8") if script.exists() else ""
    script.unlink(missing_ok=True)
    return subprocess.run(
        arguments if arguments[0] in (WINDOW, sys.executable) else [FARO, *arguments],
        input=text,
        capture_output=True,
        text=True,
        check=False,
        env={**os.environ, "FARO_DATA": str(DATA)},
    )


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


def pack(rules, manifest=None, needs=None):
    """Writes the game, and gives the arguments that check it."""
    write(
        "game/pack.json",
        {
            "id": "game",
            "version": "1.0.0",
            "requires": {needs: "*"} if needs else {},
            **(manifest or {}),
        },
    )
    write("game/rules.json", rules)
    return CHECK


def names(count, value=None, stem="n"):
    return {f"{stem}{i}": {} if value is None else value for i in range(count)}


def card(**keys):
    return pack({"stats": {"gold": 0}, "cards": {"a": keys}})


def game(actions, rules=None, limits=None, move=None):
    """A game of one move, and the arguments that play it."""
    scene = {"moves": [{"id": "go", "do": [*actions, {"end_game": "player"}], **(move or {})}]}
    rules = {"stats": {"gold": 0}, "cards": {"a": {}}, "zones": {"pile": {}}, **(rules or {})}
    pack(
        {
            **rules,
            "scenes": {"main": scene, **rules.get("scenes", {})},
            "scenarios": {"s": {"scene": "main"}},
        },
        {"limits": limits or {}},
    )
    return RECORD


def sparse(name, size, arguments):
    game([])
    with open(name, "wb") as file:
        file.truncate(size)
    return arguments


def lua(text, arguments=CHECK):
    pack({})
    write("game/script.lua", text)
    return arguments


def many_lua_files(count):
    for i in range(count):
        write(f"game/s{i}.lua", "return {}")
    return pack({})


def deep_folder(depth):
    write("game/" + "d/" * depth + "empty.json", {})
    return pack({})


def csv(text):
    card()
    write("table.csv", text)
    return ["import", "game", "table.csv"]


def po(text):
    write("game/languages/de.po", text)
    return pack({})


def scenario(**keys):
    return pack(
        {
            "scenes": {"main": {"moves": {"go": {"do": []}}}},
            "scenarios": {"s": {"scene": "main", **keys}},
        }
    )


def enemy(moves):
    return pack({"enemies": {"e": {"max_hp": 1, "moves": moves}}}, needs="battler")


def layout(**keys):
    return pack({"layouts": {"l": keys}}, needs="runs")


def chain_of_scenes(count):
    scenes = {f"n{i}": {"enter": {"push_scene": f"n{i + 1}"}} for i in range(2, count)}
    scenes[f"n{count}"] = {"moves": {"go": {"do": {"end_game": "player"}}}}
    return game([{"push_scene": "n2"}], {"scenes": scenes})


def chain_of_stats(count):
    modifiers = {f"n{i}": f"n{i + 1}" for i in range(count)}
    rules = {"stats": {"gold": 0, **names(count + 1, 1)}, "players": {"p": {"modify": {}}}}
    rules["cards"] = {
        f"c{i}": {"modify": {stat: {"of": "owner", "add": amount}}}
        for i, (stat, amount) in enumerate(modifiers.items())
    }
    rules["zones"] = {"pile": {"in_play": True}}
    return game([{"create": "definitions(card)", "to": "pile"}, {"set": "gold", "to": "n0"}], rules)


def chain_of_lenders(count):
    rules = {
        "zones": {"pile": {"in_play": True}},
        "signals": {"rang": {}},
        "cards": {"a": {"on": {"rang": {"add": "gold"}}}, "b": {"borrow": "left"}},
    }
    return game(
        [
            {"create": "a", "to": "pile"},
            {"create": "b", "to": "pile", "times": count},
            {"emit": "rang"},
        ],
        rules,
    )


def flag(command, name, value):
    game([])
    return [command, "game", "--bot", "random", "--games", "1", "--seed", "1", name, str(value)]


def table(**keys):
    return pack({"stats": names(3, 0), "zones": {"pile": {}}, "tables": {"t": keys}})


def typed(text, *flags):
    """The arguments that play the game in the terminal, where this is typed."""
    write("typed.txt", text)
    return ["play", "game", "--text", "--seed", "1", *flags]


def hoard(mebibytes):
    """Saves a game whose lists take more than that, at 138 bytes for each item."""
    name = "a" * 100
    length = 16_000
    stats = names(mebibytes * MIB // 138 // length + 1, {"type": "list of card definition"})
    setup = [{"let": "cards", "be": f"map(range(1, {length}), {name})"}]
    setup += [{"set": stat, "to": "cards"} for stat in stats]
    scenes = {"main": {"moves": {"go": {"do": []}}}}
    scenarios = {"s": {"scene": "main", "setup": setup}}
    pack(
        {"cards": {name: {}}, "stats": stats, "scenes": scenes, "scenarios": scenarios},
        {"limits": {"cells": (len(stats) + 4) << 14}},
    )
    return typed("save large\n")


def long_replay(mebibytes):
    """Each step lists 200 events of more than 900 bytes."""
    fields = [f"{name}{'f' * 96}" for name in names(8)]
    ring = {"repeat": 200, "do": {"emit": "rang", **dict.fromkeys(fields, 1)}}
    moves = mebibytes * MIB // (200 * 800)
    go = [ring, {"add": "gold"}, {"end_game": "player", "if": f"gold > {moves}"}]
    rules = {"signals": {"rang": {"fields": fields}}, "stats": {"gold": 0}}
    pack(
        {
            **rules,
            "scenes": {"main": {"moves": {"go": {"do": go}}}},
            "scenarios": {"s": {"scene": "main"}},
        }
    )
    return RECORD


def changed_save(change):
    """Loads a save, which is changed first."""
    game([])
    run(typed("save kept\n"))
    path = next(DATA.rglob("kept.json"))
    save = json.loads(path.read_text(encoding="utf-8"))
    del save["checksum"]
    change(save)
    write(path, save)
    return ["play", "game", "--text", "--load", "kept"]


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def crowded_folder(command, count):
    game([])
    run(typed("save kept\ngo\n"))
    folder = next(DATA.rglob(command))
    for i in range(count):
        (folder / f"{i}.txt").touch()
    return [command, "game"]


def zipped(name):
    pack({})
    with zipfile.ZipFile("mod.zip", "w") as archive:
        archive.writestr("pack.json", json.dumps({"id": "mod", "version": "1.0.0"}))
        archive.writestr(name, "")
    return [*CHECK, "--mod", "mod.zip"]


def lua_call(body):
    game(["f"])
    write("game/script.lua", f"return {{actions = {{f = {{do_ = function() {body} end}}}}}}")
    return RECORD


def balance(*flags, options=0):
    game(
        [],
        {
            "stats": {**names(options, {"of": "game", "option": True})},
            "cards": {"a": {"values": {"v": 1}}},
        },
    )
    return ["balance", "game", "--bot", "random", *flags]


def served(*requests):
    game([])
    write("typed.txt", "".join(json.dumps(each) + "\n" for each in (HELLO, *requests)))
    return ["serve", "game"]


def crowd(count, card_keys):
    """So many cards in play, in a game with room for a few more entities."""
    rules = {"stats": {"gold": 0, **names(8, {"of": "player"})}, "cards": {"a": card_keys}}
    rules["zones"] = {"pile": {"in_play": True}}
    return game([{"create": "a", "to": "pile", "times": count}], rules, {"entities": count + 8})


def watched_stats(count):
    """One card modifies so many stats of every card, and listens for their changes."""
    stats = names(count, {"of": "card"})
    keys = {
        "modify": {stat: {"of": "any", "add": 1} for stat in stats},
        "on": {"stat_changed": [{"stat": stat, "of": "any", "do": []} for stat in stats]},
    }
    rules = {"stats": stats, "cards": {"a": {}, "b": keys}, "zones": {"pile": {"in_play": True}}}
    actions = [{"create": "a", "to": "pile", "times": 100}, {"create": "b", "to": "pile"}]
    return game(actions, rules, {"entities": 108})


def lua_chain(count):
    game([{"set": "gold", "to": f"dive({count})"}])
    body = "function(n) if n > 1 then return call.dive(n - 1) end return 1 end"
    write(
        "game/script.lua",
        f'return {{functions = {{dive = {{parameters = {{"n"}}, value = {body}}}}}}}',
    )
    return RECORD


def rule_test(copies):
    game([])
    test = {"name": "t", "position": {"pile": {"a": copies}}, "expect": {"gold": 0}}
    write("game/tests/t.json", {"tests": [test]})
    return ["test", "game"]


def lua_commands(count):
    actions = ", ".join(f"f{name} = {{do_ = function() act.{name}() end}}" for name in names(200))
    rest = " ".join(f"act.n{i}()" for i in range(200, count))
    lua(f"return {{actions = {{{actions}, f = {{do_ = function() {rest} end}}}}}}")
    return pack({"actions": names(count, {"do": []})})


def large_program(mebibytes):
    Path("programs").mkdir(exist_ok=True)
    pack_it = ["pack", "game", "--for", "windows", "--programs", "programs", "--into", "packed"]
    return sparse("programs/faro-play.exe", mebibytes * MIB + 1, pack_it)


def unfinished_games(count):
    """Begins one more game than that, and there is an autosave of each of the others."""
    scenario()
    run(typed("go\n"))
    first = next(DATA.rglob("autosave.json"))
    for number in range(2, count + 1):
        shutil.copy(first, first.with_stem(f"autosave-{number}"))
    return typed("go\n" * 20)


def stored_deck(level):
    card()
    write("deck.json", {"a": level})
    return ["stats", "game", "--deck", "deck.json"]


def exported(cards):
    pack({"cards": cards})
    return ["export", "game", "--out", "table.csv"]


def wide_table(columns):
    """Each value is a column, and so are the id, the kind and the file."""
    values = list(names(columns - 3))
    parts = [values[i : i + 200] for i in range(0, len(values), 200)]
    return exported({f"c{part[0]}": {"values": dict.fromkeys(part, 1)} for part in parts})


def endless_bots(_):
    scenario()
    write("typed.txt", f"{json.dumps(HELLO)}\n{json.dumps({'op': 'start', 'bots': ['random']})}\n")
    return ["serve", "game"]


def encoded(actions):
    """Each move can pick any card. Only programs make encoders, so this calls the library."""
    move = {"pick": {"name": "card", "from": "pile"}, "do": []}
    scenes = {"main": {"moves": names(actions // 4096 + 1, move, "m")}}
    rules = {"cards": names(4096), "zones": {"pile": {}}, "scenes": scenes}
    pack({**rules, "scenarios": {"s": {"scene": "main"}}})
    code = f"""
import os, sys
os.environ["FARO_LIBRARY"] = {str(Path(FARO).with_name("libfaro.so"))!r}
sys.path.insert(0, {str(Path(sys.argv[2], "tools/python"))!r})
import faro
report = faro._errors.Report()
if not faro._c.encoder_create(faro.load("game")._registry, None, report):
    report.refuse_arguments()
"""
    return [sys.executable, "-B", "-c", code]


def window_file(name, size, start=b""):
    """Shows a game that has a file of this size."""
    game([])
    path = Path("game", name)
    path.parent.mkdir(parents=True)
    path.write_bytes(start)
    os.truncate(path, size)
    return window()


def window(*flags):
    return [WINDOW, "game", "--seed", "1", "--screenshot", "picture.png", *flags]
