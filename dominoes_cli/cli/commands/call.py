"""What may be typed at one keyboard while the next person is being called to it."""

from ...game.errors import Illegal
from ...notation.moves import tidy
from ...screens import handover
from ...screens.reply import Reply
from ..activities.playing import Playing
from ..sitting.session import Session
from .index import BY_NAME

# These show no hand, so anybody may type them while the keyboard is between two people.
FOR_ANYBODY = "quit", "new", "resume", "matches", "stats", "games", "rules", "help", "quick", "undo"


def answer_at_the_call(session: Session, line: str) -> Reply | None:
    """None leaves the line to be answered as it would be at any prompt."""
    first, *rest = tidy(line).split() or [""]
    name = BY_NAME[first].names[0] if first in BY_NAME else ""
    if name not in FOR_ANYBODY:
        return session.reply(error=Illegal(handover.ENTER_FIRST))
    if name != "undo":
        return None
    playing = session.activity
    assert isinstance(playing, Playing), "Nothing else passes a keyboard round."
    if rest in ([], ["1"]) and (reply := playing.take_back_slip()):
        return reply
    return None if session.keeper.game.hints else session.reply(error=Illegal(handover.NO_SLIP))
