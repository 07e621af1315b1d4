"""A match in its one notation, which match files and the dotfile share."""

from functools import lru_cache

from ..game.deals import Deal
from ..game.events import Moved, move_of
from ..game.match import Match
from ..game.rules import Rules
from ..game.settings import written

FORMAT = 1
MOVES_PER_LINE = 6


@lru_cache(1)  # that of the round in play
def _deal_text(names: tuple[str, ...], deal: Deal) -> str:
    lists = zip((*names, "stock"), (*deal.hands, deal.stock))
    return "".join([f"{key}: {' '.join(map(str, tiles))}\n" for key, tiles in lists if tiles])


def _round_text(rules: Rules, deal: Deal, events: tuple[Moved, ...]) -> str:
    lines, moves = [_deal_text(rules.seat_names, deal)], [str(move_of(one)) for one in events]
    for at in range(0, len(moves), MOVES_PER_LINE):
        lines.append(f"moves: {', '.join(moves[at:at + MOVES_PER_LINE])}\n")
    return "".join(lines)


def _header(match: Match) -> str:
    settings = match.settings._asdict()
    lines = [f"{key}: {written(settings[key])}\n" for key in ("mode", "target", "level", "seed")]
    score = "score: {} {}\n".format(*settings["score"]) * any(settings["score"])
    return f"format: {FORMAT}\n{''.join(lines)}{score}"


def to_text(match: Match, finished: str = "") -> str:
    """`finished` is an earlier text of the same match, cut at the start of a round that is still
    to be played or changed. Reusing it makes a long match as quick to save as a short one.
    """
    rules, leader = match.settings.mode, match.settings.leader
    parts = [finished or _header(match)]
    for number in range(finished.count("\nround: ") + 1, len(match.deals) + 1):
        moves = match.rounds[number - 1].table.moves if number <= len(match.rounds) else ()
        parts.append(f"\nround: {number}\n")
        if number == 1 and leader is not None:
            parts.append(f"leader: {rules.seat_names[leader]}\n")
        parts.append(_round_text(rules, match.deals[number - 1], moves))
    return "".join(parts)


def before_round(text: str, number: int) -> str:
    """The part of a text by `to_text` that comes before a round."""
    return text[:max(text.rfind(f"\nround: {number}\n"), 0)]


def moves_in(text: str) -> list[str]:
    """Of a text by `to_text`."""
    lines = [line.removeprefix("moves: ") for line in text.split("\n") if line.startswith("moves")]
    return [move for line in lines for move in line.split(", ")]
