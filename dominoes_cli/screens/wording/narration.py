"""Events as sentences."""

from collections.abc import Iterator

from ...game.events import Dealt, Drew, Events, MatchOver, Moved, Passed, Played, RoundOver
from ...game.rules import Rules
from ...game.settings import PERSON
from ...game.settlement import paid
from ..style import Rows, Style, counted
from ..table import line
from ..table.drawing import drawn
from .names import does, says, score_text, seat_name, side_name


def _deed(name: str, event: Moved, style: Style) -> str:
    """What was done, without who did it."""
    if isinstance(event, Passed):
        return does(name, "pass")
    if isinstance(event, Drew):
        return f"{does(name, 'draw')} {style.tiles(event.tiles) or event.count_drawn}"
    deed = f"{does(name, 'play' if event.play.end else 'lead')} {style.move(event.play)}"
    if event.forced:
        return f"{deed}, the {'highest double' if event.play.tile.is_double else 'heaviest tile'}"
    return deed


def _scored(rules: Rules, event: Moved, style: Style) -> str:
    if not isinstance(event, Played) or not event.earned:
        return ""
    for_ends = rules.count_points(sum(event.halves))
    causes = [f"Ends {style.sum(event.halves, sum(event.halves))}"] if for_ends else []
    if event.earned > for_ends:
        causes.append(f"and {rules.shutout} for the shutout" if causes else "A shutout")
    result = f"scores {event.points}" if event.points else "past the target, so no score"
    return f" {', '.join(causes)}: {result}."


def _payout(rules: Rules, event: RoundOver, winner: int, style: Style) -> str:
    """The points, with the sum behind them."""
    payout = rules.terms.out if event.reason == "out" else rules.terms.block
    own, theirs = list[int](), list[int]()
    for seat, pips in enumerate(event.pips):
        if pips:
            (own if rules.side_of(seat) == winner else theirs).append(pips)
    due = paid(payout, sum(own), sum(theirs))
    if event.points != due + event.bonus:
        return "nothing: it would pass the target"
    plain = paid(payout._replace(nearest=1), sum(own), sum(theirs))
    if not payout.theirs:
        told = str(plain)
    elif payout.own < 0 and own:
        told = style.sum([sum(theirs), sum(own)], sum(theirs) - sum(own), "-")
    else:
        told = style.sum(theirs + own if payout.own > 0 else theirs, plain)
    if payout.own < 0 and sum(own) > sum(theirs):
        told = f"0: {sum(theirs)} is less than {sum(own)}"
    elif due != plain:
        told = f"{due}: {told} to the nearest five"
    if event.bonus:
        return f"{told}, and {event.bonus} for the capicua, which makes {event.points}"
    return told


def _how_it_ended(rules: Rules, event: RoundOver) -> str:
    if event.reason == "out":
        return f"{says(seat_name(rules, event.last), 'go')} out."
    return "Nobody can play: the round is blocked."


def _result(rules: Rules, event: RoundOver, style: Style) -> str:
    if event.winner is None:
        if rules.block == "none":
            return "Nobody scores for a block."
        tied = "sides" if rules.teams and rules.lightest == "side" else "hands"
        return f"The {'lightest ' if rules.players > 2 else ''}{tied} are equal, so nobody scores."
    name, points = side_name(rules, event.winner), _payout(rules, event, event.winner, style)
    by_hand = event.reason == "blocked" and rules.teams and rules.lightest == "hand"
    how = " with the lightest hand," if by_hand else ""
    return f"{says(name, 'win')} the round{how} and {does(name, 'score')} {points}."


def _round_over(rules: Rules, event: RoundOver, style: Style) -> Iterator[str]:
    yield _how_it_ended(rules, event)
    for seat, (hand, pips) in enumerate(zip(event.hands, event.pips)):
        holds, total = says(seat_name(rules, seat), "hold"), counted(pips or 0, "pip")
        if hand and rules.pips_matter:
            # The sum of a large hand would take rows that the result needs.
            terms = [tile.pips for tile in hand] if len(hand) <= 4 else []
            yield f"{holds} {style.tiles(hand)}: {style.sum(terms, total)}."
        elif hand:
            yield f"{holds} {style.tiles(hand)}."
        elif hand is None and pips is not None:
            yield f"{holds} {total}."
    yield _result(rules, event, style)


def recap(rules: Rules, event: RoundOver, style: Style) -> Rows:
    """The result of a round, for when its telling has scrolled out of sight."""
    ended = _how_it_ended(rules, event) if event.reason == "out" else "Blocked."
    return style.lines(f"Last round: {ended} {_result(rules, event, style)}")


def match_over(rules: Rules, event: MatchOver) -> str:
    scores = score_text(tuple(sorted(event.scores, reverse=True)))
    seed = "" if event.seed is None else f" The seed was {event.seed}."
    return f"{says(side_name(rules, event.winner), 'win')} the match, {scores}.{seed}"


def narrated(rules: Rules, events: Events, style: Style) -> Rows:
    rows: Rows = []
    drew = ""
    for event, after in zip(events, (*events[1:], None)):
        if isinstance(event, Dealt):
            rows += style.lines("") if rows else []
            rows += style.lines(f"Round {event.round} is dealt.")
        elif isinstance(event, RoundOver):
            if isinstance(after, Dealt) and not style.spoken:  # Otherwise the table still shows it.
                rows += drawn(rules, event.layout, style, tight=True)
            rows += style.lines(*_round_over(rules, event, style))
            if isinstance(after, Dealt) and style.spoken:
                rows += line.every_tile(event.layout, style)
        elif isinstance(event, MatchOver):
            rows += style.lines(match_over(rules, event))
        else:
            name = seat_name(rules, event.by)
            deed, drew = drew + _deed(name, event, style), ""
            if isinstance(event, Drew) and event.by != PERSON and after:
                drew = f"{deed} and "
            else:
                rows += style.lines(f"{name} {deed}.{_scored(rules, event, style)}")
    return rows
