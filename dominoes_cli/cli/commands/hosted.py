"""The commands that only a hosted table has."""

from ...game.errors import Malformed
from ...screens.reply import Offer, Reply
from ...screens.style import printable
from ..sitting.place import Place, Role
from ..sitting.session import Session
from . import topics
from .command import Command, Typed

LONGEST_REMARK = 200


def _place(session: Session) -> Place:
    assert session.place, "Nothing else offers talk."
    return session.place


def say(session: Session, typed: Typed) -> Reply:
    text = " ".join(typed.line.split()[1:])
    if not text:
        raise Malformed('Add what to say, like "say nice one".')
    if len(text) > LONGEST_REMARK:
        raise Malformed(f"That is over {LONGEST_REMARK} characters. Say it in parts.")
    return _place(session).say(printable(text, "utf-8"))


def replace(session: Session, typed: Typed) -> Reply:
    return _place(session).replace(typed.rest)


COMMANDS = (
    Command(("say",), say, (topics.SAY,), Offer.TALK, who=Role.WATCHER),
    Command(("replace",), replace, (topics.REPLACE,), Offer.TALK, who=Role.HOST),
)
