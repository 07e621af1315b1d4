"""What a command is, and the ways to read what follows its name."""

import re
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from ...game.errors import Illegal, Malformed, quoted
from ...notation.settings import whole_number
from ...screens.reply import Offer
from ...words.messages import Text, any_of, in_quotes, msg, typed as as_advised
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


def _lacking(name: Text) -> dict[Offer, Text]:
    """The first offer that is lacking gives the refusal."""
    return {
        Offer.ENTRIES: msg(
            '{command} is for a game at a real table: see "dominoes follow".', command=name
        ),
        Offer.TALK: msg(
            '{command} is for a table where each has a terminal: see "dominoes host".', command=name
        ),
        Offer.MATCH: msg('{command} is for your match. Type "resume" first.', command=name),
        Offer.HAND: msg(
            '{command} does nothing at a real table, where you make the moves. "hint" advises you.',
            command=name,
        ),
        Offer.OPEN: msg(
            "{command} waits until the match is over, so that no hand is given away.", command=name
        ),
        Offer.COACH: msg(
            '{command} is off: among friends, it is only for a match that was started "with '
            'hints".', command=name,
        ),
        Offer.QUICK: msg(
            "{command} is off among friends, unless they play at a terminal.", command=name
        ),
    }


def check_role(session: Session, command: Command) -> None:
    if not session.place or command.is_for(session):
        return
    name = in_quotes(as_advised(command.names[0]))
    if session.place.role is Role.HOST:
        raise Illegal(msg(
            '{command} is not for a hosted table. Leave with "q", and start "dominoes" for that.',
            command=name,
        ))
    if command.who is Role.GUEST:
        raise Illegal(msg("{command} needs a seat, and you are watching.", command=name))
    raise Illegal(
        msg('{command} is not for guests. "help all" lists what you can type.', command=name)
    )


def check_offer(session: Session, name: str, needs: Offer) -> None:
    if lacking := needs & ~session.scene.offers:
        refusals = _lacking(in_quotes(as_advised(name)))
        raise Illegal(next(why for offer, why in refusals.items() if offer in lacking))


def choice_after(typed: Typed, *choices: str) -> str:
    """One of the choices, or nothing."""
    if typed.rest and typed.rest not in choices:
        name = as_advised(typed.name)
        if not choices:
            raise Malformed(msg("Type {command} with nothing after it.", command=in_quotes(name)))
        others = any_of([in_quotes(name, as_advised(choice)) for choice in choices])
        raise Malformed(msg("Type {command}, or {others}.", command=in_quotes(name), others=others))
    return typed.rest


def number_after(typed: Typed) -> int | None:
    if typed.rest and whole_number(typed.rest) is None:
        name = as_advised(typed.name)
        raise Malformed(msg(
            "Type {command}, or a number too, like {example}.",
            command=in_quotes(name), example=in_quotes(name, 2),
        ))
    return whole_number(typed.rest)


def file_after(typed: Typed) -> str:
    """The name is taken from the line as typed, because it keeps its case and spaces.

    A # starts a comment only after a space, and not even then in a name like "game #2.txt".
    """
    command, line = typed.name, typed.line
    name = "".join(line.split(None, 1)[1:]).strip()
    quotes = r"""(["'\u201c\u2018])(.*?)(?:\1|[\u201d\u2019])\s*(?:#.*)?"""
    if enclosed := re.fullmatch(quotes, name):
        name = enclosed[2]
    elif name.startswith('"'):
        raise Malformed(msg("That name opens a quote, and needs another at its end."))
    else:
        for mark in re.finditer(r"(?:^|\s)#", name):
            before = name[:mark.start()].rstrip()
            after = name[mark.end():]
            is_whole = re.search(r"\.[a-zA-Z]\w*$", before)
            if is_whole or not re.match(r"([0-9]+|\S.*\.\w+)(\s+#|$)", after):
                name = before
                break
    if not name:
        example = in_quotes(as_advised(command), "match.txt")
        raise Malformed(msg("Add the name of the file, like {example}.", example=example))
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", name):
        raise Malformed(
            msg("{name} has characters that do not belong in a file name.", name=quoted(name))
        )
    return name
