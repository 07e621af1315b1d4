"""Every fact of every play, weighed by what such a fact is usually worth."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from math import fsum
from pathlib import Path

from ..game.layout import Play
from ..game.rules import Rules
from ..game.view import View
from ..players.fast.lookup import round_points
from ..players.net.weights import unusable
from .facts import facts_of
from .signs import FAULTS, SIGNS_OF, Fact, Sign, Theme

WEIGHTS_FILE = Path(__file__).with_name("worth.json")  # `tools/fit_facts.py` writes this.
ALWAYS_TOLD = Sign.WINS, Sign.SCORES, Sign.TAKES_STOCK, Sign.CLOSES_AHEAD, Sign.CLOSES_BEHIND

Facts = tuple[Fact, ...]


def kind_of(rules: Rules) -> str:
    """Tables of one kind share their weights."""
    seating = "teams" if rules.teams else "two" if rules.players == 2 else "several"
    scoring = "ends" if rules.multiples else "rounds"
    return f"{seating} {'draw' if rules.has_drawing else 'block'} {scoring}"


@cache
def weights_for(kind: str) -> Mapping[Sign, float]:
    """Each is in rounds' worth of points. A sign that earned no weight is left out."""
    try:
        weights = json.loads(WEIGHTS_FILE.read_text())[kind]
        return {Sign[name]: weight for name, weight in weights.items()}
    except (OSError, ValueError, KeyError) as error:
        raise unusable(WEIGHTS_FILE, error) from None


def can_arise(rules: Rules, theme: Theme) -> bool:
    if theme == "pips" and not rules.pips_matter or theme == "scores" and not rules.plays_score:
        return False
    return any(sign in weights_for(kind_of(rules)) for sign in SIGNS_OF[theme])


def unweighed_facts(view: View) -> dict[Play, Facts]:
    return {play: tuple(facts_of(view, play)) for play in view.choices()}


def signed_amount(fact: Fact) -> float:
    return -fact.amount if fact.sign in FAULTS else fact.amount


@lru_cache(256)
def facts_by_play(view: View) -> Mapping[Play, Facts]:
    """The heaviest fact of each play comes first."""
    rules = view.table.rules
    weights = weights_for(kind_of(rules))

    def weighed(facts: Facts) -> Facts:
        told = [
            fact._replace(
                worth=weights.get(fact.sign, 0) * signed_amount(fact) * round_points(rules)
            )
            for fact in facts
            if fact.sign in weights or fact.sign in ALWAYS_TOLD
        ]
        return tuple(sorted(told, key=lambda fact: -abs(fact.worth)))

    return {play: weighed(facts) for play, facts in unweighed_facts(view).items()}


def total_worth(facts: Facts) -> float:
    return fsum([fact.worth for fact in facts])
