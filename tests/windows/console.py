"""Runs a program on a pseudo-terminal, which Wine shows to it as a console of Windows.

Its arguments are the name of a script and the path of the program, whose status it ends with.
"""

import os
import pty
import re
import select
import sys
import termios
import time

PATIENCE_SECONDS = 120
ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
CONTROL_C = "\x03"
LOCAL_MODES = 3
# The command's words, what is typed once some text is shown, and the text that it ends with.
SCRIPTS = {
    "game": (
        "play beacon --text --seed 1 --record typed.jsonl",
        [(">", "1\r"), (">", "save Noël Ёж\r"), ('"Noël Ёж"', CONTROL_C)],
        "--continue",
    ),
    "complaint": ("nöwhere_Ёж", [], '"nöwhere_Ёж"'),
    "batch": (
        "sim market --bot coins --bot scribes --seed 1 --games 9000000000 --out stopped.json",
        [("h left", CONTROL_C)],
        "kept in stopped.json",
    ),
}


def read_until(terminal: int, wanted: str) -> None:
    """Spaces do not count, as a console may move the cursor in their place."""
    shown = b""
    while True:
        text = ESCAPE_SEQUENCE.sub("", shown.decode(errors="replace"))
        if "".join(wanted.split()) in "".join(text.split()):
            return
        if not select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
            sys.exit(f"the console does not show {wanted!r}, but: {text}")
        shown += os.read(terminal, 4096)


def await_reader(terminal: int) -> None:
    """Wine takes over the terminal's line editing only once the program reads, after its prompt."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while termios.tcgetattr(terminal)[LOCAL_MODES] & termios.ICANON:
        if time.monotonic() > deadline:
            sys.exit("the program does not read from its console")
        time.sleep(0.02)


def main() -> int:
    words, exchanges, farewell = SCRIPTS[sys.argv[1]]
    child, terminal = pty.fork()
    if child == 0:
        os.execvp("wine", ["wine", sys.argv[2], *words.split()])
    for shown, typed in exchanges:
        read_until(terminal, shown)
        if typed != CONTROL_C:
            await_reader(terminal)
        os.write(terminal, typed.encode())
    read_until(terminal, farewell)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    sys.exit(main())
