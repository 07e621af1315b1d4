"""The matches won between people. The owner is one person in them, under any name."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..game.rules import Side
from ..game.seating import as_typed, person_meant
from ..game.settings import OWNER, Settings


class Team(NamedTuple):
    names: tuple[str, ...]  # These are its people, and the computer's side has none.
    wins: int
    has_owner: bool = False  # The first name is then the owner's.

    @property
    def friends(self) -> tuple[str, ...]:
        return self.names[1:] if self.has_owner else self.names

    @property
    def identity(self) -> tuple[bool, frozenset[str]]:
        return self.has_owner, frozenset(map(as_typed, self.friends))


Rivalry = tuple[Team, ...]  # These sides have met.


def are_same_sides(one: Iterable[Team], other: Iterable[Team]) -> bool:
    return {team.identity for team in one} == {team.identity for team in other}


def with_owner_named(rivalry: Rivalry, name: str) -> Rivalry:
    return tuple([
        team._replace(names=(name, *team.friends)) if team.has_owner else team for team in rivalry
    ])


def _sides(rivalries: Sequence[Rivalry], settings: Settings) -> list[Team]:
    """Each side of a match, with its people spelt as they are known."""
    known = [name for rivalry in rivalries for team in rivalry for name in team.friends]

    def as_known(name: str) -> str:
        meant = person_meant(name, known)
        return meant if meant and settings.seat_of(meant) is None else name

    people = [name and as_known(name) for name in settings.people]
    people[OWNER] = settings.people[OWNER]
    count = settings.rules.sides
    return [
        Team(tuple(filter(None, people[side::count])), 0, side == OWNER) for side in range(count)
    ]


def _so_far(rivalries: Sequence[Rivalry], sides: Sequence[Team]) -> Rivalry:
    unplayed = tuple(sorted(set(sides), key=lambda team: (not team.names, team.names)))
    return next((one for one in rivalries if are_same_sides(one, sides)), unplayed)


def rivalry_of(rivalries: Sequence[Rivalry], settings: Settings) -> Rivalry:
    """How the sides of a match have done against each other so far, in any game."""
    found = _so_far(rivalries, _sides(rivalries, settings))
    return with_owner_named(found, settings.people[OWNER] or "")


def with_win(rivalries: Sequence[Rivalry], settings: Settings, winner: Side) -> tuple[Rivalry, ...]:
    sides = _sides(rivalries, settings)
    old, won = _so_far(rivalries, sides), sides[winner].identity
    new = tuple([team._replace(wins=team.wins + (team.identity == won)) for team in old])
    return new, *[rivalry for rivalry in rivalries if rivalry != old]
