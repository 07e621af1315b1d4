"""What a person has yet to be told of a match that is played here."""

from ...game import match as matches
from ...game.events import Events, is_move_by
from ...game.match import Match
from ...game.rules import Seat
from ...screens.wording import notes
from ...storage.saved import Game
from ...words.messages import Text


def old_events(seat: Seat, events: Events, known: Match) -> int:
    """How many events come before the last move that a person has made in `known`."""
    moves = sum([is_move_by(seat, event) for one in known.rounds for event in one.table.moves])
    return max([at for at, event in enumerate(events) if is_move_by(seat, event)][:moves] or [0])


def news_for(seat: Seat, match: Match, told: Match | None) -> tuple[Events, int]:
    """The events after `told`, or else all of them, and how many of those need no telling."""
    since = told if told and matches.is_stage_of(told, match) else None
    events = matches.events_for(seat, match, since)
    return events, 0 if since else old_events(seat, events, match)


def wound_back(told: Match, earlier: Match) -> Match:
    """What a person was told before an `undo` is not news after it."""
    return told if matches.is_stage_of(told, earlier) else earlier


def introduction(game: Game, how: Text) -> tuple[Text, ...]:
    settings = game.match.settings
    said: list[Text] = [notes.introduced(how, settings, notes.opposition(settings))]
    if settings.is_shared and not game.match.over:
        said.append(notes.on_hints(allowed=game.hints, hosted=game.hosted))
    if game.practice and not game.match.over:
        said.append(notes.PRACTICE)
    return tuple(said)
