"""A match is its settings, deals and moves. All else comes from replaying them."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from . import engine
from .deals import Deal, seeded_deal
from .engine import State
from .events import Drew, Event, Events, MatchOver, Moved, move_of, with_draws_shown
from .layout import Move
from .rules import Seat
from .settings import Settings
from .table import Start, Table, start_after
from .tiles import Tiles


class Match(NamedTuple):
    settings: Settings
    deals: tuple[Deal, ...]  # These may go on past the round in play.
    rounds: tuple[State, ...]  # This is the latest state of each round.

    @property
    def state(self) -> State:
        return self.rounds[-1]

    @property
    def table(self) -> Table:
        return self.rounds[-1].table

    @property
    def over(self) -> bool:
        return self.table.winner is not None


def opening(match: Match, number: int) -> State:
    settings = match.settings
    start = Start(1, settings.first_scores, settings.leader)
    if number > 1:
        before = match.rounds[number - 2]
        start = start_after(before.table, before.outcome)
    return engine.start_round(settings.rules, settings.target, start, match.deals[number - 1])


def _deal_next(match: Match) -> Match:
    number, settings = len(match.rounds) + 1, match.settings
    if number > len(match.deals):
        deal = seeded_deal(settings.rules, settings.seed, number)
        match = match._replace(deals=(*match.deals, deal))
    return match._replace(rounds=(*match.rounds, opening(match, number)))


def start(settings: Settings, deals: tuple[Deal, ...] = ()) -> Match:
    return _deal_next(Match(settings, deals, ()))


def advance(match: Match, move: Move) -> Match:
    """Make a move. If it ends a round and the match goes on, the next is dealt."""
    state = engine.apply(match.state, move)
    match = Match(match.settings, match.deals, (*match.rounds[:-1], state))
    return _deal_next(match) if state.outcome and not match.over else match


def replay_from(state: State, moves: Iterable[Moved]) -> Iterator[tuple[State, Move]]:
    for move in map(move_of, moves):
        yield state, move
        state = engine.apply(state, move)


def replay(match: Match, number: int) -> Iterator[tuple[State, Move]]:
    """Each move of a round, with the state that it was made in."""
    return replay_from(opening(match, number), match.rounds[number - 1].table.moves)


def back_to(match: Match, number: int, moves: int) -> Match:
    """The match as it stood after so many moves of a round."""
    state, _ = list(replay(match, number))[moves]
    return match._replace(rounds=(*match.rounds[:number - 1], state))


def is_stage_of(earlier: Match, match: Match) -> bool:
    """Whether the match went on from there, and no `undo` has led it elsewhere."""
    count, moves = len(earlier.rounds), earlier.table.moves
    return count <= len(match.rounds) and match.rounds[count - 1].table.moves[:len(moves)] == moves


def round_events(match: Match, number: int, shown: Container[Seat]) -> Iterator[Event]:
    """The events of one round. The draws of the `shown` seats come with their tiles."""
    (table, _, _, outcome), stock = match.rounds[number - 1], match.deals[number - 1].stock
    yield table.dealt
    every_seat = range(table.rules.players)
    for event, opened in zip(table.moves, with_draws_shown(table.moves, every_seat, stock)):
        yield opened if event.by in shown else event
    if outcome:
        yield outcome
    if table.winner is not None:
        yield MatchOver(table.winner, table.scores, match.settings.seed)


def dealt_and_drawn(match: Match, number: int, seat: Seat) -> tuple[Tiles, Tiles]:
    """The tiles that a seat was dealt in one round, and those that it drew, in order."""
    draws = [event for event in round_events(match, number, [seat]) if isinstance(event, Drew)]
    return match.deals[number - 1].hands[seat], sum([draw.tiles for draw in draws], ())


def events_for(seat: Seat, match: Match, since: Match | None = None) -> Events:
    """The match as a seat saw it, or only what came after an earlier stage of it."""
    first, known = (len(since.rounds), 1 + len(since.table.moves)) if since else (1, 0)
    numbers = range(first, len(match.rounds) + 1)
    return tuple([event for at in numbers for event in round_events(match, at, [seat])])[known:]
