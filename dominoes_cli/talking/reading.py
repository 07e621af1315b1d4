"""Lines of input: from a terminal with editing, or from a pipe in any encoding."""

import os
import select
import signal
import sys
from collections.abc import Iterator
from itertools import chain

from ..game.settings import LEVELS
from ..keeping.decoding import decoder_for, is_too_short_to_tell, lines_of
from .commands import MAX_LINE, NAMES, PLAY_WORDS

CHUNK = 1 << 16


def _chunks() -> Iterator[bytes]:
    while sys.stdin is not None:
        try:
            chunk = os.read(sys.stdin.fileno(), CHUNK)
        except BlockingIOError:
            select.select([sys.stdin], [], [])
            continue
        except OSError:  # closed, or a terminal that has hung up: the input has ended
            return
        if not chunk:
            return
        yield chunk


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    for chunk in chunks:
        head += chunk
        if not is_too_short_to_tell(head):
            break
    decoder = decoder_for(head)
    for chunk in chain([head], chunks):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", True)


def split_lines(chunks: Iterator[bytes]) -> Iterator[str]:
    """Each line as soon as it ends. Of a long one, only enough is kept to refuse it."""
    line, after_return = "", False
    for text in filter(None, _decoded(chunks)):
        *ended, rest = lines_of(text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        for part in ended:
            yield (line + part)[:MAX_LINE + 1]
            line = ""
        line = (line + rest)[:MAX_LINE + 1]
    if line:
        yield line


def plain_lines() -> Iterator[str]:
    return split_lines(_chunks())


def completions(before: str, word: str) -> list[str]:
    first = before.lower().split()[:1]
    words: tuple[str, ...] = ("left", "right")
    if not first:
        words = NAMES + PLAY_WORDS
    elif first[0] in ("n", "new"):
        words = ("draw", "fives", *LEVELS)
    elif first[0] in NAMES:
        words = ()
    return [known for known in words if known.startswith(word.lower())]


def _is_libedit() -> bool:
    return "libedit" in (sys.modules["readline"].__doc__ or "")


def start_editing() -> bool:
    """Turn on line editing, history and tab completion, if this Python has them."""
    try:
        import readline
    except ImportError:
        return False

    def complete(word: str, index: int) -> str | None:
        found = completions(readline.get_line_buffer()[:readline.get_begidx()], word)
        return found[index] if index < len(found) else None

    readline.set_completer(complete)
    readline.parse_and_bind("bind ^I rl_complete" if _is_libedit() else "tab: complete")
    sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")  # type: ignore[union-attr]
    return True


def edited_line(prompt: str) -> str | None:
    # After a hang-up libedit reads on for ever, and a Python handler never gets its turn.
    # Everything is saved by the time of a prompt, so the signal may simply end the program.
    handler = signal.signal(signal.SIGHUP, signal.SIG_DFL) if _is_libedit() else None
    try:
        return input(prompt)
    except (EOFError, OSError):
        return None
    finally:
        if handler is not None:
            signal.signal(signal.SIGHUP, handler)
