"""Games, levels, numbers and house rules as people type them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from ..follow.entries import Leader, Pips
from ..game.errors import Malformed, did_you_mean, quoted
from ..game.games import GAMES
from ..game.house import VALUES, House, choices_text, read_value
from ..game.named_tables import WELL_KNOWN, NamedTable
from ..game.rules import Rules, Scores
from ..game.settings import LEVELS, Level, Options
from ..words.messages import any_of, msg, sentences, typed
from .moves import in_digits, read_seat, tidy

MAX_TARGET = 1000
MAX_DIGITS = 40
LONGEST_NAME = 6  # No name of a game has more words.
PARTNER = "partner"
# The game itself says "Draw with tiles=9, first to 150, level hard", so `n` takes that too.
FILLERS = "to", "first", "exactly", "target", "points", "level", "with", "and"
NOT_OFFERED = (
    "mexican train", "mexican", "chicken foot", "matador", "texas 42", "forty-two", "bergen",
    "sebastopol", "puerto rican 500",
)
WANTS_PEOPLE = r"\b(hot[- ]?seat|multi[- ]?player|humans?|people|friends?|pass and play|pvp|vs)\b"


def whole_number(text: str) -> int | None:
    """This is stricter than `int`, which takes the digits of any script, and any length."""
    text = text.strip()
    digits = text[1:] if text.startswith(("-", "+")) else text
    is_number = digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS
    return int(text) if is_number else None


def _squeezed(name: str) -> str:
    return re.sub(r"[-_'\s]", "", name.lower().replace("&", "and"))


@cache
def _games_by_name() -> dict[str, Rules | NamedTable]:
    found: dict[str, Rules | NamedTable] = {}
    for game in GAMES:
        found |= {_squeezed(name): game for name in (game.mode, game.name, *game.aliases)}
    for table in WELL_KNOWN:
        found |= {_squeezed(name): table for name in (table.name, *table.aliases)}
    return found


def game_named(text: str) -> Rules | None:
    """A well-known table's name gives its game with its house rules."""
    found = _games_by_name().get(_squeezed(text))
    return found.rules if isinstance(found, NamedTable) else found


def game_words() -> list[str]:
    return [*(game.mode for game in GAMES), *(table.name for table in WELL_KNOWN)]


def own_table(text: str, own: Sequence[NamedTable]) -> NamedTable | None:
    return next((table for table in own if _squeezed(table.name) == _squeezed(text)), None)


def check_for_people(text: str) -> None:
    if re.search(WANTS_PEOPLE, text.lower()):
        raise Malformed(msg('To play with friends, name them, like "n against ana".'))


def check_offered(text: str) -> None:
    for name in NOT_OFFERED:
        words = re.split(r"[-_\s]+", text.lower().strip())
        if _squeezed(name) in accumulate(words[:LONGEST_NAME]):
            raise Malformed(
                msg('{game} is not offered here. "games" lists what is.', game=name.title())
            )


def leading_game(words: list[str]) -> int:
    """How many of the words, from the first on, name a game. The longest name wins."""
    counts = range(min(len(words), LONGEST_NAME), 0, -1)
    return next((count for count in counts if game_named(" ".join(words[:count]))), 0)


def read_mode(text: str) -> Rules:
    rules = game_named(text)
    if rules is None:
        check_offered(text)
        check_for_people(text)
        raise Malformed(msg(
            "{text} is not a mode: choose {modes}.",
            text=quoted(text), modes=any_of(map(typed, game_words())),
        ))
    return rules


def read_game(text: str, own: Sequence[NamedTable]) -> Options:
    """A game, a well-known table, or one of the player's own with its target."""
    table = own_table(text, own)
    if table is None:
        return Options(mode=read_mode(text))
    if table.rules is None:
        raise Malformed(
            msg("{table} has rules that only a newer version can play.", table=quoted(table.name))
        )
    return Options(mode=table.rules, target=table.target)


def read_level(text: str) -> Level:
    for level in LEVELS:
        if text.strip().lower() == level:
            return level
    raise Malformed(msg(
        "{text} is not a level: choose {levels}.",
        text=quoted(text), levels=any_of(map(typed, LEVELS)),
    ))


def read_target(text: str) -> int:
    target = whole_number(text)
    if target is None or not 1 <= target <= MAX_TARGET:
        raise Malformed(msg(
            "{text} is not a target: choose a number from 1 to {most}.",
            text=quoted(text), most=MAX_TARGET,
        ))
    return target


def read_seed(text: str) -> int:
    seed = whole_number(text)
    if seed is None:
        raise Malformed(msg(
            "{text} is not a seed: choose a whole number of up to {most} digits.",
            text=quoted(text), most=MAX_DIGITS,
        ))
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
        raise Malformed(msg(
            '{text} is not a score: give yours first, like "{example}".',
            text=quoted(text), example=example,
        ))
    return scores


def read_leader(rules: Rules, text: str) -> Leader:
    return Leader(None if text in ("top", "top tile") else read_seat(rules, text))


def read_pips(text: str) -> Pips:
    if not (pips := read_numbers(text)):
        raise Malformed(msg(
            '{text} is not the pips of each other seat, like "{pips} 12 5 9".',
            text=quoted(text), pips=typed("pips"),
        ))
    return Pips(pips)


def _words(text: str) -> list[str]:
    """Each "rule=value" is one word, however it was spaced."""
    text = re.sub(r"\bdouble[- ]?(?=six|nine|[0-9])", "set=", tidy(text))
    text = re.sub(r"\bpartner[-_ ]level\b", PARTNER, text)
    return re.sub(" ?[=:] ?", "=", text).replace(",", " ").replace(";", " ").split()


def _value(name: str, word: str) -> str:
    return word if word in VALUES.get(name, ()) else in_digits(word)  # `out` has a value "one".


def _leading_rule(words: list[str]) -> tuple[str, str, int] | None:
    """The name and value of the rule that the words start with, and how many words it takes."""
    first, second, third = (*words, "", "")[:3]
    if "=" in first:
        name, _, value = first.partition("=")
        return name, _value(name, value), 1
    if second in ("players", "player", "tiles") and in_digits(first).isdigit():
        name = "tiles" if second == "tiles" else "players"
        # In "100 players 3" the first number is a target.
        if in_digits(first) in VALUES[name] or _value(name, third) not in VALUES[name]:
            return name, in_digits(first), 2
    if first == "no" and "no" in VALUES.get(second, ()):
        return second, "no", 2
    if first in ("teams", "love") and second not in VALUES[first]:
        return first, "yes", 1
    if first == PARTNER and second not in LEVELS:
        return "teams", "yes", 1
    if first in VALUES and not second:
        raise Malformed(
            msg("Give {rule} a value: {values}.", rule=first, values=choices_text(first))
        )
    return (first, _value(first, second), 2) if first in (*VALUES, PARTNER) else None


def _add(found: dict[str, Any], name: str, value: Any) -> None:
    if found.setdefault(name, value) != value:
        raise Malformed(
            msg("Give one {setting} only: it has two different values here.", setting=typed(name))
        )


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


def wish_words(own: Sequence[NamedTable]) -> list[str]:
    """The words that may follow `n`."""
    return [*game_words(), *(table.name for table in own), *LEVELS, *VALUES]


def _leading_setting(words: list[str], own: Sequence[NamedTable]) -> tuple[str, str, int]:
    """Like `_leading_rule`, but also for a game, a level, a target, or a filler with no name."""
    size = leading_game(words)
    if size < 2 and own_table(words[0], own):
        return "mode", words[0], 1
    check_offered(" ".join(words))
    if size:
        return "mode", " ".join(words[:size]), size
    if words[0] in FILLERS and (words[1:] or words[0] == "points"):
        return "", "", 1
    if rule := _leading_rule(words):
        return rule
    if words[0] in LEVELS:
        return "level", words[0], 1
    if re.fullmatch("[-+]?[0-9]+", words[0]):
        return "target", words[0], 1
    check_for_people(" ".join(words))
    examples = msg('Try "n fives hard 250" or "n draw 3 players".')
    raise Malformed(sentences(
        msg("{word} is not a mode, level, target or house rule.", word=quoted(words[0])),
        did_you_mean(words[0], wish_words(own), examples),
    ))


def starts_a_setting(words: list[str], own: Sequence[NamedTable] = ()) -> bool:
    """Whether words in lower case begin with something that `n` takes, as against a name."""
    first = "".join(words[:1])
    is_word = first in (*LEVELS, *VALUES, *FILLERS, PARTNER, "no", "double")
    has_value = re.search("[0-9=:]", in_digits(first))
    return bool(is_word or has_value or leading_game(words) or own_table(first, own))


def read_wishes(text: str, own: Sequence[NamedTable] = ()) -> Options:
    """What follows `n`, such as "draw hard 250 3 players reserve=2"."""
    words = _words(text)
    given: dict[str, Any] = {}
    house: dict[str, Any] = {}
    while words:
        name, value, size = _leading_setting(words, own)
        if name == "mode":
            _add(given, name, read_game(value, own))
        elif name in READERS and name != "seed":
            _add(given, name, READERS[name](value))
        elif name:
            _add(house, name, read_value(name, value))
        words = words[size:]
    game: Options = given.pop("mode", Options())
    return game._replace(house=house, **given)


def read_table_name(text: str) -> str:
    """A name for a table of the player's own. It must mean nothing else after `n`."""
    if not re.fullmatch("[a-z][-a-z0-9]{0,19}", text):
        raise Malformed(
            msg('A name is one word of up to 20 letters and digits, like "name tuesday".')
        )
    taken = *wish_words(()), PARTNER, "no", "double", "all", "player", *FILLERS, *NOT_OFFERED
    taken += "against", "as", "alone", "hints", "without"
    is_read = game_named(text) or in_digits(text) != text or _words(text) != [text]
    if is_read or _squeezed(text) in map(_squeezed, taken):
        raise Malformed(
            msg('{name} already means something after "n". Choose another name.', name=quoted(text))
        )
    return text
