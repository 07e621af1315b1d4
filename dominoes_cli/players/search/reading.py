"""Weigh each hand that the opponent may hold by asking: would it have played so, holding this?

Only the choices since it last kept a drawn tile are read, because only then does the hand of today
tell the hand of that time. Earlier ones are left to the habits.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import exp, fsum, prod
from random import Random
from typing import NamedTuple

from ...game.events import Drew, Played
from ...game.table import Table, after_draw, after_pass, after_play, new_table
from ...game.view import View
from ..belief.beliefs import Belief
from ..belief.counting import GOLDEN
from ..belief.habits import tiles_by_trait
from ..fast import rounds as fast
from ..fast.ends_index import Option
from ..fast.masks import members
from ..net.equity import GRAIN
from ..net.evaluator import evaluator_for
from ..net.network import OUTPUT_ONE
from ..net.position import Position, position_of
from .lookahead import NEW_TURN, RATING, SEAT_RATING
from .race import DEALING
from .solver import Heed, carry_on

READ_GAMES = "fives",  # Reading has been shown to win matches in these.
READING = 50_000  # Weighing hands may take so much, in the units of effort of `lookahead.py`.
MOST_HANDS = 1000
TEMPERATURE = 0.025  # A play that is so far behind in log-odds is made e times less often.
SLIPS = 0.05  # This share of a careful player's plays is made at random.
CARELESS = 0.1  # Before any play, these are the odds that the network is no guide to the opponent.
# A sample is noisy, so a tile's stated chance comes true best when the count has this share in it.
COUNTED_SHARE = 0.75

OPPONENT = 1


class Choice(NamedTuple):
    """A play that the opponent made from its hand."""

    position: Position  # This is the opponent's, with no hand in it.
    option: Option
    played_since: int  # These tiles were in the hand then, and the play's own is one of them.
    habits: dict[int, float]  # The habits multiplied each tile's odds by so much for this play.


class Likelihood(NamedTuple):
    """How likely the choices were with one hand, over what the habits made of them."""

    careful: float
    careless: float


def _tables(now: Table) -> Iterator[Table]:
    """The table before each move of a round of two seats."""
    scores = list(now.scores)
    for event in now.moves:
        if isinstance(event, Played):
            scores[event.by] -= event.points
    table = new_table(now.rules, now.target, now.dealt, tuple(scores))
    for event in now.moves:
        yield table
        if isinstance(event, Played):
            table = after_play(table, event.play)
        elif isinstance(event, Drew):
            table = after_draw(table, event.count_drawn)
        else:
            table = after_pass(table)


def _choice(table: Table, event: Played, played_later: int) -> Choice:
    position = position_of(View(table, event.by, ()))
    evaluator = position.evaluator
    option = evaluator.index.option(event.tips, event.play)
    habits = dict.fromkeys(members(evaluator.lookup.tiles), 1.0)
    by_trait = tiles_by_trait(evaluator.lookup, position.state.ends, option)
    for tiles, factor in zip(by_trait, evaluator.constants.habits):
        for bit in members(tiles):
            habits[bit] *= factor
    return Choice(position, option, played_later | option.tile, habits)


def choices_in(view: View) -> list[Choice]:
    """The opponent's choices since it last kept a drawn tile, the latest first."""
    moves, found = view.table.moves, list[Choice]()
    steps = zip(_tables(view.table), (None, *moves), moves, (*moves[1:], None))
    for table, before, event, after in reversed(list(steps)):
        if event.by == view.seat:
            continue
        if isinstance(event, Drew) and event.count_drawn > isinstance(after, Played):
            break
        if isinstance(event, Played) and not event.forced and not isinstance(before, Drew):
            found.append(_choice(table, event, found[-1].played_since if found else 0))
    return found


def _chance_of(choice: Choice, hand: int, options: list[Option]) -> float:
    """How often a careful player makes this choice from this hand."""
    _, evaluator, state, tells, _, _ = choice.position
    log_odds = [outputs[0] for outputs in evaluator.rate(state, tells, hand, options)]
    best = max(log_odds)
    # They are rounded, so that the last digits of exp() cannot matter.
    likings = [round(GRAIN * exp((one - best) / OUTPUT_ONE / TEMPERATURE)) for one in log_odds]
    return (1 - SLIPS) * likings[options.index(choice.option)] / sum(likings) + SLIPS / len(options)


def _likelihood(choices: list[Choice], hand: int) -> tuple[Likelihood, int]:
    """The likelihood of a hand that is held now, and the effort that it took."""
    careful = careless = 1.0
    effort = 0
    for choice in choices:
        position, held = choice.position, hand | choice.played_since
        options = fast.options(position.evaluator.lookup, position.state, held)
        effort += NEW_TURN
        if len(options) > 1:
            careful *= _chance_of(choice, held, options)
            effort += RATING * len(options) + SEAT_RATING * len(position.tells)
        # The habits dealt this hand, so their say is taken out, or the play would count twice.
        by_habits = prod(map(choice.habits.__getitem__, members(held ^ choice.option.tile)))
        careful /= by_habits
        careless /= by_habits * len(options)
    return Likelihood(careful, careless), effort


class Reading(Belief):
    """A sample of the hands that the habits expect, each as likely as it makes the choices.

    The worse the network explains the choices, the more the belief of the habits stands.
    """

    def __init__(self, view: View, important: Sequence[int], heed: Heed) -> None:
        super().__init__(view, evaluator_for(view.table.rules).constants.habits, important)
        self._view, self._heed = view, heed
        self._weighed: dict[int, float] | None = None

    @property
    def _weights(self) -> dict[int, float]:
        """Before Python 3.12, a thread that paused in a `cached_property` would block the rest."""
        if self._weighed is None:
            self._weighed = self._weigh()
        return self._weighed

    def _weigh(self) -> dict[int, float]:
        """These go by the opponent's hand, and there are none if there is no choice to read."""
        choices = choices_in(self._view)
        if not choices:
            return {}
        times, likelihoods, effort = Counter[int](), dict[int, Likelihood](), 0
        for hands in islice(self._spread.holdings(self._view.rng()), MOST_HANDS):
            hand = hands[OPPONENT]
            times[hand] += 1
            if hand not in likelihoods:
                self._heed()
                likelihoods[hand], cost = _likelihood(choices, hand)
                effort += cost
            effort += DEALING
            if effort >= READING:
                break
        careless = fsum([likelihoods[hand].careless for hand in times.elements()]) / times.total()
        # In this order, the hands that are picked spread evenly over the important tiles.
        hands = sorted(times, key=lambda hand: [hand & bit for bit in self._tiles])
        return {one: times[one] * (likelihoods[one].careful + CARELESS * careless) for one in hands}

    @property
    def chances(self) -> list[dict[int, float]]:
        counted, weights = self._spread.chances, self._weights
        if not weights:
            return counted
        held, total = dict(counted[OPPONENT]), fsum(weights.values())
        for bit, chance in held.items():
            if 0 < chance < 1:
                read = fsum([weight for hand, weight in weights.items() if hand & bit]) / total
                held[bit] = read + COUNTED_SHARE * (chance - read)
        return [{bit: 1 - chance for bit, chance in held.items()}, held]

    def _holdings(self, rng: Random) -> Iterator[list[int]]:
        if not self._weights:
            yield from super()._holdings(rng)
        hands, cuts = list(self._weights), list(accumulate(self._weights.values()))
        unseen, point = sum(self._tiles), rng.random()
        while True:
            point = (point + GOLDEN) % 1
            hand = hands[bisect(cuts, point * cuts[-1], hi=len(cuts) - 1)]
            yield [unseen ^ hand, hand]


def belief_in(view: View, important: Sequence[int] = (), heed: Heed = carry_on) -> Belief:
    """What `expert` and the coach believe. It goes by the view, and never by who the others are."""
    table, evaluator = view.table, evaluator_for(view.table.rules)
    if table.rules.mode in READ_GAMES and not evaluator.lookup.is_general and not table.finished:
        return Reading(view, important, heed)
    return Belief(view, evaluator.constants.habits, important)
