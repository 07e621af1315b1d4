"""The page of `review N`: one round, move by move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...game.deals import Deal
from ...game.events import Events
from ...game.seating import Seating
from ..json_forms import events_json
from ..style import Rows, Style
from ..table import line
from ..wording.decisions import better_text, choice_text, decision_json, indented
from ..wording.narration import narrated


class RoundPage(NamedTuple):
    seating: Seating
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

    def rows(self, style: Style) -> Rows:
        seating = self.seating
        rules = seating.rules
        hands, stock = self.deal
        told = 1
        rows = style.lines(f"Round {self.number}{', with nothing hidden' if hands[1:] else ''}.")
        for seat, hand in zip(seating.seats, hands):
            whose = "Your" if seat == seating.own else f"{seating.name(seat)}'s"
            rows += style.lines(f"{whose} hand: {style.tiles(hand)}")
        if stock:
            title = "Stock, in drawing order" if rules.has_drawing else "Not dealt"
            rows += style.lines(f"{title}: {style.tiles(stock)}")
        for decision in self.decisions:
            view = decision.view
            rows += narrated(seating, self.events[told:1 + len(view.table.moves)], style)
            told = 1 + len(view.table.moves)
            rows += style.lines("") + line.at_a_glance(rules, view.table.layout, style)
            choice = f"You chose {choice_text(seating, decision, style)}"
            held = f"You held {style.tiles(view.hand)}."
            rows += indented(style, held, choice, *better_text(seating, decision, style))
        return rows + narrated(seating, self.events[told:], style)
