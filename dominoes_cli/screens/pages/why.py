"""The page of `why`: the rules of thumb for and against two moves."""

from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...coach.reasons import Edge, Reason
from ...coach.signs import Theme
from ..reply import Scene
from ..style import Rows, Style
from ..wording.reasons import UNEXPLAINED, Teller
from .hint import INDENT, HintPage, as_named, ending_rows, row_json

MOST_SENTENCES = 3  # Each move gets so many, since nobody weighs more at a table.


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

    def _move(self, hint: Hint, reason: Reason, style: Style) -> Rows:
        teller = Teller(self.scene.seating, self.advice.view, style)
        name = as_named(self.scene, hint.move, style)
        standing = "Best" if hint is self.hints[0] else "About as good" if hint.close else "Worse"
        rows = style.lines(f"{standing}: {name}. Win {style.chance(hint.win)}.")
        own = [edge for edge in reason.edges if edge.play == hint.move]
        by_theme: dict[Theme, Edge] = {}
        for edge in sorted(own, key=lambda edge: edge != reason.told):
            by_theme.setdefault(edge.fact.theme, edge)
        own = list(by_theme.values())[:MOST_SENTENCES]
        for label, is_for in ("For: ", True), ("Against: ", False):
            for edge in [edge for edge in own if (edge.favours == hint.move) == is_for]:
                rows += style.wrapped(teller.edge(edge, hint.move), INDENT + label, 2 * INDENT)
        return rows

    def rows(self, style: Style) -> Rows:
        other = self.other
        if other is None or other.reason is None:
            return HintPage(self.scene, self.advice).rows(style)
        rows = [row for hint in self.hints for row in self._move(hint, other.reason, style)]
        if not (other.close or other.reason.told or self.advice.line):
            rows += style.lines(UNEXPLAINED)
        return rows + ending_rows(self.scene, self.advice, style)
