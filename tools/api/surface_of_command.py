"""What the built command offers: its flags, JSON, replies and built-in names."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from surface_of_code import Flag, window_flags

# Each prints JSON. They run in order, in one folder, on the games of tests/formats.
RUNS = """check caravan
show caravan mule
export caravan --out cards.csv
import trek version_1/trek_cards.csv --dry-run
translate caravan --out text.pot
test trek --mod trek_mod
fuzz caravan --games 1 --seed 1 --max-moves 5
stats larder --take broth --explain
sim caravan --bot random --games 2 --seed 1
merge version_1/trek_part.json
balance trek --bot random --games 2 --pairs 2 --seed 1 --threads 1
coverage caravan --bot random --games 1
record caravan --bot random --seed 1 --out made.jsonl
verify caravan version_1/replay.jsonl
verify caravan version_1/replay_with_details.jsonl --mod fodder
trace caravan version_1/replay.jsonl
diff caravan version_1/replay.jsonl version_1/replay_from_save.jsonl
saves caravan
replays caravan
profile career
mods trek --mod trek_mod"""

KEPT = {
    "save.json": "caravan/saves/one.json",
    "replay.jsonl": "caravan/replays/2001-01-01-000000-000-0000000000000000.jsonl",
    "profile.json": "career/profile.json",
}
# A mod under which the replays of caravan differ.
FODDER = {
    "pack.json": {"id": "fodder", "version": "1.0.0", "requires": {"caravan": "*"}},
    "patch.json": {"patches": [{"card": "mule", "set": {"on.arrived.amount": 2}}]},
}

ALL = ["view", "texts", "moves", "events"]
REQUESTS: list[dict[str, Any]] = [
    {"op": "hello"},
    {"op": "start", "scenario": "melee", "seed": 1, "with": ALL},
    {"op": "moves", "game": 1},
    {"op": "check", "game": 1, "index": 0},
    {"op": "advise", "game": 1, "playouts": 2},
    {"op": "describe", "game": 1, "entity": 2},
    {"op": "save", "game": 1},
    {"op": "fork", "game": 1},
    {"op": "apply", "game": 1, "move": "no such move"},
    {"op": "start", "scenario": "camp", "seed": 1},
    {"op": "apply", "game": 3, "move": "leave"},
    {"op": "definitions", "name": "jab"},
    *({"op": "names", "category": each} for each in ("stat", "zone", "move", "scenario")),
]

# The keys of these objects are names in content. In the second sort, so is the shape of the values.
BY_NAME = {"metrics", "explain", "kinds"}
OF_CONTENT = {"stats", "fields", "variables", "options", "details", "value", "results"}
# What a balance report finds or leaves unknown goes by its figures, which are not promised.
BY_CHANCE = re.compile(r"json balance \.report\.(findings\[|.*: null)")


@dataclass
class Command:
    program: Path
    checkout: Path
    folder: Path  # an empty one to work in

    def __post_init__(self) -> None:
        shutil.copytree(self.checkout / "tests/formats", self.folder, dirs_exist_ok=True)
        for sample, place in KEPT.items():
            (self.folder / "data" / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.folder / "version_1" / sample, self.folder / "data" / place)
        (self.folder / "fodder").mkdir()
        for name, content in FODDER.items():
            (self.folder / "fodder" / name).write_text(json.dumps(content), "utf-8")

    def run(self, *words: str, requests: str = "") -> str:
        places = {"FARO_DATA": str(self.folder / "data"), "FARO_EXTERNAL": str(self.folder)}
        done = subprocess.run(
            [self.program, *words],
            input=requests,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=os.environ | places,
            check=False,
        )
        if done.returncode not in (0, 1) or not done.stdout:
            raise LookupError(f"faro {' '.join(words)} failed: {done.stderr}")
        return done.stdout


def flag_lines(flags: list[Flag]) -> Iterator[str]:
    """A flag takes the same sort of value wherever it is. One in lower case is an example."""
    first: dict[str, Flag] = {}
    for flag in flags:
        other = first.setdefault(flag.name, flag)
        if flag.value != other.value and not (flag.value.islower() and other.value):
            raise LookupError(
                f"{flag.name} takes {other.value or 'nothing'} in {other.program}, "
                f"but {flag.value or 'nothing'} in {flag.program}; give one of them another name"
            )
        yield f"command {flag.program} {flag.name}{' VALUE' if flag.value else ''}"


def flag_surface(faro: Command) -> Iterator[str]:
    listed = faro.run("--help").split("Commands:\n")[1].split("\n\n")[0]
    flags: list[Flag] = []
    for name in re.findall(r"^  (\w+)", listed, re.MULTILINE):
        page = faro.run(name, "--help")
        required = re.findall(r"(?<!\[)--[\w-]+", page.split("\n\n")[0])
        yield " ".join(["command faro", name, "needs", *(required or ["no flag"])])
        found = re.findall(r"^  (--[\w-]+)(?: (\S+))?", page, re.MULTILINE)
        flags += (Flag(f"faro {name}", flag, value) for flag, value in found)
    yield from flag_lines([*flags, *window_flags(faro.checkout)])


def shape_of(value: object, path: str) -> Iterator[str]:
    if isinstance(value, dict):
        last = path.rsplit(".", maxsplit=1)[-1]
        for key, each in value.items() if last not in OF_CONTENT else []:
            yield from shape_of(each, f"{path}.{'*' if last in BY_NAME else key}")
    elif isinstance(value, list):
        for each in value:
            yield from shape_of(each, f"{path}[]")
    kinds = {bool: "boolean", str: "string", list: "list", dict: "object", type(None): "null"}
    yield f"{path}: {kinds.get(type(value), 'number')}"


def json_surface(faro: Command) -> Iterator[str]:
    for words in map(str.split, RUNS.split("\n")):
        shape = shape_of(json.loads(faro.run(*words, "--json")), f"json {words[0]} ")
        yield from (line for line in shape if not BY_CHANCE.match(line))
    replies = faro.run("serve", "bout", requests="\n".join(map(json.dumps, REQUESTS)))
    for request, reply in zip(REQUESTS, replies.splitlines(), strict=True):
        yield from shape_of(json.loads(reply), f"protocol {request['op']} gives ")


def signature_surface(reference: str) -> Iterator[str]:
    """A signature is one line: a new parameter or field would hide a mod's name of the same."""
    for section in reference.split("\n## ")[1:]:
        title = section.split("\n")[0].lower()
        for entry in section.split("\n### ")[1:] if title in ("actions", "functions") else []:
            tables = [
                ", ".join(re.findall(r"^\| `([^`]*)`", table, re.MULTILINE))
                for table in entry.split("| result |")
            ]
            name = entry.split("`")[1]
            yield f"signature {title[:-1]} {name}({') -> ('.join(tables)})"
        rows = re.findall(r"^\| `([^`]*)` \| (.*?) ?(?<!\\)\|", section, re.MULTILINE)
        for name, shape in rows if title in ("signals", "stats", "zones", "moves") else []:
            yield f"signature {title[:-1]} {name}({shape.replace('`', '')})"


def built_in_surface(faro: Command) -> Iterator[str]:
    pack = str(faro.checkout / "tools/names/pack")
    for constant, name in re.findall(r'#define (FARO_\w+) "(.*)"', faro.run("names", pack)):
        yield f"name {name} {constant}"
    yield from signature_surface(faro.run("reference", pack))
    for name, parameters in re.findall(
        r'^run\["(.*)"\] = function(\(.*\))', faro.run("annotations", pack), re.MULTILINE
    ):
        yield f"signature field {name}{parameters}"
