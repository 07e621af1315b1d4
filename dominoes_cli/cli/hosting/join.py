"""`dominoes join`: take the seat that a code opens. It stores nothing."""

import socket

from ...game.errors import Refusal
from ...screens.wording import hosting as words
from ..prompt.launch import Flags
from ..terminal import reading
from ..terminal.writing import write
from .codes import read_code
from .console import Console
from .wire import LOOPBACK, MOST_FROM_A_HOST, Link


def join(flags: Flags) -> int:
    """Returns the exit status."""
    console = Console(flags.output())
    typed: str | None = ""
    while typed is not None and not typed.strip():
        typed = console.ask(words.CODE_PROMPT if console.is_live else "")
    if typed is None:
        write("\n" * console.is_live)
        raise Refusal(words.NO_CODE)
    reading.forget_history()
    code = read_code(typed)
    with socket.socket() as connection:
        link = Link(connection, MOST_FROM_A_HOST)
        try:
            connection.connect((LOOPBACK, code.port))
            link.send(console.hello(code.secret, quick=flags.quick))
        except OSError:
            raise Refusal(words.NO_HOST) from None
        return console.run(link)
