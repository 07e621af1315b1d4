"""People's names: what may be one, and how several are written."""

import re
from collections.abc import Container

from ..game.company import COMPUTER, check_different
from ..game.errors import Malformed, quoted
from ..game.rules import Rules
from ..game.seating import (
    MIDDLE_DOTS, Seating, as_typed, belongs_in_a_name, composed, fitted, person_meant, unmarked,
)
from ..words.messages import in_quotes, msg, plural, typed
from .moves import MOVE_WORDS, in_digits, tidy

LONGEST_NAME = 12
MOST_MARKS = 2  # A letter has no more accents or vowel signs than this, on average.
# These two also apply to stored names, so neither may ever grow.
_SEAT_WORDS = {"you", "computer", "partner", "west", "north", "east", "me", "i"}
_FILE_WORDS = {"pass", "draw", "left", "right", "up", "down"}
_TALK_WORDS = {"a", "an", "double", "end", "none", "tile", "tiles", "top"}


def _is_spelt_like_a_name(name: str) -> bool:
    letters = sum(map(str.isalpha, name))
    return (
        name[:1].isalpha() and letters <= LONGEST_NAME and len(name) <= (1 + MOST_MARKS) * letters
        and all(belongs_in_a_name(one) or one in " '-" for one in name)
        and name[-1] not in "-" + MIDDLE_DOTS
    )


def check_name(name: str) -> None:
    """What holds for every name, wherever it comes from."""
    if not _is_spelt_like_a_name(name):
        raise Malformed(msg(
            "{name} will not do: a name has only letters, up to {most} of them.",
            name=quoted(name), most=LONGEST_NAME,
        ))
    if as_typed(name) in _SEAT_WORDS:
        raise Malformed(
            msg("{name} could be read as a seat. Choose another name.", name=quoted(name))
        )


def _check_as_start_of_a_line(name: str, commands: Container[str] | None) -> None:
    """At a real table a name is typed before a move. In a file there are no `commands`."""
    plain = unmarked(name)
    first = plain.split()[0]
    if commands is None:
        is_misread = plain in _FILE_WORDS
    else:
        taken = MOVE_WORDS, _TALK_WORDS, _SEAT_WORDS, commands
        is_misread = in_digits(plain) != plain or any(first in words for words in taken)
    if is_misread:
        raise Malformed(msg(
            "{name} could be read as a tile, a move or a command. Choose another name.",
            name=quoted(name),
        ))


def parted(text: str) -> tuple[str, ...]:
    """Commas or quotes part the names if there are any, so that a name may have two words."""
    text = re.sub('["\u201c\u201d](.*?)["\u201c\u201d]', r"\1, ,", composed(text))
    text = text.replace("&", " and ")
    has_commas = re.search("[,;]", text.rstrip(" \t\r."))
    text = re.sub(r"\s+and\s+", ", " if has_commas else " ", text.strip(" \t\r.,;"))
    parts = re.split("[,;]" if has_commas else r"\s", text)
    return tuple([" ".join(part.split()) for part in parts if part.strip()])


def read_roster(rules: Rules, text: str) -> tuple[str | None, ...]:
    """A name for each seat, or "computer"."""
    names = parted(text)
    people = tuple([None if as_typed(name) == COMPUTER else name for name in names])
    if len(people) != rules.players or people[0] is None:
        raise Malformed(
            # Translators: A match file has "computer" in English.
            msg('Give your name, and then a name or "computer" for each other seat.')
        )
    for name in filter(None, people):
        check_name(name)
    check_different(list(filter(None, people)))
    return people


def read_names(rules: Rules, text: str, commands: Container[str] | None = None) -> tuple[str, ...]:
    """The other seats at a real table: typed among `commands`, or else as a file has them."""
    names = parted(text.strip(" \t\r.,;"))
    usual = rules.seat_names[1:]
    if len(usual) == 1 and names:
        names = (" ".join(names),)
    if len(names) != len(usual):
        example = in_quotes(typed("seats"), *["ana", "luis", "marta"][:len(usual)])
        raise Malformed(plural(
            "Give a name for the other seat, like {example}.",
            "Give a name for each other seat, in the order that they play after you, like "
            "{example}.", len(usual), example=example,
        ))
    names = fitted(rules, names)
    for name, key in zip(names, usual):
        if unmarked(name) != key:
            check_name(name)
            _check_as_start_of_a_line(name, commands)
    check_different(names)
    return names


def with_usual_seats(seating: Seating, text: str) -> str:
    """The text with each name turned into the seat that it stands for."""
    known = {name: seating.key(seat) for seat, name in enumerate(seating.names) if name}
    if not known:
        return text
    spellings = [spell(name) for name in known for spell in (as_typed, unmarked)]
    keys = {one: known[meant] for one in spellings if (meant := person_meant(one, known))}
    names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    pattern = rf"(?<![^\W\d])({names})(?![^\W\d])"
    return re.sub(pattern, lambda found: keys[found[1]], as_typed(tidy(text)))
