"""Follow a play through imagined deals, deepest along the lines that keep coming up.

Each side picks its moves with the evaluator, from what it could see at that
point, so neither is given a peek. A position is rated by the evaluator when it
is new, and played on once enough deals have reached it.
"""

from typing import NamedTuple

from ..game.rules import Mode
from .endgame import Solver, TooLarge
from .evaluator import Needs, evaluator_for
from .guess import Guess, after_draws, after_play, after_seeing, known
from .habits import SKILLED, odds_factors
from .masks import Option, numbers_mask

NODES_PER_RATING = 14  # solver nodes that take as long as one use of the network
SMALL_ENDING = 100  # nodes to try on an ending that turns up in a deal
VISITS_TO_DEEPEN = 5  # 2 leaves too few deals, and 10 too little depth
OWN_OPINIONS = 4  # replies rated for their own hand, before the average preference takes over


class Side(NamedTuple):
    """What is public about one side."""

    need: int
    voids: int
    guess: Guess  # at its hand: as the searcher sees the other's, and as an onlooker sees its own


class Lookahead:
    """What all the lines of one decision share."""

    def __init__(self, mode: Mode) -> None:
        self.evaluator = evaluator_for(mode)
        self.table = self.evaluator.table
        self.solver = Solver(self.evaluator)
        self.ratings = 0.0  # with fractions added for lesser work
        self._endings: dict[tuple[int, int, int, Needs], tuple[float, Option | None]] = {}

    @property
    def work(self) -> float:
        """Effort so far, in uses of the network. A clock would not replay."""
        return self.ratings + self.solver.nodes // NODES_PER_RATING

    def rate(
        self, hand: int, ends: int, needs: Needs, guess: Guess, voids: int
    ) -> dict[Option, float]:
        options = self.table.options_for(hand, ends)
        outlook = self.evaluator.outlook(guess, voids)
        self.ratings += 1.5 + len(options)
        return {one: self.evaluator.after_play(outlook, hand, needs, one) for one in options}

    def ending(self, hand: int, other: int, ends: int, needs: Needs) -> float:
        """The mover's chance with no stock. One too large to solve goes a play deeper each call."""
        fits = self.table.fits[ends]
        if other & fits and not hand & fits:
            return 1 - self.ending(other, hand, ends, (needs[1], needs[0]))
        key = hand, other, ends, needs
        if key not in self._endings:
            self.solver.allow(SMALL_ENDING)
            try:
                self._endings[key] = self.solver.to_move(hand, other, ends, needs), None
            except TooLarge:
                rated = self.rate(hand, ends, needs, known(other), 0)
                self._endings[key] = max((chance, option) for option, chance in rated.items())
            return self._endings[key][0]
        chance, best = self._endings[key]
        if best is None or chance == 1 or hand == 1 << best.tile:
            return chance
        needs = needs[1], needs[0] - best.points
        return 1 - self.ending(other, hand ^ 1 << best.tile, best.ends, needs)

    def after(self, side: Side, ends: int, draws: int, option: Option) -> Side:
        """A side once it has drawn so many tiles and made a play."""
        self.ratings += 0.5
        need, mode = side.need - option.points, self.table.mode
        if not draws:
            factors = odds_factors(mode, SKILLED[mode], ends, option)
            return Side(need, side.voids, after_play(side.guess, option.tile, factors))
        guess = after_draws(side.guess, self.table.fits[ends], draws - 1, option.tile)
        return Side(need, _voids_after(side, ends, draws), guess)


def _voids_after(side: Side, ends: int, draws: int) -> int:
    return (side.voids if draws <= 1 else 0) | (numbers_mask(ends) if draws else 0)


class OwnTurn:
    """The searcher is to move, and must first draw if nothing fits."""

    def __init__(self, shared: Lookahead, hand: int, ends: int, me: Side, them: Side) -> None:
        self.shared, self.hand, self.ends, self.me, self.them = shared, hand, ends, me, them
        self._choices: dict[int, _Choice] = {}

    def chance_in(self, other: int, stock: list[int]) -> float:
        table = self.shared.table
        drawn = 0 if self.hand & table.fits[self.ends] else table.draw(stock, self.ends)
        if drawn.bit_count() == len(stock):
            needs = self.me.need, self.them.need
            return self.shared.ending(self.hand | drawn, other, self.ends, needs)
        if drawn not in self._choices:
            self._choices[drawn] = _Choice(self, drawn)
        return self._choices[drawn].chance_in(other, stock[drawn.bit_count():])


class _Choice:
    """The play that the searcher would make on a turn, after drawing certain tiles."""

    def __init__(self, turn: OwnTurn, drawn: int) -> None:
        self.turn, self.drawn, self.visits = turn, drawn, 0
        me, them = turn.me, turn.them
        self.them = them._replace(guess=after_seeing(them.guess, drawn)) if drawn else them
        rated = turn.shared.rate(
            turn.hand | drawn, turn.ends, (me.need, them.need), self.them.guess,
            _voids_after(me, turn.ends, drawn.bit_count()),
        )
        self.chance, self.best = max((chance, option) for option, chance in rated.items())
        self.next: TheirTurn | None = None

    def chance_in(self, other: int, stock: list[int]) -> float:
        self.visits += 1
        if self.visits < VISITS_TO_DEEPEN or self.chance == 1:
            return self.chance
        if self.next is None:
            turn, best = self.turn, self.best
            me = turn.shared.after(turn.me, turn.ends, self.drawn.bit_count(), best)
            hand = (turn.hand | self.drawn) ^ 1 << best.tile
            self.next = TheirTurn(turn.shared, hand, best.ends, me, self.them)
        return self.next.chance_in(other, stock)


class TheirTurn:
    """The searcher has just played, and `hand` is what it has left."""

    def __init__(self, shared: Lookahead, hand: int, ends: int, me: Side, them: Side) -> None:
        self.shared, self.hand, self.ends, self.me, self.them = shared, hand, ends, me, them
        self._replies: dict[int, Option] = {}
        self._leads: dict[tuple[Option, Option], float] = {}  # of one reply over another
        self._turns: dict[tuple[Option, int], OwnTurn] = {}

    def chance_in(self, other: int, stock: list[int]) -> float:
        shared, me, them = self.shared, self.me, self.them
        shared.ratings += 0.125
        if not self.hand:
            return shared.evaluator.gone_out(me.need, them.need, other)
        drawn = 0 if other & shared.table.fits[self.ends] else shared.table.draw(stock, self.ends)
        other, draws = other | drawn, drawn.bit_count()
        if draws == len(stock):
            return 1 - shared.ending(other, self.hand, self.ends, (them.need, me.need))
        reply = self._reply(other)
        if reply.points >= them.need or other == 1 << reply.tile:
            return 1 - shared.evaluator.gone_out(them.need - reply.points, me.need, self.hand)
        if (reply, draws) not in self._turns:
            me = me._replace(guess=after_seeing(me.guess, 1 << reply.tile))
            them = shared.after(them, self.ends, draws, reply)
            self._turns[reply, draws] = OwnTurn(shared, self.hand, reply.ends, me, them)
        return self._turns[reply, draws].chance_in(other ^ 1 << reply.tile, stock[draws:])

    def _reply(self, other: int) -> Option:
        if other in self._replies:
            return self._replies[other]
        options = self.shared.table.options_for(other, self.ends)
        if len(options) == 1:
            return options[0]
        leads = self._leads
        if len(self._replies) >= OWN_OPINIONS:
            for option in options:
                if all(leads.get((option, rival), -1) >= 0 for rival in options):
                    return option
        needs, guess = (self.them.need, self.me.need), after_seeing(self.me.guess, other)
        rated = self.shared.rate(other, self.ends, needs, guess, self.them.voids)
        for one in rated:
            for rival in rated:
                leads[one, rival] = leads.get((one, rival), 0) + rated[one] - rated[rival]
        self._replies[other] = max(rated, key=rated.__getitem__)
        return self._replies[other]
