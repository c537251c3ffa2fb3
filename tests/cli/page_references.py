"""Checks that what the manual refers to exists: pages, headings, pictures, flags, C names, paths.

Run as `page_references.py CHECKOUT FARO`, it prints each miss and fails if there is one.
"""

import functools
import re
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(sys.argv[1]).resolve()
FARO = sys.argv[2]
README = CHECKOUT / "README.md"

BLOCK = re.compile(r"^```.*?^```$|(?<=\n\n)(?: {4}[^\n]*\n)+", re.MULTILINE | re.DOTALL)
SPAN = re.compile(r"`` .+? ``|`[^`\n]+`")
LINK = re.compile(r"\]\(([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)
# A command goes on in the lines that are indented and begin with an option in brackets.
COMMAND = re.compile(r"(?:^|[ `/])faro ([a-z]+) ((?:[^\n#;&>`]|\n +(?=\[))*)")
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
C_NAME = re.compile(r"\b(?:faro_[a-z_0-9]*[a-z0-9]|FARO_[A-Z_0-9]*[A-Z0-9])\b(?!_|\.\d)")
PATH = re.compile(r"`((?:engine|game|tools|tests/(?:cli|unit|games|package|window))/[\w./-]+)[ `]")
PLACE = re.compile(r'`"?(\w+)"?` in `((?:engine|game|tools)/[\w/]+\.\w+)`')
WORD = re.compile(r"--[a-z][a-z-]*|faro_\w+|FARO_\w+")
# Stand-ins in the pages, and names that the build puts together.
IN_NO_SOURCE = re.compile(r"--flag|FARO_\w*CATEGORY_NAME|faro_\w+_(static|shared)")


def blanked(pattern, text):
    """Every other character keeps its place."""
    return pattern.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


@functools.cache
def text_of(page):
    return page.read_text(encoding="utf-8")


@functools.cache
def anchors_of(page):
    """As GitHub makes them."""
    anchors = set()
    for heading in HEADING.findall(blanked(BLOCK, text_of(page))):
        stem = anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{stem}-{repeats}"
        anchors.add(anchor)
    return anchors


@functools.cache
def flags_of(command):
    """None if there is no such command."""
    usage = subprocess.run([FARO, command, "--help"], capture_output=True, text=True, check=False)
    return {"--help", *FLAG.findall(usage.stdout)} if usage.returncode == 0 else None


@functools.cache
def words_of_the_sources():
    files = [CHECKOUT / "CMakeLists.txt", *CHECKOUT.glob("tests/*.txt")]
    for pattern in ("engine/**/*", "game/**/*", "tools/**/*", "tests/*/run", "tests/fuzz/*.c"):
        files += CHECKOUT.glob(pattern)
    texts = (each.read_text(encoding="latin-1") for each in files if each.is_file())
    return {word for text in texts for word in WORD.findall(text)}


def links_of(page):
    for found in LINK.finditer(blanked(SPAN, blanked(BLOCK, text_of(page)))):
        path, _, anchor = found[1].partition("#")
        if "://" not in path:
            yield found, (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    for found, target, anchor in links_of(page):
        if not target.exists():
            yield found.start(), f"there is no file for the link {found[1]}"
        elif anchor and anchor not in anchors_of(target):
            yield found.start(), f"there is no heading for the link {found[1]}"


def wrong_commands(page):
    text = text_of(page)
    for code in [*BLOCK.finditer(text), *SPAN.finditer(blanked(BLOCK, text))]:
        for found in COMMAND.finditer(code[0]):
            place, command = code.start() + found.start(1), found[1]
            if flags_of(command) is None:
                yield place, f"there is no command faro {command}"
                continue
            for flag in FLAG.findall(found[2]):
                if flag not in flags_of(command):
                    yield place, f"faro {command} has no option {flag}"


def unknown_names(page):
    prose = blanked(BLOCK, text_of(page))
    for span in SPAN.finditer(prose):
        flags = FLAG.findall(span[0]) if span[0].startswith("`--") else []
        for name in flags + C_NAME.findall(span[0]):
            if name not in words_of_the_sources() and not IN_NO_SOURCE.fullmatch(name):
                yield span.start(), f"no source has {name}"
    for found in PATH.finditer(prose):
        if not (CHECKOUT / found[1]).exists():
            yield found.start(), f"there is no {found[1]}"
    for found in PLACE.finditer(prose):
        source = CHECKOUT / found[2]
        if source.exists() and not re.search(rf"\b{found[1]}\b", text_of(source)):
            yield found.start(), f"{found[2]} has no {found[1]}"


def misses():
    pages = [README, *sorted(CHECKOUT.glob("docs/**/*.md"))]
    for page in pages:
        for check in (broken_links, wrong_commands, unknown_names):
            for place, message in check(page):
                line = text_of(page).count("\n", 0, place) + 1
                yield f"{page.relative_to(CHECKOUT)}:{line}: {message}"
    rows = re.findall(r"^\| \[[^]]+\]\((docs/[^)]+)\) \|", text_of(README), re.MULTILINE)
    for page in sorted(CHECKOUT.glob("docs/*.md")):
        if f"docs/{page.name}" not in rows:
            yield f"docs/{page.name}: the README's table has no row for it"
    linked = {target for page in pages for _, target, _ in links_of(page)}
    for picture in sorted(set(CHECKOUT.glob("docs/images/*")) - linked):
        yield f"{picture.relative_to(CHECKOUT)}: no page shows it"


if __name__ == "__main__":
    all_misses = list(misses())
    for miss in all_misses:
        print(miss)
    sys.exit(1 if all_misses else 0)
