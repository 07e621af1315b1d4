"""Games, levels, numbers and house rules as people type them."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from ..follow.entries import Pips
from ..game.errors import Malformed, listed, quoted, suggestion
from ..game.games import GAMES
from ..game.house import VALUES, House, choices_text, read_value
from ..game.rules import Rules, Scores
from ..game.settings import LEVELS, Level, Options
from .moves import in_digits, tidy

MAX_TARGET = 1000
MAX_DIGITS = 40
LONGEST_NAME = 6  # No name of a game has more words.
PARTNER = "partner"


def whole_number(text: str) -> int | None:
    """This is stricter than `int`, which takes the digits of any script, and any length."""
    text = text.strip()
    digits = text[1:] if text.startswith(("-", "+")) else text
    is_number = digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS
    return int(text) if is_number else None


def _squeezed(name: str) -> str:
    return re.sub(r"[-_'\s]", "", name.lower().replace("&", "and"))


@cache
def _games_by_name() -> dict[str, Rules]:
    return {_squeezed(name): one for one in GAMES for name in (one.mode, one.name, *one.aliases)}


def game_named(text: str) -> Rules | None:
    return _games_by_name().get(_squeezed(text))


def leading_game(words: list[str]) -> int:
    """How many of the words, from the first on, name a game. The longest name wins."""
    counts = range(min(len(words), LONGEST_NAME), 0, -1)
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


def read_numbers(text: str) -> tuple[int, ...] | None:
    """Numbers such as "35 40", "35-40" or "35 to 40", or None if there is anything else."""
    parts = re.split(" ?(?:[-,:;/]|to|and) ?| ", text)
    if all(part.isascii() and part.isdigit() and len(part) <= 9 for part in parts):
        return tuple(map(int, parts))
    return None


def read_score(rules: Rules, text: str) -> Scores:
    scores = read_numbers(text)
    if not scores or len(scores) != rules.sides:
        example = " ".join(["35", "40", "20", "0"][:rules.sides])
        raise Malformed(f'{quoted(text)} is not a score: give yours first, like "{example}".')
    return scores


def read_pips(text: str) -> Pips:
    if not (pips := read_numbers(text)):
        raise Malformed(f'{quoted(text)} is not the pips of each other seat, like "pips 12 5 9".')
    return Pips(pips)


def _words(text: str) -> list[str]:
    """Each "rule=value" is one word, however it was spaced."""
    text = re.sub(r"\bdouble[- ]?(?=six|nine|[0-9])", "set=", tidy(text))
    text = re.sub(r"\bpartner[-_ ]level\b", PARTNER, text)
    return re.sub(" ?[=:] ?", "=", text).replace(",", " ").replace(";", " ").split()


def _value(word: str) -> str:
    return word if word == "one" else in_digits(word)  # "one" is also a value of `out`.


def _leading_rule(words: list[str]) -> tuple[str, str, int] | None:
    """The name and value of the rule that the words start with, and how many words it takes."""
    first, second, third = (*words, "", "")[:3]
    if "=" in first:
        name, _, value = first.partition("=")
        return name, _value(value), 1
    if second in ("players", "player", "tiles") and in_digits(first).isdigit():
        name = "tiles" if second == "tiles" else "players"
        # In "100 players 3" the first number is a target.
        if in_digits(first) in VALUES[name] or _value(third) not in VALUES[name]:
            return name, in_digits(first), 2
    if (first, second) == ("no", "teams"):
        return "teams", "no", 2
    if first == "teams" and second not in VALUES["teams"]:
        return "teams", "yes", 1
    if first in VALUES and not second:
        raise Malformed(f"Give {first} a value: {choices_text(first)}.")
    return (first, _value(second), 2) if first in (*VALUES, PARTNER) else None


def _add(found: dict[str, Any], name: str, value: Any) -> None:
    if found.setdefault(name, value) != value:
        raise Malformed(f"Give one {name} only: it has two different values here.")


def read_house(texts: Iterable[str]) -> House:
    house: dict[str, Any] = {}
    words = [word for text in texts for word in _words(text)]
    at = 0
    while at < len(words):
        name, value, size = _leading_rule(words[at:at + 3]) or (words[at], "", 1)
        _add(house, name, read_value(name, value))
        at += size
    return house


READERS: dict[str, Callable[[str], Any]] = {
    "mode": read_mode, "level": read_level, "target": read_target, "seed": read_seed,
    PARTNER: read_level,
}


def _leading_setting(words: list[str]) -> tuple[str, str, int]:
    """Like `_leading_rule`, but a game, a level or a target may also come first."""
    if size := leading_game(words):
        return "mode", " ".join(words[:size]), size
    if rule := _leading_rule(words):
        return rule
    if words[0] in LEVELS:
        return "level", words[0], 1
    if re.fullmatch("[-+]?[0-9]+", words[0]):
        return "target", words[0], 1
    advice = suggestion(words[0], [*(game.mode for game in GAMES), *LEVELS, *VALUES])
    raise Malformed(
        f"{quoted(words[0])} is not a mode, level, target or house rule."
        + (advice or ' Try "n fives hard 250" or "n draw 3 players".')
    )


def read_wishes(text: str) -> Options:
    """What follows `n`, such as "draw hard 250 3 players reserve=2"."""
    words, given, house = _words(text), dict[str, Any](), dict[str, Any]()
    while words:
        name, value, size = _leading_setting(words)
        if name in READERS and name != "seed":
            _add(given, name, READERS[name](value))
        else:
            _add(house, name, read_value(name, value))
        words = words[size:]
    return Options(house=house, **given)
