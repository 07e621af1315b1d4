"""A judged decision in words and in JSON, for the pages of `review`, `retry` and `drill`."""

from ...coach.decisions import Decision
from ...coach.hints import analysis_of
from ...coach.reasons import Reason
from ...game.seating import Seating
from ...players.search.analysis import Rating
from ..json_forms import PLACES, Json, chance_json, view_json
from ..style import Rows, Style, whole_percent
from .facts import fact_text
from .reasons import Teller

INDENT = "   "


def reason_json(seating: Seating, decision: Decision, reason: Reason | None) -> Json:
    return {
        "why": Teller(seating, decision.view, Style()).why(reason, reason.better) if reason else "",
        "themes": [reason.theme] if reason and reason.theme else [],
    }


def decision_json(seating: Seating, decision: Decision) -> Json:
    better = decision.best if decision.is_mistake else decision.made
    return {
        **view_json(decision.view), "played": str(decision.made.move), "better": str(better.move),
        "cost": round(decision.cost, PLACES), "points_cost": round(decision.points_cost, 1),
        "win": chance_json(decision.made.win), "better_win": chance_json(better.win),
        **reason_json(seating, decision, decision.reason),
    }


def cost_text(cost: float, style: Style) -> str:
    return style.percent(f"{100 * cost:.1f}")


def _named(seating: Seating, decision: Decision, rating: Rating, style: Style) -> str:
    return f"{Teller(seating, decision.view, style).name(rating.move)}, {style.chance(rating.win)}"


def choice_text(seating: Seating, decision: Decision, style: Style) -> str:
    if analysis_of(decision.view).is_guess:
        verdict = "a guess, since the ending is too large to work out"
    elif not decision.is_mistake:
        verdict = "a best move"
    elif decision.by_points and decision.cost < 0.01 and decision.points_cost >= 0.05:
        verdict = f"it cost {decision.points_cost:.1f} points"
    else:
        verdict = f"it cost {cost_text(max(decision.cost, 0.001), style)}"
    return f"{_named(seating, decision, decision.made, style)} to win: {verdict}."


def better_text(
    seating: Seating, decision: Decision, style: Style, reason: Reason | None = None
) -> list[str]:
    """The better move and why, and then best play if the ending is solved."""
    if not (reason := reason or decision.reason):
        return []
    teller = Teller(seating, decision.view, style)
    better = _named(seating, decision, decision.best, style)
    told = [f"Better {better}. {teller.why(reason, reason.better)}"]
    if len(line := analysis_of(decision.view).line) > 1:
        told.append(teller.best_play(line))
    return told


def tutors_warning(seating: Seating, decision: Decision, style: Style) -> str:
    """It says what is wrong with the move, and leaves the better one to be found."""
    cost = max(whole_percent(decision.best.win) - whole_percent(decision.made.win), 1)
    why = ", though no rule of thumb explains it"
    if edge := decision.reason and decision.reason.told:
        view, fact = decision.view, edge.fact
        if edge.play == decision.made.move:
            why = f": {fact_text(seating, view, fact, style, 'it')}"
        else:
            why = f": {fact_text(seating, view, fact, style, 'another play', 'yours', edge.beside)}"
    return f"That gives away {style.percent(cost)}{why}. Type it again to play it."


def indented(style: Style, *texts: str) -> Rows:
    return [row for text in texts for row in style.wrapped(text, INDENT, INDENT)]
