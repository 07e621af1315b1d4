"""One round: a state and a move go in, the next state comes out."""

from typing import Literal, NamedTuple

from . import rules
from .deals import Deal
from .errors import Ambiguous, Illegal
from .events import (
    COMPUTER, SEATS, YOU, Dealt, Drew, Events, Hands, MatchOver, Passed, Played, RoundOver,
    Scores, Seat,
)
from .rules import End, Line, Mode, Move, Play
from .tiles import Tile, Tiles, pips


class State(NamedTuple):
    mode: Mode
    target: int
    round: int
    scores: Scores
    hands: Hands
    stock: Tiles
    turn: Seat
    history: Events  # of this round
    forced: Tile | None  # the tile that must be led
    line: Line = ()
    outcome: RoundOver | None = None
    winner: Seat | None = None  # of the match

    @property
    def finished(self) -> bool:
        return self.outcome is not None or self.winner is not None

    @property
    def next_leader(self) -> Seat | None:
        return self.outcome.winner if self.outcome else None


def start_round(
    mode: Mode, target: int, number: int, scores: Scores, deal: Deal, leader: Seat | None
) -> State:
    """With no `leader`, the rules pick the seat and its tile."""
    forced = None
    if leader is None:
        forced = max(deal.hands[YOU] + deal.hands[COMPUTER], key=rules.lead_rank)
        leader = YOU if forced in deal.hands[YOU] else COMPUTER
    history = (Dealt(number, leader),)
    return State(mode, target, number, scores, deal.hands, deal.stock, leader, history, forced)


def legal_moves(state: State) -> list[Move]:
    if state.finished:
        return []
    if state.forced:
        return [Play(state.forced)]
    return rules.legal_moves(state.hands[state.turn], state.line, len(state.stock))


def _check_unfinished(state: State) -> None:
    if state.finished:
        raise Illegal("The round is over." if state.winner is None else "The match is over.")


def complete(state: State, tile: Tile, end: End | None) -> Play:
    """The legal play that a tile and perhaps an end stand for."""
    _check_unfinished(state)
    if state.forced and tile != state.forced:
        raise Illegal(f"The lead must be {state.forced.face}.")
    if tile not in state.hands[state.turn]:
        raise Illegal(f"{tile.face} is not in the hand.")
    if not state.line:
        return Play(tile)
    plays = rules.plays_of(tile, state.line)
    if not plays:
        left, right = (rules.open_number(state.line, side) for side in rules.ENDS)
        raise Illegal(f"{tile.face} does not fit: the ends are {left} and {right}.")
    if end is None:
        if len(plays) > 1 and not rules.ends_are_alike(state.mode, state.line):
            raise Ambiguous(f"{tile.face} fits both ends: left or right?")
        return plays[-1]
    if (tile, end) not in plays:
        number = rules.open_number(state.line, end)
        raise Illegal(f"{tile.face} fits on the {plays[0].end} only: the {end} end is {number}.")
    return Play(tile, end)


def apply(state: State, move: Move) -> State:
    """What happened is at the end of the new state's history."""
    if isinstance(move, Play):
        return _play(state, complete(state, *move))
    _check_unfinished(state)
    allowed = legal_moves(state)[0]
    if isinstance(allowed, Play):
        raise Illegal(f"No {move} is allowed while a tile fits.")
    if move != allowed:
        raise Illegal("No pass is allowed while the stock has tiles." if state.stock
                      else "The stock is empty.")
    return _draw(state) if move == "draw" else _pass(state)


def _with_hand(state: State, hand: Tiles) -> Hands:
    return (hand, state.hands[COMPUTER]) if state.turn == YOU else (state.hands[YOU], hand)


def _added(scores: Scores, seat: Seat | None, points: int) -> Scores:
    return scores[YOU] + points * (seat == YOU), scores[COMPUTER] + points * (seat == COMPUTER)


def _play(state: State, play: Play) -> State:
    seat, line = state.turn, rules.lay(state.line, play)
    halves = rules.counted_halves(line)
    points = rules.count_points(state.mode, sum(halves))
    hand = tuple(tile for tile in state.hands[seat] if tile != play.tile)
    state = state._replace(
        scores=_added(state.scores, seat, points), hands=_with_hand(state, hand), line=line,
        turn=1 - seat, forced=None,
        history=(*state.history, Played(seat, play, points, halves, state.forced is not None)),
    )
    if hand:
        return _check_target(state)
    bonus = rules.going_out_points(state.mode, pips(state.hands[1 - seat]))
    return _end_round(state, "out", seat, bonus)


def _draw(state: State) -> State:
    fitting = (at for at, tile in enumerate(state.stock, 1) if rules.plays_of(tile, state.line))
    drawn = state.stock[:next(fitting, None)]
    return state._replace(
        hands=_with_hand(state, state.hands[state.turn] + drawn), stock=state.stock[len(drawn):],
        history=(*state.history, Drew(state.turn, len(drawn), drawn)),
    )


def _pass(state: State) -> State:
    blocked = isinstance(state.history[-1], Passed)
    state = state._replace(turn=1 - state.turn, history=(*state.history, Passed(state.turn)))
    if not blocked:
        return state
    margin = pips(state.hands[COMPUTER]) - pips(state.hands[YOU])
    winner = None if margin == 0 else YOU if margin > 0 else COMPUTER
    return _end_round(state, "blocked", winner, abs(margin))


def _end_round(
    state: State, reason: Literal["out", "blocked"], winner: Seat | None, points: int
) -> State:
    outcome = RoundOver(reason, winner, points, state.hands)
    return _check_target(state._replace(
        scores=_added(state.scores, winner, points), outcome=outcome,
        history=(*state.history, outcome),
    ))


def _check_target(state: State) -> State:
    for seat in SEATS:
        if state.scores[seat] >= state.target:
            history = (*state.history, MatchOver(seat, state.scores))
            return state._replace(winner=seat, history=history)
    return state
