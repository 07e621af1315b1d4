"""The listening socket. Whoever connects waits here, at no cost to the table, for their code."""

import errno
import json
import os
import socket
from collections.abc import Callable, Sequence
from random import SystemRandom

from ... import __version__
from ...game.errors import Refusal
from ...screens.wording import hosting as words
from ...storage.files import cause
from ...words.messages import msg
from ..terminal.writing import BAD_USE
from .codes import new_nonce, proof, proves
from .connection import Connection
from .party import Chair
from .wire import LOOPBACK, Dropped, Greeting, Hello, Welcome, decoded

BACKLOG = 256
LASTING_PORTS = range(20000, 32768)  # Systems give outgoing connections the ports above these.
# Release 1.4 sends no greeting, and can show nothing but a screen of this shape.
UPGRADE = dict(
    text=f"The host has release {__version__} of dominoes. Upgrade yours to join.", prompt="",
    is_answer=False, rings=False, progress="", commands="", is_last=True, status=BAD_USE,
)


def listening_at(port: int) -> socket.socket:
    """With port 0, the system chooses one for this evening."""
    try:
        return socket.create_server((LOOPBACK, port), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(words.port_taken(port)) from None
        why = cause(OSError(error.errno, os.strerror(error.errno or 0)))
        raise Refusal(msg("Cannot listen at port {port}: {why}.", port=port, why=why)) from None


def listening_for_good() -> socket.socket:
    *spares, last = SystemRandom().sample(LASTING_PORTS, 20)
    for port in spares:
        try:
            return listening_at(port)
        except Refusal:
            continue
    return listening_at(last)


async def let_in(
    connection: Connection, guests: Callable[[], Sequence[Chair]]
) -> tuple[Chair, Hello]:
    """This raises Dropped for anybody who cannot prove a code, and tells them nothing more."""
    first = await connection.line()
    try:
        theirs = decoded(first, Greeting)
    except Dropped:
        connection.write(json.dumps(UPGRADE).encode() + b"\n")
        raise
    own = Greeting(__version__, new_nonce())
    connection.send(own)
    if theirs.release != own.release:
        raise Dropped
    hello, nonces = await connection.read(Hello), (theirs.nonce, own.nonce)
    for chair in guests():
        if proves(hello.proof, chair.secret, "guest", nonces):
            connection.send(Welcome(proof(chair.secret, "host", nonces)))
            return chair, hello
    connection.send(Welcome())
    raise Dropped
