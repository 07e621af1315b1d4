"""What the dotfile holds, and the changes that can be made to it."""

from typing import NamedTuple

from .entries import Entry
from .record import Record, with_result

MOST_MATCHES = 20
MOST_COUNTED = 1000


class Contents(NamedTuple):
    record: Record = {}
    matches: tuple[Entry, ...] = ()  # the one last open comes first
    last_finished: Entry | None = None  # for `dominoes review`; scripts write only here
    counted: tuple[str, ...] = ()  # ids, so that a match open in two places counts once


def _gives_way(old: Entry, new: Entry) -> bool:
    """Another terminal's copy of the same match stays, if it has moves that this one lacks."""
    same = old.id == new.id and (old.writer == new.writer or new.moves.startswith(old.moves))
    return same or not old.moved


def with_match(contents: Contents, entry: Entry) -> Contents:
    others = [old for old in contents.matches if not _gives_way(old, entry)]
    # A match that you have not moved in pushes none out, and finished ones go first.
    while len(others) + entry.moved > MOST_MATCHES:
        others.remove(max(reversed(others), key=lambda old: old.over))
    return contents._replace(matches=(entry, *others))


def with_finished(contents: Contents, entry: Entry, won: bool) -> Contents:
    contents = contents._replace(last_finished=entry)
    if entry.practice or entry.id in contents.counted:
        return contents
    return contents._replace(
        record=with_result(contents.record, entry.settings, won),
        counted=(entry.id, *contents.counted[:MOST_COUNTED - 1]),
    )
