"""One keyboard for several people: nobody's hand stays behind when it passes to the next."""

import os
import sys
import time
from contextlib import suppress

from ...screens import handover
from ...screens.reply import Reply
from ...screens.text import joined
from .output import Output
from .reading import MAX_LINE, Ask, forget_history
from .writing import write

# The screen must go first, or tmux moves its rows into the scrollback that was just erased.
CLEAR = "\x1b[H\x1b[2J\x1b[3J"
SCROLLED_ROWS = 200
QUIET = 0.6  # The next person is called once no Enter has come for so many seconds.
# These show no hand, so anybody may type them while the keyboard is between two people.
FOR_ANYBODY = {
    "q", "quit", "exit", "n", "new", "resume", "matches", "stats", "games", "rules", "?", "help",
}


def can_clear() -> bool:
    return os.environ.get("TERM", "") not in ("", "dumb")


def hide_the_hand(output: Output) -> None:
    forget_history()
    if can_clear():
        write(CLEAR)
    else:
        write("\n" * SCROLLED_ROWS + joined(output.style.lines(handover.STILL_THERE)))


def _wait_for_quiet() -> None:
    """A doubled or held Enter must not show the next hand."""
    if sys.platform == "win32":
        import msvcrt

        time.sleep(QUIET)
        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import select

        with suppress(OSError):  # The terminal has hung up.
            while select.select([0], [], [], QUIET)[0] and os.read(0, MAX_LINE):
                pass


def hand_over(reply: Reply, output: Output, ask: Ask) -> str | None:
    """Show everybody the table, and then one person their hand.

    Returns a command that was typed instead, or nothing, or None at the end of input.
    """
    hide_the_hand(output)
    write(output.reply(handover.for_the_table(reply)))
    if reply.scene.is_over:
        return ""
    _wait_for_quiet()
    write("\n" + handover.call(reply.scene, output.style) + "\n")
    while (line := ask("")) and line.strip() and line.lower().split()[0] not in FOR_ANYBODY:
        write(joined(output.style.lines(handover.ENTER_FIRST)))
    if line is not None and not line.strip():
        write(output.reply(handover.for_the_reader(reply)))
    return line and line.strip()
