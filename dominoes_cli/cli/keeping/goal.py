"""The level that the last step of the course asks the person to beat, in each game."""

from ...game.house import rules_key
from ...game.rules import Rules
from ...game.settings import LEVELS, Level, Settings
from ...storage.contents import Contents, with_told
from ...storage.record import by_level

GOALS = LEVELS[1:]  # A win against `easy` would prove nothing.


def _notice(rules: Rules, level: Level) -> str:
    return f"beat {level} at {rules_key(rules)}"


def _told(contents: Contents, rules: Rules) -> Level | None:
    return next((level for level in GOALS if _notice(rules, level) in contents.told), None)


def _wins_from(contents: Contents, rules: Rules, lowest: Level) -> int:
    tallies = by_level(contents.record, rules_key(rules))
    return sum([tallies[one].wins for one in LEVELS[LEVELS.index(lowest):] if one in tallies])


def goal(contents: Contents, rules: Rules) -> Level:
    """The level above all that were beaten. It stays as it is once the person has been told."""
    unbeaten = [level for level in GOALS if not _wins_from(contents, rules, level)]
    return _told(contents, rules) or (unbeaten or GOALS[-1:])[0]


def with_goal(contents: Contents, rules: Rules) -> Contents:
    return with_told(contents, _notice(rules, goal(contents, rules)))


def wins_at_the_goal(contents: Contents, rules: Rules) -> int:
    level = _told(contents, rules)
    return _wins_from(contents, rules, level) if level else 0


def is_first_win_at_the_goal(contents: Contents, won: Settings) -> bool:
    """The record must already have the match that was won."""
    level = _told(contents, won.rules)
    is_high_enough = level is not None and LEVELS.index(won.level) >= LEVELS.index(level)
    return is_high_enough and wins_at_the_goal(contents, won.rules) == 1
