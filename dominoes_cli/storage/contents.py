"""What the dotfile holds, and the changes that can be made to it. Making one twice does no harm."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any, NamedTuple

from .entries import Entry
from .record import Record, Result, with_result

MOST_MATCHES = 20
MOST_COUNTED = 1000
MOST_RECENT = 60


class Contents(NamedTuple):
    record: Record = {}
    matches: tuple[Entry, ...] = ()  # the one last open comes first
    last_finished: Entry | None = None  # for `dominoes review`; scripts write only here
    counted: tuple[str, ...] = ()  # ids, so that a match open in two places counts once
    recent: tuple[Result, ...] = ()  # the latest first
    quick: bool | None = None  # None until it has been set or mentioned
    forks_told: tuple[str, ...] = ()  # ids
    unknown: Mapping[str, Any] = {}  # by key, the parts that only a later version can read


def _gives_way(old: Entry, new: Entry) -> bool:
    """Another terminal's copy of the same match stays, if it has moves that this one lacks."""
    return not old.moved or old.id == new.id and (old.writer == new.writer or new.follows_from(old))


def with_match(contents: Contents, entry: Entry) -> Contents:
    others = [old for old in contents.matches if not _gives_way(old, entry)]
    # A match that you have not moved in pushes none out, and finished ones go first.
    while len(others) + entry.moved > MOST_MATCHES:
        others.remove(max(reversed(others), key=lambda old: old.over))
    return contents._replace(matches=(entry, *others))


def with_finished(contents: Contents, entry: Entry) -> Contents:
    contents = contents._replace(last_finished=entry)
    if entry.practice or entry.id in contents.counted:
        return contents
    result = Result(entry.id, entry.mode, entry.level, entry.scores)
    return contents._replace(
        record=with_result(contents.record, result),
        counted=(entry.id, *contents.counted[:MOST_COUNTED - 1]),
        recent=(result, *contents.recent[:MOST_RECENT - 1]),
    )


def with_cost(contents: Contents, reviewed: Result) -> Contents:
    same = reviewed._replace(cost=None)
    recent = [reviewed if old._replace(cost=None) == same else old for old in contents.recent]
    return contents._replace(recent=tuple(recent))


def mended(contents: Contents, copy: Contents) -> Contents:
    """With the matches that only an earlier copy still has."""
    ids = {entry.id for entry in contents.matches}
    lost = [entry for entry in copy.matches if entry.id not in ids and entry.moved]
    return contents._replace(
        matches=(*contents.matches, *lost)[:MOST_MATCHES],
        last_finished=contents.last_finished or copy.last_finished,
    )


def forks(contents: Contents) -> tuple[str, ...]:
    """The ids of the matches that two terminals took different ways."""
    return tuple(
        one.id for one, other in combinations(contents.matches, 2)
        if one.id == other.id and not one.follows_from(other) and not other.follows_from(one)
    )
