"""House rules: their values, what one implies for another, and the `Rules` that they make."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ..words.messages import Text, all_of, any_of, msg, sentences
from .errors import Malformed, asking_if, nearest, quoted
from .games import GAMES
from .rules import WHOLE_STOCK, Rules, Scores

House = Mapping[str, Any]  # It maps some fields of `Rules` to their values.

ROUNDS_TARGET = 6
POINTS_TARGET = 100
SMALL_HAND = 5


def _numbers(least: int, most: int) -> dict[str, Any]:
    return {str(number): number for number in range(least, most + 1)}


def _words(*words: str) -> dict[str, Any]:
    return {word: word for word in words}


# For each house rule, this maps the values as they are written to the values of its field.
VALUES: dict[str, dict[str, Any]] = {
    "players": _numbers(2, 4),
    "teams": {"yes": True, "no": False},
    "set": {"6": 6, "9": 9},
    "tiles": _numbers(3, 14),
    "reserve": {**_numbers(0, 9), "all": WHOLE_STOCK},
    "blank": {"yes": True, "no": False},
    "draws": {**_numbers(1, 3), "all": WHOLE_STOCK},
    "out": _words("theirs", "all", "difference", "one", "none"),
    "block": _words("theirs", "all", "difference", "one", "none"),
    "rounding": _words("none", "out", "both"),
    "lightest": _words("side", "hand", "blocker"),
    "tie": _words("void", "leader", "others"),
    "lead": _words("winner", "next"),
    "capicua": _numbers(0, 100),
    "shutout": _numbers(0, 100),
    "salida": _numbers(0, 100),
    "entry": _numbers(0, 25),
    "love": {"yes": True, "no": False},
}


def value_text(name: str, value: Any) -> str:
    return next(text for text, one in VALUES[name].items() if one == value)


def choices_text(name: str) -> Text:
    """The values of a rule in a few words, such as "0 to 9 or all"."""
    numbers = [text for text in VALUES[name] if text.isdigit()]
    words = [text for text in VALUES[name] if not text.isdigit()]
    if len(numbers) > 3:
        return any_of([msg("{least} to {most}", least=numbers[0], most=numbers[-1]), *words])
    return any_of(numbers + words)


def read_value(name: str, text: str) -> Any:
    if name not in VALUES:
        raise Malformed(sentences(
            msg("{word} is not a house rule.", word=quoted(name)),
            asking_if(nearest(name, VALUES)) or msg("They are {rules}.", rules=all_of(VALUES)),
        ))
    if text not in VALUES[name]:
        raise Malformed(msg(
            "{word} is not a value of {rule}: choose {values}.",
            word=quoted(text), rule=name, values=choices_text(name),
        ))
    return VALUES[name][text]


def named_game(rules: Rules) -> Rules:
    """The same game with no house rules."""
    return next(game for game in GAMES if game.mode == rules.mode)


def counts_rounds(rules: Rules) -> bool:
    """Whether the target is a number of rounds to win, so that no target in points suits it."""
    return rules.out == "one" and not rules.exact


def _implied(game: Rules, house: House) -> Rules:
    """The game with these house rules, and with all that follows from them."""
    rules = game._replace(**house)
    if rules.love:
        rules = rules._replace(out=house.get("out", "one"), block=house.get("block", "one"))
    if "players" not in house and house.get("teams"):
        rules = rules._replace(players=4)
    if "teams" not in house and rules.players < 4:
        rules = rules._replace(teams=False)
    has_more_seats = game.players == 2 and rules.players > 2
    if "tiles" not in house and has_more_seats and rules.set == 6 and rules.reserve != WHOLE_STOCK:
        rules = rules._replace(tiles=SMALL_HAND)
    if counts_rounds(rules) != counts_rounds(game):
        rules = rules._replace(target=ROUNDS_TARGET if counts_rounds(rules) else POINTS_TARGET)
    return rules


def _check_scoring(rules: Rules) -> None:
    if rules.love and rules.plays_score:
        raise Malformed(msg(
            "love=yes is for games that score only when a round ends, and here a play can score: "
            "choose a game like jamaican, with no shutout or salida."
        ))
    if rules.love and rules.out != "one":
        raise Malformed(msg("love=yes counts rounds: choose out=one or love=no."))
    if rules.entry and rules.exact:
        raise Malformed(msg(
            "{game} scores too little at a time for an entry: choose entry=0.", game=rules.title
        ))
    if rules.entry and rules.out in ("one", "none"):
        raise Malformed(msg(
            "With out={out}, a side might never get on the board: choose entry=0.", out=rules.out
        ))
    if rules.out == "none" and not rules.multiples:
        raise Malformed(msg("out=none is for games in which the ends score, like fives or threes."))


def with_house(game: Rules, house: House) -> Rules:
    """Give a named game some house rules, or refuse them if they cannot be played."""
    rules = _implied(game, house)
    if rules.teams and rules.players != 4:
        raise Malformed(msg(
            "Teams need four players, not {players}: choose players=4 or teams=no.",
            players=rules.players,
        ))
    if rules.undealt < 0:
        size = len(rules.all_tiles)
        fewer = msg("tiles={most} or fewer", most=size // rules.players)
        has_larger_set = _implied(game, {**house, "set": 9}).undealt >= 0
        raise Malformed(msg(
            "{players} hands of {tiles} need {needed} tiles, and the set has {size}: "
            "choose {what}.",
            players=rules.players, tiles=rules.tiles, needed=size - rules.undealt, size=size,
            what=msg("{fewer}, or set=9", fewer=fewer) if has_larger_set else fewer,
        ))
    _check_scoring(rules)
    return rules


def check_scores(rules: Rules, scores: Scores) -> None:
    """Refuse scores that no round can start from."""
    if rules.love and min(scores) > 0:
        raise Malformed(
            msg("With love=yes, some side is always on zero: otherwise all go back to 0.")
        )


@cache
def house_of(rules: Rules) -> House:
    """Only the house rules that differ from what the game and the other rules imply."""
    game = named_game(rules)
    house = {name: getattr(rules, name) for name in VALUES}
    for name in VALUES:
        others = {other: value for other, value in house.items() if other != name}
        if _implied(game, others) == rules:
            house = others
    return house


def with_changes(rules: Rules, changes: House) -> Rules:
    """Change some house rules and keep the rest. A new seating replaces the old one."""
    kept = dict(house_of(rules))
    if changes.get("players", 4) < 4:
        kept.pop("teams", None)
    if changes.get("teams"):
        kept.pop("players", None)
    return with_house(named_game(rules), {**kept, **changes})


def house_text(house: House) -> str:
    """House rules as `--rule` and match files write them, such as "tiles=9 reserve=2"."""
    return " ".join(f"{name}={value_text(name, house[name])}" for name in VALUES if name in house)


def rules_key(rules: Rules) -> str:
    """The name that the record keeps a game under, such as "draw tiles=9"."""
    return f"{rules.mode} {house_text(house_of(rules))}".strip()


def rules_for_key(key: str) -> Rules | None:
    """None if the key names a game or a rule that this version does not have."""
    mode, *pairs = key.split(" ")
    try:
        game = next(game for game in GAMES if game.mode == mode)
        texts = dict(pair.split("=") for pair in pairs)
        return with_house(game, {name: VALUES[name][text] for name, text in texts.items()})
    except (StopIteration, KeyError, ValueError, Malformed):
        return None
