"""When two names are one, and what every seat is called for whoever reads."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ..words.messages import Text, msg, msg_in
from ..words.messages import typed as word_to_type
from .rules import SEAT_NAMES, Rules, Scores, Seat, Side, starting_at

CURLY_APOSTROPHE = "\u2019"
JOINERS = "\u200c\u200d"  # Persian and Sinhala shape letters with these, which take no room.
MIDDLE_DOTS = "\u00b7\u30fb"  # Catalan has the first inside a name, and Japanese the second.

_SPELT_ALIKE = str.maketrans(CURLY_APOSTROPHE, "'", JOINERS)
# People leave out Latin, Greek, Cyrillic, Hebrew and Arabic marks, but not those of other scripts.
_OPTIONAL_MARKS = "[\u0300-\u036f\u05b0-\u05c7\u064b-\u065f\u00b7]"
_STROKED = str.maketrans("\u00f8\u0111\u0127\u0131\u0142", "odhil")  # No form has these apart.

_LABELS = {
    "you": msg_in("seat", "You"), "computer": msg_in("seat", "Computer"),
    "partner": msg_in("seat", "Partner"), "west": msg_in("seat", "West"),
    "north": msg_in("seat", "North"), "east": msg_in("seat", "East"),
    "player": msg_in("seat", "Player"),
}
_IN_A_SENTENCE = {
    "you": msg_in("seat in a sentence", "you"),
    # Translators: This and the next may follow any preposition, so they must not contract with one.
    "computer": msg_in("seat in a sentence", "the computer"),
    "partner": msg_in("seat in a sentence", "your partner"),
}


def composed(text: str) -> str:
    """Some keyboards send a letter and its marks apart, and Korean a syllable in pieces."""
    return unicodedata.normalize("NFC", text)


def capitalised(name: str) -> str:
    """Title case knows the scripts, such as Georgian, that start no word with a capital."""
    return composed(name[:1].title() + name[1:])


def as_typed(text: str) -> str:
    """Two names are one if this is the same for both. Marks count, and case does not."""
    return composed(capitalised(text.translate(_SPELT_ALIKE)).lower())


def unmarked(text: str) -> str:
    """A name as it comes from somebody who types no marks."""
    letters = unicodedata.normalize("NFD", as_typed(text))
    return composed(re.sub(_OPTIONAL_MARKS, "", letters).translate(_STROKED))


def person_meant(typed: str, known: Iterable[str]) -> str | None:
    """The known name that was typed. With no marks at all, it may be the only one that fits."""
    names = {as_typed(name): name for name in known}
    wanted = as_typed(typed)
    fitting = [name for name in names.values() if unmarked(name) == wanted]
    return names.get(wanted) or (fitting[0] if len(fitting) == 1 else None)


def belongs_in_a_name(character: str) -> bool:
    """Letters and their marks, of any script, and what some languages set between them."""
    is_between = character in CURLY_APOSTROPHE + JOINERS + MIDDLE_DOTS
    return is_between or unicodedata.category(character)[0] in "LM"


def fitted(rules: Rules, names: tuple[str, ...]) -> tuple[str, ...]:
    """A seat that was left its usual name gets the one that it has under these rules."""
    return tuple([
        key if {name.lower(), key} == {"north", "partner"} else name
        for name, key in zip(names, rules.seat_names[1:])
    ])


class Seating(NamedTuple):
    rules: Rules
    own: Seat  # The reader sits here.
    names: tuple[str | None, ...] = ()  # These go by seat, as far as seats have any.
    is_public: bool = False  # The whole table reads, so nobody is "you".

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Every seat in order of play, from the reader's on."""
        return starting_at(self.own, tuple(range(self.rules.players)))

    @property
    def others(self) -> tuple[Seat, ...]:
        return self.seats if self.is_public else self.seats[1:]

    def is_ours(self, seat: Seat) -> bool:
        return self.rules.side_of(seat) == self.rules.side_of(self.own)

    def ours_first(self, scores: Scores) -> Scores:
        return starting_at(self.own, scores)

    def key(self, seat: Seat) -> str:
        """A seat as JSON and match files spell it."""
        return self.rules.seat_names[self.seats.index(seat)]

    def side_key(self, side: Side) -> str:
        return SEAT_NAMES[self.rules.sides][self.rules.side_of(side - self.own)]

    def is_you(self, seat: Seat) -> bool:
        """A sentence about this seat is then another message, in the second person."""
        return seat == self.own and not self.is_public

    def is_your_side(self, side: Side) -> bool:
        """Whether the side is the reader alone. A team is spoken of in the third person."""
        return self.is_you(side) and not self.rules.teams

    def is_named_partner(self, seat: Seat) -> bool:
        """Whether it is the reader's partner, under a name that does not say so."""
        return self.key(seat) == "partner" != self.name(seat).lower() and not self.is_public

    def name(self, seat: Seat) -> str:
        """A seat as it may be typed, in no reader's language. A screen shows its `label`."""
        given = self.names[seat] if seat in self.others and seat < len(self.names) else None
        if self.is_public and not given:
            given = {"you": "player", "partner": "north"}.get(self.key(seat))
        return capitalised(given or self.key(seat))

    def typed_name(self, seat: Seat) -> Text:
        """A seat in an example of what to type."""
        name = self.name(seat).lower()
        return word_to_type(name) if name in self.rules.seat_names else name

    def label(self, seat: Seat) -> Text:
        """A seat as a heading, or at the start of a line of news."""
        name = self.name(seat)
        return _LABELS.get(name.lower(), name)

    def called(self, seat: Seat) -> Text:
        """A seat inside a sentence."""
        return _IN_A_SENTENCE.get(self.name(seat).lower()) or self.label(seat)

    def side_name(self, side: Side) -> Text:
        if not self.rules.teams:
            return self.label(side)
        if self.is_public:
            # Translators: A side takes the same verb as one person: "Ana's side wins".
            return msg("{Who}'s side", who=self.label(side))
        return msg("Your side") if self.is_ours(side) else msg("Their side")
