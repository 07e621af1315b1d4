"""What a play leaves open to the other seats, worked out from what they are likely to hold."""

from itertools import islice
from math import fsum
from typing import NamedTuple

from ..game.layout import Play
from ..game.settlement import granted
from ..players.belief.beliefs import Belief
from ..players.fast import rounds as fast
from ..players.fast.rounds import IN_PLAY, PASS
from ..players.net.position import Position

BLOCK_DEALS = 400


class Prospects(NamedTuple):
    """All but `reply_points` are chances."""

    reply_wins: float  # The next seat holds a tile that wins the match.
    reply: float  # It holds one that scores.
    reply_points: float  # Its best tile can be expected to score so much.
    stuck: float  # It holds no tile that fits.
    shut_out: float  # It holds one after which the player could not play.
    partner_stuck: float  # The partner holds no tile that fits these ends.


def prospects_of(position: Position, belief: Belief, play: Play) -> Prospects:
    view, evaluator, _, tells, hand, options = position
    lookup, any_of, option = evaluator.lookup, belief.chance_of_any, options[play]
    goes_out, fits = tells[1].held == 1, lookup.fits[option.ends]
    need = view.needs[1] - (lookup.terms.out.flat if goes_out else 0)
    scorers, wins, reply, parts = 0, 0.0, 0.0, []
    for points, tiles in lookup.scoring[option.ends]:
        if granted(lookup.terms.exact, need, points):
            scorers |= tiles
            chance = any_of(1, scorers)
            parts.append(points * (chance - reply))
            reply, wins = chance, chance if points >= need else wins
    shut_out = 0.0
    if len(tells) == 2 and not goes_out:
        kept, replies = hand ^ option.tile, lookup.options[option.ends]
        shut_out = any_of(1, sum({one.tile for one in replies if not kept & lookup.fits[one.ends]}))
    partner_stuck = 1 - any_of(2, fits) if view.table.rules.teams else 0.0
    return Prospects(wins, reply, fsum(parts), 1 - any_of(1, fits), shut_out, partner_stuck)


def chance_in_block(position: Position, belief: Belief, play: Play) -> float:
    """The chance that the player's side wins the round, after a play that closes the game."""
    lookup, won = position.evaluator.lookup, 0
    for hands, stock in islice(belief.deals(position.view.rng()), BLOCK_DEALS):
        state = fast.step(lookup, position.state, hands, position.options[play])
        while state.outcome == IN_PLAY:
            state = fast.step(lookup, fast.draw(lookup, state, hands, stock), hands, PASS)
        won += state.outcome == 0
    # A sample proves nothing, so only a known deal gives exactly 0 or 1.
    return won / BLOCK_DEALS if belief.is_one_deal else (won + 0.5) / (BLOCK_DEALS + 1)
