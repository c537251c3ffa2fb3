"""Checks that a report's CSV files say what its JSON does, and that its page is inert.

Given a table and columns, it then prints those of each row.
"""

import csv
import json
import sys
from html.parser import HTMLParser
from pathlib import Path


class Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[str] = []
        self.scripts = 0
        self.text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        assert tag not in ("img", "link", "iframe", "object", "base"), tag
        for name, value in attrs:
            assert not name.startswith("on") and name not in ("src", "style"), name
            assert name != "href" or (value or "").startswith(("#", "replays/")), value
        self.scripts += tag == "script"
        if tag != "meta":
            self.open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        assert self.open.pop() == tag, tag

    def handle_data(self, data: str) -> None:
        self.text += data


def check_cell(cell: str, value: object) -> None:
    if isinstance(value, str):
        assert not cell.lstrip().startswith(("=", "+", "-", "@")), cell
        assert cell.replace("'", "") == value.replace("'", ""), (cell, value)
    else:
        assert json.loads(cell or "null") == value, (cell, value)


def main() -> None:
    folder = Path(sys.argv[1])
    report = json.loads((folder / "balance.json").read_text("utf-8"))
    assert (report["format"], report["version"]) == ("faro-balance", 1)
    report["about"] = [report["about"]]
    for name, rows in report.items():
        if isinstance(rows, list):
            with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
                for cells, row in zip(csv.DictReader(file), rows, strict=True):
                    assert list(cells) == list(row)
                    for column, cell in cells.items():
                        check_cell(cell, row[column])
    page = Page()
    page.feed((folder / "index.html").read_text("utf-8"))
    assert not page.open and page.scripts == 1
    for row in report["worth"] + report["encounters"]:
        assert row["title"].translate({9: " ", 10: " ", 13: " "}) in page.text, row["title"]
    for row in report[sys.argv[2]]:
        print(*(row[column] for column in sys.argv[3:]))


if __name__ == "__main__":
    main()
