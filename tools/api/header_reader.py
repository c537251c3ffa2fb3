"""Reads a public header into its comments and declarations. It relies on clang-format's layout."""

import re
from dataclasses import dataclass, field
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
FRAME = re.compile(
    r"^(#ifdef __cplusplus\n.*\n#endif|#ifndef (\w+_H)\n#define \2|#include .*)$|^#endif\n\Z",
    re.MULTILINE,
)
SECTION = re.compile(r"---- (.*?) ----\s*(.*)", re.DOTALL)


@dataclass
class Section:
    title: str
    text: str


@dataclass
class Note:
    """A comment that stands by itself."""

    text: str


@dataclass
class Declaration:
    name: str
    code: str
    description: str
    line: int
    is_function: bool


Item = Section | Note | Declaration


@dataclass
class Header:
    path: Path
    introduction: str
    items: list[Item] = field(default_factory=list)

    def declarations(self) -> list[Declaration]:
        return [item for item in self.items if isinstance(item, Declaration)]


def text_of(comment: str) -> str:
    """The paragraphs of a comment, each on one line. Indented lines stay as they are."""
    lines = [re.sub(r"^ \* ?|^ +$", "", line) for line in comment[2:-2].strip(" ").split("\n")]
    paragraphs = "\n".join(lines).strip("\n").split("\n\n")
    return "\n\n".join(
        each if each.startswith("    ") else " ".join(each.split()) for each in paragraphs
    )


def is_whole(code: str) -> bool:
    if code.count("/*") > code.count("*/"):
        return False
    bare = COMMENT.sub("", code).strip()
    if bare.startswith("#"):
        return not bare.endswith("\\")
    return not bare or (bare.endswith((";", "}")) and bare.count("{") == bare.count("}"))


def declare(code: str, description: str, line: int) -> Declaration:
    bare = COMMENT.sub("", code).strip()
    patterns = (
        r"^#define (\w+)",
        r"^typedef[^{]*\{.*\} (\w+);$",
        r"^(?:enum|struct) (?:\{\s*(?=\w)|(?=\w+(?:;| \{)))(\w+)",
        r"^typedef[^(]*\(\*(\w+)\)",
        r"(\w+)\(",
        r"(\w+)(?:\[\w*\])?;$",
    )
    name = next((found[1] for each in patterns if (found := re.search(each, bare, re.DOTALL))), "")
    is_function = "(" in bare and not re.match(r"#|typedef|(enum|struct)[\w ]*\{", bare)
    return Declaration(name, code, description, line, is_function)


def read_header(path: Path) -> Header:
    source = FRAME.sub(lambda found: "\n" * found[0].count("\n"), path.read_text(encoding="utf-8"))
    header = Header(path, "")
    comment = ""
    lines: list[str] = []
    for number, line in enumerate([*source.split("\n"), ""], start=1):
        lines.append(line)
        code = "\n".join(lines)
        if not is_whole(code):
            continue
        first_line = number - len(lines) + 1
        lines = []
        if COMMENT.sub("", code).strip():
            header.items.append(declare(code, comment, first_line))
            comment = ""
            continue
        if comment:
            header.items.append(Note(comment))
        comment = text_of(code.strip()) if code else ""
        if first_line == 1:
            header.introduction, comment = comment, ""
        elif section := SECTION.fullmatch(comment):
            title, _, rest = section[1].partition(". ")
            header.items.append(Section(title, "\n\n".join(filter(None, [rest, section[2]]))))
            comment = ""
    if lines:
        raise ValueError(f"{path}: a declaration or comment does not end")
    return header
