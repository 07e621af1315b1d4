"""Events as sentences."""

from collections.abc import Iterator

from ...game.events import Dealt, Drew, Events, MatchOver, Moved, Passed, Played, RoundOver
from ...game.rules import Rules
from ...game.seating import Seating
from ..style import Rows, Style, counted
from ..table import line
from ..table.drawing import drawn
from .names import does, says, score_text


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


def _why_void(rules: Rules) -> str:
    return "past the target" if rules.exact else f"under the {rules.entry} to get on the board"


def _scored(rules: Rules, event: Moved, style: Style) -> str:
    if not isinstance(event, Played) or not event.earned:
        return ""
    for_ends = event.earned - event.shutout - event.salida
    causes = [f"Ends {style.sum(event.halves, sum(event.halves))}"] if for_ends else []
    for points, bonus in (event.shutout, "shutout"), (event.salida, "salida"):
        if points:
            causes.append(f"and {points} for the {bonus}" if causes else f"A {bonus}")
    result = f"scores {event.points}" if event.points else f"{_why_void(rules)}, so no score"
    return f" {', '.join(causes)}: {result}."


def _sum_behind(rules: Rules, event: RoundOver, winner: int, style: Style) -> str:
    """The pips that were counted, and what they came to."""
    payout, total, *_ = event.working
    held = [(rules.side_of(seat) == winner, pips) for seat, pips in enumerate(event.pips) if pips]
    own = [pips for is_own, pips in held if is_own]
    theirs = [pips for is_own, pips in held if not is_own]
    if not payout.theirs:
        return str(total)
    if payout.own >= 0:
        return style.sum(theirs + own if payout.own else theirs, total)
    if sum(own) > sum(theirs):
        return f"{total}: {sum(theirs)} is less than {sum(own)}"
    return style.sum([sum(theirs), sum(own)] if own else theirs, total, "-" if own else "+")


def _payout(rules: Rules, event: RoundOver, winner: int, style: Style) -> str:
    """The points, with the sum behind them."""
    payout, unrounded, due, bonus, _ = event.working
    if due + bonus and not event.points:
        return f"nothing: {due + bonus} is {_why_void(rules)}"
    told = _sum_behind(rules, event, winner, style)
    if due != unrounded:
        told = f"{due}: {told} to the nearest five" if payout.nearest > 1 else str(due)
    return f"{told}, and {bonus} for the capicua, which makes {event.points}" if bonus else told


def _how_it_ended(seating: Seating, event: RoundOver) -> str:
    if event.reason == "out":
        return f"{says(seating.name(event.last), 'go')} out."
    return "Nobody can play: the round is blocked."


def _two_hands(seating: Seating, event: RoundOver) -> str:
    following = (event.last + 1) % seating.rules.players
    return (
        f"{seating.subject(event.last)} blocked it, so two hands decide: {event.pips[event.last]} "
        f"pips against {event.pips[following]} for {seating.called(following)}."
    )


def _result(seating: Seating, event: RoundOver, style: Style) -> str:
    rules = seating.rules
    if event.winner is None:
        if rules.block == "none":
            return "Nobody scores for a block."
        tied = "sides" if rules.teams and rules.lightest == "side" else "hands"
        which = "lightest " if rules.players > 2 and rules.lightest != "blocker" else ""
        return f"The {which}{tied} are equal, so nobody scores."
    name = seating.side_name(event.winner)
    if event.reason == "out" and rules.out == "none" and not event.points:
        return "Going out scores nothing."
    how = ""
    if event.working.was_tied:
        closer = seating.called(event.last)
        why = "for having led" if rules.tie == "leader" else f"as {closer} closed it"
        how = f" on a tie, {why},"
    elif event.reason == "blocked" and rules.teams and rules.lightest == "hand":
        how = " with the lightest hand,"
    won = f"{says(name, 'win')} the round{how}"
    if event.is_wiped:
        return f"{won.rstrip(',')}. Nobody is left on zero, so the score is wiped."
    return f"{won} and {does(name, 'score')} {_payout(rules, event, event.winner, style)}."


def _round_over(seating: Seating, event: RoundOver, style: Style) -> Iterator[str]:
    rules = seating.rules
    yield _how_it_ended(seating, event)
    for seat in seating.seats:
        hand = event.hands[seat]
        holds = says(seating.name(seat), "hold")
        total = counted(event.pips[seat] or 0, "pip")
        if hand and rules.pips_matter:
            # The sum of a large hand would take rows that the result needs.
            terms = [tile.pips for tile in hand] if len(hand) <= 4 else []
            yield f"{holds} {style.tiles(hand)}: {style.sum(terms, total)}."
        elif hand:
            yield f"{holds} {style.tiles(hand)}."
        elif hand is None and event.pips[seat] is not None:
            yield f"{holds} {total}."
    if event.reason == "blocked" and rules.lightest == "blocker" and rules.block != "none":
        yield _two_hands(seating, event)
    yield _result(seating, event, style)


def recap(seating: Seating, event: RoundOver, style: Style) -> Rows:
    """The result of a round, for when its telling has scrolled out of sight."""
    ended = _how_it_ended(seating, event) if event.reason == "out" else "Blocked."
    return style.lines(f"Last round: {ended} {_result(seating, event, style)}")


def match_over(seating: Seating, event: MatchOver) -> str:
    scores = score_text(tuple(sorted(event.scores, reverse=True)))
    return f"{says(seating.side_name(event.winner), 'win')} the match, {scores}."


def move_text(seating: Seating, event: Moved, style: Style, before: str = "") -> str:
    name = seating.name(event.by)
    return f"{name} {before}{_deed(name, event, style)}.{_scored(seating.rules, event, style)}"


def narrated(seating: Seating, events: Events, style: Style) -> Rows:
    rows: Rows = []
    drew = ""
    for event, after in zip(events, (*events[1:], None)):
        if isinstance(event, Dealt):
            rows += style.lines("") if rows else []
            rows += style.lines(f"Round {event.round} is dealt.")
        elif isinstance(event, RoundOver):
            if isinstance(after, Dealt) and not style.spoken:  # Otherwise the table still shows it.
                rows += drawn(seating.rules, event.layout, style, tight=True)
            rows += style.lines(*_round_over(seating, event, style))
            if isinstance(after, Dealt) and style.spoken:
                rows += line.every_tile(event.layout, style)
        elif isinstance(event, MatchOver):
            rows += style.lines(match_over(seating, event))
        elif isinstance(event, Drew) and event.by != seating.own and isinstance(after, Moved):
            drew = f"{_deed(seating.name(event.by), event, style)} and "
        else:
            rows += style.lines(move_text(seating, event, style, drew))
            drew = ""
    return rows
