"""The pages of `retry`, `drill` and the tutor."""

from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...coach.drills import lesson_in
from ...coach.reasons import Reason, reason_for
from ...coach.signs import THEMES, Theme
from ...coach.worth import can_arise
from ...game.layout import Play
from ...game.rules import Rules
from ...game.seating import Seating
from ...storage.record import Drills
from ...words.messages import Text, msg, sentences
from ..json_forms import PLACES, Json, chance_json
from ..style import Rows, Style
from ..wording.decisions import better_told, decision_json, move_made, played, reason_json, verdict
from ..wording.reasons import Teller
from ..wording.themes import RULES, theme_rule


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
            return style.lines(before, "Try another move.")
        again = msg("This time you played {move}.", move=move_made(self.now))
        now = sentences(again, verdict(self.now))
        return style.lines(before, now, *better_told(self.seating, self.now), "")


class DrillPage(NamedTuple):
    seating: Seating
    theme: Theme | None  # The person asked for this.
    is_own: bool  # The person once went wrong here.
    score: Drills
    answer: Decision | None = None
    has_another_try: bool = False
    key: str = "drill"

    def _reason(self, answer: Decision) -> Reason:
        """The drill's own rule of thumb, set against the answer if that was wrong."""
        lesson = lesson_in(answer.view, self.theme)
        assert lesson and isinstance(answer.made.move, Play), "Only a lesson is set as a drill."
        if not answer.is_mistake:
            return lesson
        reason = reason_for(answer.view, lesson.better, answer.made.move)
        edges = [
            edge for edge in reason.edges
            if edge.fact.sign is lesson.edges[0].fact.sign and edge.favours == lesson.better
        ]
        return reason._replace(edges=tuple(edges))

    def _nudge(self, answer: Decision) -> Text:
        return RULES[self._reason(answer).edges[0].fact.sign]

    def _answer_json(self, answer: Decision) -> Json:
        nudge = {"nudge": self._nudge(answer)} if self.has_another_try else {}
        return {
            **decision_json(self.seating, answer), "right": not answer.is_mistake, **nudge,
            **reason_json(self.seating, answer, self._reason(answer)),
        }

    def data(self) -> Any:
        return {
            "theme": self.theme, "source": "mistake" if self.is_own else "generated",
            "answer": self.answer and self._answer_json(self.answer),
            "solved": self.score.solved, "missed": self.score.missed,
        }

    def rows(self, style: Style) -> Rows:
        answer = self.answer
        if answer is None:
            told = [f'A drill on "{self.theme}".' if self.theme else "A drill."]
            if self.is_own:
                told.append("You once went wrong here.")
            return style.paragraph(
                *told, 'One move is clearly best. "resume" goes back to your match.'
            )
        if self.has_another_try:
            return style.paragraph("Not the best.", self._nudge(answer), "Try once more.")
        judged = sentences(played(self.seating, answer), verdict(answer))
        score = f"Drills so far: {self.score.solved} solved, {self.score.missed} missed."
        reason = self._reason(answer)
        if answer.is_mistake:
            better = better_told(self.seating, answer, reason)
            return style.lines(sentences(msg("Not the best."), judged), *better, score)
        why = Teller(self.seating, answer.view).why(reason)
        return style.lines(sentences(msg("Right."), judged), why, score)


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
        width = max(map(len, THEMES)) + 2
        rows = []
        for theme in themes:
            label = f"{theme}: " if style.spoken else theme.ljust(width)
            rows += style.wrapped(theme_rule(theme), label, " " * width)
        return rows

    def rows(self, style: Style) -> Rows:
        here = [theme for theme in THEMES if can_arise(self.rules, theme)]
        rows = style.lines(f'Ask for a theme by its word, like "drill {here[0]}".')
        rows += self._listed(here, style)
        if elsewhere := [theme for theme in THEMES if theme not in here]:
            rows += style.lines("In other games:") + self._listed(elsewhere, style)
        return rows


class TutorPage(NamedTuple):
    """The refusal that goes with this says it in words."""

    decision: Decision
    key: str = "tutor"

    def data(self) -> Any:
        return {"cost": round(self.decision.cost, PLACES)}

    def rows(self, style: Style) -> Rows:
        return []
