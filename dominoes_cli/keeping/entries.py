"""A match as the dotfile holds it: two short strings, so that a full file reads quickly."""

import os
from typing import Any, NamedTuple

from ..game import match as matches
from ..game.deals import Deal, deal_from
from ..game.errors import Malformed, Refusal
from ..game.events import SEATS, moves_in
from ..game.match import Match
from ..game.rules import ENDS, MODES, Move, Play
from ..game.settings import LEVELS, MAX_DIGITS, MAX_TARGET, Settings
from ..game.tiles import ALL_TILES

BETWEEN_ROUNDS = "/"
_TILES = {f"{tile.high}{tile.low}": tile for tile in ALL_TILES}
_MOVES: dict[str, Move] = {
    "d": "draw", "p": "pass",
    **{name + (end or "")[:1]: Play(tile, end)
       for name, tile in _TILES.items() for end in (*ENDS, None)},
}
_NAMES = {item: name for name, item in (*_TILES.items(), *_MOVES.items())}


class Game(NamedTuple):
    """A match in play, with what the record needs to know about it."""

    id: str
    match: Match
    practice: bool


class Entry(NamedTuple):
    id: str
    writer: str  # the run of the program that saved it
    practice: bool
    over: bool
    moved: bool
    deals: str
    moves: str
    settings: Settings


_TYPES = {"id": str, "writer": str, "practice": bool, "over": bool, "moved": bool,
          "deals": str, "moves": str}


def new_id() -> str:
    return os.urandom(6).hex()


def entry_of(game: Game, writer: str, earlier: Entry | None) -> Entry:
    """Rounds that `earlier` has finished are reused, so a long match saves as fast as a short."""
    match = game.match
    deals: list[str] = []
    moves: list[str] = []
    if earlier and earlier.id == game.id:
        deals = earlier.deals.split(BETWEEN_ROUNDS)
        moves = earlier.moves.split(BETWEEN_ROUNDS)[:len(match.rounds)][:-1]
    deals += [" ".join(_NAMES[tile] for tile in deal.tiles) for deal in match.deals[len(deals):]]
    for state in match.rounds[len(moves):]:
        moves.append(" ".join(_NAMES[move] for move in moves_in(state.history)))
    return Entry(
        game.id, writer, game.practice, match.over, match.you_moved,
        BETWEEN_ROUNDS.join(deals), BETWEEN_ROUNDS.join(moves), match.settings,
    )


def _deal(text: str) -> Deal:
    names = text.split()
    if sorted(names) != list(_TILES):
        raise Malformed("A deal is not the whole set.")
    return deal_from(tuple(_TILES[name] for name in names))


def game_of(entry: Entry) -> Game | None:
    """None if the deals or moves are damaged."""
    try:
        match = matches.start(entry.settings, tuple(map(_deal, entry.deals.split(BETWEEN_ROUNDS))))
        for name in entry.moves.replace(BETWEEN_ROUNDS, " ").split():
            match = matches.advance(match, _MOVES[name])
    except (Refusal, KeyError):
        return None
    return Game(entry.id, match, entry.practice) if match.over == entry.over else None


def to_json(entry: Entry) -> dict[str, Any]:
    return {**dict(zip(_TYPES, entry)), **entry.settings._asdict()}


def is_count(value: Any, low: int, high: int) -> bool:
    return type(value) is int and low <= value < high


def from_json(data: Any) -> Entry | None:
    """None if the shape is wrong. Replaying the moves waits until the match is wanted."""
    if not isinstance(data, dict) or any(type(data.get(key)) is not _TYPES[key] for key in _TYPES):
        return None
    mode, level, target, seed, score, leader = (data.get(key) for key in Settings._fields)
    if not (
        mode in MODES and level in LEVELS and is_count(target, 1, MAX_TARGET + 1)
        and is_count(seed, 1 - 10**MAX_DIGITS, 10**MAX_DIGITS)
        and (leader is None or is_count(leader, 0, len(SEATS)))
        and isinstance(score, list) and len(score) == len(SEATS)
        and all(is_count(points, 0, data["target"]) for points in score)
    ):
        return None
    settings = Settings(*(data.get(key) for key in Settings._fields))  # type: ignore[arg-type]
    fields = {key: data[key] for key in _TYPES}
    return Entry(**fields, settings=settings._replace(score=(score[0], score[1])))
