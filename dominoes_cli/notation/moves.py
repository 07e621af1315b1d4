"""Tiles and moves as people write them. The prompt, `follow` and match files share this grammar."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ..follow.entries import Said
from ..game.ends import ENDS, End
from ..game.errors import Malformed, quoted
from ..game.layout import Move, Play
from ..game.rules import SEAT_NAMES, TEAM_SEAT_NAMES, Rules, Seat
from ..game.tiles import NUMBER_NAMES, Tiles, full_set, tile_of
from ..words.messages import SMALL_WORD, Message, Text, any_of, in_quotes, msg, spaced, typed

GAPS = " ,;."  # These may stand between tiles or moves, and after them.
SEATS = tuple(dict.fromkeys((*SEAT_NAMES[2], *SEAT_NAMES[4], *TEAM_SEAT_NAMES)))
PASS_WORDS = (
    "passes", "passed", "pass", "knocks", "knocked", "knock", "chaps", "chapped", "chap", "paso",
    "p",
)
DRAW_WORDS = "draws", "draw", "drew", "robar", "d"
PLAY_WORDS = "plays", "played", "play", "leads", "lead", "led"

MOVE_WORDS = {
    *PASS_WORDS, *DRAW_WORDS, *PLAY_WORDS, *ENDS, *(end[0] for end in ENDS), "on", "to", "the",
}
TILE = r"[\[(]? ?([0-9]) ?[-:|/]? ?([0-9])(?![0-9])(?: ?[\])])?"
SEAT = f"(?:the )?(?P<seat>{'|'.join(SEATS)})(?![a-z]) ?:? ?"
VERB = f"(?:(?:{'|'.join(PLAY_WORDS)}) ?)?"
ON_NUMBER = r"on ?(?:the |an? )?(?P<on>[0-9])(?![-:|/0-9])(?:'?s)?(?: end)?"

# Word processors put in dashes for hyphens, and characters with no width.
_PLAIN = {
    **dict.fromkeys((*range(0x2010, 0x2016), 0x2212, 0xFE58, 0xFE63, 0xFF0D), "-"),
    **dict.fromkeys((0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF), ""),
}
_DIGITS = {"zero": "0", **{name: str(number) for number, name in enumerate(NUMBER_NAMES)}}
# A plural is a number only in "on fives" or "on the fives". On its own it may name a game.
_NUMBER_WORD = rf"\b({'|'.join(_DIGITS)})\b|(?:(?<=on )|(?<=the ))({'|'.join(_DIGITS)})e?s\b"
_TILES = {str(tile): tile for tile in full_set(len(NUMBER_NAMES) - 1)}


class Unreadable(Malformed):
    """Text that is no tile or move, with the place in it where the trouble starts."""

    def __init__(self, text: Text, at: int) -> None:
        super().__init__(text)
        self.at = at


class Written(NamedTuple):
    at: int  # The move starts here in the text.
    said: Said
    low_half_first: bool = False


def tidy(line: str) -> str:
    """The line in lower case, with single spaces and plain hyphens, and without its comment."""
    text = line.partition("#")[0]
    return " ".join((text if text.isascii() else text.translate(_PLAIN)).lower().split())


def in_digits(text: str) -> str:
    """Turn "six-blank" into "6-0", and "double six" into "6-6"."""
    text = re.sub(_NUMBER_WORD, lambda word: _DIGITS[word[1] or word[2]], text)
    return re.sub(r"\bdouble[- ]?([0-9])(?![0-9])", r"\1-\1", text)


def on_number(number: int) -> Text:
    """An end by its number, as the reader would type it."""
    return spaced(Message("on", context=SMALL_WORD), number)


def end_pattern(ends: tuple[End, ...], name: str) -> str:
    words = "|".join(f"{end}|{end[0]}" for end in ends)
    return f"(?:(?:on|to) (?:the )?)?(?P<{name}>{words})(?![a-z])(?: end)?"


def end_from(word: str | None) -> End | None:
    return next((end for end in ENDS if word and end[0] == word[0]), None)


def read_seat(rules: Rules, name: str) -> Seat:
    """A partner sits north, so either name will do."""
    if name == "north" and rules.teams:
        name = "partner"
    if name not in rules.seat_names:
        raise Malformed(msg(
            "{word} is not a seat in {game}: choose {seats}.", game=rules.title,
            word=in_quotes(typed(name)) if name in SEATS else quoted(name),
            seats=any_of(map(typed, rules.seat_names)),
        ))
    return rules.seat_names.index(name)


def _scan(pattern: str, text: str, problem: Message) -> Iterator[re.Match[str]]:
    """Cut all of `text` into matches of `pattern`."""
    compiled, at = re.compile(f"(?:{pattern})[{GAPS}]*"), len(text) - len(text.lstrip(GAPS))
    while at < len(text):
        item = compiled.match(text, at)
        if not item:
            raise Unreadable(problem.with_values(text=quoted(text[at:].partition(",")[0])), at)
        yield item
        at = item.end()


def read_tiles(text: str) -> Tiles:
    with suppress(KeyError):  # A launch must be quick to read tiles as the game writes them.
        return tuple([_TILES[word] for word in text.split()])
    items = _scan(TILE, text, msg("{text} is not a tile like 6-4."))
    return tuple([tile_of(int(item[1]), int(item[2])) for item in items])


@cache
def _as_the_game_writes(highest: int, ends: tuple[End, ...]) -> dict[str, Said]:
    moves: list[Move] = [Play(tile, end) for tile in full_set(highest) for end in (*ends, None)]
    moves += "draw", "pass"
    return {str(move): Said(move) for move in moves}


def _numbering_pattern(text: str) -> str:
    """The "2. " or "2) " before a move. "64." could be a tile, so the first must be numbered."""
    first = re.match(r"1([.)]|:? (?=[0-9][-|/][0-9]|[a-z]{3}))", text)
    return rf"(?:[0-9]+{re.escape(first[1])} ?)?" if first else ""


def _play_pattern(ends: tuple[End, ...]) -> str:
    """It takes "6-4", "plays 64r", "left 6-4", "6-4, right" and "6-4 on the 6"."""
    end_before = f"(?:{end_pattern(ends, 'before')} ?)?"
    gap = r"(?: ?|, ?(?=[a-z]{2,} ?(?:[,;.]|$)))"  # After a comma, an end must be a whole word.
    end_after = f"(?:{gap}{end_pattern(ends, 'after')}| ?{ON_NUMBER})?"
    return f"{VERB}{end_before}(?P<tile>{TILE})(?(before)|{end_after})"


def _draw_pattern(ends: tuple[End, ...], *, draws_told: bool) -> str:
    """It takes "draw", and where draws are told also "drew 2 tiles" and "draw 4-0 6-3"."""
    count = "[0-9]{1,2}(?![-:|/0-9])"
    has_no_end = f"(?! ?(?:{end_pattern(ends, 'next')}|on))"  # A tile with one is the next play.
    drawn = f"(?: ?(?:{count}|{TILE}){has_no_end})*" if draws_told else ""
    return f"(?P<draw>{'|'.join(DRAW_WORDS)})(?![a-z])(?P<drawn>{drawn})(?: tiles?)?"


def _move_pattern(text: str, ends: tuple[End, ...], *, draws_told: bool) -> str:
    a_pass = f"(?:{'|'.join(PASS_WORDS)})(?![a-z])"
    move = f"{_play_pattern(ends)}|{_draw_pattern(ends, draws_told=draws_told)}|{a_pass}"
    return f"{_numbering_pattern(text)}(?:{SEAT})?(?:{move})"


def _written(rules: Rules, item: re.Match[str]) -> Written:
    seat = read_seat(rules, item["seat"]) if item["seat"] else None
    if item["tile"]:
        one, other = map(int, re.findall("[0-9]", item["tile"]))
        play = Play(tile_of(one, other), end_from(item["before"] or item["after"]))
        on = int(item["on"]) if item["on"] else None
        return Written(item.start(), Said(play, seat, on), one < other)
    if not item["draw"]:
        return Written(item.start(), Said("pass", seat))
    # "12" may be a count or a tile, and only whose turn it is can tell.
    drawn = item["drawn"].strip()
    count, tiles = int(drawn) if drawn.isdigit() and len(drawn) <= 2 else None, ()
    said = Said("draw", seat, None, count, read_tiles(drawn) if len(drawn) > 1 else tiles)
    return Written(item.start(), said)


def read_moves(rules: Rules, text: str, *, draws_told: bool = False) -> list[Written]:
    """With `draws_told`, a count or some tiles may follow `draw`."""
    ends = ENDS if rules.spinner else ENDS[:2]
    with suppress(KeyError):  # This is the same short cut as in `read_tiles`.
        items, spelt = text.split(", "), _as_the_game_writes(rules.set, ends)
        starts = accumulate([len(item) + len(", ") for item in items], initial=0)
        return [Written(at, spelt[item]) for at, item in zip(starts, items)]
    moves = []
    pattern = _move_pattern(text, ends, draws_told=draws_told)
    problem = msg("{text} is not a move like {examples}.", examples=any_of([
        in_quotes("6-4", typed("left")), in_quotes("6-4", on_number(6)), in_quotes(typed("pass")),
    ]))
    for item in _scan(pattern, text, problem):
        try:
            moves.append(_written(rules, item))
        except Malformed as error:
            raise Unreadable(error.text, item.start()) from None
    return moves
