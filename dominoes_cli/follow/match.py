"""A whole match as the person saw it, round after round."""

from collections.abc import Iterator
from typing import NamedTuple

from ..game.errors import Illegal
from ..game.events import Drew, Event, Events, MatchOver, with_draws_shown
from ..game.seating import Seating
from ..game.settings import OWNER, Settings
from ..game.table import Start, Table, start_after
from ..game.view import MATCH_IS_OVER, View
from ..words.messages import msg
from .entries import Awaited, Change, Due, Entry, Pips, Said, Score, Skip
from .rounds import Opening, SeenRound, entered, opened


class SeenMatch(NamedTuple):
    settings: Settings
    rounds: tuple[SeenRound, ...]
    journal: tuple[Change, ...] = ()  # The rounds follow from these: see `journal.py`.
    taken_back: tuple[Change, ...] = ()  # The last of these is the first to be put back.

    @property
    def view(self) -> View:
        return self.rounds[-1].view

    @property
    def table(self) -> Table:
        return self.rounds[-1].table

    @property
    def seating(self) -> Seating:
        return self.settings.seating_for(OWNER)

    @property
    def over(self) -> bool:
        return self.table.winner is not None and not self.rounds[-1].awaits_pips

    @property
    def awaited(self) -> Awaited:
        seen = self.rounds[-1]
        if self.over:
            return None
        if seen.awaits_pips:
            return Due.PIPS
        if seen.awaits_score:
            return Due.SCORE
        if not seen.hand:
            return Due.DEAL
        return None if seen.leader is None else seen.table.turn


def start(settings: Settings, number: int = 1) -> SeenMatch:
    scores = settings.first_scores
    is_first = number == 1 and not any(scores)
    opening = Opening(settings.seating_for(OWNER), settings.target, Start(number, scores), is_first)
    return SeenMatch(settings, (opened(opening),))


def _with_next_round(match: SeenMatch) -> SeenMatch:
    """After a round that was not scored, nothing says who leads."""
    last = match.rounds[-1]
    start = start_after(last.table, last.outcome)
    opening = last.opening._replace(
        start=start, by_top_tile=last.outcome is not None and start.leader is None,
        needs_score=last.has(Skip),
    )
    return match._replace(rounds=(*match.rounds, opened(opening)))


def _needed_no_pips(match: SeenMatch) -> bool:
    """Whether the last entry of all was a move that ended a round and settled it."""
    last = next((seen for seen in reversed(match.rounds) if seen.entries), None)
    return bool(last and last.outcome and isinstance(last.entries[-1], Said))


def enter(match: SeenMatch, entry: Entry) -> SeenMatch:
    if isinstance(entry, Pips) and _needed_no_pips(match):
        return match
    if match.over:
        raise Illegal(MATCH_IS_OVER)
    if match.awaited is Due.SCORE and not isinstance(entry, Score):
        raise Illegal(msg('Give the score first, with yours first, like "score 35 40".'))
    if match.awaited is Due.PIPS and not isinstance(entry, Pips | Skip):
        if not isinstance(entry, Score):
            raise Illegal(
                msg('The round is over: give the "pips" that were left, or the new "score".')
            )
        match = _with_next_round(match)
    seen = entered(match.rounds[-1], entry)
    match = match._replace(rounds=(*match.rounds[:-1], seen))
    is_done = seen.outcome and not match.over or isinstance(entry, Skip)
    return _with_next_round(match) if is_done else match


def with_names(match: SeenMatch, names: tuple[str, ...]) -> SeenMatch:
    settings = match.settings._replace(people=("", *names))
    return match._replace(settings=settings, rounds=tuple([
        seen._replace(opening=seen.opening._replace(seating=settings.seating_for(OWNER)))
        for seen in match.rounds
    ]))


def round_events(seen: SeenRound) -> Iterator[Event]:
    table = seen.table
    if seen.hand and seen.leader is not None:
        yield table.dealt
    yield from with_draws_shown(table.moves, [seen.view.seat], seen.drawn)
    if seen.outcome:
        yield seen.outcome
    if table.winner is not None and not seen.awaits_pips:
        yield MatchOver(table.winner, table.scores, None)


def events_of(match: SeenMatch, since: SeenMatch | None = None) -> Events:
    """The whole match, or only what came after an earlier stage of it."""
    first = len(since.rounds) - 1 if since else 0
    events = tuple([event for seen in match.rounds[first:] for event in round_events(seen)])
    known = list(round_events(since.rounds[-1])) if since else []
    if known and isinstance(known[-1], Drew) and events[len(known) - 1] != known[-1]:
        known.pop()  # The run of draws has grown, so it is told again.
    return events[len(known):]
