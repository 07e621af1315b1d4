"""What the dotfile holds, and the changes that can be made to it."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from ..game.named_tables import NamedTable
from ..game.rules import Side
from ..game.settings import OWNER, Settings
from .people import Rivalry, with_owner_named, with_win
from .record import Card, Drills, Lesson, Rated, Record, Result, with_result

MOST_COUNTED = 1000
MOST_RECENT = 60
MOST_RATED = 200
MOST_DONE = 2000
DRILL_GAPS = 2, 6, 15  # A missed drill comes back after so many others, until it has passed all.


class Contents(NamedTuple):
    record: Record = {}
    quick: bool = False
    tutor: bool = False
    language: str | None = None  # This is the code of the one that was last chosen.
    steps_done: frozenset[str] = frozenset()  # These are steps of the course, by name.
    told: frozenset[str] = frozenset()  # These notices are given only once.
    name: str = ""  # The owner goes by this among other people.
    people: tuple[Rivalry, ...] = ()  # The latest to have played come first.
    tables: tuple[NamedTable, ...] = ()
    drills: Drills = Drills()
    forks_told: tuple[str, ...] = ()  # A launch has said that these matches went two ways.
    recent: tuple[Result, ...] = ()  # In this and the next three, the latest comes first.
    ratings: tuple[Rated, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    counted: tuple[str, ...] = ()  # These ids make a match that is open twice count once.
    last_finished: str | None = None  # `dominoes review` reads this, which a piped game sets too.
    unknown: Mapping[str, Any] = {}  # Keys that this version does not know are kept as they are.


def with_owner_shown_as(contents: Contents, name: str) -> Contents:
    return contents._replace(people=tuple([with_owner_named(one, name) for one in contents.people]))


def with_name(contents: Contents, name: str) -> Contents:
    return with_owner_shown_as(contents._replace(name=name), name)


def with_language(contents: Contents, code: str | None) -> Contents:
    return contents._replace(language=code)


def with_step_done(contents: Contents, step: str) -> Contents:
    return contents._replace(steps_done=contents.steps_done | {step})


def with_told(contents: Contents, notice: str) -> Contents:
    return contents._replace(told=contents.told | {notice})


def with_counted(contents: Contents, result: Result) -> Contents:
    if result.id in contents.counted:
        return contents
    return contents._replace(
        record=with_result(contents.record, result),
        counted=(result.id, *contents.counted)[:MOST_COUNTED],
        recent=(result, *contents.recent)[:MOST_RECENT],
    )


def with_counted_among_people(
    contents: Contents, id: str, settings: Settings, winner: Side
) -> Contents:
    if id in contents.counted:
        return contents
    counted = contents._replace(
        people=with_win(contents.people, settings, winner),
        counted=(id, *contents.counted)[:MOST_COUNTED],
    )
    return with_owner_shown_as(counted, contents.name or settings.people[OWNER] or "")


def with_review(contents: Contents, lesson: Lesson, reviewed: Result) -> Contents:
    others = [old for old in contents.lessons if old.id != lesson.id]
    same = reviewed._replace(cost=None)
    recent = [reviewed if old._replace(cost=None) == same else old for old in contents.recent]
    return contents._replace(lessons=(lesson, *others)[:MOST_RECENT], recent=tuple(recent))


def with_rating(contents: Contents, rated: Rated) -> Contents:
    """It replaces a rating of the same match that had fewer of its decisions."""
    if not rated.decisions:
        return contents
    if all(old.id != rated.id for old in contents.ratings):
        return contents._replace(ratings=(rated, *contents.ratings)[:MOST_RATED])
    return contents._replace(ratings=tuple([
        rated if old.id == rated.id and old.decisions < rated.decisions else old
        for old in contents.ratings
    ]))


def without_table(contents: Contents, name: str) -> Contents:
    return contents._replace(tables=tuple([one for one in contents.tables if one.name != name]))


def with_table(contents: Contents, table: NamedTable) -> Contents:
    return contents._replace(tables=(*without_table(contents, table.name).tables, table))


def is_known(drills: Drills, position: str) -> bool:
    """Whether a position has been set as a drill before."""
    waiting = [card.position for card in drills.cards]
    return position in waiting or crc32(position.encode()) in drills.done


def with_drill_dropped(contents: Contents, position: str) -> Contents:
    drills = contents.drills
    return contents._replace(drills=drills._replace(
        cards=tuple([card for card in drills.cards if card.position != position]),
        done=(crc32(position.encode()), *drills.done)[:MOST_DONE],
    ))


def with_answer(contents: Contents, position: str, *, is_right: bool, had_help: bool) -> Contents:
    """Count the first answer to a drill, and settle when the position comes back."""
    old = contents.drills
    is_solved = is_right and not had_help
    drills = old._replace(
        solved=old.solved + is_solved, missed=old.missed + (not is_right), answered=old.answered + 1
    )
    streaks = [card.streak + 1 for card in old.cards if card.position == position]
    streak = next(iter(streaks), len(DRILL_GAPS)) if is_solved else 0
    if streak >= len(DRILL_GAPS):
        return with_drill_dropped(contents._replace(drills=drills), position)
    others = [card for card in old.cards if card.position != position]
    card = Card(position, streak, drills.answered + DRILL_GAPS[streak])
    return contents._replace(drills=drills._replace(cards=(card, *others)[:MOST_RATED]))
