"""What crosses between a terminal and the table: one JSON object to a line.

A terminal sends `Hello` and then a `Line` at a time. It is sent screens that are ready to print,
so its process never holds a tile that its player may not see.
"""

import json
import socket
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

LOOPBACK = "127.0.0.1"
# These are in bytes. The longest command fits the first, and the longest match's log the second.
MOST_FROM_A_GUEST = 16_000
MOST_FROM_A_HOST = 30_000_000
CHUNK = 4096
PATIENCE = 5.0  # A side that takes nothing for so many seconds is given up.


class Dropped(ConnectionError):
    """The other side has gone, or has sent what is no part of the game."""


class Hello(NamedTuple):
    secret: str = ""
    width: int = 0
    height: int = 0
    colour: bool = False
    spoken: bool = False
    as_json: bool = False
    quick: bool = False
    is_live: bool = False  # A person is watching, and is shown each move as it is made.


class Line(NamedTuple):
    text: str = ""
    width: int = 0  # A terminal can be resized.
    height: int = 0


class Screen(NamedTuple):
    text: str = ""
    prompt: str = ""
    is_answer: bool = False  # The next line may now be sent.
    rings: bool = False
    progress: str = ""  # This comes alone, while an answer is being worked out.
    commands: str = ""  # Tab offers these words.
    is_last: bool = False  # The text then says why.
    status: int = 0


Message = TypeVar("Message", Hello, Line, Screen)


def _decoded(raw: bytes, kind: type[Message]) -> Message:
    try:
        data: Any = json.loads(raw)
        message = kind(**{name: data[name] for name in kind._fields})
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Dropped from None
    if list(map(type, message)) != list(map(type, kind())):
        raise Dropped
    return message


class Link:
    def __init__(self, connection: socket.socket, most: int) -> None:
        """No more than `most` bytes are ever kept waiting."""
        self.connection = connection
        self._most = most
        self._waiting = bytearray()
        with suppress(OSError):  # The host's own link is not TCP.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def fileno(self) -> int:
        return self.connection.fileno()

    def fill(self) -> None:
        """Wait for more to arrive."""
        chunk = self.connection.recv(CHUNK)
        self._waiting += chunk
        if not chunk or len(self._waiting) > self._most:
            raise Dropped

    def take(self, kind: type[Message]) -> Message | None:
        """The next message, if all of it has arrived."""
        end = self._waiting.find(b"\n")
        if end < 0:
            return None
        raw, self._waiting = self._waiting[:end], self._waiting[end + 1:]
        return _decoded(bytes(raw), kind)

    def send(self, message: Hello | Line | Screen) -> None:
        self.connection.sendall(json.dumps(message._asdict()).encode() + b"\n")

    def close(self, last: Screen | None = None) -> None:
        if last:
            with suppress(OSError):
                self.send(last)
        self.connection.close()


def last_screen(text: str, status: int = 0) -> Screen:
    return Screen(text, is_last=True, status=status)
