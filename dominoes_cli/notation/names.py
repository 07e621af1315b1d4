"""The names that a person gives to the other seats."""

import re
from collections.abc import Container

from ..game.errors import Malformed, quoted
from ..game.rules import Rules
from ..game.seating import CURLY_APOSTROPHE, Seating, belongs_in_a_name, fitted, unaccented
from .moves import MOVE_WORDS, SEATS, in_digits, tidy

LONGEST_NAME = 12
MOST_MARKS = 2  # A letter has no more accents or vowel signs than this, on average.
_TAKEN = {
    *MOVE_WORDS, *SEATS, "a", "an", "double", "end", "i", "me", "none", "tile", "tiles", "top",
}


def _typed(text: str) -> str:
    """Case, accents and the kind of apostrophe make no difference in what is typed."""
    return unaccented(text.lower()).replace(CURLY_APOSTROPHE, "'")


def _is_spelt_like_a_name(name: str) -> bool:
    letters = sum(map(str.isalpha, name))
    return (
        name[0].isalpha() and letters <= LONGEST_NAME and len(name) <= (1 + MOST_MARKS) * letters
        and all(belongs_in_a_name(one) or one in " '-" for one in name) and name[-1] != "-"
    )


def _check_name(name: str, usual: str, commands: Container[str]) -> None:
    words = _typed(name).split()
    if not _is_spelt_like_a_name(name):
        raise Malformed(f"{quoted(name)} will not do: a name has up to {LONGEST_NAME} letters.")
    if words == [usual]:
        return
    is_tile = in_digits(_typed(name)) != _typed(name)
    if is_tile or words[0] in _TAKEN or words[0] in commands:
        reading = "a tile" if is_tile else "a seat" if words[0] in SEATS else "a command"
        raise Malformed(f"{quoted(name)} could be read as {reading}. Choose another name.")


def read_names(rules: Rules, text: str, commands: Container[str] = ()) -> tuple[str, ...]:
    """Commas part the names if there are any, so that a name may have two words."""
    text = re.sub(r"\s+and\s+", ", " if "," in text else " ", text.strip(" \t\r.,;"))
    parts = re.split("[,;]" if re.search("[,;]", text) else r"\s", text)
    names = tuple([" ".join(part.split()) for part in parts if part.strip()])
    usual = rules.seat_names[1:]
    if len(usual) == 1 and names:
        names = (" ".join(names),)
    if len(names) != len(usual):
        example = " ".join(["ana", "luis", "marta"][:len(usual)])
        order = " in the order that they play after you," if len(usual) > 1 else ""
        raise Malformed(f'Give a name for each other seat,{order} like "seats {example}".')
    names = fitted(rules, names)
    for at, name in enumerate(names):
        _check_name(name, usual[at], commands)
        if _typed(name) in map(_typed, names[:at]):
            raise Malformed(f"{quoted(name)} is there twice: give each seat a name of its own.")
    return names


def with_usual_seats(seating: Seating, text: str) -> str:
    """The text with each name turned into the seat that it stands for."""
    keys = {_typed(name): seating.key(seat) for seat, name in enumerate(seating.names) if name}
    if not keys:
        return text
    names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    pattern = rf"(?<![^\W\d])({names})(?![^\W\d])"
    return re.sub(pattern, lambda found: keys[found[1]], _typed(tidy(text)))
