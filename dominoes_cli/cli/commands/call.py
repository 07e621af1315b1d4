"""What may be typed at one keyboard while the next person is being called to it."""

from itertools import chain

from ...game.errors import Illegal
from ...notation.moves import tidy
from ...screens import handover
from ...screens.reply import Reply
from ..activities.playing import Playing
from ..sitting.session import Session
from .index import BY_NAME
from .translating import readings

# These show no hand, so anybody may type them while the keyboard is between two people.
FOR_ANYBODY = (
    "quit", "new", "resume", "matches", "stats", "games", "rules", "help", "language", "quick",
    "undo",
)


def _undo(session: Session, line: str) -> Reply | str:
    playing = session.activity
    assert isinstance(playing, Playing), "Nothing else passes a keyboard round."
    if tidy(line).split()[1:] in ([], ["1"]) and (reply := playing.take_back_slip()):
        return reply
    return line if session.keeper.game.hints else session.reply(error=Illegal(handover.NO_SLIP))


def at_the_call(session: Session, line: str) -> Reply | str:
    """The answer, or else a line that may be answered as at any prompt."""
    for english in chain([line], readings(line, session)):
        command = BY_NAME.get("".join(tidy(english).split()[:1]))
        if command and command.names[0] in FOR_ANYBODY:
            return _undo(session, english) if command is BY_NAME["undo"] else english
    return session.reply(error=Illegal(handover.ENTER_FIRST))
