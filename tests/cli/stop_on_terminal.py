"""Runs a program on a terminal, types Ctrl-C once it shows games done, and prints all it showed."""

import contextlib
import os
import pty
import re
import sys


def main() -> int:
    child, terminal = pty.fork()
    if child == 0:
        os.execv(sys.argv[1], sys.argv[1:])
    shown = b""
    typed = False
    with contextlib.suppress(OSError):  # how Linux says that the other end has closed
        while more := os.read(terminal, 4096):
            shown += more
            if not typed and re.search(rb"\r[1-9]\d* of \d+ games", shown):
                os.write(terminal, b"\x03")
                typed = True
    sys.stdout.buffer.write(shown.replace(b"\r", b"\n"))
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


if __name__ == "__main__":
    sys.exit(main())
