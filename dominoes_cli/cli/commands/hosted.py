"""The commands that only a hosted table has."""

from ...game.errors import Malformed
from ...notation.company import checked_names
from ...notation.names import parted
from ...screens.reply import Offer, Reply
from ...screens.style import printable
from ...words.messages import msg, typed as as_advised
from ..sitting.place import Place, Role
from ..sitting.session import Session
from .command import Command, Typed, choice_after
from .topics import entry

LONGEST_REMARK = 200

SAY = entry(as_advised("say"), msg('Talk to the table, like "say nice one"'), is_basic=True)
WHO = entry(
    as_advised("who"), msg("Who is here, who sits where, and the matches won"), is_basic=True
)
INVITE = entry(
    as_advised("invite"), msg('Give a code, like "invite luis"; alone, show them all'),
    msg('They watch until a match seats them, like "n against luis". "uninvite luis" ends that '
        "code, and gives the seat to the computer."),
    is_basic=True,
)
REPLACE = entry(
    as_advised("replace"), msg('Let the computer play for somebody, like "replace ana"'),
    msg("The seat is theirs again as soon as they join or type anything, and the match counts."),
)


def _place(session: Session) -> Place:
    assert session.place, "Nothing else offers talk."
    return session.place


def say(session: Session, typed: Typed) -> Reply:
    text = " ".join(typed.line.split()[1:])
    if not text:
        raise Malformed(msg('Add what to say, like "say nice one".'))
    if len(text) > LONGEST_REMARK:
        raise Malformed(
            msg("That is over {most} characters. Say it in parts.", most=LONGEST_REMARK)
        )
    return _place(session).say(printable(text, "utf-8"))


def who(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    return _place(session).who()


def invite(session: Session, typed: Typed) -> Reply:
    return _place(session).invite(checked_names(parted(typed.rest_as_typed.rstrip(" .!"))))


def _one_name(typed: Typed) -> str:
    return " ".join(parted(typed.rest))


def uninvite(session: Session, typed: Typed) -> Reply:
    return _place(session).uninvite(_one_name(typed))


def replace(session: Session, typed: Typed) -> Reply:
    return _place(session).replace(_one_name(typed))


COMMANDS = (
    Command(("say",), say, (SAY,), Offer.TALK, who=Role.WATCHER),
    Command(("who",), who, (WHO,), Offer.TALK, who=Role.WATCHER),
    Command(("invite",), invite, (INVITE,), Offer.TALK, who=Role.HOST),
    Command(("uninvite",), uninvite, (INVITE,), Offer.TALK, who=Role.HOST),
    Command(("replace",), replace, (REPLACE,), Offer.TALK, who=Role.HOST),
)
