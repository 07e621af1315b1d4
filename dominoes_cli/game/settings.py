"""What is fixed before a match begins, and how each setting is read from text."""

import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from .errors import Malformed, listed, quoted
from .games import DEFAULT_GAME, GAMES
from .rules import Rules
from .seats import Scores, Seat

Level = Literal["easy", "normal", "hard", "expert"]

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
MAX_TARGET = 1000
MAX_DIGITS = 40


class Settings(NamedTuple):
    mode: Rules = DEFAULT_GAME
    level: Level = "normal"
    target: int = DEFAULT_GAME.target
    seed: int = 0
    score: Scores = (0, 0)  # before round 1
    leader: Seat | None = None  # has a free lead in round 1


Options = dict[str, Any]  # some of the settings, as flags, a file or the `new` command give them


def with_options(settings: Settings, options: Options) -> Settings:
    """A change of game keeps the target, unless that was the old game's own."""
    if "mode" in options and settings.target == settings.mode.target:
        settings = settings._replace(target=options["mode"].target)
    return settings._replace(**options)


def written(setting: object) -> str:
    return setting.mode if isinstance(setting, Rules) else str(setting)


def whole_number(text: str) -> int | None:
    """Stricter than `int`, which takes the digits of any script and chokes on long numbers."""
    text = text.strip()
    digits = text[1:] if text.startswith(("-", "+")) else text
    is_number = digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS
    return int(text) if is_number else None


def _squeezed(name: str) -> str:
    return re.sub(r"[-_'\s]", "", name.lower().replace("&", "and"))


def game_named(text: str) -> Rules | None:
    for rules in GAMES:
        if text == rules.mode:
            return rules
    wanted = _squeezed(text)
    named = (one for one in GAMES if wanted in map(_squeezed, (one.mode, one.name, *one.aliases)))
    return next(named, None)


def leading_game(words: list[str]) -> int:
    """How many of the words, from the first on, name a game. The longest name wins."""
    counts = range(min(len(words), 6), 0, -1)
    return next((count for count in counts if game_named(" ".join(words[:count]))), 0)


def read_mode(text: str) -> Rules:
    rules = game_named(text)
    if rules is None:
        modes = listed((game.mode for game in GAMES), "or")
        raise Malformed(f"{quoted(text)} is not a mode: choose {modes}.")
    return rules


def read_level(text: str) -> Level:
    for level in LEVELS:
        if text.strip().lower() == level:
            return level
    raise Malformed(f"{quoted(text)} is not a level: choose {listed(LEVELS, 'or')}.")


def read_target(text: str) -> int:
    target = whole_number(text)
    if target is None or not 1 <= target <= MAX_TARGET:
        raise Malformed(f"{quoted(text)} is not a target: choose a number from 1 to {MAX_TARGET}.")
    return target


def read_seed(text: str) -> int:
    seed = whole_number(text)
    if seed is None:
        raise Malformed(
            f"{quoted(text)} is not a seed: choose a whole number of up to {MAX_DIGITS} digits."
        )
    return seed


READERS: dict[str, Callable[[str], Any]] = {
    "mode": read_mode, "level": read_level, "target": read_target, "seed": read_seed,
}
