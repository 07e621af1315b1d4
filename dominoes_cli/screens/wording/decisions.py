"""A judged decision in words and in JSON, for the pages of `review`, `retry` and `drill`."""

from ...coach.decisions import Decision, Explained
from ...game.errors import listed
from ...players.search.analysis import Rating
from ..json_forms import PLACES, Json, chance_json, view_json
from ..style import Rows, Style
from ..table.line import end_names
from .names import score_text
from .reasons import best_play, short_name, why

INDENT = "   "


def _why(explained: Explained, style: Style) -> str:
    decision, reason, _ = explained
    return why(decision.view, decision.best.move, reason, style) if reason else ""


def decision_json(explained: Explained) -> Json:
    decision = explained.decision
    better = decision.best if decision.is_mistake else decision.made
    return {
        **view_json(decision.view), "played": str(decision.made.move), "better": str(better.move),
        "why": _why(explained, Style()), "cost": round(decision.cost, PLACES),
        "points_cost": round(decision.points_cost, 1), "win": chance_json(decision.made.win),
        "better_win": chance_json(better.win), "themes": explained.themes,
    }


def cost_text(cost: float, style: Style) -> str:
    return style.percent(f"{100 * cost:.1f}")


def _named(decision: Decision, rating: Rating, style: Style) -> str:
    return f"{short_name(decision.view, rating.move, style)}, {style.chance(rating.win)}"


def choice_text(decision: Decision, style: Style) -> str:
    if not decision.is_mistake:
        verdict = "a best move"
    elif decision.by_points and decision.cost < 0.01 and decision.points_cost >= 0.05:
        verdict = f"it cost {decision.points_cost:.1f} points"
    else:
        verdict = f"it cost {cost_text(max(decision.cost, 0.001), style)}"
    return f"{_named(decision, decision.made, style)} to win: {verdict}."


def better_text(explained: Explained, style: Style) -> list[str]:
    decision, _, line = explained
    if not decision.is_mistake:
        return []
    told = [f"Better {_named(decision, decision.best, style)}: {_why(explained, style)}."]
    if len(line) > 1:
        told.append(best_play(decision.view, line, style))
    return told


def situation(decision: Decision, style: Style) -> str:
    table = decision.view.table
    rules, others = table.rules, listed(table.counts[1:])
    ends = f"ends {listed(end_names(rules, table.layout, style))}" if table.moves else "your lead"
    held = f"it holds {others}" if rules.players == 2 else f"the others hold {others}"
    stock = f", stock {table.stock}" if rules.draws else ""
    return f"Round {table.dealt.round}, at {score_text(table.scores)}, {ends}, {held}{stock}."


def indented(style: Style, *texts: str) -> Rows:
    return [row for text in texts for row in style.wrapped(text, INDENT, INDENT)]
