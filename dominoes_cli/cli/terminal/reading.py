"""Lines of input: from a terminal with editing, or from a pipe."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedReader
from threading import Thread
from typing import cast

from ...storage.files import text_stream
from .output import Output
from .writing import write

MAX_LINE = 1000
WATCH_EVERY = 0.25  # This is in seconds.

Ask = Callable[[str], str | None]  # It shows a prompt and reads a line, or None at the end.
Completions = Callable[[str, str], list[str]]  # It is given what came before a word, and the word.


def plain_lines() -> Iterator[str]:
    """Of a long line, only enough is kept to refuse it."""
    if sys.stdin is None:
        return
    with suppress(OSError):  # Input that is closed, or has hung up, has ended.
        if os.name == "posix":
            os.set_blocking(sys.stdin.fileno(), True)
        piped = cast(BufferedReader, sys.stdin.buffer)
        if not (head := piped.peek()):
            return  # A terminal gives the end of input only once.
        stream = text_stream(piped, head)
        while line := stream.readline(MAX_LINE + 1):
            rest = line
            while len(rest) > MAX_LINE and not rest.endswith("\n"):
                rest = stream.readline(1 << 16)
            yield line.removesuffix("\n")


def _watch_terminal(status: int) -> None:
    """After a hang-up libedit reads on for ever, and no signal handler gets its turn."""
    while os.isatty(0):
        time.sleep(WATCH_EVERY)
    time.sleep(4 * WATCH_EVERY)  # A game that was not at the prompt ends in the usual way.
    os._exit(status)


def _start_editing(completions: Completions) -> bool:
    """Turn on line editing, history and tab completion, if this Python has them."""
    try:
        import readline
    except ImportError:
        return False

    def complete(word: str, index: int) -> str | None:
        found = completions(readline.get_line_buffer()[:readline.get_begidx()], word)
        return found[index] if index < len(found) else None

    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.set_completer(complete)
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    sys.stdin.reconfigure(errors="surrogateescape")  # type: ignore[union-attr]
    if is_libedit:
        status = 0 if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else 128 + signal.SIGHUP
        Thread(target=_watch_terminal, args=[status], daemon=True).start()
    return True


def _edited_line(prompt: str) -> str | None:
    try:
        return input(prompt)
    except (EOFError, OSError):
        return None


def asker(output: Output, completions: Completions, *, is_seen: bool) -> Ask:
    if is_seen and not output.as_json and _start_editing(completions):
        return _edited_line
    lines = plain_lines()

    def ask(prompt: str) -> str | None:
        if prompt:
            write(prompt)
        line = next(lines, None)
        if line is not None and prompt and not is_seen:
            write(output.style.echoed(line, len(prompt)))
        return line

    return ask
