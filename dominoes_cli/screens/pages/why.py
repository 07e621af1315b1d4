"""The page of `why`: everything for and against two moves."""

from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...coach.signs import FAULTS
from ..reply import Scene
from ..style import Rows, Style
from ..wording.facts import fact_text
from ..wording.reasons import Teller
from .hint import as_named, row_json

MOST_FACTS = 7  # So many for each move fit one screen.


class WhyPage(NamedTuple):
    scene: Scene
    advice: Advice
    other: Hint | None  # This is set beside the best move.
    key: str = "why"

    @property
    def hints(self) -> list[Hint]:
        return [self.advice.hints[0], *filter(None, [self.other])]

    def data(self) -> Any:
        return [row_json(self.scene, self.advice, hint) for hint in self.hints]

    def _move(self, hint: Hint, style: Style) -> Rows:
        name = as_named(self.scene, hint.move, style)
        standing = "Best" if hint is self.hints[0] else "About as good" if hint.close else "Worse"
        rows = style.lines(f"{standing}: {name}. Win {style.chance(hint.win)}.")
        shared = {fact.claim for one in self.hints if one is not hint for fact in one.facts}
        own = [fact for fact in hint.facts if fact.claim not in shared or fact.theme == "closes"]
        own = sorted(own, key=lambda fact: fact.theme != "closes")[:MOST_FACTS]
        for fact in sorted(own, key=lambda fact: -fact.worth):
            told = fact_text(self.scene.seating, self.advice.view, fact, style)
            if style.spoken:
                side = "Against" if fact.sign in FAULTS else "For"
                rows.append(f"{side}, by {abs(fact.worth):.2g}: it {told}.")
            else:
                is_fine = 0 < abs(fact.worth) < 0.095
                worth = f"{fact.worth:+.2f}" if is_fine else style.signed(fact.worth)
                rows += style.wrapped(told, f"{worth:>7}  ", " " * 9)
        return rows

    def rows(self, style: Style) -> Rows:
        teller = Teller(self.scene.seating, self.advice.view, style)
        rows = [row for hint in self.hints for row in self._move(hint, style)]
        other = self.other
        if other is None:
            return rows + style.lines(f"{teller.only(self.hints[0].move).capitalize()}.")
        if other.reason and other.reason.is_exception and not other.close:
            rows += style.lines(f"This is {teller.exception(other.reason)}.")
        if len(self.advice.line) > 1:
            rows += style.lines(teller.best_play(self.advice.line))
        return rows + style.lines("Each figure is what such a fact is usually worth, in points.")
