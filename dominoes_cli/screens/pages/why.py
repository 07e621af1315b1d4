"""The page of `why`: the rules of thumb for and against two moves."""

from typing import Any, NamedTuple

from ...coach.hints import Advice, Hint
from ...coach.reasons import Edge, Reason
from ...coach.signs import Theme
from ...words.messages import msg
from ..reply import Scene
from ..style import Rows, Style
from ..wording.endings import best_play, result, solved
from ..wording.reasons import GUESS, Teller, unexplained
from .hint import INDENT, HintPage, as_named, beside_the_best, heading, row_json, under_a_move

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

    def _edges(self, hint: Hint, reason: Reason, style: Style) -> Rows:
        teller = Teller(self.scene.seating, self.advice.view)
        own = [edge for edge in reason.edges if edge.play == hint.move]
        by_theme: dict[Theme, Edge] = {}
        for edge in sorted(own, key=lambda edge: edge != reason.told):
            by_theme.setdefault(edge.fact.theme, edge)
        own = list(by_theme.values())[:MOST_SENTENCES]
        pros = [one for one in own if one.favours == hint.move]
        told = [msg("For: {fact}", fact=teller.edge(one)) for one in pros]
        told += [msg("Against: {fact}", fact=teller.edge(one)) for one in own if one not in pros]
        return [row for text in told for row in style.wrapped(text, INDENT, 2 * INDENT)]

    def rows(self, style: Style) -> Rows:
        scene, advice, other, _ = self
        if other is None or other.reason is None:
            return HintPage(scene, advice).rows(style)
        best, reason, seating = advice.hints[0], other.reason, scene.seating
        rows = heading(msg("Best: {move}.", move=as_named(scene, best.move, style)), best, style)
        rows += self._edges(best, reason, style)
        if advice.line:
            rows += under_a_move(style, solved(seating, advice), best_play(seating, advice.line))
        rows += beside_the_best(scene, other, style) + self._edges(other, reason, style)
        if advice.line:
            rows += under_a_move(style, result(seating, other))
        elif advice.is_guess:
            rows += style.lines(GUESS)
        elif not (other.close or reason.told):
            rows += style.lines(unexplained(advice.view, reason))
        return rows
