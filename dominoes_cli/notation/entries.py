"""An entry or a fix of a followed game, as its reader could type it."""

from ..follow.entries import Change, Hand, Leader, MoveFix, Pips, Said, Score, Skip, TileFix
from ..follow.moves import tile_fix
from ..game.seating import Seating
from ..game.vocabulary import typed_move
from ..words.messages import Text, commas, spaced, typed
from .moves import on_number


def _move_text(seating: Seating, said: Said) -> Text:
    seat = "" if said.seat is None else seating.typed_name(said.seat)
    is_own = said.seat == seating.own or said.drawn_count is None
    drawn = map(str, said.drawn_tiles if is_own else [said.drawn_count])
    end = "" if said.on is None else on_number(said.on)
    return spaced(seat, typed_move(said.move), end, *drawn)


def entry_text(seating: Seating, entry: Change) -> Text:
    if isinstance(entry, MoveFix):
        moves = commas([_move_text(seating, said) for said in entry.moves])
        return spaced(typed("fix"), entry.number, moves or typed("none"))
    if isinstance(entry, TileFix):
        return tile_fix(*entry)
    if isinstance(entry, Said):
        return _move_text(seating, entry)
    if isinstance(entry, Leader):
        seat = typed("top") if entry.seat is None else seating.typed_name(entry.seat)
        return spaced(typed("leader"), seat)
    if isinstance(entry, Skip):
        return typed("skip")
    word = {Hand: "deal", Score: "score", Pips: "pips"}[type(entry)]
    return spaced(typed(word), *map(str, entry[0]))
