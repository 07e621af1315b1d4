"""People's names: what may be one, and how several are written."""

import re
from collections.abc import Container

from ..game.company import COMPUTER, check_different
from ..game.errors import Malformed, quoted
from ..game.rules import Rules
from ..game.seating import Seating, as_typed, belongs_in_a_name, fitted, person_meant, unmarked
from .moves import MOVE_WORDS, SEATS, in_digits, tidy

LONGEST_NAME = 12
MOST_MARKS = 2  # A letter has no more accents or vowel signs than this, on average.
_TAKEN = {
    *MOVE_WORDS, *SEATS, "a", "an", "double", "end", "i", "me", "none", "tile", "tiles", "top",
}


def _is_spelt_like_a_name(name: str) -> bool:
    letters = sum(map(str.isalpha, name))
    return (
        name[:1].isalpha() and letters <= LONGEST_NAME and len(name) <= (1 + MOST_MARKS) * letters
        and all(belongs_in_a_name(one) or one in " '-" for one in name) and name[-1] != "-"
    )


def check_name(name: str, commands: Container[str] = (), usual: str = "") -> None:
    words = as_typed(name).split()
    if not _is_spelt_like_a_name(name):
        rule = f"a name has only letters, up to {LONGEST_NAME} of them"
        raise Malformed(f"{quoted(name)} will not do: {rule}.")
    if words == [usual]:
        return
    is_tile = in_digits(as_typed(name)) != as_typed(name)
    if is_tile or words[0] in _TAKEN or words[0] in commands:
        reading = "a tile" if is_tile else "a seat" if words[0] in SEATS else "a command"
        raise Malformed(f"{quoted(name)} could be read as {reading}. Choose another name.")


def parted(text: str) -> tuple[str, ...]:
    """Commas or quotes part the names if there are any, so that a name may have two words."""
    text = re.sub('["\u201c\u201d](.*?)["\u201c\u201d]', r"\1, ,", text).replace("&", " and ")
    has_commas = re.search("[,;]", text.rstrip(" \t\r."))
    text = re.sub(r"\s+and\s+", ", " if has_commas else " ", text.strip(" \t\r.,;"))
    parts = re.split("[,;]" if has_commas else r"\s", text)
    return tuple([" ".join(part.split()) for part in parts if part.strip()])


def read_roster(rules: Rules, text: str) -> tuple[str | None, ...]:
    """A name for each seat, or "computer"."""
    names = parted(text)
    people = tuple([None if as_typed(name) == COMPUTER else name for name in names])
    if len(people) != rules.players or people[0] is None:
        raise Malformed(f'Give your name, and then a name or "{COMPUTER}" for each other seat.')
    for name in filter(None, people):
        check_name(name)
    check_different(list(filter(None, people)))
    return people


def read_names(rules: Rules, text: str, commands: Container[str] = ()) -> tuple[str, ...]:
    names = parted(text.strip(" \t\r.,;"))
    usual = rules.seat_names[1:]
    if len(usual) == 1 and names:
        names = (" ".join(names),)
    if len(names) != len(usual):
        example = " ".join(["ana", "luis", "marta"][:len(usual)])
        order = " in the order that they play after you," if len(usual) > 1 else ""
        raise Malformed(f'Give a name for each other seat,{order} like "seats {example}".')
    names = fitted(rules, names)
    for at, name in enumerate(names):
        check_name(name, commands, usual[at])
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
