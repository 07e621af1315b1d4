"""One keyboard for several people: nobody's hand stays behind when it passes to the next."""

import os
import sys
from contextlib import suppress

from ..screens import handover
from ..screens.reply import Reply
from ..screens.text import joined
from .output import Output
from .reading import Ask, forget_history
from .writing import write

# The screen must go first, or tmux moves its rows into the scrollback that was just erased.
CLEAR = "\x1b[H\x1b[2J\x1b[3J"
SCROLLED_ROWS = 200
LEAVING = "q", "quit", "exit"


def can_clear() -> bool:
    return os.environ.get("TERM", "") not in ("", "dumb")


def hide_the_hand(output: Output) -> None:
    forget_history()
    if can_clear():
        write(CLEAR)
    else:
        write("\n" * SCROLLED_ROWS + joined(output.style.lines(handover.STILL_THERE)))


def _drop_typed_ahead() -> None:
    """An Enter too many must not show the next hand."""
    if sys.platform != "win32":
        import termios

        with suppress(termios.error):
            termios.tcflush(0, termios.TCIFLUSH)


def hand_over(reply: Reply, output: Output, ask: Ask) -> bool:
    """Show everybody the table, and then one person their hand. Returns False to leave."""
    hide_the_hand(output)
    write(output.reply(handover.for_the_table(reply)))
    while not reply.scene.is_over:
        _drop_typed_ahead()
        write("\n" + handover.call(reply.scene, output.style) + "\n")
        line = ask("")
        if line is None or line.strip().lower() in LEAVING:
            return False
        if not line.strip():
            write(output.reply(handover.for_the_reader(reply)))
            break
    return True
