"""Gives faro input at each limit of docs/limits.md, which it must take, and just past it, which it
must refuse with a message that has the page's figure. Run as `past_limits.py FARO CHECKOUT` in an
empty folder; it prints what goes otherwise. With a third argument, `all`, it also tries what takes
seconds, hundreds of megabytes of disk, or the window."""

import shutil
import sys
from pathlib import Path

from limits_page import figures_of, settable_of
from sized_inputs import (
    CHECK,
    DATA,
    MIB,
    balance,
    card,
    chain_of_lenders,
    chain_of_scenes,
    chain_of_stats,
    changed_save,
    crowd,
    crowded_folder,
    csv,
    deep_folder,
    encoded,
    endless_bots,
    enemy,
    exported,
    flag,
    game,
    hoard,
    large_program,
    layout,
    long_replay,
    lua,
    lua_call,
    lua_chain,
    lua_commands,
    many_lua_files,
    names,
    nested,
    pack,
    po,
    rule_test,
    run,
    scenario,
    served,
    sparse,
    stored_deck,
    table,
    typed,
    unfinished_games,
    watched_stats,
    wide_table,
    window,
    window_file,
    zipped,
)

PAGE = (Path(sys.argv[2]) / "docs/limits.md").read_text(encoding="utf-8")
FIGURES = figures_of(PAGE)
SETTABLE = settable_of(PAGE)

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
    ("LEVEL_LIMIT", stored_deck, "to #"),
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
    (
        "MAX_PICKS_IN_A_MOVE - 1",
        lambda n: game([{"repeat": n, "do": {"choose": "[1, 2]", "as": "n"}}]),
        "more than # picks",
    ),
    (
        "FARO_MOVE_TEXT_SIZE - 1",
        lambda n: served({"op": "start"}, {"op": "apply", "game": 1, "move": "a" * n}),
        "ok:at most #",
    ),
    (
        "option_text.c ITEM_SIZE - 1",
        lambda n: flag("sim", "--option", "a" * n + "=1"),
        "longer than # bytes",
    ),
    (
        "MAX_PLAYOUT_MOVES",
        lambda n: scenario(evaluation={"value": 1, "playout": "eager", "moves": n}),
        "to #",
    ),
    ("test_compiler.c MAX_COPIES", rule_test, "to #"),
    (
        'map.json: "max": #, "constant": true, "description": "The walks',
        lambda n: layout(paths=n),
        "at most #",
    ),
    (
        "FARO_MAX_WIDGETS",
        lambda n: table(widgets=[{"stat": "n0", "at": [0, 0, 99, 99]}] * n),
        "at most # widgets",
    ),
    ("FARO_MAX_SORTS", lambda n: table(sorts=["n0"] * n), "at most # stats"),
    (
        "MOST_TEXT_SIZE",
        lambda n: table(widgets=[{"stat": "n0", "size": n, "at": [0, 0, 99, 99]}]),
        "to #",
    ),
    ("MAX_TAKES", lambda n: pack({"theme": {"sounds": {"hit": ["a"] * n}}}), "at most # files"),
    ("MAX_FONTS", lambda n: pack({"theme": {"fonts": {"body": ["a"] * n}}}), "at most # fonts"),
    ("PATH_LENGTH_LIMIT", lambda n: zipped("a" * n), "longer than # bytes"),
    ("DISK_PATH_SIZE - 1", lambda n: game([]) and ["verify", "game", "a/" * (n // 2)], "too long"),
    ("DIGIT_LIMIT", lambda n: pack({}, {"version": "1" * n + ".0.0"}), "# digits"),
    ("CSV_TITLE_LIMIT", lambda n: csv("title\n" * (n - 1) + "id,cost\n"), "first # lines"),
    ("JSON_MEBIBYTE_LIMIT", lambda n: hoard(n - 1), "ok:would be larger than # MiB"),
    (
        "SAVED_ENTITY_LIMIT",
        lambda n: changed_save(lambda save: save.update(entities=[0] * n)),
        "at most # entities",
    ),
    (
        "SAVED_COUNT_LIMIT",
        lambda n: changed_save(lambda save: save["flow"].update(moves=n)),
        "to #",
    ),
    (
        "SAVED_DEPTH_LIMIT",
        lambda n: changed_save(lambda save: save["entities"][0].update(deep=nested(n))),
        "more than # deep",
    ),
    (
        "STORED_PACK_LIMIT",
        lambda n: changed_save(lambda save: save.update(packs=save["packs"][:1] * n)),
        "at most # packs",
    ),
    (
        "MAX_PICKS_IN_A_MOVE - 1",
        lambda n: changed_save(lambda save: save.update(steps=[0] * (n + 1))),
        "a save holds at most",
    ),
    ("FARO_SAVE_NAME_SIZE - 1", lambda n: game([]) and typed(f"save {'a' * n}\n"), "ok:# bytes"),
    (
        "MAX_PLURAL_FORMS",
        lambda n: po(f'msgid ""\nmsgstr "Plural-Forms: nplurals={n}; plural=0;\\n"\n'),
        "ok:from 1 to #",
    ),
    (
        "MAX_HEADER_LENGTH",
        lambda n: po(f'msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural={"0" * n};\\n"\n'),
        "ok:at most # bytes",
    ),
    (
        "MAX_TRANSLATION",
        lambda n: (
            po(f'msgctxt "card game:a"\nmsgid "Hit."\nmsgstr "{"b" * n}"\n')
            and card(description="Hit.")
        ),
        "ok:longer than # bytes",
    ),
    (
        "MAX_ARGUMENTS",
        lambda n: po(f'#, c-format\nmsgid "{"%d" * (n - 1)}"\nmsgstr "{"%d" * n}"\n'),
        "ok:one placeholder too many",
    ),
    (
        "SCRIPT_CALL_MEBIBYTE_LIMIT",
        lambda n: lua_call(
            f"local s = ('a'):rep(4000) for i = 1, {n * 256} do local t = s .. i end"
        ),
        "more than # MiB",
    ),
    (
        "SCRIPT_BLOCK_KIBIBYTE_LIMIT",
        lambda n: lua(f"local t = {{}} for i = 1, {n * 64} do t[i] = i end return {{}}"),
        "# KiB",
    ),
    (
        "SCRIPT_VALUE_LIMIT",
        lambda n: lua(f"local function f(...) end f(table.unpack({{}}, 1, {n})) return {{}}"),
        "more than # values",
    ),
    (
        "MODULE_FUNCTION_LIMIT",
        lambda n: lua("return {" + "".join(f"{name} = function() end," for name in names(n)) + "}"),
        "at most # of them",
    ),
    (
        "MAX_KEPT_GAMES",
        lambda n: balance("--games", "1000000", "--sweep", "card/a/values.v=1..5"),
        "limit of #",
    ),
    (
        "MAX_FACTORS",
        lambda n: balance(*(f"--by={name}=1,2" for name in names(n)), options=n),
        "at most # options",
    ),
    (
        "MAX_COMBINATIONS",
        lambda n: balance("--by=n0=" + ",".join(map(str, range(n))), options=1),
        "at most # combinations",
    ),
    (
        "FARO_BALANCE_MAX_SWEEP",
        lambda n: balance("--sweep", f"card/a/values.v=1..{n}"),
        "at most # values",
    ),
    (
        "MOST_MILLISECONDS",
        lambda n: served({"op": "start"}, {"op": "advise", "game": 1, "milliseconds": n}),
        "ok:to #",
    ),
    (
        "MAX_CHANNELS - 1",
        lambda n: pack(
            {"signals": names(n), "cards": {f"c{name}": {"on": {name: []}} for name in names(n)}}
        ),
        "at most # different",
    ),
    ("LINES_PER_ENTITY", watched_stats, "too many stats are modified at once"),
    ("MAX_NESTING / VISIT_NESTING", lua_chain, "call each other more than"),
    ("MODULE_COMMAND_LIMIT", lua_commands, "at most # actions"),
    (
        "HOOKS_PER_ENTITY",
        lambda n: crowd(100, {"on": {"created": [{"priority": 1, "do": []}] * n}}),
        'the limit "entities"',
    ),
    (
        "state.h: limits.steps * #",
        lambda n: game(
            [{"repeat": n, "do": {"set": "gold", "to": "sum(range(1, 1000), it)"}}],
            limits={"steps": 1000},
        ),
        'the limit "steps"',
    ),
    ("MOST_BOT_MOVES", endless_bots, "ok:have made # moves in a row"),
    ("CSV_COLUMN_LIMIT", wide_table, "more than # columns"),
    (
        "CSV_CELL_LIMIT",
        lambda n: exported({"a": {"tags": list(names(n // 90, stem="t" * 90))}}),
        "a cell of more than # bytes",
    ),
]

# These are tried only with `all`.
COSTLY = [
    ("REPLAY_MEBIBYTE_LIMIT", long_replay, "is written, but it is larger than # MiB"),
    ("CSV_ROW_LIMIT", lambda n: exported(names(n)), "more than # rows"),
    (
        "CSV_MEBIBYTE_LIMIT",
        lambda n: exported(names(n * MIB // 2000, {"description": "a" * 2000})),
        "would have more than # MiB",
    ),
    ("MOST_NAMES", encoded, "more than # features or actions"),
    ("READ_LIMIT >> 20", lambda n: large_program(n - 1), "larger than # MiB"),
    ("AUTOSAVE_LIMIT", lambda n: unfinished_games(n - 1), "all # autosaves"),
    ("FOLDER_ENTRY_LIMIT", lambda n: crowded_folder("saves", n), "more than # files"),
    ("MOST_FILES", lambda n: crowded_folder("replays", n), "more than # files"),
    (
        "PO_ENTRY_LIMIT",
        lambda n: po("".join(f'msgid "{name}"\nmsgstr "b"\n' for name in names(n))),
        "ok:at most # entries",
    ),
    (
        "FARO_MAX_REQUEST_SIZE >> 20",
        lambda n: served("a" * ((n - 1) * MIB)),
        f"ok:at most {FIGURES['FARO_MAX_REQUEST_SIZE >> 20'] * MIB} bytes",
    ),
    ("terminal/arguments.h MAX_MODS", lambda n: window(*["--mod", "a"] * n), "at most #"),
    ("terminal/arguments.h MAX_OPTIONS", lambda n: window(*["--option", "a=1"] * n), "at most #"),
    (
        "terminal/arguments.h MAX_STEPS",
        lambda n: game([]) and window(*["--key", "a"] * n),
        "at most # of",
    ),
    (
        "fast_forward.c MOST_MOVES",
        lambda n: scenario() and window("--bot", "random", "--until", "end"),
        "after # moves",
    ),
    (
        "MAX_FILE_MEGABYTES",
        lambda n: window_file("art/scenes/table.png", (n - 1) * MIB + 1),
        "ok:larger than # M",
    ),
    (
        "MAX_SVG_MEGABYTES",
        lambda n: window_file("art/scenes/table.svg", (n - 1) * MIB + 1),
        "ok:at most # M",
    ),
    (
        "pixels.h MAX_SIDE",
        lambda n: window_file(
            "art/scenes/table.png",
            99,
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + n.to_bytes(4, "big") + b"\0\0\0\1",
        ),
        "ok:the most is # a side",
    ),
    ("FARO_UI_MAX_SIZE", lambda n: game([]) and window("--size", f"{n}x720"), "to #"),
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
    """With no message, the input must be taken. After one that begins with "ok:", faro goes on."""
    shutil.rmtree("game", ignore_errors=True)
    shutil.rmtree(DATA, ignore_errors=True)
    done = run(make(size))
    said = done.stdout + done.stderr
    statuses = (1, 2) if message and not message.startswith(("warning", "ok:")) else (0,)
    is_right = done.returncode in statuses and (message or "").removeprefix("ok:") in said
    if not is_right:
        print(f"{name} at {size}: status {done.returncode}, not {message or 'taken'}: {said[:400]}")
    return is_right


def outcomes():
    for source, make, _ in BOTH_SIDES:
        yield attempt(source, make, FIGURES[source])
    for source, make, message in (
        BOTH_SIDES + ONLY_PAST + (COSTLY if sys.argv[3:] == ["all"] else [])
    ):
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
