"""What a play leaves open to the other seats, worked out from what they are likely to hold."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import fsum
from statistics import median_low

from ..game.ends import open_numbers
from ..game.layout import Play
from ..game.settlement import NOBODY, granted
from ..players.belief.beliefs import Belief
from ..players.belief.evidence import STOCK
from ..players.fast import rounds as fast
from ..players.fast.ends_index import Option
from ..players.fast.lookup import round_points
from ..players.fast.masks import members
from ..players.fast.rounds import IN_PLAY, PASS
from ..players.net.position import Position
from .signs import Fact, Sign

BLOCK_DEALS = 200
LEAST_CHANCE = 0.005  # A smaller one would be told as nothing.
LEAST_HELD = 0.05
NEXT = 1
PARTNER = 2


class Prospects:
    """Seats count from the one that is to move."""

    def __init__(self, position: Position) -> None:
        view = position.view
        self._position = position
        self._lookup = position.evaluator.lookup
        self._bits = position.evaluator.index.bits
        self._unseen = self._bits.mask(view.unseen)
        self._a_round = round_points(view.table.rules)
        self._belief = Belief(view, position.evaluator.constants.habits)
        self._any_of = cache(self._belief.chance_of_any)

    def facts(self, play: Play) -> Iterator[Fact]:
        """For a play after which the round goes on."""
        option = self._position.options[play]
        kept = self._position.hand ^ option.tile
        fits = self._lookup.fits[option.ends]
        if not fits & (self._unseen | kept):
            yield self._closing(option)
        elif fits & self._unseen:
            yield from self._being_stuck(option)
            yield from self._scoring_replies(option)
            yield from self._next_turn(option, kept)

    def _closing(self, option: Option) -> Fact:
        view, _, start, *_ = self._position
        lookup = self._lookup
        start = start._replace(target=view.table.target, needs=view.needs)
        won = 0
        gains = []
        for hands, stock in islice(self._belief.deals(view.rng()), BLOCK_DEALS):
            state = played = fast.step(lookup, start, hands, option)
            while state.outcome == IN_PLAY:
                state = fast.step(lookup, fast.draw(lookup, state, hands, stock), hands, PASS)
            won += state.outcome == 0
            result = 0 if state.outcome == NOBODY else -1 if state.outcome else 1
            margin = fast.margin(fast.needs_of(played, 0), fast.needs_of(state, 0))
            gains.append(result if lookup.terms.love else margin / self._a_round)
        takes_all = view.table.rules.players == 2 and view.table.may_draw == view.table.stock
        # A sample proves nothing, so only a known ending gives exactly 0 or 1.
        is_known = self._belief.is_one_deal or takes_all
        chance = won / BLOCK_DEALS if is_known else (won + 0.5) / (BLOCK_DEALS + 1)
        gain = fsum(gains) / BLOCK_DEALS
        return Fact(
            Sign.CLOSES_AHEAD if gain > 0 else Sign.CLOSES_BEHIND, abs(gain),
            chance=None if view.table.rules.block == "none" else chance,
        )

    def _usual_draws(self, fitting: int) -> float:
        """A seat with no tile to fit loses about so many turns, if so many unseen tiles fit."""
        table = self._position.view.table
        in_stock = fitting * table.stock / max(self._unseen.bit_count(), 1)
        return min((table.stock + 1) / (in_stock + 1), table.drawable, table.rules.draws) or 1

    def _being_stuck(self, option: Option) -> Iterator[Fact]:
        view, evaluator, _, tells, *_ = self._position
        fitting = self._lookup.fits[option.ends] & self._unseen
        count = fitting.bit_count()
        ends = tuple(sorted(open_numbers(evaluator.index.tips[option.ends])))
        for holder in range(NEXT, len(tells)):
            seat = view.seat_after(holder)
            held = fsum([self._belief.chances[holder][bit] for bit in members(fitting)])
            share = held / tells[holder].held
            stuck = 1 - self._any_of(holder, fitting)
            is_partner = holder == PARTNER and view.table.rules.teams
            if held and holder == NEXT:
                yield Fact(Sign.OPEN_TO, share, ends, counts=(count,))
            elif held >= LEAST_HELD:
                sign = Sign.SUITS_PARTNER if is_partner else Sign.SUITS_OPPONENT
                yield Fact(sign, share, ends, seat=seat, counts=(round(10 * held),))
            if holder == NEXT and tells[NEXT].held == 1 and stuck < 1 - LEAST_CHANCE:
                yield Fact(Sign.LETS_OUT, 1 - stuck, ends, seat=seat, chance=1 - stuck)
            elif stuck >= LEAST_CHANCE:
                later = Sign.PARTNER_STUCK if is_partner else Sign.BLOCKS_LATER
                sign = Sign.BLOCKS if holder == NEXT else later
                amount = stuck * self._usual_draws(count) ** 0.5 * self._urgency(holder)
                missed = view.table.missed_by(seat).intersection(ends)
                if missed and holder == NEXT:
                    yield Fact(Sign.PASSED_ON, amount, ends, (), seat, (min(missed),), stuck)
                else:
                    yield Fact(sign, amount, ends, seat=seat, chance=stuck)

    def _urgency(self, holder: int) -> float:
        """A lost turn matters most to the seat that is first in the race to go out."""
        held = [tell.held for tell in self._position.tells]
        held[0] -= 1
        race = sorted(range(len(held)), key=lambda seat: (held[seat], seat or len(held)))
        return 1 if race[0] == holder or len(held) == 2 else 0.5

    def _scoring_replies(self, option: Option) -> Iterator[Fact]:
        view, _, _, tells, *_ = self._position
        terms = self._lookup.terms
        seat = view.seat_after(NEXT)
        need = view.needs[1] - (terms.out.flat if tells[NEXT].held == 1 else 0)
        fitting = self._lookup.fits[option.ends] & self._unseen
        draws = 1 - self._any_of(NEXT, fitting) if view.table.drawable else 0
        scorers = winners = 0
        threats = []
        drawn = 0.0
        for points, tiles in self._lookup.scoring[option.ends]:
            if granted(terms, view.table.target, need, points) and tiles & self._unseen & ~scorers:
                tiles &= self._unseen & ~scorers
                chance = self._any_of(NEXT, scorers | tiles) - self._any_of(NEXT, scorers)
                threats.append((points * chance, points, tiles & self._belief.may_hold(NEXT)))
                drawn += draws * points * tiles.bit_count() / fitting.bit_count()
                scorers |= tiles
                winners = scorers if points >= need else winners
        if (chance := self._any_of(NEXT, winners)) >= LEAST_CHANCE:
            named = self._bits.tiles(winners & self._belief.may_hold(NEXT))
            yield Fact(Sign.REPLY_WINS, chance, tiles=named, seat=seat, chance=chance)
        if threats and max(threats)[0] >= LEAST_CHANCE:
            _, points, tiles = max(threats)
            amount = (fsum([threat[0] for threat in threats]) + drawn) / self._a_round
            yield Fact(
                Sign.REPLY, amount, (), self._bits.tiles(tiles), seat, (points,),
                self._any_of(NEXT, tiles),
            )

    def _replies(self, option: Option) -> dict[Option, float]:
        """Each play that an unseen tile has, with a rough chance that it is the one made."""
        chances = self._belief.chances
        fitting = self._lookup.fits[option.ends] & self._unseen
        draws = 1 - self._any_of(NEXT, fitting) if self._position.view.table.drawable else 0
        likely = {
            reply: chances[NEXT][reply.tile] + draws * chances[STOCK][reply.tile]
            for reply in self._lookup.options[option.ends] if reply.tile & fitting
        }
        total = fsum(likely.values()) or 1
        return {reply: weight / total for reply, weight in likely.items()}

    def _next_turn(self, option: Option, kept: int) -> Iterator[Fact]:
        view, _, _, tells, *_ = self._position
        if tells[NEXT].held == 1:
            return
        lookup = self._lookup
        replies = self._replies(option)
        shutters = 0
        shut_costs = [0.0]
        scores = {}
        answers = {}
        for reply in replies:
            unseen = self._unseen ^ reply.tile
            own = [one for one in lookup.options[reply.ends] if one.tile & kept]
            if own:
                scores[reply] = max([one.points for one in own])
                answers[reply] = min([(lookup.fits[one.ends] & unseen).bit_count() for one in own])
            elif self._belief.chances[NEXT][reply.tile]:
                shutters |= reply.tile
                shut_costs.append(self._usual_draws((lookup.fits[reply.ends] & unseen).bit_count()))
        if (chance := self._any_of(NEXT, shutters)) >= LEAST_CHANCE:
            named = self._bits.tiles(shutters)
            amount = chance * max(shut_costs) ** 0.5 * self._urgency(0)
            yield Fact(Sign.SHUT_OUT, amount, (), named, view.seat_after(NEXT), chance=chance)
        if len(tells) > 2:
            return  # Too much happens before the next turn to look at each case.
        if scoring := sum(map(bool, scores.values())):
            usual = fsum([replies[reply] * points for reply, points in scores.items()])
            yield Fact(Sign.SETS_UP, usual / self._a_round, counts=(scoring, len(replies)))
        if answers:
            lacks = 1 - (tells[NEXT].held - 1) / max(self._unseen.bit_count() - 1, 1)
            amount = fsum([
                replies[reply] * lacks**count * self._usual_draws(count) ** 0.5
                for reply, count in answers.items()
            ])
            few = median_low(answers.values())
            often = sum([count <= few for count in answers.values()])
            yield Fact(Sign.SQUEEZES, amount, counts=(often, len(replies), few))
