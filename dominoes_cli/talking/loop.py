"""Read, evaluate, print."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ..game.errors import Refusal
from . import reading, writing
from .commands import Command, Word, parse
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


def _evaluate(controller: Controller, command: Command, progress: ProgressLine) -> Reply:
    try:
        return controller.handle(command)
    except KeyboardInterrupt:
        if is_terminal(sys.stdin) and isinstance(command, Word) and command.name == "review":
            raise Refusal("Review stopped.") from None
        raise
    finally:
        progress.wipe()


def run(controller: Controller, reply: Reply, output: Output, progress: ProgressLine) -> None:
    """Until `quit` or the end of input."""
    ask = _asker(bool(output.prompt(reply)))
    while True:
        write(output.reply(reply))
        prompt, line = output.prompt(reply), None
        try:
            line = ask(prompt)
        finally:
            if line is None and prompt:  # leave the shell a fresh row
                with suppress(OSError, writing.ReaderGone):
                    write("\n")
        if line is None:
            return
        try:
            command = parse(line)
            if isinstance(command, Word) and command.name == "quit":
                return
            reply = _evaluate(controller, command, progress)
        except Refusal as refusal:
            reply = controller.reply(error=str(refusal))
