"""Format 4 kept the matches won between people by name alone, and did not say who the owner was."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...game.seating import unmarked
from ...game.settings import OWNER, Settings
from ..contents import Contents, with_owner_shown_as
from ..files import text_in
from ..folder import Folder
from ..home import Home
from ..login import login_name
from ..people import Rivalry, Team, are_same_sides
from ..saved import DONE, label_of


def _counted_matches(home: Home) -> Iterator[Settings]:
    """The finished matches between people that are still saved, the latest first."""
    folder = Folder(home)
    for name in folder.names():
        with suppress(OSError):
            label = label_of(text_in(folder.read(name))) if name.endswith(DONE) else None
            if label and not label.practice and (settings := label.settings) and settings.is_shared:
                yield settings


def _likely_owners(rivalry: Rivalry, matches: Sequence[Settings], usual: str) -> list[str]:
    """The surest comes first: the owner in a match of these very people."""
    people = {unmarked(name) for team in rivalry for name in team.names}
    theirs = [one for one in matches if set(map(unmarked, filter(None, one.people))) == people]
    owners = [one.people[OWNER] or "" for one in (*theirs[:1], *matches)]
    return [*owners, usual, login_name()]


def _with_owner(rivalry: Rivalry, likely: Sequence[str]) -> Rivalry:
    people = {unmarked(name): name for team in rivalry for name in team.names}
    owner = next((people[name] for name in map(unmarked, likely) if name in people), None)
    return tuple([
        Team(tuple(sorted(names, key=lambda name: name != owner)), wins, owner in names)
        for names, wins, _ in rivalry
    ])


def _merged(rivalries: Sequence[Rivalry]) -> Iterator[Rivalry]:
    """Tallies that the owner's change of name had split become one again."""
    for at, rivalry in enumerate(rivalries):
        if not any(are_same_sides(rivalry, later) for later in rivalries[:at]):
            wins = Counter[object]()
            for one in rivalries[at:]:
                if are_same_sides(rivalry, one):
                    wins.update({team.identity: team.wins for team in one})
            yield tuple([team._replace(wins=wins[team.identity]) for team in rivalry])


def with_one_owner(home: Home, contents: Contents) -> Contents:
    matches = list(_counted_matches(home))
    marked = [
        _with_owner(rivalry, _likely_owners(rivalry, matches, contents.name))
        for rivalry in contents.people
    ]
    merged = contents._replace(people=tuple(_merged(marked)))
    return with_owner_shown_as(merged, contents.name or login_name())
