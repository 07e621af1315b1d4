"""A match in dotfile format 1, which held it as two strings of two-digit tiles."""

from itertools import zip_longest
from typing import Any

from ..saved import Game, match_in

SEATS = "you", "computer"
HAND_SIZE = 7


def _text(data: Any) -> str:
    lines = [f"{key}: {data[key]}" for key in ("mode", "level", "target", "seed")]
    lines.append("score: {} {}".format(*data["score"]))
    rounds = zip_longest(data["deals"].split("/"), data["moves"].split("/"), fillvalue="")
    for number, (deal, moves) in enumerate(rounds, 1):
        lines.append(f"round: {number}")
        if number == 1 and data["leader"] is not None:
            lines.append(f"leader: {SEATS[data['leader']]}")
        tiles = deal.split()
        hands = tiles[:HAND_SIZE], tiles[HAND_SIZE:2 * HAND_SIZE], tiles[2 * HAND_SIZE:]
        for key, items in zip((*SEATS, "stock", "moves"), (*hands, moves.split())):
            lines.append(f"{key}: {', '.join(items)}")
    return "\n".join(lines)


def game_from(data: Any) -> Game | None:
    """None if it is damaged."""
    try:
        match = match_in(_text(data))
        if match and match.over == data["over"]:
            return Game(str(data["id"]), match, bool(data["practice"]), bool(data["moved"]))
    except (LookupError, TypeError, AttributeError):
        pass
    return None
