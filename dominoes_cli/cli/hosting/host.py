"""`dominoes host`: deal, open the door, and take the first chair like any guest."""

import asyncio
import json
import socket
import sys
from contextlib import suppress
from threading import Thread

from ...screens.pages.people import CodesPage
from ...screens.text import joined
from ...screens.wording import hosting as words
from ...storage.invitations import Claim, InvitationFile
from ..keeping.keeper import Keeper
from ..prompt.flags import Flags
from ..prompt.launch import first_reply, stores_for
from ..ratings.pondering import SWITCH_INTERVAL, Ponderer
from ..terminal.writing import ignore_hang_ups, is_terminal, to_errors, write
from .console import Console
from .door import listening_at, listening_for_good
from .link import Link
from .party import Party
from .room import Room
from .seated import Seated
from .visit import Visit, session_at
from .wire import Hello


def _set_up(flags: Flags, hello: Hello, is_at_terminal: bool) -> tuple[Party, socket.socket, Visit]:
    """The port is taken first, so that a second host changes nothing."""
    home = flags.home()
    lasts = home is not None and (is_at_terminal or flags.resume)
    file = InvitationFile(home if lasts else None)
    port = flags.port or file.kept.port
    listener = listening_for_good() if lasts and not port else listening_at(port)
    shelf, ledger, switches = stores_for(
        flags._replace(resume=True), home, is_at_terminal=is_at_terminal
    )
    keeper = Keeper(shelf, ledger, rates=False)
    party = Party(keeper, switches, listener.getsockname()[1], file, Claim(home))
    session = session_at(Seated(party, party.host), is_at_terminal=is_at_terminal)
    # With no names it goes on with the last hosted match, whether or not input is piped.
    is_unnamed = flags.options.company is None and flags.load is None
    if is_unnamed:
        party.bring_chairs(file.kept.people)
    first = first_reply(flags._replace(resume=flags.resume or is_unnamed), session)
    if hello.is_live:
        first = first._replace(page=CodesPage(party.codes, list(party.codes)))
    return party, listener, Visit(session, hello, first)


class OpenTable:
    """It runs on a thread of its own, because only the main thread is told of Ctrl-C."""

    def __init__(self, flags: Flags, hello: Hello, *, is_at_terminal: bool) -> None:
        party, listener, own = _set_up(flags, hello, is_at_terminal)
        near, far = socket.socketpair()
        self.link = Link(near)
        self.codes = party.codes
        self._party = party
        room = Room(party, Ponderer() if is_at_terminal else None)
        self._owner = Thread(target=asyncio.run, args=[room.keep_open(listener, far, own)])
        self._owner.daemon = True  # A signal before `close` is reached must not leave it running.
        self._owner.start()

    def close(self) -> bool:
        """Returns whether an unfinished match is saved."""
        with suppress(OSError):
            self.link.connection.shutdown(socket.SHUT_RDWR)
        self._owner.join()
        return self._party.keeper.shelf.all_saved and not self._party.match.over


def host(flags: Flags) -> int:
    """Returns the exit status."""
    console = Console(flags.output())
    sys.setswitchinterval(SWITCH_INTERVAL)
    table = OpenTable(flags, console.hello(quick=False), is_at_terminal=is_terminal(sys.stdin))
    try:
        if flags.json:
            to_errors(json.dumps({"codes": table.codes}))
        elif not console.is_live:
            write(joined(CodesPage(table.codes, list(table.codes)).rows(console.style)))
        with console.opened():
            status = console.run(table.link, is_guest=False)
    finally:
        try:
            ignore_hang_ups()
        finally:
            is_waiting = table.close()
    if is_waiting and not flags.json:
        console.tell(words.SAVED)
    return status
