"""Events as sentences."""

from collections.abc import Iterator

from ..game.engine import pips_by_side
from ..game.events import Dealt, Drew, Events, MatchOver, Moved, Passed, Played, RoundOver
from ..game.rules import Rules, paid
from ..game.tiles import pips
from . import line
from .names import PERSON, does, says, seat_name, side_name
from .style import Rows, Style, counted


def _deed(name: str, event: Moved, style: Style) -> str:
    """What was done, without who did it."""
    if isinstance(event, Passed):
        return does(name, "pass")
    if isinstance(event, Drew):
        return f"{does(name, 'draw')} {style.tiles(event.tiles) or event.number}"
    deed = f"{does(name, 'play' if event.play.end else 'lead')} {style.move(event.play)}"
    if event.forced:
        return f"{deed}, the {'highest double' if event.play.tile.is_double else 'heaviest tile'}"
    return deed


def _count(rules: Rules, event: Moved, style: Style) -> str:
    if not isinstance(event, Played) or not rules.count_points(sum(event.halves)):
        return ""
    result = f"scores {event.points}" if event.points else "past the target, so no score"
    return f" Ends {style.sum(event.halves, sum(event.halves))}: {result}."


def _payout(rules: Rules, event: RoundOver, winner: int, style: Style) -> str:
    payout = rules.going_out if event.reason == "out" else rules.block
    own, theirs = pips_by_side(event.hands)[::-1 if winner else 1]
    if event.points != paid(payout, own, theirs):
        return "nothing: it would pass the target"
    plain = paid(payout._replace(nearest=1), own, theirs)
    if plain != event.points:
        step = style._replace(spoken=True).half(payout.nearest)
        return f"{event.points}: {plain} to the nearest {step}"
    terms = [abs(term) for term in (payout.theirs * theirs, payout.own * own, payout.flat) if term]
    return style.sum(terms, plain, "-" if payout.own < 0 else "+")


def _round_over(rules: Rules, event: RoundOver, style: Style) -> Iterator[str]:
    out = [seat_name(rules, seat) for seat, hand in enumerate(event.hands) if not hand]
    yield f"{says(out[0], 'go')} out." if out else "Nobody can play: the round is blocked."
    for seat, hand in enumerate(event.hands):
        total = style.sum([tile.pips for tile in hand], counted(pips(hand), "pip"))
        if hand:
            counts = f": {total}" * bool(rules.going_out.theirs or rules.block.theirs)
            yield f"{says(seat_name(rules, seat), 'hold')} {style.tiles(hand)}{counts}."
    if event.winner is None:
        equal = "The hands are equal" if rules.seats == 2 else "The sides are equal"
        yield f"{equal}, so nobody scores." if rules.block.theirs else "Nobody scores for a block."
    else:
        name, points = side_name(rules, event.winner), _payout(rules, event, event.winner, style)
        yield f"{says(name, 'win')} the round and {does(name, 'score')} {points}."


def match_over(rules: Rules, event: MatchOver) -> str:
    won, lost = event.scores[event.winner], event.scores[1 - event.winner]
    winner = says(side_name(rules, event.winner), "win")
    return f"{winner} the match, {won} to {lost}. The seed was {event.seed}."


def narrated(rules: Rules, events: Events, style: Style) -> Rows:
    rows: Rows = []
    drew = ""
    for event, after in zip(events, (*events[1:], None)):
        if isinstance(event, Dealt):
            rows += style.lines(*[""] * bool(rows), f"Round {event.round} is dealt.")
        elif isinstance(event, RoundOver):
            rows += style.lines(*_round_over(rules, event, style))
            if isinstance(after, Dealt):  # or else the table that follows shows it
                rows += line.whole(rules, event.layout, style)
        elif isinstance(event, MatchOver):
            rows += style.lines(match_over(rules, event))
        else:
            name = seat_name(rules, event.by)
            deed, drew = drew + _deed(name, event, style), ""
            if isinstance(event, Drew) and event.by != PERSON and after:
                drew = f"{deed} and "
            else:
                rows += style.lines(f"{name} {deed}.{_count(rules, event, style)}")
    return rows
