"""What the sources offer to programs: the C headers, the Python package, and a few tables in C."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeGuard

from header_reader import COMMENT, Declaration, read_header

# A constant or an array of this sort may grow, since programs use it by its name or its size.
BOUND = re.compile(r"_(MAX|LIMIT|SIZE|COUNT|VERSION)(_|$)")
TYPE_WORDS = {"void", "char", "int", "unsigned", "bool", "float", "double", "..."}


class Flag(NamedTuple):
    program: str
    name: str
    value: str  # as its help shows that; empty if it takes none


def without_parameter_names(code: str) -> str:
    def strip(found: re.Match[str]) -> str:
        return found[0] if found[1] in TYPE_WORDS else ""

    named = r"(?<=[\w*]) ?\b(?<!\(\*)(?<=[ *])(\w+)(?=(?:\[\w*\])?[,)])"
    return re.sub(named, strip, code)


def enumerators(name: str, body: str) -> Iterator[str]:
    values: dict[str, int] = {}
    value = -1
    for item in body.split(", "):
        member, _, given = item.strip().partition(" = ")
        terms = given.split(" + ") if given else [str(value + 1)]
        known = [values[each] if each in values else ast.literal_eval(each) for each in terms]
        value = values[member] = sum(ord(each) if isinstance(each, str) else each for each in known)
        yield f"{name} {member} {'>=' if member.endswith('_COUNT') else '='} {value}"


def fields(name: str, body: str) -> Iterator[str]:
    for index, each in enumerate(filter(None, map(str.strip, body.split(";")))):
        each = re.sub(r"\[(\d+)\]$", r"[] >= \1", without_parameter_names(each))
        yield f"{name} field {index}: {each}"


def declared(item: Declaration) -> Iterator[str]:
    code = " ".join(COMMENT.sub("", item.code).replace("\\\n", "").split()).replace("( ", "(")
    if macro := re.fullmatch(r"#define (\w+)(\([^)]*\))? ?(.*)", code):
        if macro[2] or macro[1] == "FARO_VERSION":
            yield f"macro {macro[1]}{macro[2] or ''}"
        else:
            grows = BOUND.search(macro[1]) and macro[3].isdigit()
            yield f"macro {macro[1]} {'>=' if grows else '='} {macro[3]}"
    elif block := re.fullmatch(r"(?:typedef )?(enum|struct) (\w* ?)\{(.*)\} ?\w*;", code):
        members = enumerators if block[1] == "enum" else fields
        yield from members(f"{block[1]} {block[2]}".strip(), block[3])
    elif not code.startswith(("#", "struct ")):
        yield without_parameter_names(re.sub(r" FARO_GIVES_FORMAT\(\d\)", "", code))[:-1]


def c_surface(checkout: Path) -> Iterator[str]:
    for path in (checkout / "engine/include/faro").glob("*.h"):
        for name in re.findall(r'^#include [<"](.*)[>"]', path.read_text("utf-8"), re.MULTILINE):
            yield f"c {path.name} includes {name}"
        for item in read_header(path).declarations():
            yield from (f"c {path.name} {line}" for line in declared(item))


def callable_surface(name: str, function: ast.FunctionDef) -> Iterator[str]:
    """The required parameters are one line, so that only optional ones can be added."""
    given = function.args
    if any(ast.unparse(each).endswith("property") for each in function.decorator_list):
        yield name
        return
    places = [each.arg for each in given.posonlyargs + given.args if each.arg != "self"]
    first_optional = len(places) - len(given.defaults)
    keywords = list(zip(given.kwonlyargs, given.kw_defaults, strict=True))
    required = places[:first_optional] + ([f"*{given.vararg.arg}"] if given.vararg else [])
    required += [f"{each.arg}=" for each, default in keywords if not default]
    yield f"{name}({', '.join(required)})"
    for index, usual in enumerate(given.defaults, first_optional):
        yield f"{name} parameter {index}: {places[index]}={ast.unparse(usual)}"
    for each, default in keywords:
        if default:
            yield f"{name} keyword {each.arg}={ast.unparse(default)}"


def class_surface(name: str, definition: ast.ClassDef) -> Iterator[str]:
    yield f"{name} class"
    yield from (f"{name} is a {ast.unparse(base)}" for base in definition.bases)
    members = {each.attr for each in ast.walk(definition) if is_own_attribute(each)}
    for each in definition.body:
        if isinstance(each, ast.AnnAssign):
            members.add(ast.unparse(each.target))
        elif isinstance(each, ast.FunctionDef) and is_offered(name, each.name):
            yield from callable_surface(f"{name}.{each.name}", each)
    yield from (f"{name}.{each}" for each in members if not each.startswith("_"))


def is_own_attribute(node: ast.AST) -> TypeGuard[ast.Attribute]:
    stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    return stored and ast.unparse(node).startswith("self.") and ast.unparse(node).count(".") == 1


def is_offered(owner: str, method: str) -> bool:
    """Of the classes in `faro` itself, only the package makes instances."""
    if method == "__init__":
        return owner.count(".") > 1
    return not method.startswith("_") or method in ("__getitem__", "__reduce__", "__str__")


def python_surface(checkout: Path) -> Iterator[str]:
    package = checkout / "tools/python/faro"
    trees = {path.stem: ast.parse(path.read_text("utf-8")) for path in package.glob("*.py")}
    for module, tree in trees.items():
        if module.startswith("_") and module != "__init__":
            continue
        homes = {
            alias.name: (each.module or "").removeprefix("faro.")
            for each in tree.body
            if isinstance(each, ast.ImportFrom)
            for alias in each.names
        }
        assignments = (each for each in tree.body if isinstance(each, ast.Assign))
        exports = next(each for each in assignments if ast.unparse(each.targets[0]) == "__all__")
        for name in ast.literal_eval(exports.value):
            full = f"python faro.{module}.{name}".replace(".__init__", "")
            for each in trees[homes.get(name, module)].body:
                if isinstance(each, ast.ClassDef) and each.name == name:
                    yield from class_surface(full, each)
                elif isinstance(each, ast.FunctionDef) and each.name == name:
                    yield from callable_surface(full, each)


def source_of(checkout: Path, *patterns: str) -> str:
    paths = sorted(path for pattern in patterns for path in checkout.glob(pattern))
    return "\n".join(path.read_text("utf-8") for path in paths)


def table_in(checkout: Path, path: str, name: str) -> str:
    """The initialiser of a table in a C file."""
    found = re.search(rf"\b{name}(?:\[\w*\])? = \{{(.*?)\}};", source_of(checkout, path), re.DOTALL)
    if not found:
        raise LookupError(f"{path} has no table {name}; tell tools/api where it is now")
    return found[1]


def texts_in(checkout: Path, path: str, name: str) -> list[str]:
    return re.findall(r'"([^"]*)"', table_in(checkout, path, name))


def request_surface(checkout: Path) -> Iterator[str]:
    source = source_of(checkout, "engine/serve/*.[ch]").replace("\\\n", "")
    for name, meaning in re.findall(r"#define (\w+_FIELDS?) (.*)", source):
        source = source.replace(name, meaning)
    for name, meaning in re.findall(r"request_field (\w+)\[\] = \{(.*?)\};", source, re.DOTALL):
        source = source.replace(name, meaning)
    for body in re.findall(r"request_op \w+ =\s*\{(.*?)\};", source, re.DOTALL):
        op = re.findall(r'"(\w+)"', body)[0]
        found = re.findall(r'\{\s*"(\w+)",\s*([^,]*),\s*([^}]*)\}', body)
        required = sorted(name for name, _, flags in found if "REQUIRED" in flags)
        yield f"protocol {op}({', '.join(required)})"
        for name, types, _ in found:
            for each in re.findall(r"TAKES\((\w+)\)", types):
                yield f"protocol {op} takes {name}: {each.lower()}"
    yield from (
        f"protocol error {each}" for each in re.findall(r'\[FAILURE_\w+\] = "(\w+)"', source)
    )


def window_flags(checkout: Path) -> Iterator[Flag]:
    """From the sources, so that a build without the window lists the same."""
    flags = table_in(checkout, "game/terminal/arguments.c", "flags")
    for name, value in re.findall(r'\{"(--[\w-]+)", (?:"([^"]*)"|NULL)', flags):
        yield Flag("faro-play", name, value)
    source = source_of(checkout, "game/angler/arguments.c")
    usage = source.partition("usage[] =")[2].partition(";")[0]
    for name, value in re.findall(r"(--[\w-]+)(?: (\w+))?", usage):
        yield Flag("faro-play-angler", name, value)


def cmake_surface(checkout: Path) -> Iterator[str]:
    """What find_package(faro) defines, and the names for pkg-config."""
    package = source_of(checkout, "tools/cmake/faro-config.cmake.in")
    for name in re.findall(r"^_faro_import\((\w+)", package, re.MULTILINE):
        yield f"cmake target faro::{name}"
    for name in re.findall(r"^set\((faro_\w+)", package, re.MULTILINE):
        yield f"cmake variable {name}"
    modules = re.findall(r'^include\(".*/(\w+\.cmake)"', package, re.MULTILINE)
    source = source_of(checkout, *(f"tools/cmake/{each}" for each in modules))
    for name, parameters, body in re.findall(
        r"\bfunction\((faro_\w+) ?(.*?)\)(.*?)endfunction", source, re.DOTALL
    ):
        yield f"cmake function {name}({parameters})"
        for lists in re.findall(
            r"cmake_parse_arguments\(PARSE_ARGV \d+ \w+(.*?)\)", body, re.DOTALL
        ):
            for words, takes in zip(lists.split(), ("", " VALUE", " VALUE..."), strict=True):
                for word in re.findall(r"\w+", words):
                    yield f"cmake function {name} takes {word}{takes}"
    build = source_of(checkout, "CMakeLists.txt")
    for name in re.findall(r"faro_publish\(.* FILE ([\w-]+)", build):
        yield from (f"pkg-config {name}", f"pkg-config {name}-static")


def written_json_surface(checkout: Path) -> Iterator[str]:
    """What no short run prints: a report may have empty tables, and packing needs the window."""
    shapes = table_in(checkout, "engine/balance/tables.c", "SHAPES")
    for table, columns in re.findall(r'\{"(\w+)",\s*COLUMNS\((.*?)\)', shapes, re.DOTALL):
        for column in re.findall(r'"(\w+)"', columns):
            yield f"column balance {table}.{column}"
    kinds = {"add_whole": "number", "add_string": "string", "add_boolean": "boolean", "[": "list"}
    packing = source_of(checkout, "tools/cli/pack.c")
    for call, key, bracket in re.findall(r"json_(\w+)\(json, \"(\w+)\"(?:, '(.)')?", packing):
        yield f"json pack .{key}: {kinds[bracket or call]}"


def table_surface(checkout: Path) -> Iterator[str]:
    source = source_of(checkout, "engine/**/*.[ch]")
    versions = dict(re.findall(r"\b(\w+_VERSION) = (\d+)", source))
    for name, version in re.findall(r'stored_format \w+ =\s*\{"([\w-]+)", "[^"]*", (\w+)', source):
        yield f"format {name} >= {versions.get(version, version)}"
    yield f"format faro-packed >= {versions['PACKED_VERSION']}"
    for name in re.findall(r'environment_get\("(FARO_\w+)"', source):
        yield f"environment {name}"
    for library in ("BASE", "MATH", "STRING", "TABLE"):
        for name in texts_in(checkout, "engine/lua/library.c", library):
            yield f"lua {library.lower()}.{name}"
    limits = table_in(checkout, "engine/load/load.c", "LIMITS")
    for key, least, usual, most in re.findall(r'"(\w+)", [^)]*\), (\d+), (\d+), (\d+)', limits):
        yield from (f"limit {key} from {least}", f"limit {key} to >= {most}")
        yield f"limit {key} by default >= {usual}"
