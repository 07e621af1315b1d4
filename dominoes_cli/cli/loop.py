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

Ask = Callable[[str], str | None]  # a prompt in; a line out, or None at the end of input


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
    """None for `quit`."""
    try:
        command = parse(line)
        return None if command == Word("quit") else session.handle(command)
    except Refusal as refusal:
        return session.controller.reply(error=refusal)
    except KeyboardInterrupt:
        if is_terminal(sys.stdin) and progress.is_running:
            return session.controller.reply(error=Refusal("Review stopped."))
        raise
    finally:
        progress.wipe()


def run(session: Session, first: Reply, output: Output, progress: ProgressLine) -> None:
    """Until `quit` or the end of input."""
    ask = _asker(output)
    reply: Reply | None = first
    while reply:
        write(output.reply(reply))
        prompt, line = output.prompt(reply), None
        try:
            line = ask(prompt)
        finally:
            if line is None and prompt:  # leave the shell a fresh row
                with suppress(OSError, writing.ReaderGone):
                    write("\n")
        reply = None if line is None else evaluate(session, line, progress)
