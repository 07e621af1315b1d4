"""`dominoes host`: deal, open the door, and take the first chair like any guest."""

import json
import socket
import sys
import time
from functools import partial

from ...screens.reply import Reply
from ...screens.text import joined
from ...screens.wording import hosting as words
from ..activities.playing import Playing, Switches
from ..keeping.keeper import Keeper
from ..prompt.launch import Flags, first_reply, ignore_hang_ups, stores_for
from ..ratings.pondering import SWITCH_INTERVAL
from ..terminal.writing import is_terminal, to_errors, write
from .codes import new_code
from .console import Console
from .door import Admit, Door
from .steward import Steward
from .table import Chair, Table
from .wire import MOST_FROM_A_GUEST, MOST_FROM_A_HOST, Link

LAST_CALL = 1.0  # The guests have so many seconds to take their last screens.


def _opened(flags: Flags, steward: Steward) -> Reply:
    """With no names it goes on with the last hosted match, whether or not input is piped."""
    is_unnamed = flags.options.company is None and flags.load is None
    return first_reply(flags._replace(resume=flags.resume or is_unnamed), steward.session)


def _invite(table: Table) -> list[Steward]:
    door = Door()
    stewards = []
    seats: dict[str, Admit] = {}
    for name in table.keeper.game.match.settings.company.names:
        code = new_code(door.port)
        table.guests.append(Chair(name, Switches(), str(code)))
        stewards.append(Steward(table, table.guests[-1]))
        seats[code.secret] = stewards[-1].admit
    door.open(seats)
    return stewards


def _give_codes(flags: Flags, table: Table) -> None:
    codes = {chair.name: chair.code for chair in table.guests}
    if flags.json:
        to_errors(json.dumps({"codes": codes}))
    else:
        write(joined(words.invitation(codes, flags.output().style)))


def _close(table: Table, stewards: list[Steward]) -> None:
    with table.lock:
        table.is_closed = True
        table.keeper.close(on_purpose=False)
        table.changed()
    deadline = time.monotonic() + LAST_CALL
    for steward in stewards:
        steward.see_off(deadline)


def host(flags: Flags) -> int:
    """Returns the exit status."""
    output = flags.output()
    is_at_terminal = is_terminal(sys.stdin)
    shelf, ledger, switches = stores_for(
        flags._replace(resume=True), flags.home(), is_at_terminal=is_at_terminal
    )
    table = Table(Keeper(shelf, ledger, rates=False), switches)
    own = Steward(table, table.host)
    own.session.is_at_terminal = is_at_terminal
    own.first = _opened(flags, own)
    guests = _invite(table)
    sys.setswitchinterval(SWITCH_INTERVAL)
    close = partial(_close, table, guests)
    console = Console(output, close)
    if not console.is_live:
        _give_codes(flags, table)
    near, far = socket.socketpair()
    for steward in own, *guests:
        steward.start()
    own.admit(Link(far, MOST_FROM_A_GUEST), console.hello("", quick=False))
    try:
        status = console.run(Link(near, MOST_FROM_A_HOST))
    finally:
        try:
            ignore_hang_ups()
        finally:
            close()
    game = table.keeper.game
    if shelf.all_saved and not (flags.json or game.match.over):
        write(f'Saved. "{words.HOST if game.hosted else Playing.kind.command}" goes on with it.\n')
    return status
