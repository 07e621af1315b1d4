"""Follow a move through imagined deals, deepest along the lines that keep coming up.

Every seat picks its plays with the network, from its own hand and the table, so none is given a
peek. A turn of the searcher's is rated by the network when it is new, and played on once enough
deals have reached it.
"""

from contextlib import suppress

from .evaluator import Value
from .lookup import Option
from .masks import pips_by_side
from .position import Position
from .public import (
    WON, Public, after_block, after_draw, after_pass, after_play, need_after_going_out,
)
from .solver import Solver, Unsolved

# Effort is counted, because a clock would not replay. The unit is about a microsecond.
RATING, SEAT_RATING, NEW_TURN, STEP, SOLVER_NODE = 30, 6, 4, 1, 4

SMALL_ENDING = 60  # solver nodes to try on an ending that turns up in a deal
VISITS_TO_DEEPEN = 5
OWN_OPINIONS = 4  # hands rated for themselves, before their average preference takes over


class Turn:
    """A seat is to move. Seats count from the searcher's, and Values are for its side."""

    __slots__ = "public", "seat", "next", "visits", "choice", "replies", "leads", "exact", "known"

    def __init__(self, public: Public, seat: int, known: bool) -> None:
        self.public, self.seat = public, seat
        self.known = known  # every hand is, and the solver has yet to try
        self.exact: Value | None = None
        self.next: dict[Option | int, Turn] = {}  # by the play, or by what is seen of a draw
        self.visits = 0
        self.choice: tuple[Option, Value] | None = None  # the searcher's
        self.replies: dict[int, Option] = {}  # another seat's, by its hand
        self.leads: dict[tuple[Option, Option], int] = {}  # of one reply over another


class Lookahead:
    """What all the lines of one decision share."""

    def __init__(self, position: Position) -> None:
        self.evaluator, self.lookup = position.evaluator, position.evaluator.lookup
        self.solver = Solver(self.evaluator, position.public.led)
        self.ending_nodes, self.visits_to_deepen = SMALL_ENDING, VISITS_TO_DEEPEN
        self.effort = 0
        self._root = Turn(position.public, 0, False)

    @property
    def work(self) -> int:
        return self.effort + SOLVER_NODE * self.solver.nodes

    def follow(self, option: Option | None, hands: list[int], stock: list[int]) -> Value:
        """What a play comes to in one deal; with None, a draw or a pass."""
        lookup, turn, hands, top = self.lookup, self._root, hands.copy(), 0
        while True:
            self.effort += STEP
            public, seat = turn.public, turn.seat
            hand, fits = hands[seat], lookup.fits[public.ends]
            if turn.known:
                turn.known = False
                with suppress(Unsolved):
                    turn.exact = self.solver.value(public, seat, hands, self.ending_nodes)
            if turn.exact:
                return turn.exact
            if public.stock and not hand & fits:
                while top < len(stock) and not hands[seat] & fits:
                    hands[seat] |= stock[top]
                    top += 1
                number = (hands[seat] ^ hand).bit_count()
                seen = number if seat else hands[seat] ^ hand
                turn = turn.next.get(seen) or self._grow(turn, seen, after_draw(public, number), 0)
                continue
            if not hand & fits:
                if public.passes == len(hands) - 1:
                    needs = public.need, public.their_need
                    pips = pips_by_side(hands, seat)
                    return self._ended(turn, *after_block(lookup, *needs, *pips))
                turn = turn.next.get(0) or self._grow(turn, 0, after_pass(lookup, public), 1)
                continue
            if seat:
                option = turn.replies.get(hand) or self._reply(turn, hand)
            elif turn is not self._root or option is None:
                option, value = turn.choice or self._choose(turn, hand)
                turn.visits += 1
                if turn.visits < self.visits_to_deepen and hand != option[0]:
                    return value
            hands[seat] ^= option[0]
            if not hands[seat]:
                pips = pips_by_side(hands, seat)
                need = need_after_going_out(lookup, public.need, option[2], *pips)
                return self._ended(turn, need, public.their_need, WON)
            later = turn.next.get(option)
            turn = later or self._grow(turn, option, after_play(lookup, public, option), 1)

    def _grow(self, turn: Turn, move: Option | int, public: Public, seats_on: int) -> Turn:
        self.effort += NEW_TURN
        seats, seat = public.seats, (turn.seat + seats_on) % len(public.seats)
        known = len(seats) == 2 and seats[0].held + seats[1].held == public.unplayed.bit_count()
        later = turn.next[move] = Turn(public, seat, known and public.their_need > 0)
        if public.their_need <= 0:
            later.exact = self._ended(turn, public.their_need, public.need)
        return later

    def _ended(self, turn: Turn, need: int, their_need: int, *result: int) -> Value:
        """From how it stands for the mover's side."""
        self.effort += 3 * STEP
        value = self.evaluator.at_end(need, their_need, turn.public.led, *result)
        return value.flipped() if turn.seat % 2 else value

    def _options(self, turn: Turn, hand: int) -> list[Option]:
        self.effort += 2 * STEP
        return [option for option in self.lookup.options[turn.public.ends] if option[0] & hand]

    def _rate(self, turn: Turn, hand: int, options: list[Option]) -> list[tuple[int, ...]]:
        self.effort += RATING * len(options) + SEAT_RATING * len(turn.public.seats)
        return self.evaluator.rate(turn.public, hand, options)

    def _choose(self, turn: Turn, hand: int) -> tuple[Option, Value]:
        options = self._options(turn, hand)
        rated = self._rate(turn, hand, options)
        best = rated.index(max(rated))
        turn.choice = options[best], self.evaluator.value(turn.public, options[best], rated[best])
        return turn.choice

    def _reply(self, turn: Turn, hand: int) -> Option:
        options, leads = self._options(turn, hand), turn.leads
        if len(options) == 1:
            return options[0]
        if len(turn.replies) >= OWN_OPINIONS:
            self.effort += len(options) * STEP
            for option in options:
                if all([leads.get((option, rival), -1) >= 0 for rival in options]):
                    return option
        rated = dict(zip(options, self._rate(turn, hand, options)))
        for one in options:
            for rival in options:
                leads[one, rival] = leads.get((one, rival), 0) + rated[one][0] - rated[rival][0]
        turn.replies[hand] = max(options, key=rated.__getitem__)
        return turn.replies[hand]
