"""The pages of `retry`, `drill` and the tutor."""

from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...coach.drills import lesson_in, themes_of
from ...coach.reasons import Reason, reason_for
from ...coach.signs import THEMES, Theme
from ...coach.worth import can_arise
from ...game.layout import Play
from ...game.rules import Rules
from ...game.seating import Seating
from ...storage.record import Drills
from ...words.messages import Text, in_quotes, msg, msg_in, sentences, typed
from ..json_forms import PLACES, Json, chance_json
from ..style import Rows, Style, padded, seen_length
from ..wording.decisions import better_told, decision_json, move_made, played, reason_json, verdict
from ..wording.reasons import Teller
from ..wording.themes import RULES, theme_rule

RIGHT = msg_in("an answer", "Correct.")
ONCE_MORE = msg("Try once more.")
NOT_BEST = msg("Not the best.")


class RetryPage(NamedTuple):
    """The choice that was made at a mistake the first time, and then the new choice."""

    seating: Seating
    before: Decision
    now: Decision | None = None
    key: str = "retry"

    def data(self) -> Any:
        made = self.before.made
        before = {"played": str(made.move), "win": chance_json(made.win)}
        before["cost"] = round(self.before.cost, PLACES)
        return {"before": before, "now": self.now and decision_json(self.seating, self.now)}

    def rows(self, style: Style) -> Rows:
        first = msg("The move in the match was {move}.", move=move_made(self.before))
        before = sentences(first, verdict(self.before))
        if self.now is None:
            return style.lines(before, msg("Try another move."))
        again = msg("This time you played {move}.", move=move_made(self.now))
        now = sentences(again, verdict(self.now))
        return style.lines(before, now, *better_told(self.seating, self.now), "")


class Answer(NamedTuple):
    """A move at a drill, and what is said of it."""

    seating: Seating
    theme: Theme | None  # The drill was set on this.
    decision: Decision
    has_another_try: bool

    @property
    def is_right(self) -> bool:
        return not self.decision.is_mistake

    @property
    def _reason(self) -> Reason:
        """The drill's own rule of thumb, set against the answer if that was wrong."""
        view, made = self.decision.view, self.decision.made.move
        lesson = lesson_in(view, self.theme)
        assert lesson and isinstance(made, Play), "Only a lesson is set as a drill."
        if self.is_right:
            return lesson
        reason = reason_for(view, lesson.better, made)
        edges = [
            edge for edge in reason.edges
            if edge.fact.sign is lesson.edges[0].fact.sign and edge.favours == lesson.better
        ]
        return reason._replace(edges=tuple(edges))

    @property
    def _nudge(self) -> Text:
        return RULES[self._reason.edges[0].fact.sign]

    def data(self) -> Json:
        nudge = {"nudge": self._nudge} if self.has_another_try else {}
        return {
            **decision_json(self.seating, self.decision), "right": self.is_right, **nudge,
            **reason_json(self.seating, self.decision, self._reason),
        }

    def rows(self, style: Style) -> Rows:
        seating, _, decision, has_another_try = self
        if has_another_try:
            return style.paragraph(NOT_BEST, self._nudge, ONCE_MORE)
        judged = sentences(played(seating, decision), verdict(decision))
        if self.is_right:
            why = Teller(seating, decision.view).why(self._reason)
            return style.lines(sentences(RIGHT, judged), why)
        better = better_told(seating, decision, self._reason)
        return style.lines(sentences(NOT_BEST, judged), *better)


class DrillPage(NamedTuple):
    theme: Theme | None  # The person asked for this.
    is_own: bool  # The person once went wrong here.
    score: Drills
    answer: Answer | None = None
    key: str = "drill"

    def data(self) -> Any:
        return {
            "theme": self.theme, "source": "mistake" if self.is_own else "generated",
            "answer": self.answer and self.answer.data(),
            "solved": self.score.solved, "missed": self.score.missed,
        }

    def rows(self, style: Style) -> Rows:
        if self.answer is None:
            theme = self.theme and msg('A drill on "{theme}".', theme=typed(self.theme))
            return style.paragraph(
                theme or msg("A drill."), msg("You once went wrong here.") if self.is_own else "",
                msg('One move is clearly best. "resume" goes back to your match.'),
            )
        if self.answer.has_another_try:
            return self.answer.rows(style)
        return self.answer.rows(style) + style.lines(msg(
            "Drills so far: {solved} solved, {missed} missed.",
            solved=self.score.solved, missed=self.score.missed,
        ))


class ThemesPage(NamedTuple):
    """What `drill` can be asked for."""

    rules: Rules
    key: str = "themes"

    def data(self) -> Any:
        return [
            {"theme": theme, "rule": theme_rule(theme), "applies": can_arise(self.rules, theme)}
            for theme in THEMES
        ]

    def _listed(self, themes: list[Theme], style: Style) -> Rows:
        width = max([seen_length(style.shown(typed(theme))) for theme in THEMES]) + 2
        rows = []
        for theme in themes:
            name = style.shown(typed(theme))
            label = f"{name}: " if style.spoken else padded(name, width)
            rows += style.wrapped(theme_rule(theme), label, " " * width)
        return rows

    def rows(self, style: Style) -> Rows:
        here = themes_of(self.rules)
        example = in_quotes(typed("drill"), typed(here[0]))
        rows = style.lines(msg("Ask for a theme by its word, like {command}.", command=example))
        rows += self._listed(here, style)
        if elsewhere := [theme for theme in THEMES if theme not in here]:
            rows += style.lines(msg("In other games:")) + self._listed(elsewhere, style)
        return rows


class TutorPage(NamedTuple):
    """The refusal that goes with this says it in words."""

    decision: Decision
    key: str = "tutor"

    def data(self) -> Any:
        return {"cost": round(self.decision.cost, PLACES)}

    def rows(self, style: Style) -> Rows:
        return []
