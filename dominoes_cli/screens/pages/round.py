"""The page of `review N`: one round, move by move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...game.deals import Deal
from ...game.events import Events
from ...game.seating import Seating
from ...words.messages import msg, sentences
from ..json_forms import events_json
from ..style import Rows, Style
from ..table import line
from ..wording.decisions import better_told, decision_json, held, indented, played, verdict
from ..wording.narration import narrated


class RoundPage(NamedTuple):
    seating: Seating  # If this is public, the one whose moves these are is named.
    number: int
    deal: Deal  # This holds as much as is known, with the person's hand first.
    events: Events
    decisions: Sequence[Decision]
    key: str = "review"

    def data(self) -> Any:
        return {
            "round": self.number,
            "hands": dict(zip(self.seating.rules.seat_names, self.deal.hands)),
            "stock": self.deal.stock, "events": events_json(self.seating, self.events),
            "decisions": [decision_json(self.seating, decision) for decision in self.decisions],
        }

    def _deal(self, style: Style) -> Rows:
        seating, (hands, stock) = self.seating, self.deal
        told = [msg("Round {number}.", number=self.number)]
        if hands[1:]:
            told = [msg("Round {number}, with nothing hidden.", number=self.number)]
        for seat, tiles in zip(seating.seats, map(style.tiles, hands)):
            if seating.is_you(seat):
                told.append(msg("Your hand: {tiles}", tiles=tiles))
            else:
                told.append(msg("{Who}'s hand: {tiles}", who=seating.label(seat), tiles=tiles))
        if stock and seating.rules.has_drawing:
            told.append(msg("Stock, in drawing order: {tiles}", tiles=style.tiles(stock)))
        elif stock:
            told.append(msg("Not dealt: {tiles}", tiles=style.tiles(stock)))
        return style.lines(*told)

    def rows(self, style: Style) -> Rows:
        seating, rows, told = self.seating, self._deal(style), 1
        for decision in self.decisions:
            view = decision.view
            rows += narrated(seating, self.events[told:1 + len(view.table.moves)], style)
            told = 1 + len(view.table.moves)
            rows += style.lines("") + line.at_a_glance(seating.rules, view.table.layout, style)
            rows += indented(
                style, held(seating, style.tiles(view.hand)),
                sentences(played(seating, decision), verdict(decision)),
                *better_told(seating, decision),
            )
        return rows + narrated(seating, self.events[told:], style)
