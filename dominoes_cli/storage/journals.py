"""The journal of a followed match as JSON: each change is its kind, and then its fields."""

from contextlib import suppress
from functools import reduce
from typing import Any

from ..follow.entries import Change, Hand, Leader, MoveFix, Pips, Said, Score, Skip, TileFix
from ..follow.journal import changed, replayed
from ..follow.match import SeenMatch
from ..game.errors import Refusal
from ..game.layout import Play
from ..game.tiles import Tile, Tiles


def journal_json(match: SeenMatch) -> list[Any]:
    parts = match.journal, match.taken_back
    return [[[type(change).__name__.lower(), *change] for change in part] for part in parts]


def _tiles(data: Any) -> Tiles:
    return tuple([Tile(*halves) for halves in data])


def _said(move: Any, seat: Any, on: Any, count: Any, tiles: Any, *_: Any) -> Said:
    made = move if move in ("draw", "pass") else Play(Tile(*move[0]), move[1])
    return Said(made, seat, on, count, _tiles(tiles))


def _change(data: Any) -> Change:
    kind, *fields = data
    if kind == "said":
        return _said(*fields)
    if kind == "movefix":
        return MoveFix(fields[0], tuple([_said(*said) for said in fields[1]]))
    if kind == "tilefix":
        return TileFix(*_tiles(fields))
    if kind == "hand":
        return Hand(_tiles(fields[0]))
    if kind == "leader":
        return Leader(*fields)
    if kind == "skip":
        return Skip()
    return Score(tuple(fields[0])) if kind == "score" else Pips(tuple(fields[0]))


def with_journal(match: SeenMatch, data: Any) -> SeenMatch:
    """A journal is used only if it gives the match that the file has, so damage loses no move."""
    with suppress(Refusal, LookupError, TypeError, ValueError):
        journal, taken_back = ([_change(one) for one in part] for part in data)
        whole = replayed(match, journal)
        reduce(changed, reversed(taken_back), whole)
        if [seen.view for seen in whole.rounds] == [seen.view for seen in match.rounds]:
            return whole._replace(taken_back=tuple(taken_back))
    return match
