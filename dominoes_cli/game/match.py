"""A match is its settings, deals and moves. All else comes from replaying them."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from . import engine
from .deals import Deal, seeded_deal
from .engine import State
from .events import Drew, Event, Events, MatchOver, move_of
from .layout import Move
from .seats import Seat
from .settings import Settings
from .table import Table


class Match(NamedTuple):
    settings: Settings
    deals: tuple[Deal, ...]  # those dealt, and any that are fixed for rounds to come
    rounds: tuple[State, ...]  # the latest state of each

    @property
    def state(self) -> State:
        return self.rounds[-1]

    @property
    def table(self) -> Table:
        return self.rounds[-1].table

    @property
    def over(self) -> bool:
        return self.table.winner is not None


def _opening(match: Match, number: int) -> State:
    rules, _, target, _, scores, leader = match.settings
    if number > 1:
        before = match.rounds[number - 2]
        scores, leader = before.table.scores, before.next_leader
    return engine.start_round(rules, target, number, scores, match.deals[number - 1], leader)


def _deal_next(match: Match) -> Match:
    number, settings = len(match.rounds) + 1, match.settings
    if number > len(match.deals):
        deal = seeded_deal(settings.seed, number, settings.mode.seats)
        match = match._replace(deals=(*match.deals, deal))
    return match._replace(rounds=(*match.rounds, _opening(match, number)))


def start(settings: Settings, deals: tuple[Deal, ...] = ()) -> Match:
    return _deal_next(Match(settings, deals, ()))


def advance(match: Match, move: Move) -> Match:
    """Make a move. If it ends a round and the match goes on, the next is dealt."""
    state = engine.apply(match.state, move)
    match = Match(match.settings, match.deals, (*match.rounds[:-1], state))
    return _deal_next(match) if state.outcome and not match.over else match


def replay(match: Match, number: int) -> Iterator[tuple[State, Move]]:
    """Each move of a round, with the state that it was made in."""
    state = _opening(match, number)
    for move in map(move_of, match.rounds[number - 1].table.moves):
        yield state, move
        state = engine.apply(state, move)


def back_to(match: Match, number: int, moves: int) -> Match:
    """The match as it stood after so many moves of a round."""
    state, _ = list(replay(match, number))[moves]
    return match._replace(rounds=(*match.rounds[:number - 1], state))


def round_events(match: Match, number: int, shown: Container[Seat]) -> Iterator[Event]:
    """With the tiles that the `shown` seats drew."""
    (table, _, _, outcome), stock = match.rounds[number - 1], match.deals[number - 1].stock
    yield table.dealt
    for event in table.moves:
        if type(event) is Drew:
            drawn, stock = stock[:event.number], stock[event.number:]
            event = event._replace(tiles=drawn) if event.by in shown else event
        yield event
    if outcome:
        yield outcome
    if table.winner is not None:
        yield MatchOver(table.winner, table.scores, match.settings.seed)


def events_for(seat: Seat, match: Match, since: Match | None = None) -> Events:
    """The match as a seat saw it, or only what came after an earlier stage of it."""
    first, known = (len(since.rounds), 1 + len(since.table.moves)) if since else (1, 0)
    numbers = range(first, len(match.rounds) + 1)
    return tuple([event for at in numbers for event in round_events(match, at, [seat])])[known:]
