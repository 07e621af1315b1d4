"""Read, evaluate, print."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ..game.errors import Refusal
from ..screens.reply import Reply
from . import reading, writing
from .commands import Word, parse
from .output import Output
from .session import Session
from .writing import ProgressLine, is_terminal, write

Ask = Callable[[str], str | None]  # It shows a prompt and reads a line, or None at the end.


def _asker(output: Output) -> Ask:
    at_terminal = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    if at_terminal and not output.as_json and reading.start_editing():
        return reading.edited_line
    lines = reading.plain_lines()

    def ask(prompt: str) -> str | None:
        if prompt:
            write(prompt)
        line = next(lines, None)
        if line is not None and prompt and not at_terminal:
            write(output.style.echoed(line, len(prompt)))
        return line

    return ask


def evaluate(session: Session, line: str, progress: ProgressLine) -> Reply | None:
    """This returns None for `quit`."""
    try:
        command = parse(line, session.context)
        return None if command == Word("quit") else session.handle(command)
    except Refusal as refusal:
        return session.reply(error=refusal)
    except KeyboardInterrupt:
        if is_terminal(sys.stdin) and progress.task:
            return session.reply(error=Refusal(f"{progress.task} stopped."))
        raise
    finally:
        progress.wipe()


def run(session: Session, first: Reply, output: Output, progress: ProgressLine) -> None:
    """Go on until `quit` or the end of input."""
    ask = _asker(output)
    reply: Reply | None = first
    while reply:
        write(output.reply(reply))
        prompt, line = output.prompt(reply), None
        try:
            line = ask(prompt)
        finally:
            if line is None and prompt:  # This leaves the shell a fresh row.
                with suppress(OSError, writing.ReaderGone):
                    write("\n")
        reply = None if line is None else evaluate(session, line, progress)
