"""Standard output and error: flushed at once, and quiet when nobody is listening."""

import errno
import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import typer

from ...screens.style import MAX_WIDTH, USUAL_HEIGHT, Style, printable, usable_width
from ...words.messages import ENGLISH, Language, Text

FAILED = 1
BAD_USE = 2


class ReaderGone(Exception):
    """Standard output is closed, as after `| head`. That is an ending, not a failure."""


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # There NUL passes for a terminal, but only a console has a mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def width() -> int:
    columns = shutil.get_terminal_size().columns or MAX_WIDTH  # Python 3.10 can give 0.
    return usable_width(columns)


def height() -> int:
    """Piped output is the same everywhere."""
    rows = shutil.get_terminal_size().lines if is_terminal(sys.stdout) else 0
    return rows or USUAL_HEIGHT


def screen_size() -> os.terminal_size:
    """The terminal's own, which COLUMNS and LINES need not be."""
    with suppress(OSError):
        if all(size := os.get_terminal_size(1)):
            return size
    return os.terminal_size((shutil.get_terminal_size().columns or MAX_WIDTH, height()))


def encoding() -> str:
    return sys.stdout.encoding if sys.stdout else "ascii"


def wait_for_readers() -> None:
    """On a pipe that does not block, Python drops whatever a slow reader has no room for."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError, ValueError, AttributeError):  # It is closed, or this is Windows.
            os.set_blocking(stream.fileno(), True)


def wants_colour() -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not refused


def write(text: str) -> None:
    if sys.stdout is None:
        raise ReaderGone
    try:
        typer.echo(text, nl=False, color=True)  # This makes colour work on Windows.
    except OSError as error:
        # A closed pipe is EINVAL on Windows, and a terminal that has hung up is EIO.
        hung_up = error.errno == errno.EIO and not sys.stdout.seekable()
        if hung_up or error.errno in (errno.EPIPE, errno.EINVAL):
            raise ReaderGone from None
        raise


def to_errors(line: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(printable(line, sys.stderr.encoding), file=sys.stderr, flush=True)


def warn(text: Text, language: Language = ENGLISH) -> None:
    _warning_takers[-1](f"dominoes: {Style(language=language).said(text)}")


_warning_takers: list[Callable[[str], None]] = [to_errors]


@contextmanager
def warnings_held() -> Iterator[list[str]]:
    """Keep them off a screen whose rows are counted. Those left in the list come at the end."""
    held: list[str] = []
    _warning_takers.append(held.append if is_terminal(sys.stderr) else to_errors)
    try:
        yield held
    finally:
        _warning_takers.pop()
        for line in held:
            to_errors(line)


def finish() -> None:
    """Drop what could not be written, or Python's last flush makes it status 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def ignore_hang_ups() -> None:
    """A dropped line ends the input and can signal twice. None of it may cut the closing short."""
    if hasattr(signal, "SIGHUP"):
        # With SIG_IGN, Python would report a signal that is already on its way.
        signal.signal(signal.SIGHUP, lambda *_: None)
