"""Wins, losses and streaks by mode and level, and the latest results."""

from collections.abc import Mapping
from typing import NamedTuple

from ..game.seats import Scores
from ..game.settings import LEVELS, Level


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    streak: int = 0  # wins in a row, or losses in a row as a negative number
    best_streak: int = 0


class Result(NamedTuple):
    id: str
    mode: str
    level: Level
    scores: Scores
    cost: float | None = None  # for each decision, once the match has been reviewed

    @property
    def won(self) -> bool:
        return self.scores[0] > self.scores[1]


Record = Mapping[tuple[str, Level], Tally]


def with_result(record: Record, result: Result) -> Record:
    key, won = (result.mode, result.level), result.won
    old = record.get(key, Tally())
    streak = max(old.streak, 0) + 1 if won else min(old.streak, 0) - 1
    new = Tally(old.wins + won, old.losses + (not won), streak, max(old.best_streak, streak))
    return {**record, key: new}


def by_level(record: Record, mode: str) -> dict[Level, Tally]:
    return {level: record[mode, level] for level in LEVELS if (mode, level) in record}


def totals(record: Record, mode: str) -> tuple[int, int]:
    tallies = by_level(record, mode).values()
    return sum(tally.wins for tally in tallies), sum(tally.losses for tally in tallies)
