"""A match is its settings, deals and moves. All else comes from replaying them."""

from collections.abc import Iterator
from typing import NamedTuple

from . import engine
from .deals import Deal, seeded_deal
from .engine import State
from .errors import Illegal
from .events import Events, MatchOver, is_your_move, moves_in
from .rules import Move
from .settings import Settings


class Match(NamedTuple):
    settings: Settings
    deals: tuple[Deal, ...]  # those dealt, and any that are fixed for rounds to come
    rounds: tuple[State, ...]  # the latest state of each

    @property
    def state(self) -> State:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def you_moved(self) -> bool:
        return any(is_your_move(event) for state in self.rounds for event in state.history)

    def events(self) -> Events:
        return tuple(event for state in self.rounds for event in state.history)


def _opening(match: Match, number: int) -> State:
    settings = match.settings
    scores, leader = settings.score, settings.leader
    if number > 1:
        before = match.rounds[number - 2]
        scores, leader = before.scores, before.next_leader
    deal = match.deals[number - 1]
    return engine.start_round(settings.mode, settings.target, number, scores, deal, leader)


def _deal_next(match: Match) -> Match:
    number = len(match.rounds) + 1
    if number > len(match.deals):
        match = match._replace(deals=(*match.deals, seeded_deal(match.settings.seed, number)))
    return match._replace(rounds=(*match.rounds, _opening(match, number)))


def start(settings: Settings, deals: tuple[Deal, ...] = ()) -> Match:
    return _deal_next(Match(settings, deals, ()))


def advance(match: Match, move: Move) -> Match:
    """Make a move. If it ends a round and the match goes on, the next is dealt."""
    state = engine.apply(match.state, move)
    if isinstance(last := state.history[-1], MatchOver):
        ending = last._replace(seed=match.settings.seed)
        state = state._replace(history=(*state.history[:-1], ending))
    match = Match(match.settings, match.deals, (*match.rounds[:-1], state))
    return _deal_next(match) if state.finished and state.winner is None else match


def events_between(earlier: Match, later: Match) -> Events:
    rounds = later.rounds[len(earlier.rounds) - 1:]
    return tuple(event for state in rounds for event in state.history)[len(earlier.state.history):]


def replay(match: Match, number: int) -> Iterator[tuple[State, Move]]:
    """Each move of a round, with the state that it was made in."""
    state = _opening(match, number)
    for move in moves_in(match.rounds[number - 1].history):
        yield state, move
        state = engine.apply(state, move)


def take_back(match: Match) -> Match:
    """The match as it stood before your last move."""
    if match.over:
        raise Illegal("The match is over, so its moves stand.")
    for state in reversed(match.rounds):
        yours = [at for at, event in enumerate(state.history) if is_your_move(event)]
        if yours:
            before, _ = list(replay(match, state.round))[yours[-1] - 1]
            return match._replace(rounds=(*match.rounds[:state.round - 1], before))
    raise Illegal("You have no move to take back yet.")
