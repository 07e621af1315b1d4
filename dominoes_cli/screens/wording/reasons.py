"""The coach's reasons, and its lines of best play, as words."""

from collections.abc import Sequence

from ...coach.reasons import Reason
from ...coach.themes import Figure, Point, Theme
from ...game.events import Moved, Passed, Played
from ...game.layout import Move, Play, distinct_plays
from ...game.tiles import NUMBER_NAMES, suit_name
from ...game.view import View
from ..style import Style
from .names import says

# Each theme as something to work on.
THEME_TITLES: dict[Theme, str] = {
    "closes": "when to close the game", "holds-last": "holding the last of a number",
    "partners-number": "keeping your partner's number open",
    "passed-on": "bringing back what they passed on", "squares": "making the ends alike",
    "double": "doubles", "takes-stock": "when to make them take the stock",
    "scores": "taking points", "reply": "leaving them less to score", "pips": "shedding weight",
    "variety": "keeping many numbers", "blocks": "leaving them stuck",
    "follow-up": "keeping your own next play", "feeds-partner": "leaving your partner a play",
    "wins": "finishing the match",
}

# For each theme, this is what the better play does, and then what the worse one does.
DEEDS: dict[Theme, tuple[str, str]] = {
    "holds-last": ("leaves {numbers} open, and the rest of them are yours",
                   "does not leave {numbers} open, though the rest of them are yours"),
    "partners-number": ("leaves your partner's {number} open",
                        "does not leave your partner's {number} open"),
    "passed-on": ("leaves {numbers} open, which {seat} {missed} on",
                  "does not leave {numbers} open, which {seat} {missed} on"),
    "squares": ("makes the ends alike, all {numbers}", "misses making the ends all {numbers}"),
    "double": ("gets rid of a double while you can", "keeps a double that could be stranded"),
    "reply": ("leaves {next} less to score", "leaves {next} more to score"),
    "pips": ("sheds weight in a doubtful round", "keeps weight in a doubtful round"),
    "variety": ("keeps an answer to more numbers", "keeps an answer to fewer numbers"),
    "blocks": ("leaves ends that {next} may well lack", "leaves {next} easier ends"),
    "follow-up": ("leaves ends that you can follow", "leaves you fewer ways to follow"),
    "feeds-partner": ("leaves ends that suit your partner", "leaves your partner harder ends"),
}
OTHER_DEEDS: dict[Theme, tuple[str, str]] = {
    "holds-last": ("keeps the last {number} in your hand", "gives up your last {number}"),
    "double": ("strands the double {number}, which is still out",
               "misses stranding the double {number}"),
}


def needs_end(view: View, play: Play) -> bool:
    return len(distinct_plays(view.table.rules, view.table.layout, play.tile)) > 1


def short_name(view: View, move: Move, style: Style) -> str:
    """A move with its end only where that tells two plays apart."""
    if isinstance(move, Play) and not needs_end(view, move):
        move = Play(move.tile)
    return style.move(move)


def _next_seat(view: View) -> str:
    return view.table.rules.called(view.seat_after(1))


def _own_and_other(reason: Reason, figure: Figure) -> tuple[float, float]:
    return (figure.better, figure.worse) if reason.is_better else (figure.worse, figure.better)


def _lighter(view: View, chance: float, style: Style) -> str:
    who = "your side is" if view.table.rules.teams else "you are"
    if chance in (0, 1):
        return f"{who} lighter" if chance else f"{who} not lighter"
    return f"{who} lighter {style.chance(chance)} of the time"


def _closing(view: View, reason: Reason, style: Style) -> str:
    if reason.block_chance is None:
        return "closes the game"
    return f"closes the game, and {_lighter(view, reason.block_chance, style)}"


def _certain(own: float, other: float, rival: str) -> str:
    if own == other:
        return f"wins the match for certain, as does {rival}"
    if own in (0, 1):
        return f"{'wins' if own else 'loses'} the match for certain, unlike {rival}"
    return f"misses the certain win of {rival}" if other else f"keeps a chance, which {rival} loses"


def _deed(view: View, reason: Reason, point: Point) -> str:
    if point.theme == "takes-stock":
        if reason.facts.takes_stock:
            return f"makes {_next_seat(view)} take the whole stock"
        return f"does not make {_next_seat(view)} take the whole stock"
    better, worse = (OTHER_DEEDS if point.is_other_form else DEEDS)[point.theme]
    rules, number = view.table.rules, point.number or 0
    return (better if reason.is_better else worse).format(
        number=NUMBER_NAMES[number], numbers=suit_name(number), next=_next_seat(view),
        seat=rules.called(point.seat or 0), missed="drew" if rules.draws else "passed",
    )


def _evidence(view: View, reason: Reason, figure: Figure, rival: str, style: Style) -> str:
    own, other = _own_and_other(reason, figure)
    was_named = reason.point is not None and reason.point.theme in ("reply", "blocks", "passed-on")
    they = "it" if was_named and view.table.rules.players == 2 else _next_seat(view)
    if figure.measure == "pips":
        return f"you hold {own:.0f} pips, against {other:.0f} after {rival}"
    if figure.measure == "reply size":
        return f"the best reply averages {own:.1f} points, against {other:.1f} after {rival}"
    if figure.measure == "points":
        worth = "best play gives" if reason.solved else "you can expect"
        return f"{worth} {style.signed(own)} points, against {style.signed(other)} after {rival}"
    claim = {
        "reply wins": f"{they} can win the match at once",
        "reply": f"{they} can score",
        "stuck": f"{they} must {'draw' if view.table.drawable else 'pass'}",
        "shut out": f"{they} can leave you without a play",
        "partner stuck": "your partner has none to fit",
        "match": "you win the match",
    }[figure.measure]
    return f"{claim} {style.chance(own)} of the time, against {style.chance(other)} after {rival}"


def _against_rival(view: View, reason: Reason, rival: str, style: Style) -> str:
    point, figure = reason.point, reason.figure
    if point and figure and point.theme == "wins":
        return _certain(*_own_and_other(reason, figure), rival)
    if point and figure and point.theme == "scores":
        own, other = _own_and_other(reason, figure)
        return f"scores {own:.0f}, against {other:.0f} for {rival}"
    if point and point.theme == "closes":
        if reason.facts.closes:
            return f"{rival} keeps it open"
        told = f"keeps the game open; {rival} closes it"
        if figure and figure.measure == "lighter":
            told += f", and {_lighter(view, figure.better, style)}"
        return told
    if point:
        told = _deed(view, reason, point)
    elif reason.close:
        return f"about as good as {rival}"
    else:
        told = f"{'better' if reason.is_better else 'worse'}, for no simple reason"
    if figure:
        return f"{told}; {_evidence(view, reason, figure, rival, style)}"
    if reason.close:
        return f"about as good as {rival}, {'and' if reason.is_better else 'but'} {told}"
    return f"{told}, unlike {rival}" if point and reason.is_better else told


def why(view: View, move: Move, reason: Reason | None, style: Style) -> str:
    if reason is None:
        is_used_up = move == "pass" and view.table.rules.draws
        return "no tile fits and none is left to draw" if is_used_up else "no tile fits"
    told = [_closing(view, reason, style)] if reason.facts.closes else []
    if reason.rival is None:
        return "; ".join(["your only play", *told])
    rival = short_name(view, reason.rival, style)
    return "; ".join([*told, _against_rival(view, reason, rival, style)])


def best_play(view: View, line: Sequence[Moved], style: Style) -> str:
    """Passes are left out, because they are most of a long line."""
    steps, plays = [], [event for event in line if not isinstance(event, Passed)]
    for before, event in zip((None, *plays), plays):
        name = view.table.rules.called(event.by)
        if not isinstance(event, Played):
            steps.append(f"; {says(name, 'draw')} the stock")
        elif before and before.by == event.by:
            steps.append(f", {style.move(event.play)}")
        else:
            steps.append(f"; {says(name, 'play')} {style.move(event.play)}")
    return f"The ending is solved:{''.join(steps)[1:]}."
