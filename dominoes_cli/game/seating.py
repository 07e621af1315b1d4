"""What every seat is called, for whoever reads. Seats are turned here and nowhere else."""

import unicodedata
from typing import NamedTuple

from .rules import SEAT_NAMES, Rules, Scores, Seat, Side, starting_at

CURLY_APOSTROPHE = "\u2019"
_IN_A_SENTENCE = {"you": "you", "computer": "the computer", "partner": "your partner"}


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join([letter for letter in letters if not unicodedata.combining(letter)])


def as_typed(text: str) -> str:
    """Case, accents and the kind of apostrophe make no difference in a name that is typed."""
    return unaccented(text.lower()).replace(CURLY_APOSTROPHE, "'")


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def belongs_in_a_name(character: str) -> bool:
    """Letters and their marks, of any script, and the apostrophe as a word processor sets it."""
    return unicodedata.category(character)[0] in "LM" or character == CURLY_APOSTROPHE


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

    def _given_name(self, seat: Seat) -> str | None:
        name = self.names[seat] if seat in self.others and seat < len(self.names) else None
        return capitalised(name) if name else None

    def name(self, seat: Seat) -> str:
        """A seat as a label, or at the start of a line."""
        return self._given_name(seat) or self.key(seat).capitalize()

    def label(self, seat: Seat) -> str:
        """The name, and that it is the partner's where the name does not say so."""
        name = self.name(seat)
        is_unmarked = self.key(seat) == "partner" != name.lower() and not self.is_public
        return f"{name} (partner)" if is_unmarked else name

    def called(self, seat: Seat) -> str:
        """A seat inside a sentence."""
        return _IN_A_SENTENCE.get(self.name(seat).lower(), self.name(seat))

    def subject(self, seat: Seat) -> str:
        """A seat at the start of a sentence."""
        return capitalised(self.called(seat))

    def side_name(self, side: Side) -> str:
        if self.rules.teams and self.is_public:
            return f"{self.name(side)}'s side"
        if self.rules.teams:
            return "Your side" if self.is_ours(side) else "Their side"
        return self.name(side)
