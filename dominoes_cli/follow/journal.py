"""The one history of a followed match: every entry and fix, in the order that they were made.

`undo`, `redo` and a relaunch all replay it, so none can give a match that differs from the others'.
"""

from collections.abc import Iterable, Iterator
from functools import reduce

from ..game.errors import Illegal
from ..game.events import Drew, Moved, Played, move_of, with_draws_shown
from ..game.layout import Play, distinct_plays
from ..game.view import View
from ..words.messages import msg, plural
from .entries import Change, Hand, Leader, MoveFix, Pips, Said, Score, Skip, TileFix
from .match import SeenMatch, enter, start
from .mending import with_move_mended, with_tile_mended
from .rounds import SeenRound


def changed(match: SeenMatch, change: Change) -> SeenMatch:
    if isinstance(change, MoveFix):
        after = with_move_mended(match, *change)
    elif isinstance(change, TileFix):
        after = with_tile_mended(match, *change)
    else:
        after = enter(match, change)
    if after is match:
        return match
    return after._replace(journal=(*match.journal, change), taken_back=())


def replayed(match: SeenMatch, journal: Iterable[Change]) -> SeenMatch:
    """The match from its start, with another journal."""
    return reduce(changed, journal, start(match.settings, match.rounds[0].opening.start.number))


def undone(match: SeenMatch, count: int) -> tuple[SeenMatch, list[Change]]:
    """The match without its last changes, and those in full, the latest first."""
    if not match.journal:
        raise Illegal(msg("There is no entry to take back yet."))
    if count > len(match.journal):
        raise Illegal(plural(
            "You have only {count} entry to take back.",
            "You have only {count} entries to take back.", len(match.journal),
        ))
    changes = match.journal[-count:]
    stage = earlier = replayed(match, match.journal[:-count])
    told = []
    for change in changes:
        stage = changed(stage, change)
        told.append(in_full(stage, change))
    return earlier._replace(taken_back=match.taken_back + changes[::-1]), told[::-1]


def redone(match: SeenMatch) -> SeenMatch:
    if not match.taken_back:
        raise Illegal(msg('There is nothing to put back: "redo" comes straight after "undo".'))
    return changed(match, match.taken_back[-1])._replace(taken_back=match.taken_back[:-1])


def in_full(after: SeenMatch, change: Change) -> Change:
    """The latest change of a match, with the seat and the end that a move turned out to have."""
    if not isinstance(change, Said):
        return change
    event = next(seen for seen in reversed(after.rounds) if seen.table.moves).table.moves[-1]
    return change._replace(seat=event.by, move=move_of(event), on=None)


def _plainest(before: View, event: Moved) -> Said:
    """A move with no more than must be typed, so that a fix may move the rest."""
    if isinstance(event, Drew):
        return Said("draw", None, None, None if event.tiles else event.count_drawn, event.tiles)
    if not isinstance(event, Played):
        return Said("pass")
    if not event.tips:
        return Said(event.play, event.by)
    tile = event.play.tile
    for on in None, event.tips[event.play.place].number:
        if distinct_plays(before.table.rules, before.table.layout, tile, on) == [event.play]:
            return Said(Play(tile), on=on)
    return Said(event.play)


def _as_typed(seen: SeenRound) -> Iterator[Change]:
    yield from (one for one in seen.entries if isinstance(one, Hand | Leader | Score))
    before = {len(view.table.moves): view for view in seen.before}
    for at, event in enumerate(with_draws_shown(seen.table.moves, [seen.view.seat], seen.drawn)):
        yield _plainest(before[at], event)
    yield from (one for one in seen.entries if isinstance(one, Pips | Skip))


def as_if_typed(match: SeenMatch) -> SeenMatch:
    """Give a match that was read from a file the journal that typing it would have made."""
    return replayed(match, [change for seen in match.rounds for change in _as_typed(seen)])
