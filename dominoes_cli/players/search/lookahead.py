"""Follow a move through imagined deals, deepest along the lines that keep coming up.

Every seat picks its plays with the network, from its own hand and the table, so none is given a
peek. A turn of the searcher's is rated by the network when it is new, and is played on once enough
deals have reached it.
"""

from contextlib import suppress

from ..fast import rounds as fast
from ..fast import tells as telling
from ..fast.ends_index import Option
from ..fast.rounds import IN_PLAY, PASS, Round
from ..fast.tells import Tells
from ..net.evaluator import Outputs, Value
from ..net.position import Position
from .solver import Heed, Solver, Unsolved, carry_on

# Effort is counted, because a search that went by the clock could not be replayed. These are the
# costs of its parts, in units of roughly a microsecond.
RATING, SEAT_RATING, NEW_TURN, STEP, SETTLING, SOLVER_STEP = 30, 6, 4, 1, 6, 2

SMALL_ENDING = 120  # The solver gets so many steps for an ending that turns up in a deal.
VISITS_TO_DEEPEN = 5
OWN_OPINIONS = 4  # So many hands are rated one by one, and then their average taste takes over.


class Turn:
    """A point in the round, as the searcher would see it. Values are for the searcher's side."""

    __slots__ = (
        "state", "tells", "next", "visits", "choice", "replies", "margins", "exact", "is_solvable",
    )

    def __init__(self, state: Round, tells: Tells) -> None:
        self.state, self.tells = state, tells
        self.is_solvable = False  # Every hand is known, and the solver has yet to try.
        self.exact: Value | None = None
        self.next: dict[Option | int, Turn] = {}  # The key is a move, or what is seen of a draw.
        self.visits = 0
        self.choice: tuple[Option, Value] | None = None  # This is the searcher's.
        self.replies: dict[int, Option] = {}  # These are another seat's, by its hand.
        self.margins: dict[tuple[Option, Option], int] = {}  # One reply beat another by so much.


class Lookahead:
    """What all the lines of one decision share."""

    def __init__(self, position: Position, heed: Heed = carry_on) -> None:
        self.evaluator, self.lookup = position.evaluator, position.evaluator.lookup
        self.solver = Solver(self.evaluator, position.state.needs, heed)
        self._heed = heed
        self.ending_steps, self.visits_to_deepen = SMALL_ENDING, VISITS_TO_DEEPEN
        self.effort = 0
        self._root = Turn(position.state, position.tells)

    @property
    def work(self) -> int:
        return self.effort + SOLVER_STEP * self.solver.steps

    def follow(self, first: Option, hands: list[int], stock: list[int]) -> Value:
        """What a play comes to in one deal. With PASS for `first`, the searcher has no play.

        The deal is walked down a tree of turns, which all deals share as far as the searcher
        cannot tell them apart. At each turn the mover draws, passes, or makes the play that the
        network likes best. The walk stops at the end of the round, at an ending that is solved,
        or at a turn of the searcher's that few deals have reached, which the network rates.
        """
        lookup, turn, hands = self.lookup, self._root, hands.copy()
        self._heed()
        while True:
            self.effort += STEP
            state = turn.state
            if turn.is_solvable:
                turn.is_solvable = False
                with suppress(Unsolved):
                    turn.exact = self.solver.value(state, hands, self.ending_steps)
            if turn.exact:
                return turn.exact
            hand = hands[state.turn] & state.unplayed
            if not hand & lookup.fits[state.ends]:
                if state.may_draw:
                    turn = self._after_draw(turn, hands, stock)
                    continue
                option, ends_round = PASS, state.passes == len(hands) - 1
            else:
                if state.turn:
                    option = turn.replies.get(hand) or self._reply(turn, hand)
                elif turn is self._root:
                    option = first
                else:
                    option, value = turn.choice or self._choose(turn, hand)
                    turn.visits += 1
                    if turn.visits < self.visits_to_deepen and hand != option.tile:
                        return value
                ends_round = hand == option.tile
            if ends_round:
                # What the end of a round pays depends on the deal, so no `Turn` can keep it.
                self.effort += SETTLING
                return self.solver.at_end(fast.step(lookup, state, hands, option))
            turn = turn.next.get(option) or self._after_move(turn, hands, option)

    def _after_draw(self, turn: Turn, hands: list[int], stock: list[int]) -> Turn:
        before = hands[0]
        state = fast.draw(self.lookup, turn.state, hands, stock)
        count = turn.state.stock - state.stock
        seen = count if state.turn else hands[0] ^ before
        if seen not in turn.next:
            turn.next[seen] = self._new_turn(state, telling.after_draw(turn.tells, count))
        return turn.next[seen]

    def _after_move(self, turn: Turn, hands: list[int], option: Option) -> Turn:
        lookup, state = self.lookup, turn.state
        if option is PASS:
            tells = telling.after_pass(lookup, turn.tells, state.ends)
        else:
            tells = telling.after_play(lookup, turn.tells, state.ends, option)
        later = turn.next[option] = self._new_turn(fast.step(lookup, state, hands, option), tells)
        return later

    def _new_turn(self, state: Round, tells: Tells) -> Turn:
        self.effort += NEW_TURN
        turn = Turn(state, tells)
        if state.outcome != IN_PLAY:
            turn.exact = self.solver.at_end(state)
        elif len(tells) == 2:
            turn.is_solvable = tells[0].held + tells[1].held == state.unplayed.bit_count()
        return turn

    def _rate(self, turn: Turn, hand: int, options: list[Option]) -> list[Outputs]:
        self._heed()
        self.effort += RATING * len(options) + SEAT_RATING * len(turn.tells)
        return self.evaluator.rate(turn.state, turn.tells, hand, options)

    def _choose(self, turn: Turn, hand: int) -> tuple[Option, Value]:
        options = fast.options(self.lookup, turn.state, hand)
        rated = self._rate(turn, hand, options)
        best = rated.index(max(rated))
        value = self.evaluator.value(self._root.state.needs, turn.state, options[best], rated[best])
        turn.choice = options[best], value
        return turn.choice

    def _reply(self, turn: Turn, hand: int) -> Option:
        self.effort += 2 * STEP
        options, margins = fast.options(self.lookup, turn.state, hand), turn.margins
        if len(options) == 1:
            return options[0]
        if len(turn.replies) >= OWN_OPINIONS:
            self.effort += len(options) * STEP
            for option in options:
                if all([margins.get((option, rival), -1) >= 0 for rival in options]):
                    return option
        rated = dict(zip(options, self._rate(turn, hand, options)))
        for one in options:
            for rival in options:
                margins[one, rival] = margins.get((one, rival), 0) + rated[one][0] - rated[rival][0]
        turn.replies[hand] = max(options, key=rated.__getitem__)
        return turn.replies[hand]
