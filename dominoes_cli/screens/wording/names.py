"""What the screens call the game, and how a verb agrees with a seat."""

from ...game.house import house_of, house_text, rules_key
from ...game.named_tables import name_for
from ...game.rules import Rules


def title(rules: Rules) -> str:
    """The name of a well-known table, or else that of the game."""
    name = name_for(rules_key(rules), None)
    return name.capitalize() if name else rules.name


def game_name(rules: Rules) -> str:
    """The title, with any house rules that it does not cover."""
    house = house_of(rules) if title(rules) == rules.name else {}
    return f"{rules.name} with {house_text(house)}" if house else title(rules)


def score_text(scores: tuple[int, ...]) -> str:
    return " to ".join(map(str, scores))


def does(name: object, verb: str) -> str:
    return verb if str(name).lower() == "you" else verb + ("es" if verb in ("pass", "go") else "s")


def says(name: object, verb: str) -> str:
    return f"{name} {does(name, verb)}"
