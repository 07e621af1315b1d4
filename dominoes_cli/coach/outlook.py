"""What comes of two plays in the same imagined deals, for when their facts do not explain them."""

from collections import Counter
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..game.layout import Play
from ..game.view import View
from ..players.belief.beliefs import Belief, ImaginedDeal
from ..players.fast import rounds as fast
from ..players.fast import tells as telling
from ..players.fast.rounds import IN_PLAY, PASS
from ..players.net.position import Position, position_of

DEALS = 30
LEAST_GAP = 2  # A difference in fewer deals is not worth telling.


class Outcome(Enum):
    YOU_WIN = auto()  # The player's side wins the round.
    YOU_SCORE = auto()  # The player's next turn scores.
    THEY_ARE_STUCK = auto()  # The next seat must draw or pass within two turns.
    YOU_ARE_STUCK = auto()
    THEY_SCORE = auto()  # The next seat scores within two turns.


UNWELCOME = Outcome.YOU_ARE_STUCK, Outcome.THEY_SCORE


class Outlook(NamedTuple):
    outcome: Outcome
    better: int  # It came about in so many of the deals after each play.
    worse: int


def _outcomes(position: Position, play: Play, deal: ImaginedDeal) -> set[Outcome]:
    """Every seat plays the round out by the network."""
    _, evaluator, state, tells, _, options = position
    lookup = evaluator.lookup
    hands = list(deal.hands)
    seats = len(hands)
    found: set[Outcome] = set()
    option = options[play]
    turns = 0
    while True:
        if option is PASS:
            tells = telling.after_pass(lookup, tells, state.ends)
        else:
            tells = telling.after_play(lookup, tells, state.ends, option)
        state = fast.step(lookup, state, hands, option)
        if state.outcome != IN_PLAY:
            has_won = state.outcome == 0 or fast.needs_of(state, 0)[0] <= 0
            return found | {Outcome.YOU_WIN} if has_won else found
        turns += 1
        is_soon = turns <= 2 * seats and state.turn in (0, 1)
        if is_soon and not fast.options(lookup, state, hands[state.turn]):
            found.add(Outcome.THEY_ARE_STUCK if state.turn else Outcome.YOU_ARE_STUCK)
        drawn = fast.draw(lookup, state, hands, deal.stock)
        if drawn.stock < state.stock:
            tells = telling.after_draw(tells, state.stock - drawn.stock)
        state = drawn
        hand = hands[state.turn] & state.unplayed
        choices = fast.options(lookup, state, hand) or [PASS]
        option = choices[0]
        if len(choices) > 1:
            rated = evaluator.rate(state, tells, hand, choices)
            option = choices[rated.index(max(rated))]
        if is_soon and option.points and (state.turn or turns == seats):
            found.add(Outcome.THEY_SCORE if state.turn else Outcome.YOU_SCORE)


@lru_cache(64)
def _counts(view: View, play: Play) -> Counter[Outcome]:
    position = position_of(view)
    deals = islice(Belief(view, position.evaluator.constants.habits).deals(view.rng()), DEALS)
    return Counter([one for deal in deals for one in _outcomes(position, play, deal)])


def outlook_for(view: View, better: Play, worse: Play) -> Outlook | None:
    """The outcome that favours the better play most, if any does."""
    good = _counts(view, better)
    bad = _counts(view, worse)
    gaps = {one: (good[one] - bad[one]) * (-1 if one in UNWELCOME else 1) for one in Outcome}
    widest = max(gaps, key=gaps.__getitem__)
    return Outlook(widest, good[widest], bad[widest]) if gaps[widest] >= LEAST_GAP else None
