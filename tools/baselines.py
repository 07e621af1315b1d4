"""Opponents to measure the levels against. They are not offered in the game."""

from itertools import islice
from unittest.mock import patch

from dominoes_cli.coach.worth import facts_by_play, total_worth
from dominoes_cli.game.layout import Move, Play
from dominoes_cli.game.view import View
from dominoes_cli.players.belief.beliefs import Belief, ImaginedDeal
from dominoes_cli.players.belief.habits import IGNORED
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast.ends_index import Memo, Option
from dominoes_cli.players.fast.rounds import IN_PLAY, PASS, Round
from dominoes_cli.players.levels import STRATEGIES
from dominoes_cli.players.net.position import Position, first_look, position_of
from dominoes_cli.players.search import reading

DEALS = 300


def greedy(view: View) -> Play:
    """The play that scores most now, and then the heaviest tile."""
    return max(view.choices(), key=lambda play: (view.table.points_for(play), play.tile.pips))


def network(view: View) -> Play:
    """The network's first look, with no search."""
    values = first_look(position_of(view))
    return max(values, key=values.__getitem__)


def unreading(view: View) -> Move:
    """`expert` with the habits alone for its beliefs."""
    with patch.object(reading, "READ_GAMES", ()):
        return STRATEGIES["expert"](view)


def pupil(view: View) -> Play:
    """The play whose rules of thumb weigh most: all that the coach's reasons can teach."""
    facts = facts_by_play(view)
    return max(facts, key=lambda play: total_worth(facts[play]))


def play_out(position: Position, option: Option, deal: ImaginedDeal) -> Round:
    """The end of the round after a play, when every seat is greedy from there on."""
    lookup = position.evaluator.lookup
    tiles = position.evaluator.index.bits.tile
    hands = [*deal.hands]

    def merit(option: Option) -> tuple[int, int]:
        return option.points and fast.points_for(lookup, state, option), sum(tiles[option.tile])

    state = fast.step(lookup, position.state, hands, option)
    while state.outcome == IN_PLAY:
        if state.may_draw:
            state = fast.draw(lookup, state, hands, deal.stock)
        options = fast.options(lookup, state, hands[state.turn]) or [PASS]
        state = fast.step(
            lookup, state, hands, max(options, key=merit) if options[1:] else options[0]
        )
    return state


def rollouts(view: View) -> Play:
    """The best average over greedy play-outs of deals that agree with the draws and passes."""
    position = position_of(view)
    deals = list(islice(Belief(view, IGNORED).deals(view.rng()), DEALS))
    chances = Memo[Round, float](lambda end: position.evaluator.at_end(end.needs, end).win)

    def total(play: Play) -> float:
        ends = [play_out(position, position.options[play], deal) for deal in deals]
        return sum([chances[end._replace(ends=0, unplayed=0, stock=0, last=0)] for end in ends])

    return max(position.options, key=total)
