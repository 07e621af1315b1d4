"""Read, evaluate, print."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ..game.errors import Refusal
from ..game.notation import tidy
from . import reading, writing
from .commands import Word, parse
from .controller import Controller
from .output.layout import echoed
from .reply import Output, Reply
from .writing import ProgressLine, is_terminal, write

Ask = Callable[[str], str | None]  # a prompt in; a line out, or None at the end of input


def _asker(prompts: bool) -> Ask:
    typed = is_terminal(sys.stdin)
    if prompts and typed and is_terminal(sys.stdout) and reading.start_editing():
        return reading.edited_line
    lines = reading.plain_lines()
    echoes = prompts and not (typed and is_terminal(sys.stdout))

    def ask(prompt: str) -> str | None:
        write(prompt)
        line = next(lines, None)
        if line is not None and echoes:
            write(echoed(line, len(prompt), writing.width()))
        return line

    return ask


def evaluate(controller: Controller, line: str, progress: ProgressLine) -> Reply | None:
    """None for `quit`."""
    try:
        command = parse(line)
        quits = isinstance(command, Word) and command.name == "quit"
        return None if quits else controller.handle(command)
    except Refusal as refusal:
        return controller.reply(error=str(refusal))
    except KeyboardInterrupt:
        if is_terminal(sys.stdin) and tidy(line) == "review":
            return controller.reply(error="Review stopped.")
        raise
    finally:
        progress.wipe()


def run(controller: Controller, first: Reply, output: Output, progress: ProgressLine) -> None:
    """Until `quit` or the end of input."""
    ask = _asker(bool(output.prompt(first)))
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
        reply = None if line is None else evaluate(controller, line, progress)
