"""Standard output and error: flushed at once, and quiet when nobody is listening."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from typing import TextIO

import typer

from ..screens.style import MAX_WIDTH, MIN_WIDTH, printable


class ReaderGone(Exception):
    """Standard output is closed, as after `| head`. That is an ending, not a failure."""


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def width() -> int:
    columns = shutil.get_terminal_size().columns or MAX_WIDTH  # Python 3.10 passes on a size of 0
    return min(max(columns, MIN_WIDTH), MAX_WIDTH)


def wants_colour() -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not refused


def write(text: str) -> None:
    if sys.stdout is None:
        raise ReaderGone
    try:
        typer.echo(text, nl=False, color=True)  # which makes colour work on a Windows console
    except OSError as error:
        # A closed pipe is EINVAL on Windows, and a terminal that has hung up is EIO.
        hung_up = error.errno == errno.EIO and not sys.stdout.seekable()
        if hung_up or error.errno in (errno.EPIPE, errno.EINVAL):
            raise ReaderGone from None
        raise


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
        self.is_running = False
        self.length = 0

    def __call__(self, done: int, total: int) -> None:
        self.is_running = True
        if self.visible:
            text = f"Reviewing {done + 1} of {total}; Ctrl-C stops"
            self.length = len(text)
            write(f"\r{text}")

    def wipe(self) -> None:
        self.is_running = False
        if self.length:
            write("\r" + " " * (self.length + len("^C")) + "\r")
            self.length = 0
