"""Tiles and moves as people write them, at the prompt and in match files alike."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from .ends import ENDS, End
from .errors import Malformed, quoted
from .layout import Move, Play
from .tiles import ALL_TILES, NUMBERS, Tile, tile_of

TILE = r"[\[(]? ?([0-9]) ?[-:|/]? ?([0-9])(?![0-9])(?: ?[\])])?"
GAPS = " ,;."  # what may stand between tiles or moves, and after them
OTHER_MOVES: dict[str, Move] = {"draw": "draw", "d": "draw", "pass": "pass", "p": "pass"}

# What word processors put in: dashes for hyphens, and characters with no width.
_PLAIN = {
    **dict.fromkeys((*range(0x2010, 0x2016), 0x2212, 0xFE58, 0xFE63, 0xFF0D), "-"),
    **dict.fromkeys((0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF), ""),
}
_TILES = {str(tile): tile for tile in ALL_TILES}


class Unreadable(Malformed):
    """Text that is no tile or move, and where in it the trouble starts."""

    def __init__(self, message: str, at: int) -> None:
        super().__init__(message)
        self.at = at


class Written(NamedTuple):
    at: int  # in the text
    move: Move  # a play may lack its end
    drawn: str = ""  # what follows `draw` in a round as one player saw it


def tidy(line: str) -> str:
    """Lower case, single spaces, plain hyphens and no comment."""
    text = line.partition("#")[0]
    return " ".join((text if text.isascii() else text.translate(_PLAIN)).lower().split())


def tile_from(one: str, other: str) -> Tile:
    if int(one) not in NUMBERS or int(other) not in NUMBERS:
        raise Malformed(f"There is no tile {one}-{other}: each half is from 0 to 6.")
    return tile_of(int(one), int(other))


def end_pattern(ends: Sequence[End]) -> str:
    return f"({'|'.join(f'{end}|{end[0]}' for end in ends)})(?![a-z])"


def end_from(word: str | None) -> End | None:
    return next((end for end in ENDS if word and end[0] == word[0]), None)


def _scan(pattern: str, text: str, wanted: str) -> Iterator[re.Match[str]]:
    """Cut all of `text` into matches of `pattern`."""
    compiled, at = re.compile(f"(?:{pattern})[{GAPS}]*"), len(text) - len(text.lstrip(GAPS))
    while at < len(text):
        item = compiled.match(text, at)
        if not item:
            raise Unreadable(f"{quoted(text[at:].partition(',')[0])} is not {wanted}.", at)
        yield item
        at = item.end()


def _tile_at(at: int, one: str, other: str) -> Tile:
    try:
        return tile_from(one, other)
    except Malformed as error:
        raise Unreadable(str(error), at) from None


def read_tiles(text: str) -> list[Tile]:
    with suppress(KeyError):  # as the game writes them, which a launch must read quickly
        return [_TILES[word] for word in text.split()]
    items = _scan(TILE, text, "a tile like 6-4")
    return [_tile_at(item.start(), item[1], item[2]) for item in items]


@cache
def _moves(ends: tuple[End, ...]) -> dict[str, Move]:
    plays = [Play(tile, end) for tile in ALL_TILES for end in (*ends, None)]
    return {**OTHER_MOVES, **{str(play): play for play in plays}}


def read_moves(text: str, ends: tuple[End, ...], draws_told: bool = False) -> list[Written]:
    """With `draws_told`, a count or tiles may follow `draw`."""
    with suppress(KeyError):  # as in read_tiles
        items, spelt = text.split(", "), _moves(ends)
        starts = accumulate([len(item) + len(", ") for item in items], initial=0)
        return [Written(at, spelt[item]) for at, item in zip(starts, items)]
    end = end_pattern(ends)
    # "64." could be a tile, so moves are numbered only if the first is.
    first = re.match(r"1([.)]|:? (?=[0-9][-|/][0-9]))", text)
    number = rf"(?:[0-9]+{re.escape(first[1])} ?)?" if first else ""
    drawn = rf"(?: ?(?:[0-9]{{1,2}}(?![-:|/0-9])|{TILE})(?! ?{end}))*" if draws_told else ""
    gap = r"(?: ?|, ?(?=[a-z]{2,} ?(?:[,;.]|$)))"  # after a comma, only a whole word on its own
    play = rf"(?:play ?)?(?:{end} ?{TILE}|{TILE}(?:{gap}{end})?)"
    pattern = rf"{number}(?:{play}|(draw|pass|d|p)(?![a-z])({drawn}))"
    moves = []
    for item in _scan(pattern, text, 'a move like "6-4 left", "draw" or "pass"'):
        if item[7]:
            moves.append(Written(item.start(), OTHER_MOVES[item[7]], item[8].strip()))
        else:
            tile = _tile_at(item.start(), item[2] or item[4], item[3] or item[5])
            moves.append(Written(item.start(), Play(tile, end_from(item[1] or item[6]))))
    return moves
