"""How a round ended, who won it, and the sum behind the points."""

from collections.abc import Iterator

from ...game.events import RoundOver
from ...game.rules import Rules, Seat, Side
from ...game.seating import Seating
from ...words.messages import Text, msg, plural, sentences
from ..style import Style

LONGEST_SUM = 4  # The sum of a larger hand would take rows that the result needs.


def _sum_behind(rules: Rules, event: RoundOver, winner: Side, style: Style) -> Text:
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
        return msg(
            "{points}: {theirs} is less than {own}", points=total, theirs=sum(theirs), own=sum(own)
        )
    return style.sum([sum(theirs), sum(own)] if own else theirs, total, "-" if own else "+")


def _points(rules: Rules, event: RoundOver, winner: Side, style: Style) -> Text:
    """The points, with the sum behind them."""
    payout, unrounded, due, bonus, _ = event.working
    told = _sum_behind(rules, event, winner, style)
    if due != unrounded:
        rounded = msg("{points}: {sum} to the nearest five", points=due, sum=told)
        told = rounded if payout.nearest > 1 else str(due)
    if not bonus:
        return told
    return msg(
        "{sum}, and {bonus} for the capicua, which makes {points}",
        sum=told, bonus=bonus, points=event.points,
    )


def _why_no_points(rules: Rules, event: RoundOver) -> Text:
    """This is empty if the winner gets what is due."""
    _, _, due, bonus, _ = event.working
    if event.is_wiped:
        return msg("Nobody is left on zero, so the score is wiped.")
    if event.points or not due + bonus:
        return ""
    if rules.exact:
        return msg("That scores nothing: {points} is past the target.", points=due + bonus)
    return msg(
        "That scores nothing: {points} is under the {entry} to get on the board.",
        points=due + bonus, entry=rules.entry,
    )


def _no_winner(rules: Rules) -> Text:
    if rules.block == "none":
        return msg("Nobody scores for a block.")
    if rules.teams and rules.lightest == "side":
        return msg("The lightest sides are equal, so nobody scores.")
    if rules.players > 2 and rules.lightest != "blocker":
        return msg("The lightest hands are equal, so nobody scores.")
    return msg("The hands are equal, so nobody scores.")


def _won_on_a_tie(seating: Seating, event: RoundOver, winner: Side) -> Text:
    is_you, who = seating.is_your_side(winner), seating.side_name(winner)
    if seating.rules.tie == "leader":
        if is_you:
            return msg("You win the round on a tie, for having led.")
        return msg("{Who} wins the round on a tie, for having led.", who=who)
    closer = seating.called(event.last)
    if is_you:
        return msg("You win the round on a tie, as {closer} closed it.", closer=closer)
    if seating.is_you(event.last):
        return msg("{Who} wins the round on a tie, as you closed it.", who=who)
    return msg("{Who} wins the round on a tie, as {closer} closed it.", who=who, closer=closer)


def result(seating: Seating, event: RoundOver, style: Style) -> Text:
    rules, winner = seating.rules, event.winner
    if winner is None:
        return _no_winner(rules)
    if event.reason == "out" and rules.out == "none" and not event.points:
        return msg("Going out scores nothing.")
    is_you, who = seating.is_your_side(winner), seating.side_name(winner)
    points, why_none = _points(rules, event, winner, style), _why_no_points(rules, event)
    if event.working.was_tied:
        won = _won_on_a_tie(seating, event, winner)
    elif event.reason == "blocked" and rules.teams and rules.lightest == "hand":
        won = msg("{Who} wins the round with the lightest hand.", who=who)
    elif why_none:
        won = msg("You win the round.") if is_you else msg("{Who} wins the round.", who=who)
    elif is_you:
        # Translators: The points may come with their working, as in "5 + 7 = 12".
        return msg("You win the round and score {points}.", points=points)
    else:
        return msg("{Who} wins the round and scores {points}.", who=who, points=points)
    return sentences(won, why_none or msg("That scores {points}.", points=points))


def goes_out(seating: Seating, seat: Seat) -> Text:
    if seating.is_you(seat):
        return msg("You go out.")
    return msg("{Who} goes out.", who=seating.label(seat))


def how_it_ended(seating: Seating, event: RoundOver) -> Text:
    if event.reason == "out":
        return goes_out(seating, event.last)
    return msg("Nobody can play: the round is blocked.")


def _two_hands(seating: Seating, event: RoundOver) -> Text:
    following = (event.last + 1) % seating.rules.players
    who, other = seating.called(event.last), seating.called(following)
    pips, theirs = _pips(event, event.last), event.pips[following]
    if seating.is_you(event.last):
        return msg(
            "You blocked it, so two hands decide: {pips} against {theirs} for {other}.",
            pips=pips, theirs=theirs, other=other,
        )
    if seating.is_you(following):
        return msg(
            "{Who} blocked it, so two hands decide: {pips} against {yours} for you.",
            who=who, pips=pips, yours=theirs,
        )
    return msg(
        "{Who} blocked it, so two hands decide: {pips} against {theirs} for {other}.",
        who=who, pips=pips, theirs=theirs, other=other,
    )


def _pips(event: RoundOver, seat: Seat) -> Text:
    return plural("{count} pip", "{count} pips", event.pips[seat] or 0)


def _left_in_hand(rules: Rules, event: RoundOver, seat: Seat, style: Style) -> Text:
    """As much as is known of it, which may be nothing."""
    hand = event.hands[seat]
    if hand is None:
        return "" if event.pips[seat] is None else _pips(event, seat)
    if not (hand and rules.pips_matter):
        return style.tiles(hand)
    terms = [tile.pips for tile in hand] if len(hand) <= LONGEST_SUM else []
    return f"{style.tiles(hand)}: {style.sum(terms, style.said(_pips(event, seat)))}"


def round_over(seating: Seating, event: RoundOver, style: Style) -> Iterator[Text]:
    rules = seating.rules
    yield how_it_ended(seating, event)
    for seat in seating.seats:
        held = _left_in_hand(rules, event, seat, style)
        if held and seating.is_you(seat):
            # Translators: What is held is tiles, or pips, or both: "[6|1]: 7 pips".
            yield msg("You hold {held}.", held=held)
        elif held:
            yield msg("{Who} holds {held}.", who=seating.label(seat), held=held)
    if event.reason == "blocked" and rules.lightest == "blocker" and rules.block != "none":
        yield _two_hands(seating, event)
    yield result(seating, event, style)
