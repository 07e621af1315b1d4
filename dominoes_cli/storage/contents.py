"""What the dotfile holds, and the changes that can be made to it. Making one twice does no harm."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .record import Lesson, Record, Result, with_result

MOST_COUNTED = 1000
MOST_RECENT = 60


class Contents(NamedTuple):
    record: Record = {}
    quick: bool | None = None  # This is None until quick play has been set or mentioned.
    forks_told: tuple[str, ...] = ()  # A launch has said that these matches went two ways.
    recent: tuple[Result, ...] = ()  # In this and the next two, the latest comes first.
    lessons: tuple[Lesson, ...] = ()
    counted: tuple[str, ...] = ()  # These ids make a match that is open twice count once.
    last_finished: str | None = None  # `dominoes review` reads this, which a piped game sets too.
    unknown: Mapping[str, Any] = {}  # Keys that this version does not know are kept as they are.


def with_counted(contents: Contents, result: Result) -> Contents:
    if result.id in contents.counted:
        return contents
    return contents._replace(
        record=with_result(contents.record, result),
        counted=(result.id, *contents.counted)[:MOST_COUNTED],
        recent=(result, *contents.recent)[:MOST_RECENT],
    )


def with_review(contents: Contents, lesson: Lesson, reviewed: Result) -> Contents:
    others = [old for old in contents.lessons if old.id != lesson.id]
    same = reviewed._replace(cost=None)
    recent = [reviewed if old._replace(cost=None) == same else old for old in contents.recent]
    return contents._replace(lessons=(lesson, *others)[:MOST_RECENT], recent=tuple(recent))
