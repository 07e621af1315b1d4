"""Tiles and moves as people write them, at the prompt and in match files alike."""

import re

from .errors import Malformed, quoted
from .rules import End, Move, Play
from .tiles import NUMBERS, Tile, tile_of

TILE = r"[\[(]? ?([0-9]) ?[-:|/]? ?([0-9])(?![0-9])(?: ?[\])])?"
END = r"(left|right|l|r)(?![a-z])"
ENDS_BY_LETTER: dict[str, End] = {"l": "left", "r": "right"}
OTHER_MOVES: dict[str, Move] = {"draw": "draw", "d": "draw", "pass": "pass", "p": "pass"}

# What word processors put in: dashes for hyphens, and characters with no width.
_PLAIN = {
    **dict.fromkeys((*range(0x2010, 0x2016), 0x2212, 0xFE58, 0xFE63, 0xFF0D), "-"),
    **dict.fromkeys((0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF), ""),
}


def without_comment(line: str) -> str:
    return line.partition("#")[0]


def tidy(line: str) -> str:
    """Lower case, single spaces, plain hyphens and no comment."""
    return " ".join(without_comment(line).translate(_PLAIN).lower().split())


def tile_from(one: str, other: str) -> Tile:
    if int(one) not in NUMBERS or int(other) not in NUMBERS:
        raise Malformed(f"There is no tile {one}-{other}: each half is from 0 to 6.")
    return tile_of(int(one), int(other))


def end_from(word: str | None) -> End | None:
    return ENDS_BY_LETTER[word[0]] if word else None


def _scan(pattern: str, text: str, wanted: str) -> list[re.Match[str]]:
    """Cut all of `text` into matches of `pattern`."""
    compiled, found, at = re.compile(f"(?:{pattern})[ ,;.]*"), [], 0
    text = text.lstrip(" ,;")
    while at < len(text):
        item = compiled.match(text, at)
        if not item:
            raise Malformed(f"{quoted(text[at:].partition(',')[0])} is not {wanted}.")
        found.append(item)
        at = item.end()
    return found


def read_tiles(text: str) -> list[Tile]:
    return [tile_from(*item.groups()) for item in _scan(TILE, text, "a tile like 6-4")]


def read_moves(text: str) -> list[Move]:
    """A play may come back without its end, which the engine then works out."""
    pattern = rf"(?:play ?)?(?:{END} ?{TILE}|{TILE}(?: ?{END})?)|(draw|pass|d|p)\b"
    moves: list[Move] = []
    for item in _scan(pattern, text, 'a move like "6-4 left", "draw" or "pass"'):
        if item[7]:
            moves.append(OTHER_MOVES[item[7]])
        else:
            tile = tile_from(item[2] or item[4], item[3] or item[5])
            moves.append(Play(tile, end_from(item[1] or item[6])))
    return moves
