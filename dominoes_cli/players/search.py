"""The analysis behind `expert` and the coach: what each move of a turn comes to."""

from contextlib import suppress
from typing import NamedTuple

from ..game.layout import Move, Play
from ..game.rules import granted
from ..game.table import after_draw, after_pass, after_play
from ..game.view import View
from .beliefs import Belief
from .evaluator import GRAIN, Value
from .lookahead import SOLVER_NODE, Lookahead
from .lookup import Option
from .masks import EVERY_TILE, members, pips_in
from .position import first_look, position_of
from .public import need_after_going_out
from .race import Race
from .solver import Unsolved

WORK = 70_000  # for one decision
SECOND_THOUGHTS = 110_000  # what `expert` goes on to, among moves that are too close to call
ENDING_NODES = 110_000 // SOLVER_NODE
PATIENCE = 4  # a hint's over `expert`'s, in the few endings that large: the network misjudges them
NOISE = 0.01  # the network's own error in a gap between two chances
POINTS_NOISE = 0.01  # the same in points, as a share of the game's target
DECIDED = 0.02  # this near to 0 or 1, chances say too little to rank by
NO_ERRORS = Value(0, 0, 0)


class Rating(NamedTuple):
    move: Move
    win: float  # the chance in the match; 0 or 1 only when certain
    points: float  # to the end of the round, less the other side's
    round_win: float
    errors: Value  # from sampling, in the gaps to other moves
    solved: bool


class Analysis(NamedTuple):
    ratings: list[Rating]  # best first
    by_points: bool  # the match is nearly decided, so points rank moves of much the same chance
    points_noise: float

    def rating(self, move: Move) -> Rating:
        return next(rating for rating in self.ratings if rating.move == move)

    def is_close(self, rating: Rating) -> bool:
        """To the best move: too close to call."""
        best = self.ratings[0]
        if rating.win != best.win and {rating.win, best.win} & {0, 1}:
            return False
        if best.win - rating.win > max(NOISE, 2 * max(rating.errors.win, best.errors.win)):
            return False
        noise = max(self.points_noise, 2 * max(rating.errors.lead, best.errors.lead))
        return not self.by_points or best.points - rating.points <= noise


def certain_next_turn(view: View, play: Play) -> View | None:
    """The view on this seat's next turn, if no unseen tile can answer the play."""
    table = after_play(view.table, play)
    if table.finished or any(map(table.layout.plays_of, view.unseen)):
        return None
    while table.turn != view.seat:
        table = after_pass(after_draw(table, table.stock) if table.may_draw else table)
    return View(table, view.seat, tuple([tile for tile in view.hand if tile != play.tile]))


class Search:
    """A certain next turn gets a whole analysis, so that the next hint will say the same.

    With a `share` of the usual effort, those turns divide that among them instead.
    """

    def __init__(self, view: View, share: float | None = None) -> None:
        self._share = share
        self.position = position = position_of(view)
        evaluator = position.evaluator
        answers = [evaluator.lookup.fits[ends] for _, ends, _, _ in position.options.values()]
        self.belief = Belief(view, evaluator.constants.habits, answers)
        self.lookahead = Lookahead(position)
        self._options: dict[Move, Option | None] = {**position.options}  # type: ignore[dict-item]
        self._options = self._options or {view.legal_moves()[0]: None}
        self._race: Race | None = None
        self._settled = self._solve() if self.belief.is_one_deal else self._sample()

    def _rating(self, move: Move, value: Value, errors: Value, solved: bool) -> Rating:
        view, evaluator, public, _, _ = self.position
        win = value.win if solved else min(max(value.win, 1 / GRAIN), 1 - 1 / GRAIN)
        points = value.lead - (public.their_need - public.need)
        round_win = min(max(value.round_win, 0), 1)
        return Rating(move, evaluator.stated(view.needs, win), points, round_win, errors, solved)

    def _solve(self) -> dict[Move, Rating]:
        """A move that is too large to solve is followed by the network until the rest is not."""
        lookahead, public, ratings = self.lookahead, self.position.public, {}
        solver, (hands, _) = lookahead.solver, next(self.belief.deals(self.position.view.rng()))
        lookahead.visits_to_deepen = 0
        allowed = int(ENDING_NODES * (self._share or PATIENCE))
        lookahead.ending_nodes = allowed // (12 * len(self._options))
        for move, option in self._options.items():
            nodes = max(allowed - solver.nodes, 0)
            with suppress(Unsolved):
                value = (solver.value_of(public, 0, hands, option, nodes) if option
                         else solver.value(public, 0, hands, nodes))
                ratings[move] = self._rating(move, value, NO_ERRORS, True)
            if move not in ratings:
                value = lookahead.follow(option, hands, [])
                ratings[move] = self._rating(move, value, Value(NOISE, 1, 0), False)
        return ratings

    def _wins_for_sure(self, option: Option) -> bool:
        view, evaluator, public, hand, _ = self.position
        lookup, need = evaluator.lookup, view.needs[0]
        if hand != option[0]:
            return granted(lookup.exact, need, option[2]) >= need
        least = [0, 0]
        for holder, seen in enumerate(public.seats[1:], 1):
            lightest = sorted(members(self.belief.may_hold(holder)), key=pips_in)[:seen.held]
            least[holder % 2] += pips_in(sum(lightest))
        extremes = least, [pips_in(EVERY_TILE)] * 2
        return all(need_after_going_out(lookup, need, option[2], *pips) <= 0 for pips in extremes)

    def _sample(self) -> dict[Move, Rating]:
        """Start the race, and return the moves that need none."""
        view, ratings = self.position.view, dict[Move, Rating]()
        turns = {
            play: turn for play in self.position.options if (turn := certain_next_turn(view, play))
        }
        for play, turn in turns.items():
            best = Search(turn, self._share and self._share / len(turns)).analysis().ratings[0]
            points = best.points + view.table.points_for(play)
            ratings[play] = best._replace(move=play, points=points)
        racing = {move: option for move, option in self._options.items() if move not in ratings}
        if racing:
            first: dict[Move, Value] = {**first_look(self.position)}  # type: ignore[dict-item]
            self._race = Race(self.lookahead, self.belief.deals(view.rng()), racing, first)
            self._race.run(int(WORK * (self._share or 1)) // (1 + len(ratings)))
        return ratings

    def analysis(self) -> Analysis:
        found = dict(self._settled)
        for move, (value, errors) in (self._race.estimates() if self._race else {}).items():
            found[move], option = self._rating(move, value, errors, False), self._options[move]
            if option and self._wins_for_sure(option):
                found[move] = found[move]._replace(win=1.0)
        ratings = sorted(map(found.__getitem__, self._options), key=lambda r: (-r.win, -r.points))
        top = ratings[0].win
        by_points = not DECIDED < top < 1 - DECIDED
        if by_points and top < 1:
            alike = sum(0 < rating.win >= top - NOISE / 2 for rating in ratings)
            ratings[:alike] = sorted(ratings[:alike], key=lambda rating: -rating.points)
        return Analysis(ratings, by_points, POINTS_NOISE * self.position.evaluator.lookup.horizon)

    def best_move(self) -> Move:
        """After thinking on about the moves that the analysis cannot tell apart."""
        analysis, race = self.analysis(), self._race
        close = [rating.move for rating in analysis.ratings if analysis.is_close(rating)]
        if race and len(close) > 1 and not self._settled:
            race.run(SECOND_THOUGHTS)
            analysis = self.analysis()
        return next(rating.move for rating in analysis.ratings if rating.move in close)


def analyse(view: View) -> Analysis:
    """For the seat to move."""
    return Search(view).analysis()
