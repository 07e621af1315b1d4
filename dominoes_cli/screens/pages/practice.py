"""The pages of `retry` and `drill`."""

from typing import Any, NamedTuple

from ...coach.decisions import Decision, Explained
from ...coach.drills import Drill
from ...coach.reasons import Reason
from ..json_forms import PLACES, chance_json
from ..style import Rows, Style
from ..wording.decisions import better_text, choice_text, decision_json
from ..wording.reasons import THEME_TITLES, why


class RetryPage(NamedTuple):
    """The choice that was made at a mistake the first time, and then the new choice."""

    before: Decision
    now: Explained | None
    key: str = "retry"

    def data(self) -> Any:
        made = self.before.made
        before = {"played": str(made.move), "win": chance_json(made.win)}
        before["cost"] = round(self.before.cost, PLACES)
        return {"before": before, "now": self.now and decision_json(self.now)}

    def rows(self, style: Style) -> Rows:
        before = f"The first time you played {choice_text(self.before, style)}"
        if self.now is None:
            return style.lines(before, "Try another move.")
        now = f"This time you played {choice_text(self.now.decision, style)}"
        return style.lines(before, now, *better_text(self.now, style), "")


class DrillPage(NamedTuple):
    drill: Drill
    answer: Explained | None = None
    praise: Reason | None = None  # This is why the answer is best, if it is.
    key: str = "drill"

    def _why_best(self, style: Style) -> str:
        return why(self.drill.view, self.praise.play, self.praise, style) if self.praise else ""

    def data(self) -> Any:
        answer = self.answer and {
            **decision_json(self.answer), "right": not self.answer.decision.is_mistake,
        }
        if answer and self.praise:
            answer.update(why=self._why_best(Style()), themes=self.praise.themes)
        source = "mistake" if self.drill.is_own else "generated"
        return {"theme": self.drill.theme, "source": source, "answer": answer}

    def rows(self, style: Style) -> Rows:
        _, theme, is_own = self.drill
        if self.answer is None:
            told = [f"A drill on {THEME_TITLES[theme]}." if theme else "A drill."]
            if is_own:
                told.append("You once went wrong here.")
            return style.paragraph(
                *told, 'One move is clearly best. "resume" goes back to your match.'
            )
        played = f"You played {choice_text(self.answer.decision, style)}"
        if self.answer.decision.is_mistake:
            return style.lines(f"Not the best. {played}", *better_text(self.answer, style))
        return style.lines(f"Right. {played}", f"Why: {self._why_best(style)}.")
