"""The other people in a match, and the seats that they take."""

from collections.abc import Sequence
from typing import NamedTuple

from ..words.messages import msg
from .errors import Malformed, quoted
from .house import House, with_changes
from .rules import Rules
from .seating import as_typed
from .settlement import MOST_SEATS

COMPUTER = "computer"

People = tuple[str | None, ...]  # These are names by seat. The computer has the seats with None.
ALONE: People = ("",)  # Somebody who plays alone needs no name.


class Company(NamedTuple):
    partners: tuple[str, ...] = ()  # Where there are no teams, these are opponents too.
    opponents: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.partners + self.opponents


def check_different(names: Sequence[str]) -> None:
    for at, name in enumerate(names):
        if as_typed(name) in map(as_typed, names[:at]):
            raise Malformed(
                msg("{name} is there twice: give each seat a name of its own.", name=quoted(name))
            )


def company_in(rules: Rules, people: People) -> Company:
    others = [(seat, name) for seat, name in enumerate(people) if seat and name]
    return Company(
        tuple([name for seat, name in others if not rules.side_of(seat)]),
        tuple([name for seat, name in others if rules.side_of(seat)]),
    )


def with_seats_for(company: Company, rules: Rules, chosen: House) -> Rules:
    """Seats are added where the game has too few, unless their number was `chosen`."""
    needed = 1 + len(company.names)
    if needed > MOST_SEATS:
        raise Malformed(msg(
            "That makes {people} people, and a table has {seats} seats at most.",
            people=needed, seats=MOST_SEATS,
        ))
    if needed > rules.players and "players" not in chosen:
        return with_changes(rules, {"players": needed})
    return rules


def seated(rules: Rules, owner: str, company: Company) -> People:
    partners, opponents = company
    if not company.names:
        return ALONE
    if as_typed(owner) in map(as_typed, company.names):
        raise Malformed(msg(
            '{name} is your own name here. Give yourself another, with "as".', name=quoted(owner)
        ))
    check_different(company.names)
    if not rules.teams:
        if len(company.names) >= rules.players:
            raise Malformed(msg(
                "That makes {people} people for {seats} seats.",
                people=1 + len(company.names), seats=rules.players,
            ))
        return (owner, *company.names, None, None)[:rules.players]
    if len(partners) > 1 or len(opponents) > 2:
        raise Malformed(msg(
            'With teams you have one partner and two opponents, as in "with ana against luis, '
            'marta".'
        ))
    first, second = (*opponents, None, None)[:2]
    return owner, first, partners[0] if partners else None, second
