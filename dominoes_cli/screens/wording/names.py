"""What the screens call the seats, the sides and the game."""

from ...game.house import house_of, house_text
from ...game.rules import Rules, Seat, Side


def seat_name(rules: Rules, seat: Seat) -> str:
    return rules.seat_names[seat].capitalize()


def side_name(rules: Rules, side: Side) -> str:
    return ("Your side", "Their side")[side] if rules.teams else seat_name(rules, side)


def game_name(rules: Rules) -> str:
    """The name of a game, with any house rules after it."""
    house = house_of(rules)
    return f"{rules.name} with {house_text(house)}" if house else rules.name


def score_text(scores: tuple[int, ...]) -> str:
    return " to ".join(map(str, scores))


def does(name: str, verb: str) -> str:
    return verb if name.lower() == "you" else verb + ("es" if verb in ("pass", "go") else "s")


def says(name: str, verb: str) -> str:
    return f"{name} {does(name, verb)}"
