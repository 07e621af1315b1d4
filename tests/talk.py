"""What a person types to follow a game."""

from dominoes_cli.game.events import Drew, Played
from dominoes_cli.game.match import round_events
from support import Session

HAND = "64 55 61 42 33 21 00"


def following(*lines, **settings):
    return Session(follow=True, **settings).play(*lines)


def typed(match, number):
    """The lines for one round, as a person at seat 0 would type them."""
    names = match.settings.rules.seat_names
    yield " ".join(f"{high}{low}" for high, low in match.deals[number - 1].hands[0])
    for event in round_events(match, number, [0]):
        if isinstance(event, Played):
            yield str(event.play) if event.tips else f"{names[event.by]} {event.play}"
        elif isinstance(event, Drew):
            yield f"draw {' '.join(map(str, event.tiles)) or event.count_drawn}"
        elif hasattr(event, "by"):
            yield "pass"
        elif hasattr(event, "pips"):
            yield f"pips {' '.join(map(str, event.pips[1:]))}"
