"""What is fixed before a match begins, and how each setting is read from text."""

import re
from typing import Literal, NamedTuple

from .errors import Malformed, listed, quoted
from .events import Scores, Seat
from .rules import Mode

Level = Literal["easy", "normal", "hard", "expert"]

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
MODE_NAMES: dict[Mode, str] = {"draw": "Draw", "fives": "All Fives"}
MODE_SPELLINGS: dict[str, Mode] = {"draw": "draw", "fives": "fives", "allfives": "fives"}
MAX_TARGET = 1000
MAX_DIGITS = 40


class Settings(NamedTuple):
    mode: Mode = "draw"
    level: Level = "normal"
    target: int = 100
    seed: int = 0
    score: Scores = (0, 0)  # before round 1
    leader: Seat | None = None  # has a free lead in round 1


class Wishes(NamedTuple):
    """Settings as flags or the `new` command give them: any may be left out."""

    mode: Mode | None = None
    level: Level | None = None
    target: int | None = None
    seed: int | None = None

    def given(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def over(self, settings: Settings) -> Settings:
        return settings._replace(**self.given())  # type: ignore[arg-type]


def whole_number(text: str) -> int | None:
    """Stricter than `int`, which takes the digits of any script and chokes on long numbers."""
    return int(text) if re.fullmatch(f"[-+]?[0-9]{{1,{MAX_DIGITS}}}", text.strip()) else None


def read_mode(text: str) -> Mode:
    mode = MODE_SPELLINGS.get("".join(text.lower().replace("-", " ").replace("_", " ").split()))
    if mode is None:
        raise Malformed(f"{quoted(text)} is not a mode: choose draw or fives.")
    return mode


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


def check_score(settings: Settings) -> None:
    if max(settings.score) >= settings.target:
        raise Malformed(
            f"A score of {max(settings.score)} is already at the target of {settings.target}."
        )
