"""Follow a play through one imagined deal: the reply, then the best next move.

The other side replies from what it could see in that deal, and the next move is
rated from what this side could see, so neither is given a peek.
"""

from typing import NamedTuple

from ..game.events import Played
from ..game.rules import Play
from .beliefs import Belief, gather
from .endgame import Solver, TooLarge
from .evaluator import Needs, evaluator_for
from .guess import Guess, after_draws, after_play, after_seeing
from .habits import SKILLED, odds_factors
from .masks import Option, numbers_mask, option_of
from .position import Position, shown_voids

NODES_PER_RATING = 14  # solver nodes that take as long as one use of the network
SMALL_ENDING = 150  # nodes to try on an ending that turns up in a deal


class Turn(NamedTuple):
    """One side to move, as that side sees it."""

    hand: int
    ends: int
    needs: Needs
    guess: Guess
    voids: int


class Lookahead:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.mode = position.view.mode
        self.evaluator = evaluator_for(self.mode)
        self.table = self.evaluator.table
        self.solver = Solver(self.evaluator)
        self._ratings = 0

    @property
    def work(self) -> int:
        """Effort so far, in uses of the network. A clock would not replay."""
        return self._ratings + self.solver.nodes // NODES_PER_RATING

    def best(self, turn: Turn) -> tuple[float, Option]:
        options = self.table.options_for(turn.hand, turn.ends)
        outlook = self.evaluator.outlook(turn.guess, turn.voids)
        self._ratings += 1 + len(options)
        return max(
            (self.evaluator.after_play(outlook, turn.hand, turn.needs, option), option)
            for option in options
        )

    def rate(self, turn: Turn) -> float:
        """The chance of a side that need not draw."""
        if turn.guess.stock_size:
            return self.best(turn)[0]
        return self.rate_ending(turn.hand, turn.guess.unseen, turn.ends, turn.needs)

    def rate_ending(self, hand: int, other: int, ends: int, needs: Needs) -> float:
        self.solver.allow(SMALL_ENDING)
        try:
            return self.solver.to_move(hand, other, ends, needs)
        except TooLarge:
            if not hand & self.table.fits[ends]:
                return 1 - self.best(_open_turn(other, hand, ends, (needs[1], needs[0])))[0]
            return self.best(_open_turn(hand, other, ends, needs))[0]

    def after_drawing(self, turn: Turn, drawn: int) -> Turn:
        voids = numbers_mask(turn.ends) | (turn.voids if drawn.bit_count() == 1 else 0)
        guess = after_seeing(turn.guess, drawn)
        return turn._replace(hand=turn.hand | drawn, guess=guess, voids=voids)


def _open_turn(hand: int, other: int, ends: int, needs: Needs) -> Turn:
    guess = Guess([other >> tile & 1 for tile in range(28)], other, other.bit_count())
    return Turn(hand, ends, needs, guess, 0)


class Branch:
    """One play, and what is already known of the positions that can follow it."""

    def __init__(self, lookahead: Lookahead, play: Play) -> None:
        self.lookahead, self.table = lookahead, lookahead.table
        position = self.position = lookahead.position
        view = position.view
        option = option_of(view.mode, view.line, play)
        self.hand = position.hand ^ 1 << option.tile
        self.ends = option.ends
        self.need, self.their_need = position.needs[0] - option.points, position.needs[1]
        history = (*view.history, Played(view.seat, play, option.points, (), False))
        evidence = gather(view.mode, history, view.seat, SKILLED[view.mode])
        onlooker = Belief(evidence, self.hand | position.belief.unseen)
        self.public_guess = Guess(onlooker.chances, onlooker.unseen, self.hand.bit_count())
        self.their_voids = shown_voids(view.history, 1 - view.seat)
        self._replies: dict[int, Option] = {}
        self._turns: dict[tuple[Option, int], Turn] = {}
        self._chances: dict[tuple[Option | None, int, int], float] = {}

    def chance_in(self, other: int, stock: list[int]) -> float:
        evaluator, fits = self.lookahead.evaluator, self.table.fits
        if not self.hand:
            return evaluator.gone_out(self.need, self.their_need, other)
        drawn = 0 if other & fits[self.ends] else self.table.draw(stock, self.ends)
        other, draws = other | drawn, drawn.bit_count()
        if draws == len(stock) and (draws or not other & fits[self.ends]):
            return self._with_stock_gone(other)
        reply = self._reply(other)
        if reply.points >= self.their_need:
            return 0.0
        if other == 1 << reply.tile:
            return 1 - evaluator.gone_out(self.their_need - reply.points, self.need, self.hand)
        mine = 0 if self.hand & fits[reply.ends] else self.table.draw(stock[draws:], reply.ends)
        key = reply, draws, mine
        if key not in self._chances:
            turn = self._turn_after(reply, draws)
            turn = self.lookahead.after_drawing(turn, mine) if mine else turn
            self._chances[key] = self.lookahead.rate(turn)
        return self._chances[key]

    def _with_stock_gone(self, other: int) -> float:
        key = None, 0, 0
        if key not in self._chances:
            needs = self.their_need, self.need
            self._chances[key] = 1 - self.lookahead.rate_ending(other, self.hand, self.ends, needs)
        return self._chances[key]

    def _reply(self, other: int) -> Option:
        options = self.table.options_for(other, self.ends)
        if len(options) == 1:
            return options[0]
        if other not in self._replies:
            guess = after_seeing(self.public_guess, other)
            turn = Turn(other, self.ends, (self.their_need, self.need), guess, self.their_voids)
            self._replies[other] = self.lookahead.best(turn)[1]
        return self._replies[other]

    def _turn_after(self, reply: Option, draws: int) -> Turn:
        if (reply, draws) not in self._turns:
            guess, mode = self.position.guess, self.table.mode
            if draws:
                guess = after_draws(guess, self.table.fits[self.ends], draws - 1, reply.tile)
            else:
                factors = odds_factors(mode, SKILLED[mode], self.ends, reply)
                guess = after_play(guess, reply.tile, factors)
            needs = self.need, self.their_need - reply.points
            turn = Turn(self.hand, reply.ends, needs, guess, self.position.voids)
            self._turns[reply, draws] = turn
        return self._turns[reply, draws]
