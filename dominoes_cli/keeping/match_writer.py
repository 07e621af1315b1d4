"""Write a match file."""

import os

from ..game.errors import Refusal
from ..game.events import SEAT_NAMES, moves_in
from ..game.match import Match
from .files import cause, plain_file_mode, replace_file
from .match_reader import FORMAT, load

MOVES_PER_LINE = 6


def to_text(match: Match) -> str:
    settings = match.settings
    lines = ["# A dominoes match. Play on from it with: dominoes --load FILE", f"format: {FORMAT}"]
    lines += [f"{key}: {getattr(settings, key)}" for key in ("mode", "target", "level", "seed")]
    if any(settings.score):
        lines.append("score: {} {}".format(*settings.score))
    for number, deal in enumerate(match.deals, 1):
        lines += ["", f"round: {number}"]
        if number == 1 and settings.leader is not None:
            lines.append(f"leader: {SEAT_NAMES[settings.leader]}")
        for key, tiles in zip((*SEAT_NAMES, "stock"), (*deal.hands, deal.stock)):
            lines.append(f"{key}: {' '.join(map(str, tiles))}")
        moves = moves_in(match.rounds[number - 1].history) if number <= len(match.rounds) else []
        for at in range(0, len(moves), MOVES_PER_LINE):
            lines.append(f"moves: {', '.join(map(str, moves[at:at + MOVES_PER_LINE]))}")
    return "\n".join(lines) + "\n"


def save(name: str, match: Match) -> None:
    try:
        path = os.path.expanduser(name)
        if name.endswith(("/", os.sep)):
            raise Refusal(f"{name} names a folder. Add a name for the file.")
        if plain_file_mode(path) is not None:
            try:
                load(name)
            except Refusal:
                raise Refusal(f"{name} exists and is no match file. Pick another name.") from None
        replace_file(path, to_text(match).encode())
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot write {name}: {cause(error)}.") from None
