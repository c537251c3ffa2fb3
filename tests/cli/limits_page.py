"""Reads docs/limits.md, and compares it with the code.

A comment after each figure says where the code has it:
    63<!--MAX_KINDS - 1-->             an expression of constants
    256<!--zone_compiler.c MAX_SIDE--> the same, for a name that several files have
    32<!--faro/game.h: spans[#]-->     a text that the file has, with the figure (or #+4) at #

Run as `limits_page.py CHECKOUT`, it prints each disagreement and fails if there is one. A constant
that is named like a limit must be on the page, or else in inner_bounds.txt.
"""

import re
import sys
from pathlib import Path

FIGURE = re.compile(r"(\d[\d,]*)<!--(.+?)-->")
CONSTANT = re.compile(r"#define (\w+) +(.+)|\b([A-Z][A-Z_0-9]+) = ([^,;}\n]+)")
NAMED_LIKE_A_LIMIT = re.compile(r"(^|_)(MAX|MOST)_|_LIMIT$")
SETTABLE = re.compile(r"\| `(\w+)` \|[^|]+\| ([\d,]+) \| ([\d,]+) to ([\d,]+) \|")
SETTABLE_IN_CODE = re.compile(r'\{"(\w+)", offsetof\(limits, \w+\), (\d+), (\d+), (\d+)\}')


def whole(figure):
    return int(figure.replace(",", ""))


def figures_of(page):
    """From each comment to its figure."""
    return {source: whole(figure) for figure, source in FIGURE.findall(page)}


def settable_of(page):
    """From each key of "limits" to its least, default and most."""
    return {
        key: (whole(least), whole(usual), whole(most))
        for key, usual, least, most in SETTABLE.findall(page)
    }


class Code:
    def __init__(self, checkout):
        self.texts = {
            path.relative_to(checkout).as_posix(): path.read_text(encoding="utf-8")
            for folder in ("engine", "game", "tools/cli")
            for path in (checkout / folder).rglob("*")
            if path.suffix in (".c", ".h", ".json") and "angler" not in path.parts
        }
        self.constants = {}
        for file, text in self.texts.items():
            for line in re.findall(r"^.*(?:#define|[A-Z] = ).*$", text, re.M):
                for macro, body, member, value in CONSTANT.findall(line.split("/*")[0]):
                    self.constants.setdefault(macro or member, {})[file] = body or value
        self.cited = set()

    def definition(self, name, file):
        """The one in that file, or else the only one."""
        found = self.constants.get(name, {})
        near = [each for each in found if file and f"/{each}".endswith(f"/{file}")] or list(found)
        if len(near) != 1:
            raise LookupError(f"{len(near)} files define {name}")
        self.cited.add(f"{Path(near[0]).name} {name}")
        return near[0], found[near[0]]

    def value(self, expression, file):
        def expand(name):
            where, body = self.definition(name[0], file)
            return str(self.value(body, where))

        plain = re.sub(r"\(size_t\)|(?<=\d)U\b", "", expression).replace("UINT16_MAX", "65535")
        return eval(re.sub(r"[A-Z]\w+", expand, plain).replace("/", "//"), {"__builtins__": {}})

    def disagreement(self, source, figure):
        file, colon, text = source.partition(": ")
        if colon:
            wanted = re.sub(r"#(\+\d+)?", lambda mark: str(figure + int(mark[1] or 0)), text)
            has_it = any(
                wanted in each for path, each in self.texts.items() if path.endswith(f"/{file}")
            )
            return None if has_it else f"{file} lacks {wanted}"
        file, _, rest = source.partition(" ")
        try:
            actual = self.value(rest, file) if "." in file else self.value(source, None)
        except LookupError as error:
            return str(error)
        return None if actual == figure else f"{source} is {actual}, but the page says {figure}"


def unsourced(page):
    """The figures in a column "most" that have no comment."""
    column = None
    for line in page.splitlines():
        cells = [cell.strip() for cell in FIGURE.sub("", line).split("|")]
        column = (
            cells.index("most") if "most" in cells else column if line.startswith("|") else None
        )
        if column and re.search(r"\d", cells[column]):
            yield f"a figure names no constant: {line}"


def disagreements(checkout, code, page):
    code.cited.clear()
    yield from unsourced(page)
    yield from filter(
        None, (code.disagreement(source, whole(figure)) for figure, source in FIGURE.findall(page))
    )
    rules = SETTABLE_IN_CODE.findall(
        "".join(text for file, text in code.texts.items() if file.endswith("/load.c"))
    )
    settable = {key: tuple(map(int, values)) for key, *values in rules}
    if not settable or settable != settable_of(page):
        yield f'the keys of "limits" are {settable}, but the page says {settable_of(page)}'
    lines = (checkout / "tests/cli/inner_bounds.txt").read_text(encoding="utf-8").splitlines()
    inner = {
        f"{line.split()[0]} {name}"
        for line in lines
        if line[:1].isalpha()
        for name in line.split()[1:]
    }
    named = {
        f"{Path(file).name} {name}"
        for name, files in code.constants.items()
        if NAMED_LIKE_A_LIMIT.search(name)
        for file in files
    }
    for each in sorted(named - code.cited - inner):
        yield f"{each} is neither in docs/limits.md nor in tests/cli/inner_bounds.txt"


def main(checkout):
    code = Code(checkout)
    page = (checkout / "docs/limits.md").read_text(encoding="utf-8")
    found = list(disagreements(checkout, code, page))
    print(*found, sep="\n")
    slips = [
        ("<!--MAX_KINDS", "0<!--MAX_KINDS"),
        ("<!--faro/game.h: spans", "0<!--faro/game.h: spans"),
        ("<!--MAX_BRANCHES-->", ""),
        ("| 16 to 60,000", "| 17 to 60,000"),
    ]
    for old, new in slips:
        assert len(list(disagreements(checkout, code, page.replace(old, new)))) > len(found), (
            f"{new} goes unnoticed"
        )
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
