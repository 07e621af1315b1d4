"""Lines of input: from a terminal with editing, or from a pipe."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from typing import cast

from ..game.ends import ENDS
from ..game.games import GAMES
from ..game.house import VALUES
from ..game.settings import LEVELS
from ..storage.files import text_stream
from .commands import FOLLOW_NAMES, MAX_LINE, NAMES

WATCH_EVERY = 0.25  # This is in seconds.


def plain_lines() -> Iterator[str]:
    """Of a long line, only enough is kept to refuse it."""
    if sys.stdin is None:
        return
    with suppress(OSError):  # Input that is closed, or has hung up, has ended.
        if os.name == "posix":
            os.set_blocking(sys.stdin.fileno(), True)
        piped = cast(BufferedReader, sys.stdin.buffer)
        stream = text_stream(piped, piped.peek())
        while line := stream.readline(MAX_LINE + 1):
            rest = line
            while len(rest) > MAX_LINE and not rest.endswith("\n"):
                rest = stream.readline(1 << 16)
            yield line.removesuffix("\n")


def completions(before: str, word: str) -> list[str]:
    first, modes = "".join(before.lower().split()[:1]), [rules.mode for rules in GAMES]
    wishes = [*modes, *LEVELS, *VALUES]
    after = {
        "": [*NAMES, *FOLLOW_NAMES, "play", *ENDS], "n": wishes, "new": wishes, "rules": modes,
        "help": NAMES, "quick": ("on", "off"), "review": ("all", "match"), "hint": ("all",),
        "matches": ("all",),
    }
    known = after.get(first, () if first in NAMES else ENDS)
    return [one for one in known if one.startswith(word.lower())]


def _watch_terminal(status: int) -> None:
    """After a hang-up libedit reads on for ever, and no signal handler gets its turn."""
    while os.isatty(0):
        time.sleep(WATCH_EVERY)
    time.sleep(4 * WATCH_EVERY)  # A game that was not at the prompt ends in the usual way.
    os._exit(status)


def start_editing() -> bool:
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
        from threading import Thread

        status = 0 if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else 128 + signal.SIGHUP
        Thread(target=_watch_terminal, args=[status], daemon=True).start()
    return True


def edited_line(prompt: str) -> str | None:
    try:
        return input(prompt)
    except (EOFError, OSError):
        return None
