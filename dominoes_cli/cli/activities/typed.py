"""A typed move, before the position gives it a meaning."""

import re
from typing import NamedTuple

from ...follow.entries import Said
from ...game.ends import ENDS, End
from ...game.errors import Malformed
from ...game.layout import distinct_plays
from ...game.rules import Rules, Seat
from ...game.table import Table
from ...game.tiles import Tile, tile_of
from ...notation.moves import (
    DRAW_WORDS, GAPS, ON_NUMBER, PASS_WORDS, SEAT, TILE, VERB, end_from, end_pattern, in_digits,
    read_moves, read_seat,
)
from ...words.messages import msg, typed


class NotAMove(Malformed):
    """The text may be a slip for a command, which only the table of commands can tell."""


class Lay(NamedTuple):
    which: Tile | str | None  # Digits are a hand number or a tile, and None is "that tile".
    end: End | None = None
    on: int | None = None
    seat: Seat | None = None


def plain(text: str) -> str:
    """A full stop may end a word. After a number it may number a move, so there it stays."""
    words = text.rstrip(GAPS + "!").replace(",", " ").split()
    return in_digits(re.sub(r"\. ?(?=[a-z])", " ", " ".join(words)))


def read_lay(text: str, rules: Rules) -> Lay | None:
    where = f"(?(before)|(?: ?{end_pattern(ENDS, 'after')}| ?{ON_NUMBER})?)"
    which = f"(?:(?:the )?(?:(?P<number>-?[0-9]+)|(?P<tile>{TILE})))?"
    found = re.fullmatch(
        f"(?:{SEAT})?{VERB}(?:{end_pattern(ENDS, 'before')} ?)?{which}{where}", text
    )
    if not found:
        return None
    tile = tile_of(*map(int, re.findall("[0-9]", found["tile"]))) if found["tile"] else None
    lay = Lay(
        tile or found["number"], end_from(found["before"] or found["after"]),
        int(found["on"]) if found["on"] else None,
    )
    if lay == Lay(None):
        return None
    return lay._replace(seat=read_seat(rules, found["seat"])) if found["seat"] else lay


def _read_miss(text: str, rules: Rules, *, draws_told: bool) -> Said | None:
    found = re.match(f"(?:{SEAT})?(?P<word>{'|'.join(PASS_WORDS + DRAW_WORDS)})(?![a-z])", text)
    if not found or found["word"] == "d" and text != "d" and not draws_told:
        return None
    if not text[found.end():].strip(GAPS + ":"):
        text = found[0]
    elif not (draws_told and found["word"] in DRAW_WORDS):
        word = typed("draw" if found["word"] in DRAW_WORDS else "pass")
        raise Malformed(msg('Type "{command}" with nothing after it.', command=word))
    first, *more = read_moves(rules, text, draws_told=True)
    if more:
        raise Malformed(msg('Put a comma between two moves, like "draw 2, 65".'))
    return first.said


def read_move(text: str, rules: Rules, asked: Lay | None, *, draws_told: bool) -> Lay | Said:
    """A play, or a draw or a pass. `asked` is a tile whose end the person was asked for."""
    if text == "d" and asked and rules.spinner:
        text = "down"
    move = _read_miss(text, rules, draws_told=draws_told) or read_lay(text, rules)
    if move is None:
        raise NotAMove(text)
    if isinstance(move, Lay) and move.which is None and asked:
        return asked._replace(end=move.end, on=asked.on if move.on is None else move.on)
    return move


def ends_to_choose(table: Table, asked: Lay | None, *, by_number: bool) -> tuple[str, ...]:
    """What can be typed to place a tile. Ends go by name where two show the same number."""
    if asked is None or not isinstance(asked.which, Tile):
        return ()
    plays = distinct_plays(table.rules, table.layout, asked.which, asked.on)
    numbers = [str(table.layout.tips[play.place].number) for play in plays]
    if by_number and len(set(numbers)) == len(numbers):
        return tuple(numbers)
    return tuple([str(play.end) for play in plays])
