"""The migration from dotfile format 1, which held a match as two strings of two-digit tiles."""

from itertools import zip_longest
from typing import Any

from ..game.seats import SIDE_NAMES
from ..game.tiles import HAND_SIZE
from .dotfile import Damaged
from .entries import Entry, Game, entry_of, match_in


def _text(data: Any) -> str:
    lines = [f"{key}: {data[key]}" for key in ("mode", "level", "target", "seed")]
    lines.append("score: {} {}".format(*data["score"]))
    rounds = zip_longest(data["deals"].split("/"), data["moves"].split("/"), fillvalue="")
    for number, (deal, moves) in enumerate(rounds, 1):
        lines.append(f"round: {number}")
        if number == 1 and data["leader"] is not None:
            lines.append(f"leader: {SIDE_NAMES[data['leader']]}")
        tiles = deal.split()
        hands = tiles[:HAND_SIZE], tiles[HAND_SIZE:2 * HAND_SIZE], tiles[2 * HAND_SIZE:]
        for key, items in zip((*SIDE_NAMES, "stock", "moves"), (*hands, moves.split())):
            lines.append(f"{key}: {', '.join(items)}")
    return "\n".join(lines)


def migrated(data: Any) -> Entry:
    try:
        match = match_in(_text(data))
        if match and match.over == data["over"]:
            game = Game(str(data["id"]), match, bool(data["practice"]), bool(data["moved"]))
            return entry_of(game, str(data["writer"]))
    except (LookupError, TypeError, AttributeError):
        pass
    raise Damaged
