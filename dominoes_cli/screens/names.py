"""What the screens call the seats and the sides."""

from ..game.rules import Rules
from ..game.seats import Seat, Side

PERSON: Seat = 0  # where whoever is at the keyboard sits


def seat_name(rules: Rules, seat: Seat) -> str:
    return rules.seat_names[seat].capitalize()


def side_name(rules: Rules, side: Side) -> str:
    return seat_name(rules, side) if rules.seats == 2 else ("Your side", "Their side")[side]


def in_sentence(rules: Rules, seat: Seat) -> str:
    name = rules.seat_names[seat]
    return {"you": "you", "computer": "the computer", "partner": "your partner"}.get(
        name, name.capitalize()
    )


def does(name: str, verb: str) -> str:
    return verb if name.lower() == "you" else verb + ("es" if verb in ("pass", "go") else "s")


def says(name: str, verb: str) -> str:
    return f"{name} {does(name, verb)}"
