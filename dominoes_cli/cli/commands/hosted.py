"""The commands that only a hosted table has."""

from ...game.errors import Malformed
from ...screens.reply import Reply
from ...screens.style import printable
from ..hosting.sessions import HostSession, SeatedSession
from ..sitting.session import Session
from .command import Typed

LONGEST_REMARK = 200


def say(session: Session, typed: Typed) -> Reply:
    assert isinstance(session, SeatedSession), "Nothing else offers talk."
    text = " ".join(typed.line.split()[1:])
    if not text:
        raise Malformed('Add what to say, like "say nice one".')
    if len(text) > LONGEST_REMARK:
        raise Malformed(f"That is over {LONGEST_REMARK} characters. Say it in parts.")
    remark = session.table.say(session.chair, printable(text, "utf-8"))
    return session.reply(talk=(remark._replace(name=""),))


def replace(session: Session, typed: Typed) -> Reply:
    assert isinstance(session, HostSession), "Nothing else offers that."
    return session.replace(typed.rest)
