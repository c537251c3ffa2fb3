"""Gives faro input at each limit of docs/limits.md, which it must take, and just past it, which it
must refuse with a message that has the page's figure. Run as `past_limits.py FARO CHECKOUT` in an
empty folder; it prints what goes otherwise."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from limits_page import figures_of, settable_of

FARO = sys.argv[1]
PAGE = (Path(sys.argv[2]) / "docs/limits.md").read_text(encoding="utf-8")
FIGURES = figures_of(PAGE)
SETTABLE = settable_of(PAGE)
MIB = 1 << 20
CHECK = ["check", "game"]
RECORD = ["record", "game", "--bot", "random", "--seed", "1", "--out", "run.jsonl"]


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


# The figure's source, what makes input of a size, and the message, with # for the figure.
BOTH_SIDES = [
    (
        "MAX_SLOTS_IN_A_ZONE",
        lambda n: pack(
            {
                "zones": {
                    "z": {
                        "rows": 32 if n % 32 == 0 else 25,
                        "columns": n // (32 if n % 32 == 0 else 25),
                    }
                }
            }
        ),
        "up to # slots",
    ),
    ("zone_compiler.c MAX_SIDE", lambda n: pack({"zones": {"z": {"slots": n}}}), "to #"),
    ("MAX_VALUES", lambda n: card(values=names(n, 1)), "at most # values"),
    (
        "MAX_ABILITIES",
        lambda n: card(on={"created": [{"priority": 1, "do": {"add": "gold"}}] * n}),
        "at most # abilities",
    ),
    ("MAX_LEVEL", lambda n: card(max_level=n), "to #"),
    ("PRIORITY_LIMIT", lambda n: card(on={"created": {"priority": n, "do": []}}), "to #"),
    ("MAX_NAME_LENGTH", lambda n: pack({"cards": {"a" * n: {}}}), "1 to # letters"),
    ("MAX_DESCRIPTION", lambda n: card(description="a" * n), "at most # bytes"),
    (
        "FARO_MAX_FIELDS",
        lambda n: pack({"signals": {"s": {"fields": list(names(n))}}}),
        "at most # entries",
    ),
    (
        "MAX_RESULTS",
        lambda n: pack({"actions": {"a": {"results": list(names(n)), "do": []}}}),
        "at most # entries",
    ),
    (
        "FARO_MAX_PICKS",
        lambda n: pack(
            {
                "scenes": {
                    "s": {
                        "moves": {
                            "m": {
                                "pick": [{"name": name, "from": "[1]"} for name in names(n)],
                                "do": [],
                            }
                        }
                    }
                }
            }
        ),
        "at most # picks",
    ),
    ("FARO_MAX_SEATS", lambda n: scenario(players=n), "to #"),
    ("FARO_MAX_METRICS - 1", lambda n: scenario(metrics=names(n, 1)), "up to # metrics"),
    (
        "MAX_BRANCHES",
        lambda n: pack({"actions": {"a": {"do": {"random": [{"do": []}] * n}}}}),
        "at most # branches",
    ),
    (
        "MAX_LIST_LENGTH",
        lambda n: pack(
            {"cards": {"a": {}}, "actions": {"b": {"do": {"create": {"a": n}, "to": "deck"}}}}
        ),
        "#",
    ),
    (
        "MAX_EXPRESSION_LENGTH",
        lambda n: pack({"functions": {"f": "1" + " " * (n - 4) + "+ 1"}}),
        "at most # bytes",
    ),
    (
        "MAX_EXPRESSION_DEPTH",
        lambda n: pack({"functions": {"f": "abs(" * (n - 1) + "1" + ")" * (n - 1)}}),
        "more than # deep",
    ),
    (
        "MAX_FUNCTION_DEPTH",
        lambda n: pack(
            {"functions": {f"n{i:03}": f"n{i + 1:03}" if i + 1 < n else "1" for i in range(n)}}
        ),
        "more than # functions",
    ),
    (
        "creatures.c MAX_MOVES",
        lambda n: enemy([{"id": name, "do": []} for name in names(n)]),
        "at most # entries",
    ),
    (
        "creatures.c MAX_MOVES",
        lambda n: enemy([{"id": "m", "do": [], "next": ["m"] * n}]),
        "at most # entries",
    ),
    ("MAX_HEIGHT", lambda n: layout(height=n), "at most #"),
    ("MAX_WIDTH", lambda n: layout(width=n), "at most #"),
    ("MAX_RULES", lambda n: layout(rules=[{"id": name} for name in names(n)]), "at most # entries"),
    ("MAX_SPEECH_BYTES", lambda n: pack({"actions": {"a": {"do": {"say": "a" * n}}}}), "# bytes"),
    ("MAX_HINT_BYTES", lambda n: pack({"hints": {"h": {"description": "a" * n}}}), "# bytes"),
    ("PACK_DEPTH_LIMIT", deep_folder, "more than # deep"),
    ("PACK_ID_LENGTH_LIMIT", lambda n: pack({}, {"id": "a" * n}), "up to #"),
    ("PACK_PRIORITY_LIMIT", lambda n: pack({}, {"priority": n}), "to #"),
    (
        "PO_TEXT_LIMIT",
        lambda n: po(f'msgid "a"\nmsgstr "{"b" * n}"\n'),
        "warning: a text can be at most # bytes",
    ),
    ("KIBIBYTE_LIMIT", lambda n: lua("return {}".ljust(n << 10)), "more than # KiB"),
    ("MAX_SCENE_DEPTH", chain_of_scenes, "more than # scenes deep"),
    ("MAX_NESTING", chain_of_stats, "more than # others"),
    ("MAX_BORROWS", chain_of_lenders, "more than # lenders"),
    ("FARO_MAX_THREADS", lambda n: flag("sim", "--threads", n), "to #"),
]

# Input at these limits takes too long to be worth it, or depends on more than the limit.
ONLY_PAST = [
    ("MAX_KINDS - 1", lambda n: pack({"kinds": names(n)}), "at most # kinds"),
    ("MAX_PLACES - 1", lambda n: pack({"zones": names(n)}), "at most # zones"),
    (
        "JSON_MEBIBYTE_LIMIT",
        lambda n: sparse("game/large.json", (n - 1) * MIB + 1, CHECK),
        "larger than # MiB",
    ),
    (
        "ZIP_MEBIBYTE_LIMIT",
        lambda n: sparse("mod.zip", (n - 1) * MIB + 1, [*CHECK, "--mod", "mod.zip"]),
        "larger than # MiB",
    ),
    (
        "REPLAY_MEBIBYTE_LIMIT",
        lambda n: sparse("run.jsonl", (n - 1) * MIB + 1, ["verify", "game", "run.jsonl"]),
        "larger than # MiB",
    ),
    (
        "CSV_MEBIBYTE_LIMIT",
        lambda n: sparse("table.csv", (n - 1) * MIB + 1, ["import", "game", "table.csv"]),
        "larger than # MiB",
    ),
    (
        "PO_MEBIBYTE_LIMIT",
        lambda n: po("") and sparse("game/languages/de.po", (n - 1) * MIB + 1, CHECK),
        "warning: the file is larger than # MiB",
    ),
    ("NODE_DEPTH_LIMIT", lambda n: pack("[" * n + "]" * n), "more than # deep"),
    (
        "SCRIPT_STRING_LIMIT",
        lambda n: lua(f"local text = string.rep('a', {n + 64}) return {{}}"),
        "more than # bytes",
    ),
    ("CSV_COLUMN_LIMIT", lambda n: csv("id" + ",a" * (n - 1) + "\n"), "more than # columns"),
    ("stat_compiler.c MAX_SLOTS - 1", lambda n: pack({"stats": names(n, 0)}), "at most # stats"),
    ("FILES_PER_PACK", many_lua_files, "at most # Lua files"),
    ("SCRIPT_STEP_LIMIT", lambda n: lua(f"for i = 1, {n} do end return {{}}"), "more than # steps"),
    (
        "SCRIPT_DEPTH_LIMIT",
        lambda n: lua(
            f"local function f(n) return n > 0 and 1 + f(n - 1) or 0 end f({n}) return {{}}"
        ),
        "more than # deep",
    ),
    (
        "SCRIPT_LOAD_MEBIBYTE_LIMIT",
        lambda n: lua(
            f"local s = ('a'):rep(4000) for i = 1, {n * 256} do local t = s .. i end return {{}}"
        ),
        "more than # MiB",
    ),
    (
        "FARO_MAX_PLAYOUTS",
        lambda n: (
            game([]) and ["sim", "game", "--games", "1", "--seed", "1", "--bot", f"search:{n}"]
        ),
        "#",
    ),
    (
        "FARO_BALANCE_MAX_GAMES",
        lambda n: game([]) and ["balance", "game", "--bot", "random", "--games", str(n)],
        "#",
    ),
    ("FARO_MAX_RANGES", lambda n: flag("sim", "--part", f"1/{n}"), "up to #"),
]

# A key of "limits", and a move that needs as many of it, or a few more.
RUNAWAYS = [
    ("entities", lambda n: game([{"create": "a", "to": "pile", "times": n}])),
    ("cells", lambda n: game([{"set": "gold", "to": f"sum(range(1, {2 * n}))"}])),
    ("depth", lambda n: game(["dive"], {"actions": {"dive": {"do": ["dive", {"add": "gold"}]}}})),
    ("steps", lambda n: game([{"repeat": n + 1, "do": {"add": "gold"}}])),
    ("legal_moves", lambda n: game([], move={"pick": {"name": "n", "from": f"range(0, {n})"}})),
]


def attempt(name, make, size, message=None):
    """With no message, the input must be taken."""
    shutil.rmtree("game", ignore_errors=True)
    done = subprocess.run([FARO, *make(size)], capture_output=True, text=True, check=False)
    said = done.stdout + done.stderr
    statuses = (1, 2) if message and not message.startswith("warning") else (0,)
    is_right = done.returncode in statuses and (message or "") in said
    if not is_right:
        print(f"{name} at {size}: status {done.returncode}, not {message or 'taken'}: {said[:400]}")
    return is_right


def outcomes():
    for source, make, _ in BOTH_SIDES:
        yield attempt(source, make, FIGURES[source])
    for source, make, message in BOTH_SIDES + ONLY_PAST:
        yield attempt(source, make, FIGURES[source] + 1, message.replace("#", str(FIGURES[source])))
    for key, make in RUNAWAYS:
        usual = SETTABLE[key][1]
        yield attempt(key, make, usual, f'the limit "{key}" is {usual}')
    for key, (least, _, most) in SETTABLE.items():
        yield attempt(
            key, lambda n, key=key: pack({}, {"limits": {key: n}}), most + 1, f"{least} to {most}"
        )


if __name__ == "__main__":
    sys.exit(not all(list(outcomes())))
