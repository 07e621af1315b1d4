"""Rules drawn at random, to train, measure and test on."""

from functools import cache
from random import Random
from typing import Any
from zlib import crc32

from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.games import GAMES
from dominoes_cli.game.house import VALUES, House, house_of, rules_for_key, rules_key, with_house
from dominoes_cli.game.named_tables import WELL_KNOWN
from dominoes_cli.game.rules import Rules
from dominoes_cli.players.net.weights import family_of, scope_of

SEATINGS: list[House] = [
    {"players": 2, "teams": False}, {"players": 3, "teams": False},
    {"players": 4, "teams": False}, {"players": 4, "teams": True},
]
FAMILIES: list[House] = [{**seating, "set": highest} for highest in (6, 9) for seating in SEATINGS]
USUAL_BONUSES = 5, 10, 20, 25, 30, 50
UNLEARNT = {"tie=others"}  # No network has an input for it, so none could learn from it.
NAMED_SHARE = 0.4  # So much of a family's training goes to the usual tables that it serves.
USUAL_TABLES = (
    *(game.mode for game in GAMES), *(table.key for table in WELL_KNOWN), "jamaican teams=no",
    "draw draws=1", "draw players=3", "draw players=4", "block players=3", "block players=4",
)


def _value(rng: Random, name: str) -> Any:
    if name in ("capicua", "shutout", "salida") and rng.random() < 0.7:
        return rng.choice(USUAL_BONUSES)
    values = [value for text, value in VALUES[name].items() if f"{name}={text}" not in UNLEARNT]
    return rng.choice(values)


def random_rules(rng: Random, family: House) -> Rules:
    """Any game with the set and seating of `family`, and with none to most other rules changed."""
    while True:
        share = rng.choice([0.05, 0.15, 0.25, 0.4])
        changed = {name: _value(rng, name) for name in VALUES if rng.random() < share}
        # Draw, All Fives and the spinner are the only games that draw, so they come up twice.
        game = rng.choice([*GAMES, *(game for game in GAMES if game.has_drawing)])
        try:
            return with_house(game, {**changed, **family})
        except Refusal:
            continue


def is_held_out(rules: Rules) -> bool:
    """Training never sees one in eight of the rule sets that have three house rules or more."""
    return len(house_of(rules)) >= 3 and crc32(rules_key(rules).encode()) % 8 == 0


def held_out_rules(rng: Random, family: House) -> Rules:
    while not is_held_out(rules := random_rules(rng, family)):
        pass
    return rules


@cache
def _usual_tables() -> list[Rules]:
    tables = filter(None, map(rules_for_key, USUAL_TABLES))
    return [rules for rules in tables if scope_of(rules).is_general]


def training_rules(rng: Random, family: House) -> Rules:
    named = [rules for rules in _usual_tables() if family_of(rules).fixed == family]
    if named and rng.random() < NAMED_SHARE:
        return rng.choice(named)
    while is_held_out(rules := random_rules(rng, family)):
        pass
    return rules
