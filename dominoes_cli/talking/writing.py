"""Standard output and error: flushed at once, and quiet when nobody is listening."""

import os
import shutil
import sys
from contextlib import suppress
from typing import TextIO

from .output.layout import MAX_WIDTH, MIN_WIDTH, printable


class ReaderGone(Exception):
    """Standard output is closed, as after `| head`. That is an ending, not a failure."""


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def width() -> int:
    return min(max(shutil.get_terminal_size((MAX_WIDTH, 24)).columns, MIN_WIDTH), MAX_WIDTH)


def wants_colour() -> bool:
    if not is_terminal(sys.stdout) or os.environ.get("NO_COLOR"):
        return False
    # The old Windows console prints escape codes as they are; its successors set one of these.
    able = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return able and os.environ.get("TERM") != "dumb"


def write(text: str) -> None:
    if sys.stdout is None:
        raise ReaderGone
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except BrokenPipeError:
        raise ReaderGone from None


def warn(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"dominoes: {printable(message)}", file=sys.stderr, flush=True)


def finish() -> None:
    """Drop what could not be written, or Python's last flush makes it status 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class ProgressLine:
    """A count that rewrites itself in place, and is wiped before anything else is written."""

    def __init__(self, visible: bool) -> None:
        self.visible = visible
        self.length = 0

    def __call__(self, done: int, total: int) -> None:
        if self.visible:
            text = f"Reviewing {done + 1} of {total}; Ctrl-C stops"
            self.length = len(text)
            write(f"\r{text}")

    def wipe(self) -> None:
        if self.length:
            write("\r" + " " * (self.length + len("^C")) + "\r")
            self.length = 0
