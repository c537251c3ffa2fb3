"""Checks the replies of faro serve against those that docs/protocol.md shows.

Run as: protocol_examples.py EXPECTED REPLIES, each a file of JSON Lines.
"""

import json
import sys
from pathlib import Path


def is_shortened(shown: object, whole: object) -> bool:
    """The page leaves out keys, and the ends of lists."""
    if isinstance(shown, dict) and isinstance(whole, dict):
        return all(key in whole and is_shortened(shown[key], whole[key]) for key in shown)
    if isinstance(shown, list) and isinstance(whole, list):
        return len(shown) <= len(whole) and all(map(is_shortened, shown, whole))
    return type(shown) is type(whole) and shown == whole


def main() -> int:
    expected, replies = (Path(name).read_bytes().splitlines() for name in sys.argv[1:])
    misses = 0
    for shown, whole in zip(expected, replies, strict=True):
        if not is_shortened(json.loads(shown), json.loads(whole)):
            print(f"the page shows {shown!r}\nthe reply is {whole!r}")
            misses += 1
    return 1 if misses or not expected else 0


if __name__ == "__main__":
    sys.exit(main())
