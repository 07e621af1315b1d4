"""A judged decision in words and in JSON, for the pages of `review`, `retry` and `drill`."""

from ...coach.decisions import Decision
from ...coach.hints import analysis_of
from ...coach.signs import Theme
from ...game.seating import Seating
from ...players.search.analysis import Rating
from ..json_forms import PLACES, Json, chance_json, view_json
from ..style import Rows, Style
from .reasons import Teller

INDENT = "   "


def _why(seating: Seating, decision: Decision, style: Style, wanted: Theme | None) -> str:
    reason = decision.reason
    teller = Teller(seating, decision.view, style)
    return teller.why(reason.better, reason, is_close=False, wanted=wanted) if reason else ""


def decision_json(seating: Seating, decision: Decision, wanted: Theme | None = None) -> Json:
    better = decision.best if decision.is_mistake else decision.made
    reason = decision.reason
    themes = [reason.told(wanted)[0].fact.theme] if reason and reason.theme else []
    return {
        **view_json(decision.view), "played": str(decision.made.move), "better": str(better.move),
        "why": _why(seating, decision, Style(), wanted), "cost": round(decision.cost, PLACES),
        "points_cost": round(decision.points_cost, 1), "win": chance_json(decision.made.win),
        "better_win": chance_json(better.win), "themes": themes,
    }


def cost_text(cost: float, style: Style) -> str:
    return style.percent(f"{100 * cost:.1f}")


def _named(seating: Seating, decision: Decision, rating: Rating, style: Style) -> str:
    return f"{Teller(seating, decision.view, style).name(rating.move)}, {style.chance(rating.win)}"


def choice_text(seating: Seating, decision: Decision, style: Style) -> str:
    if not decision.is_mistake:
        verdict = "a best move"
    elif decision.by_points and decision.cost < 0.01 and decision.points_cost >= 0.05:
        verdict = f"it cost {decision.points_cost:.1f} points"
    else:
        verdict = f"it cost {cost_text(max(decision.cost, 0.001), style)}"
    return f"{_named(seating, decision, decision.made, style)} to win: {verdict}."


def better_text(
    seating: Seating, decision: Decision, style: Style, wanted: Theme | None = None
) -> list[str]:
    """The better move and why, and then best play if the ending is solved."""
    if not decision.is_mistake:
        return []
    better = _named(seating, decision, decision.best, style)
    told = [f"Better {better}: {_why(seating, decision, style, wanted)}."]
    if len(line := analysis_of(decision.view).line) > 1:
        told.append(Teller(seating, decision.view, style).best_play(line))
    return told


def indented(style: Style, *texts: str) -> Rows:
    return [row for text in texts for row in style.wrapped(text, INDENT, INDENT)]
