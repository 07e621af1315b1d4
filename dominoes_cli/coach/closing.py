"""Who is likely to win the block, after a play that closes the game."""

from itertools import islice
from statistics import fmean

from ..game.layout import Play
from ..game.settlement import NOBODY, side_pips
from ..game.view import View
from ..players.belief.beliefs import Belief
from ..players.fast import rounds as fast
from ..players.fast.lookup import round_points
from ..players.fast.masks import pips_in
from ..players.fast.rounds import IN_PLAY, PASS
from ..players.net.position import position_of
from .signs import Fact, Sign

DEALS = 200  # So many give the chance to within about 4%.


def closing_fact(view: View, play: Play) -> Fact:
    """Its counts are the usual pips of the two sides, where those are what decides the block."""
    rules = view.table.rules
    _, evaluator, start, _, _, options = position_of(view)
    lookup = evaluator.lookup
    belief = Belief(view, evaluator.constants.habits)
    start = start._replace(target=view.table.target, needs=view.needs)
    won = 0
    gains, weights = [], []
    for hands, stock in islice(belief.deals(view.rng()), DEALS):
        state = played = fast.step(lookup, start, hands, options[play])
        while state.outcome == IN_PLAY:
            state = fast.step(lookup, fast.draw(lookup, state, hands, stock), hands, PASS)
        won += state.outcome == 0
        result = 0 if state.outcome == NOBODY else -1 if state.outcome else 1
        margin = fast.margin(fast.needs_of(played, 0), fast.needs_of(state, 0))
        gains.append(result if rules.love else margin / round_points(rules))
        pips = tuple([pips_in(lookup.masks, hand & state.unplayed) for hand in hands])
        weights.append(side_pips(lookup.terms, pips, 0))
    gain = fmean(gains)
    fact = Fact(Sign.CLOSES_AHEAD if gain > 0 else Sign.CLOSES_BEHIND, abs(gain))
    if rules.block == "none":
        return fact
    ours, theirs = [round(fmean(side)) for side in zip(*weights)]
    goes_by_sides = rules.players == 2 or rules.teams and rules.lightest == "side"
    takes_all = rules.players == 2 and view.table.may_draw == view.table.stock
    # A sample proves nothing, so only a known ending gives exactly 0 or 1.
    is_known = belief.is_one_deal or takes_all
    return fact._replace(
        counts=(ours, theirs) if goes_by_sides and (theirs - ours) * gain > 0 else (),
        chance=won / DEALS if is_known else (won + 0.5) / (DEALS + 1),
    )
