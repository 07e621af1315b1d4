"""A judged decision in words and in JSON, for the pages of `review`, `retry` and `drill`.

Under a public seating the decision is a named person's, and not the reader's.
"""

from ...coach.decisions import Decision
from ...coach.hints import analysis_of
from ...coach.reasons import Reason
from ...game.seating import Seating
from ...game.vocabulary import Percent, chance, whole_percent
from ...words.messages import Text, msg, msg_in, plural, sentences
from ..json_forms import PLACES, Json, chance_json, view_json
from ..style import Rows, Style
from .endings import best_play
from .facts import contrast, fact_text
from .reasons import Teller, move_name

INDENT = "   "


def _why(seating: Seating, decision: Decision, reason: Reason) -> Text:
    return Teller(seating._replace(is_public=False), decision.view).why(reason)


def reason_json(seating: Seating, decision: Decision, reason: Reason | None) -> Json:
    return {
        "why": _why(seating, decision, reason) if reason else "",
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


def cost_percent(cost: float) -> Percent:
    return Percent(whole_percent(cost))


def move_made(decision: Decision) -> Text:
    return move_name(decision.view, decision.made.move)


def held(seating: Seating, tiles: Text) -> Text:
    if seating.is_public:
        return msg("{Who} held {tiles}.", who=seating.called(seating.own), tiles=tiles)
    return msg("You held {tiles}.", tiles=tiles)


def played(seating: Seating, decision: Decision) -> Text:
    move = move_made(decision)
    if seating.is_public:
        return msg("{Who} played {move}.", who=seating.called(seating.own), move=move)
    return msg("You played {move}.", move=move)


def verdict(decision: Decision) -> Text:
    """What follows the move that was made."""
    if analysis_of(decision.view).is_guess:
        return msg("The ending is too large to work out, so that cannot be judged.")
    if not decision.is_mistake:
        win = chance(decision.made.win)
        return msg("That is a best move, with {chance} to win the match.", chance=win)
    if round(100 * decision.cost):
        return msg("That cost {cost}.", cost=cost_percent(decision.cost))
    if decision.by_points and (points := round(decision.points_cost)):
        return plural("That cost about {count} point.", "That cost about {count} points.", points)
    return msg("That cost under {cost}.", cost=Percent(1))


def better_told(seating: Seating, decision: Decision, reason: Reason | None = None) -> list[Text]:
    """The better move and why, and then best play if the ending is solved."""
    if not (reason := reason or decision.reason):
        return []
    why = _why(seating, decision, reason)
    if seating.is_public:
        why = msg('The hint for {who}: "{why}"', who=seating.called(seating.own), why=why)
    better = msg("Better: {move}.", move=move_name(decision.view, decision.best.move))
    line = analysis_of(decision.view).line
    return [sentences(better, why), *([best_play(seating, line)] if len(line) > 1 else [])]


def tutors_warning(seating: Seating, decision: Decision) -> Text:
    """It says what is wrong with the move, and leaves the better one to be found."""
    why: Text = msg("No rule of thumb explains why.")
    if edge := decision.reason and decision.reason.told:
        view, made = decision.view, move_made(decision)
        if edge.play == decision.made.move:
            why = fact_text(seating, view, edge.fact, made)
        else:
            better = fact_text(seating, view, edge.fact, msg_in("move", "another play"))
            why = sentences(better, contrast(view, edge.fact, made, edge.beside))
    return sentences(
        msg("That gives away {cost}.", cost=cost_percent(decision.cost)), why,
        msg("Type it again to play it."),
    )


def indented(style: Style, *texts: Text) -> Rows:
    return [row for text in texts for row in style.wrapped(text, INDENT, INDENT)]
