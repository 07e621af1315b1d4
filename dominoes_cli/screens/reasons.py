"""The coach's reasons, and its lines of best play, as words."""

from collections.abc import Sequence

from ..coach.reasons import Contrast, Reason
from ..game.events import Moved, Passed, Played
from ..game.layout import Move, Play, distinct_plays
from ..game.view import View
from .names import in_sentence, says
from .style import Style


def needs_end(view: View, play: Play) -> bool:
    return len(distinct_plays(view.table.rules, view.table.layout, play.tile)) > 1


def short_name(view: View, move: Move, style: Style) -> str:
    """With its end only where that tells two plays apart."""
    if isinstance(move, Play) and not needs_end(view, move):
        move = Play(move.tile)
    return style.move(move)


def _figures(reason: Reason, contrast: Contrast) -> tuple[float, float]:
    """The play's, then its rival's."""
    _, better, worse, _ = contrast
    return (better, worse) if reason.is_better else (worse, better)


def _certain(own: float, other: float, rival: str) -> str:
    if own == other:
        return f"wins the match for certain, as does {rival}"
    if own in (0, 1):
        return f"{'wins' if own else 'loses'} the match for certain, unlike {rival}"
    return f"misses the certain win of {rival}" if other else f"keeps a chance, which {rival} loses"


def _contrast(view: View, reason: Reason, contrast: Contrast, style: Style) -> str:
    (kind, _, _, sizes), (own, other) = contrast, _figures(reason, contrast)
    rules, size = view.table.rules, sizes[not reason.is_better]
    they = "they" if rules.seats == 2 else in_sentence(rules, (view.seat + 1) % rules.seats)
    if kind == "scores":
        return f"scores {own:.0f}, against {other:.0f}"
    if kind == "pips":
        return f"leaves you {own:.0f} pips, against {other:.0f}"
    if kind == "reply size":
        return f"their best reply averages {own:.1f} points, against {other:.1f}"
    if kind == "points":
        worth = "best play gives" if reason.solved else "you can expect"
        return f"{worth} {style.signed(own)} points, against {style.signed(other)}"
    claim = {
        "reply wins": f"{they} can win the match next turn",
        "reply": f"{they} can score next turn",
        "stuck": f"{they} must {'draw' if view.table.may_draw else 'pass'}",
        "shut out": f"{they} can leave you without a play",
        "partner stuck": "your partner has no tile for these ends",
        "round": "you win the round",
    }[kind]
    about = style.aside(f"about {size:.0f}") if size else ""
    return f"{claim} {style.chance(own)} of the time{about}, against {style.chance(other)}"


def why(view: View, move: Move, reason: Reason | None, style: Style) -> str:
    if not isinstance(move, Play):
        is_empty = move == "pass" and view.table.rules.draws
        return "no tile fits" + " and the stock is empty" * is_empty
    if reason is None:
        return "your only play"
    rival = short_name(view, reason.rival, style)
    if not reason.contrasts:
        if reason.close:
            return f"about as good as {rival}"
        return f"rated {'above' if reason.is_better else 'below'} {rival}, for no simple reason"
    first, *rest = reason.contrasts
    if first.kind == "certain":
        told = _certain(*_figures(reason, first), rival)
    else:
        link = "for" if first.kind == "scores" else "after"
        told = f"{_contrast(view, reason, first, style)} {link} {rival}"
    return "; ".join([told, *[_contrast(view, reason, one, style) for one in rest]])


def best_play(view: View, line: Sequence[Moved], style: Style) -> str:
    """Passes are left out: they are most of a long line."""
    steps, plays = [], [event for event in line if not isinstance(event, Passed)]
    for before, event in zip((None, *plays), plays):
        name = in_sentence(view.table.rules, event.by)
        if not isinstance(event, Played):
            steps.append(f"; {says(name, 'draw')} the stock")
        elif before and before.by == event.by:
            steps.append(f", {style.move(event.play)}")
        else:
            steps.append(f"; {says(name, 'play')} {style.move(event.play)}")
    return f"The ending is solved:{''.join(steps)[1:]}."
