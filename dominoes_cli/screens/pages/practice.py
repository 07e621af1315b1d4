"""The pages of `retry`, `drill` and the tutor."""

from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...coach.drills import best_reason
from ...coach.signs import Theme
from ...game.seating import Seating
from ...storage.record import Drills
from ..json_forms import PLACES, Json, chance_json
from ..style import Rows, Style
from ..wording.decisions import better_text, choice_text, decision_json
from ..wording.facts import THEME_TITLES
from ..wording.reasons import Teller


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
        before = f"The first time you played {choice_text(self.seating, self.before, style)}"
        if self.now is None:
            return style.lines(before, "Try another move.")
        now = f"This time you played {choice_text(self.seating, self.now, style)}"
        return style.lines(before, now, *better_text(self.seating, self.now, style), "")


class DrillPage(NamedTuple):
    seating: Seating
    theme: Theme | None  # The person asked for this.
    is_own: bool  # The person once went wrong here.
    score: Drills
    answer: Decision | None = None
    has_another_try: bool = False
    key: str = "drill"

    def _nudge(self, answer: Decision) -> str:
        reason = answer.reason
        if reason is None or reason.theme is None:
            return "The usual signs mislead here."
        return f"Think about {THEME_TITLES[reason.told(self.theme)[0].fact.theme]}."

    def _praise(self, answer: Decision, style: Style) -> Json:
        reason = best_reason(answer.view)
        if reason is None:
            return {}
        teller = Teller(self.seating, answer.view, style)
        return {
            "why": teller.why(reason.better, reason, is_close=False, wanted=self.theme),
            "themes": [reason.told(self.theme)[0].fact.theme] if reason.theme else [],
        }

    def _answer_json(self, answer: Decision) -> Json:
        found = {**decision_json(self.seating, answer, self.theme), "right": not answer.is_mistake}
        if self.has_another_try:
            found["nudge"] = self._nudge(answer)
        return found if answer.is_mistake else {**found, **self._praise(answer, Style())}

    def data(self) -> Any:
        return {
            "theme": self.theme, "source": "mistake" if self.is_own else "generated",
            "answer": self.answer and self._answer_json(self.answer),
            "solved": self.score.solved, "missed": self.score.missed,
        }

    def rows(self, style: Style) -> Rows:
        answer = self.answer
        if answer is None:
            told = [f"A drill on {THEME_TITLES[self.theme]}." if self.theme else "A drill."]
            if self.is_own:
                told.append("You once went wrong here.")
            return style.paragraph(
                *told, 'One move is clearly best. "resume" goes back to your match.'
            )
        if self.has_another_try:
            return style.paragraph("Not the best.", self._nudge(answer), "Try once more.")
        played = f"You played {choice_text(self.seating, answer, style)}"
        score = f"Drills so far: {self.score.solved} solved, {self.score.missed} missed."
        if answer.is_mistake:
            better = better_text(self.seating, answer, style, self.theme)
            return style.lines(f"Not the best. {played}", *better, score)
        why = [f"Why: {praise['why']}."] if (praise := self._praise(answer, style)) else []
        return style.lines(f"Right. {played}", *why, score)


class TutorPage(NamedTuple):
    """The refusal that goes with this says it in words."""

    decision: Decision
    key: str = "tutor"

    def data(self) -> Any:
        return {"cost": round(self.decision.cost, PLACES)}

    def rows(self, style: Style) -> Rows:
        return []
