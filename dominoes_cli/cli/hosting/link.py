"""A terminal's end of the connection to a table, and how a code opens one."""

import socket
from contextlib import suppress

from ... import __version__
from ...game.errors import Malformed, Refusal, quoted
from ...screens.wording import hosting as words
from .codes import new_nonce, proof, proves
from .wire import (
    LOOPBACK, MOST_FROM_A_HOST, Dropped, Greeting, Hello, Kind, Packet, Welcome, decoded, encoded,
)

PATIENCE = 20.0  # A table that says nothing to a newcomer for so many seconds is given up.


class Link:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self._lines = connection.makefile("rb")

    def line(self) -> bytes:
        return self._lines.readline(MOST_FROM_A_HOST)

    def read(self, *kinds: type[Kind]) -> Kind:
        return decoded(self.line(), *kinds)

    def send(self, packet: Packet) -> None:
        with suppress(OSError):  # Whoever reads the link learns why it is gone.
            self.connection.sendall(encoded(packet))

    def close(self) -> None:
        self._lines.close()
        self.connection.close()


def prove(link: Link, secret: str, hello: Hello) -> None:
    """Another code may mend what is Malformed."""
    own = Greeting(__version__, new_nonce())
    link.send(own)
    answer = link.line()
    try:
        theirs = decoded(answer, Greeting)
    except Dropped:
        raise Malformed(words.OLDER_HOST if answer else words.NO_HOST) from None
    if theirs.release != own.release:
        raise Refusal(words.other_release(quoted(theirs.release), quoted(own.release)))
    nonces = own.nonce, theirs.nonce
    link.send(hello._replace(proof=proof(secret, "guest", nonces)))
    if not proves(link.read(Welcome).proof, secret, "host", nonces):
        raise Malformed(words.WRONG_CODE)


def opened(port: int, secret: str, hello: Hello) -> Link:
    link = Link(socket.socket())
    try:
        link.connection.settimeout(PATIENCE)
        link.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        link.connection.connect((LOOPBACK, port))
        prove(link, secret, hello)
    except (OSError, Refusal) as error:
        link.close()
        raise error if isinstance(error, Refusal) else Malformed(words.NO_HOST) from None
    link.connection.settimeout(None)
    return link
