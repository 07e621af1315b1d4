"""Wins, losses and streaks by game and level, the latest results, and what reviews found."""

from collections.abc import Mapping
from typing import NamedTuple

from ..game.rules import Scores
from ..game.settings import LEVELS, Level

PLACES = 5


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    streak: int = 0  # Losses in a row are counted as a negative number.
    best_streak: int = 0


class Result(NamedTuple):
    id: str
    mode: str  # Here and in the record, a game's house rules follow its mode: see `rules_key`.
    level: Level
    scores: Scores
    cost: float | None = None  # A review finds what the average decision cost.

    @property
    def won(self) -> bool:
        return self.scores[0] > max(self.scores[1:])


class Lesson(NamedTuple):
    """What the review of one match found."""

    id: str
    mode: str
    themes: Mapping[str, float]  # The mistakes of each theme cost so much.
    positions: tuple[str, ...]  # The worst mistakes are kept for `drill`, as one-seat files.


class Rated(NamedTuple):
    """How well one match was played. `coach/rating.py` explains the sums."""

    id: str
    mode: str
    decisions: int
    lost: float
    at_stake: float
    themes: Mapping[str, float]  # The slips of each theme lost so much.


class Card(NamedTuple):
    """A drill that was missed, and is to come back."""

    position: str  # This is a one-seat file.
    streak: int  # It has been solved so many times since.
    due: int  # It comes back once so many drills have been answered in all.


class Drills(NamedTuple):
    solved: int = 0
    missed: int = 0
    answered: int = 0  # An answer after a hint is neither solved nor missed.
    cards: tuple[Card, ...] = ()
    done: tuple[int, ...] = ()  # These are the checksums of positions that are not to come back.


Record = Mapping[tuple[str, Level], Tally]


def with_result(record: Record, result: Result) -> Record:
    key = result.mode, result.level
    wins, losses, streak, best_streak = record.get(key, Tally())
    if result.won:
        wins, streak = wins + 1, max(streak, 0) + 1
    else:
        losses, streak = losses + 1, min(streak, 0) - 1
    return {**record, key: Tally(wins, losses, streak, max(best_streak, streak))}


def by_level(record: Record, mode: str) -> dict[Level, Tally]:
    return {level: record[mode, level] for level in LEVELS if (mode, level) in record}


def totals(record: Record, mode: str) -> tuple[int, int]:
    tallies = by_level(record, mode).values()
    return sum(tally.wins for tally in tallies), sum(tally.losses for tally in tallies)
