"""Wins, losses and streaks, by mode and level."""

from collections.abc import Mapping
from typing import NamedTuple

from ..game.rules import Mode
from ..game.settings import LEVELS, Level, Settings


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    streak: int = 0  # wins in a row, or losses in a row as a negative number
    best_streak: int = 0


Record = Mapping[tuple[Mode, Level], Tally]


def with_result(record: Record, settings: Settings, won: bool) -> Record:
    key = settings.mode, settings.level
    old = record.get(key, Tally())
    streak = max(old.streak, 0) + 1 if won else min(old.streak, 0) - 1
    new = Tally(old.wins + won, old.losses + (not won), streak, max(old.best_streak, streak))
    return {**record, key: new}


def by_level(record: Record, mode: Mode) -> dict[Level, Tally]:
    return {level: record[mode, level] for level in LEVELS if (mode, level) in record}


def totals(record: Record, mode: Mode) -> tuple[int, int]:
    tallies = by_level(record, mode).values()
    return sum(tally.wins for tally in tallies), sum(tally.losses for tally in tallies)


def tallies_json(record: Record, mode: Mode) -> dict[Level, dict[str, int]]:
    return {level: tally._asdict() for level, tally in by_level(record, mode).items()}
