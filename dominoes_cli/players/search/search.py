"""The search behind `expert` and the coach: what each move of a turn comes to."""

from contextlib import suppress

from ...game.events import Moved
from ...game.layout import Move, Play
from ...game.settlement import Ending, settle
from ...game.table import Table, after_draw, after_pass, after_play
from ...game.tiles import without
from ...game.view import View
from ..fast import rounds as fast
from ..fast.ends_index import Option
from ..fast.rounds import PASS
from ..net.equity import GRAIN
from ..net.evaluator import Value
from ..net.position import first_look, position_of
from .analysis import NOISE, Analysis, Rating, ranked
from .lookahead import SOLVER_STEP, Lookahead
from .race import Race
from .reading import belief_in
from .solver import Heed, TooLarge, Unsolved, carry_on

# All four are in the units of effort of `lookahead.py`.
WORK = 62_000  # A race gets so much, which makes the usual hint.
SECOND_THOUGHTS = 110_000  # `expert` goes on to this among moves that are too close to call.
ALLOWANCE = 200_000  # A search may spend so much on an ending, or on turns that are certain.
# The coach may spend so much on each ending, which is some seconds. The network can be 40% out
# in a long forced run, and a person would rather wait than be told that.
COACHS_ALLOWANCE = 4_000_000

LEAST_SHARE = 0.2  # With less than this share of WORK, a certain turn gets no search of its own.
SOLVING_SHARE = 0.7  # The rest of an ending's allowance is for the moves that prove too large.
TRIES = 10  # The solver is tried about so many times along such a move's line.
POINTS_NOISE = 0.04  # The network's error in a gap in points is this share of a round's worth.
NO_ERRORS = Value(0, 0)


def certain_next_turn(view: View, play: Play) -> View | None:
    """The view on this seat's next turn, if no unseen tile can answer the play."""
    table = after_play(view.table, play)
    if table.finished or any(map(table.layout.plays_of, view.unseen)):
        return None
    while table.turn != view.seat:
        table = after_pass(after_draw(table, table.may_draw) if table.may_draw else table)
    return View(table, view.seat, without(view.hand, play.tile))


class Search:
    """A play that nothing can answer is rated by a search of the turn that it leads to.

    That keeps one hint in step with the next. Those searches share out the `allowance`, but each
    ending in which every tile is known gets at least `for_ending`.
    """

    def __init__(
        self, view: View, allowance: int, for_ending: int = 0, heed: Heed = carry_on
    ) -> None:
        heed()
        self.position = position = position_of(view)
        evaluator = position.evaluator
        answers = [evaluator.lookup.fits[option.ends] for option in position.options.values()]
        self.belief = belief_in(view, answers, heed)
        self.lookahead = Lookahead(position, heed)
        self._first: dict[Move, Value] = {play: one for play, one in first_look(position).items()}
        self._options: dict[Move, Option] = {play: one for play, one in position.options.items()}
        self._options = self._options or {view.legal_moves()[0]: PASS}
        self._allowance, self._for_ending, self._heed = allowance, for_ending, heed
        self._solver_steps = max(allowance, for_ending) // SOLVER_STEP
        self.is_guess = False
        self._stake = position.stake(max(self._first.values(), default=Value(0.5, 0)).win)
        self._dilution = evaluator.equity.dilution(view.table.target, view.needs)
        self._later: dict[Move, Search] = {}
        self._race: Race | None = None
        self._settled = self._solve() if self.belief.is_one_deal else self._sample()

    def _rating(self, move: Move, value: Value, errors: Value, *, solved: bool) -> Rating:
        win = value.win if solved else min(max(value.win, 1 / GRAIN), 1 - 1 / GRAIN)
        errors = errors._replace(win=errors.win * self._dilution)
        return Rating(move, self.position.stated(win), value.points, errors, solved)

    def _known_hands(self) -> list[int]:
        return next(self.belief.deals(self.position.view.rng())).hands

    def _solve(self) -> dict[Move, Rating]:
        """A move that is too large to solve is followed by the network until the rest is not."""
        lookahead, state, hands = self.lookahead, self.position.state, self._known_hands()
        solver, steps, ratings = lookahead.solver, self._solver_steps, {}
        moves = sorted(self._options, key=lambda move: self._first.get(move, ()), reverse=True)
        for move in moves:
            after = fast.step(lookahead.lookup, state, hands, self._options[move])
            try:
                value = solver.value(after, hands, int(SOLVING_SHARE * steps) - solver.steps)
                ratings[move] = self._rating(move, value, NO_ERRORS, solved=True)
            except Unsolved as cause:
                self.is_guess |= isinstance(cause, TooLarge)
        lookahead.visits_to_deepen = 0
        unsolved = [move for move in moves if move not in ratings]
        for move in unsolved:
            lookahead.ending_steps = int((1 - SOLVING_SHARE) * steps / (TRIES * len(unsolved)))
            value = lookahead.follow(self._options[move], hands, [])
            ratings[move] = self._rating(move, value, Value(NOISE * self._stake, 1), solved=False)
        return ratings

    def _sample(self) -> dict[Move, Rating]:
        """Start the race, and return the moves that need none."""
        view, ratings = self.position.view, dict[Move, Rating]()
        turns = {
            play: turn for play in self.position.options if (turn := certain_next_turn(view, play))
        }
        share = self._allowance // (len(turns) + (len(turns) < len(self._options)))
        if share < LEAST_SHARE * WORK:
            turns, share = {}, self._allowance
        for play, turn in turns.items():
            # After one ending has proved too large, no more waiting can make the result sure.
            for_ending = 0 if self.is_guess else self._for_ending
            self._later[play] = Search(turn, share, for_ending, self._heed)
            self.is_guess |= self._later[play].is_guess
            best = self._later[play].analysis().ratings[0]
            points = best.points + view.table.points_for(play)
            ratings[play] = best._replace(move=play, points=points)
        racing = {move: option for move, option in self._options.items() if move not in ratings}
        if racing:
            deals = self.belief.deals(view.rng())
            self._race = Race(self.lookahead, deals, racing, self._first, self._stake)
            self._race.run(min(WORK, share))
        return ratings

    def _pips_range(self, holder: int) -> tuple[int, int]:
        """The fewest and the most pips that another seat can hold."""
        held, bits = self.position.tells[holder].held, self.position.evaluator.index.bits
        pips = sorted([tile.pips for tile in bits.tiles(self.belief.may_hold(holder))])
        return sum(pips[:held]), sum(pips[-held:])

    def _wins_for_sure(self, option: Option) -> bool:
        view, evaluator, state, tells, hand, _ = self.position
        terms = evaluator.lookup.terms
        state = state._replace(target=view.table.target, needs=view.needs)
        if hand != option.tile:
            points = fast.points_for(evaluator.lookup, state, option)
            return option is not PASS and points >= state.needs[0]
        # Going out must be enough, and not too much, at both extremes of the unseen hands.
        ranges = [(0, 0), *map(self._pips_range, range(1, len(tells)))]
        last = fast.as_last_play(evaluator.lookup, state, option)
        for theirs, ours in (0, 0), (0, 1), (1, 0), (1, 1):
            pips = [one[theirs if seat % terms.sides else ours] for seat, one in enumerate(ranges)]
            ending = Ending(tuple(pips), state.leader, went_out=True, play=last)
            if settle(terms, state.target, state.needs, ending).needs[0] > 0:
                return False
        return True

    def analysis(self) -> Analysis:
        found = dict(self._settled)
        for move, (value, errors) in (self._race.estimates() if self._race else {}).items():
            found[move] = self._rating(move, value, errors, solved=False)
            if self._wins_for_sure(self._options[move]):
                found[move] = found[move]._replace(win=1.0)
        points_noise = POINTS_NOISE * self.position.evaluator.lookup.round_points
        ratings = [found[move] for move in self._options]
        return ranked(ratings, points_noise, self._stake * self._dilution)

    def good_moves(self) -> list[Move]:
        """The moves that are too close to call, best first after some more thought about them."""
        close = self.analysis().close_moves
        if self._race and len(close) > 1 and not self._settled:
            self._race.run(SECOND_THOUGHTS)
            later = self.analysis()
            best, *others = [rating for rating in later.ratings if rating.move in close]
            return [best.move, *[rating.move for rating in others if later.is_close(rating)]]
        return close

    def _table_after(self, table: Table, option: Option) -> Table:
        if option is PASS:
            return after_pass(table)
        index, layout = self.position.evaluator.index, table.layout
        plays = reversed(layout.plays_of(index.bits.tile[option.tile]))
        return after_play(
            table, next(one for one in plays if index.option(layout.tips, one) == option)
        )

    def best_line(self) -> tuple[Moved, ...]:
        """All the round's moves, with best play to its end. It is empty if that is not known."""
        best = self.analysis().ratings[0]
        if best.move in self._later:
            return self._later[best.move].best_line()
        if best.solved:
            hands, first = self._known_hands(), self._options[best.move]
            after = fast.step(self.lookahead.lookup, self.position.state, hands, first)
            table = self._table_after(self.position.view.table, first)
            with suppress(Unsolved):
                for option in self.lookahead.solver.line(after, hands, self._solver_steps):
                    table = self._table_after(table, option)
                return table.moves
        return ()


def analyse(view: View, heed: Heed = carry_on) -> Analysis:
    """The coach's analysis, for the seat to move."""
    search = Search(view, ALLOWANCE, COACHS_ALLOWANCE, heed)
    line = () if search.is_guess else search.best_line()[len(view.table.moves):]
    return search.analysis()._replace(line=line, is_guess=search.is_guess)
