"""What crosses between a terminal and the table: one JSON object to a line.

Each side sends a `Greeting`. The terminal's `Hello` and the table's `Welcome` then prove that both
know the code. From there on the terminal sends an `Order` at a time. It is sent screens that are
ready to print, so its process never holds a tile that its player may not see.
"""

import json
from typing import Any, NamedTuple, TypeVar

LOOPBACK = "127.0.0.1"
# These are in bytes. The longest command fits the first, and the longest match's log the second.
MOST_FROM_A_GUEST = 16_000
MOST_FROM_A_HOST = 30_000_000


class Dropped(ConnectionError):
    """The other side has gone, or has sent what is no part of the game."""


class Greeting(NamedTuple):
    """This must stay as it is, so that any two releases can tell that they differ."""

    release: str = ""
    nonce: str = ""


class Hello(NamedTuple):
    proof: str = ""
    width: int = 0
    height: int = 0
    colour: bool = False
    spoken: bool = False
    as_json: bool = False
    quick: bool = False
    is_live: bool = False  # A person is watching, and is shown each move as it is made.
    language: str = ""


class Welcome(NamedTuple):
    proof: str = ""  # This is empty if the code opens nothing.


class Order(NamedTuple):
    text: str = ""
    stamp: int = 0  # This is from the last screen that its sender saw.
    width: int = 0  # A terminal can be resized.
    height: int = 0


class Ping(NamedTuple):
    """The table sends it back. A silence tells a guest that the host is suspended."""


class Stop(NamedTuple):
    """Ctrl-C was pressed while an answer was owed."""


class Progress(NamedTuple):
    text: str = ""


class Screen(NamedTuple):
    text: str = ""
    prompt: str = ""
    is_answer: bool = False  # The next order may now be sent.
    stamp: int = 0  # This changes whenever the match does.
    language: str = ""
    rings: bool = False
    ends_a_wait: bool = False  # The coach had to think for this answer.
    spares: str = ""  # If it has any words, a half-typed line that starts with none is dropped.


class Farewell(NamedTuple):
    text: str = ""


Packet = Greeting | Hello | Welcome | Order | Ping | Stop | Progress | Screen | Farewell
Kind = TypeVar("Kind", bound=Packet)


def encoded(packet: Packet) -> bytes:
    return json.dumps({"kind": type(packet).__name__, **packet._asdict()}).encode() + b"\n"


def decoded(raw: bytes, *kinds: type[Kind]) -> Kind:
    """This raises Dropped for anything but one of those kinds."""
    try:
        data: Any = json.loads(raw)
        kind: Any = {one.__name__: one for one in kinds}[data["kind"]]
        packet: Kind = kind(*[data[name] for name in kind._fields])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Dropped from None
    if list(map(type, packet)) != list(map(type, kind())):
        raise Dropped
    return packet
