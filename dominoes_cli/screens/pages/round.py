"""The page of `review N`: one round, move by move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...coach.decisions import Explained
from ...game.deals import Deal
from ...game.events import Events
from ...game.rules import Rules
from ...game.settings import PERSON
from ..json_forms import events_json
from ..style import Rows, Style
from ..table import line
from ..wording.decisions import better_text, choice_text, decision_json, indented
from ..wording.names import seat_name
from ..wording.narration import narrated


class RoundPage(NamedTuple):
    rules: Rules
    number: int
    deal: Deal  # This holds as much of the deal as is known.
    events: Events
    decisions: Sequence[Explained]
    key: str = "review"

    def data(self) -> Any:
        return {
            "round": self.number, "hands": dict(zip(self.rules.seat_names, self.deal.hands)),
            "stock": self.deal.stock, "events": events_json(self.rules, self.events),
            "decisions": [decision_json(decision) for decision in self.decisions],
        }

    def rows(self, style: Style) -> Rows:
        rules, (hands, stock), told = self.rules, self.deal, 1
        rows = style.lines(f"Round {self.number}{', with nothing hidden' if hands[1:] else ''}.")
        for seat, hand in enumerate(hands):
            whose = "Your" if seat == PERSON else f"{seat_name(rules, seat)}'s"
            rows += style.lines(f"{whose} hand: {style.tiles(hand)}")
        if stock:
            title = "Stock, in drawing order" if rules.draws else "Not dealt"
            rows += style.lines(f"{title}: {style.tiles(stock)}")
        for explained in self.decisions:
            view = explained.decision.view
            rows += narrated(rules, self.events[told:1 + len(view.table.moves)], style)
            told = 1 + len(view.table.moves)
            rows += style.lines("") + line.at_a_glance(rules, view.table.layout, style)
            choice = f"You chose {choice_text(explained.decision, style)}"
            held = f"You held {style.tiles(view.hand)}."
            rows += indented(style, held, choice, *better_text(explained, style))
        return rows + narrated(rules, self.events[told:], style)
