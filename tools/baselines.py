"""Opponents to measure the levels against. They are not offered in the game."""

from itertools import islice

from dominoes_cli.game.layout import Play
from dominoes_cli.game.rules import granted
from dominoes_cli.game.view import View
from dominoes_cli.players.beliefs import Belief
from dominoes_cli.players.habits import IGNORED
from dominoes_cli.players.lookup import Option
from dominoes_cli.players.masks import TILES, pips_by_side
from dominoes_cli.players.position import Position, first_look, position_of
from dominoes_cli.players.public import TIED, WON, after_block, need_after_going_out

DEALS = 300
PIPS = {bit: tile.pips for bit, tile in TILES.items()}


def greedy(view: View) -> Play:
    """The play that scores most now, then the heaviest tile."""
    return max(view.choices(), key=lambda play: (view.table.points_for(play), play.tile.pips))


def network(view: View) -> Play:
    """The network's first look, with no search."""
    values = first_look(position_of(view))
    return max(values, key=values.__getitem__)


def play_out(
    position: Position, option: Option | None, hands: list[int], stock: list[int]
) -> float:
    """The chance after a play, when every seat is greedy from there on."""
    evaluator, public = position.evaluator, position.public
    lookup, hands, stock = evaluator.lookup, hands.copy(), stock[::-1]
    need, their_need, ends, seat, passes = public.need, public.their_need, public.ends, 0, 0
    while True:
        if option:
            bit, ends, points, _ = option
            hands[seat], passes = hands[seat] ^ bit, 0
            if not hands[seat]:
                need = need_after_going_out(lookup, need, points, *pips_by_side(hands, seat))
                result = WON
                break
            need, result = need - granted(lookup.exact, need, points), TIED
            if need <= 0:
                break
        elif (passes := passes + 1) == len(hands):
            pips = pips_by_side(hands, seat)
            need, their_need, result = after_block(lookup, need, their_need, *pips)
            break
        seat, need, their_need = (seat + 1) % len(hands), their_need, need
        while stock and not hands[seat] & lookup.fits[ends]:
            hands[seat] |= stock.pop()
        option = max(
            [one for one in lookup.options[ends] if one[0] & hands[seat]], default=None,
            key=lambda one: (granted(lookup.exact, need, one[2]), PIPS[one[0]]),
        )
    chance = evaluator.at_end(need, their_need, public.led ^ seat % 2, result).win
    return 1 - chance if seat % 2 else chance


def rollouts(view: View) -> Play:
    """The best average over greedy play-outs of deals that agree with the draws and passes."""
    position = position_of(view)
    deals = list(islice(Belief(view, IGNORED).deals(view.rng()), DEALS))

    def total(play: Play) -> float:
        return sum(play_out(position, position.options[play], *deal) for deal in deals)

    return max(position.options, key=total)
