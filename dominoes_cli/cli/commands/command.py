"""What a command is, and the ways to read what follows its name."""

import re
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from ...game.errors import Illegal, Malformed, listed, quoted
from ...notation.settings import whole_number
from ...screens.reply import Offer
from ..ratings.jobs import Answer
from ..sitting.place import Role
from ..sitting.session import Session
from .topics import Help


class Typed(NamedTuple):
    name: str  # This is the command's first name, whichever was typed.
    rest: str  # This is in lower case, with single spaces and no commas.
    line: str  # This is the whole line, just as it came.
    commands: Container[str] = ()  # No person may be named like one of these.

    @property
    def rest_as_typed(self) -> str:
        return "".join(self.line.partition("#")[0].split(None, 1)[1:]).strip()


class Command(NamedTuple):
    names: tuple[str, ...]
    run: Callable[[Session, Typed], Answer | None]  # None ends the sitting.
    help: tuple[Help, ...]  # The first that suits the activity is the one that explains it.
    needs: Offer = Offer.NOTHING
    words: Callable[[Session], Iterable[str]] = lambda _: ()  # Tab offers these after it.
    who: Role = Role.NOBODY  # At a hosted table it is for this role, and for those above it.

    def is_for(self, session: Session) -> bool:
        return session.place is None or session.place.role >= self.who


# The first offer that is lacking gives the refusal.
LACKING = {
    Offer.ENTRIES: 'is for a game at a real table: see "dominoes follow".',
    Offer.TALK: 'is for a table where each has a terminal: see "dominoes host".',
    Offer.MATCH: 'is for your match, and this is a drill. Type "resume" first.',
    Offer.HAND: 'does nothing at a real table, where you make the moves. "hint" advises you.',
    Offer.OPEN: "waits until the match is over, so that no hand is given away.",
    Offer.COACH: 'is off: among friends, it is only for a match that was started "with hints".',
    Offer.QUICK: "is off among friends, unless they play at a terminal.",
}


def check_role(session: Session, command: Command) -> None:
    if command.is_for(session):
        return
    if session.place and session.place.role is Role.HOST:
        why = 'is not for a hosted table. Leave with "q", and start "dominoes" for that.'
    else:
        why = 'is not for guests. "help all" lists what you can type.'
    raise Illegal(f'"{command.names[0]}" {why}')


def check_offer(session: Session, name: str, needs: Offer) -> None:
    for offer, why in LACKING.items():
        if offer in needs and offer not in session.scene.offers:
            raise Illegal(f'"{name}" {why}')


def choice_after(typed: Typed, *choices: str) -> str:
    """One of the choices, or nothing."""
    if typed.rest and typed.rest not in choices:
        if not choices:
            raise Malformed(f'Type "{typed.name}" with nothing after it.')
        others = listed([f'"{typed.name} {choice}"' for choice in choices], "or")
        raise Malformed(f'Type "{typed.name}", or {others}.')
    return typed.rest


def number_after(typed: Typed) -> int | None:
    if typed.rest and whole_number(typed.rest) is None:
        raise Malformed(f'Type "{typed.name}", or a number too, like "{typed.name} 2".')
    return whole_number(typed.rest)


def file_after(typed: Typed) -> str:
    """The name is taken from the line as typed, because it keeps its case and spaces.

    A # starts a comment only after a space, and not even then in a name like "game #2.txt".
    """
    command, line = typed.name, typed.line
    name = "".join(line.split(None, 1)[1:]).strip()
    quotes = r"""(["'\u201c\u2018])(.*?)(?:\1|[\u201d\u2019])\s*(?:#.*)?"""
    if in_quotes := re.fullmatch(quotes, name):
        name = in_quotes[2]
    elif name.startswith('"'):
        raise Malformed("That name opens a quote, and needs another at its end.")
    else:
        for mark in re.finditer(r"(?:^|\s)#", name):
            before = name[:mark.start()].rstrip()
            after = name[mark.end():]
            is_whole = re.search(r"\.[a-zA-Z]\w*$", before)
            if is_whole or not re.match(r"([0-9]+|\S.*\.\w+)(\s+#|$)", after):
                name = before
                break
    if not name:
        what = "where" if command == "save" else "which file"
        raise Malformed(f'Say {what}, like "{command} match.txt".')
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", name):
        raise Malformed(f"{quoted(name)} has characters that do not belong in a file name.")
    return name
