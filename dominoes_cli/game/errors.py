"""The ways input can be wrong. Each message is meant for the player."""

from collections.abc import Iterable

from ..words.letters import unaccented
from ..words.messages import ENGLISH, Choice, Language, Text, msg, spellings, worded
from .tiles import Tile

LONG_WORD = 7  # A word of so many letters is still recognised after two slips.


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return worded(self.text, ENGLISH, _spelt)


def _spelt(value: object) -> str:
    return value.face if isinstance(value, Tile) else str(value)


class Malformed(Refusal):
    """The text cannot be read."""


class Illegal(Refusal):
    """The move breaks a rule."""


class Ambiguous(Refusal):
    """The play could go on more than one end, and it matters which."""


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 30 else f'"{text[:27]}..."'


def _slips(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped to turn one into the other."""
    rows = [list(range(len(other) + 1))]
    for at, letter in enumerate(one, 1):
        row = [at]
        for place, wanted in enumerate(other, 1):
            fewest = min(rows[-1][place], row[-1], rows[-1][place - 1] - (letter == wanted))
            if min(at, place) > 1 and one[at - 2:at] == other[place - 2:place][::-1]:
                fewest = min(fewest, rows[-2][place - 2])
            row.append(fewest + 1)
        rows.append(row)
    return rows[-1][-1]


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is a slip for: one slip away, or two in a long word."""
    near = [name for name in known if abs(len(name) - len(word)) <= 2 < len(name)]
    slips = {name: _slips(word, name) for name in near}
    allowed = [name for name in near if slips[name] <= (2 if len(name) >= LONG_WORD else 1)]
    return min(allowed, key=slips.__getitem__, default=None)


def asking_if(meant: str | None) -> Text:
    return msg('Did you mean "{word}"?', word=meant) if meant else ""


def did_you_mean(word: str, known: Iterable[str], otherwise: Text = "") -> Text:
    """The `known` words are English. A slip for one is mended in the reader's language."""
    names = tuple(known)

    def choose(language: Language) -> Text:
        advised = {
            unaccented(one): spellings(name, language)[0]
            for name in names for one in (*spellings(name, language), name)
        }
        return asking_if(advised.get(nearest(unaccented(word), advised) or "")) or otherwise

    return Choice(choose)
