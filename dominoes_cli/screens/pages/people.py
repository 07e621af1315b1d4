"""The pages of a hosted table: its codes, and who is there."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...game.seating import Seating
from ...words.messages import Text, all_of, commas, msg, plural
from ..style import Rows, Style, padded, seen_length
from ..wording.hosting import watching


class CodesPage(NamedTuple):
    codes: Mapping[str, str]
    shown: Sequence[str]  # A screen has the codes of these people alone.
    key: str = "codes"

    def data(self) -> Any:
        return dict(self.codes)

    def rows(self, style: Style) -> Rows:
        if not self.shown:
            return style.lines(msg('Nobody is invited. Add a name, like "invite ana".'))
        columns = 0 if style.spoken else max([seen_length(style.shown(one)) for one in self.shown])
        call = plural(
            '{who} joins with "dominoes join" and this code:',
            '{who} join with "dominoes join", each with their own code:',
            len(self.shown), who=all_of(self.shown),
        )
        return style.lines(call) + [
            f"  {padded(style.shown(name), columns)}  {self.codes[name]}" for name in self.shown
        ]


class Member(NamedTuple):
    name: str
    here: bool
    plays: bool
    stand_in: bool


class WhoPage(NamedTuple):
    members: Sequence[Member]
    seating: Seating
    matches_won: Text
    key: str = "who"

    def data(self) -> Any:
        return [member._asdict() for member in self.members]

    def rows(self, style: Style) -> Rows:
        seating = self.seating
        names = [seating.label(seat) for seat in seating.seats]
        told: list[Text] = [msg("Here: {who}.", who=all_of(self._those(here=True)))]
        if away := self._those(here=False):
            told.append(msg("Away: {who}.", who=all_of(away)))
        told.append(msg("In order of play: {who}.", who=commas(names)))
        if seating.rules.teams:
            sides = all_of(names[::2]), all_of(names[1::2])
            told.append(msg("{One} play against {other}.", one=sides[0], other=sides[1]))
        if replaced := [one.name for one in self.members if one.stand_in and one.plays]:
            told.append(msg("The computer plays for {who}.", who=all_of(replaced)))
        watchers = [one.name for one in self.members if one.here and not one.plays]
        return style.lines(*told, *watching(watchers), *filter(None, [self.matches_won]))

    def _those(self, *, here: bool) -> list[str]:
        return [one.name for one in self.members if one.here == here]
