"""What one seat can see: its own hand and the table. Players and the coach get nothing else."""

from random import Random
from typing import NamedTuple

from ..words.messages import Message, all_of, any_of, msg
from .ends import ENDS
from .errors import Ambiguous, Illegal, Malformed
from .events import Played, move_of
from .layout import Move, Play, distinct_plays
from .rules import Rules, Seat
from .table import Table
from .tiles import Tile, Tiles, lead_rank
from .vocabulary import end_name

Moment = tuple[int, int, Seat]  # This is a round, how many plays a seat has made, and the seat.

ROUND_IS_OVER = msg("The round is over.")
MATCH_IS_OVER = msg("The match is over.")
_WHILE_A_TILE_FITS = {
    "draw": msg("No draw is allowed while a tile fits."),
    "pass": msg("No pass is allowed while a tile fits."),
}


class View(NamedTuple):
    table: Table
    seat: Seat
    hand: Tiles

    @property
    def needs(self) -> tuple[int, ...]:
        """The points that each side is short of the target, starting with this seat's side."""
        return self.table.needs_from(self.seat)

    @property
    def moment(self) -> Moment:
        """This names a decision, and stays the same if another seat's move is mended."""
        plays = [one for one in self.table.moves if one.by == self.seat and type(one) is Played]
        return self.table.dealt.round, len(plays), self.seat

    @property
    def unseen(self) -> Tiles:
        seen = {*self.hand, *self.table.layout.tiles}
        return tuple([tile for tile in self.table.rules.all_tiles if tile not in seen])

    @property
    def playable(self) -> Tiles:
        return (max(self.hand, key=lead_rank),) if self.table.lead_is_forced else self.hand

    def seat_after(self, turns: int) -> Seat:
        return (self.seat + turns) % self.table.rules.players

    def legal_moves(self) -> list[Move]:
        table = self.table
        if table.finished:
            return []
        plays: list[Move] = [play for tile in self.playable for play in table.layout.plays_of(tile)]
        return plays or ["draw" if table.may_draw else "pass"]

    def choices(self) -> list[Play]:
        """The different plays, in an order that does not depend on how the hand is held."""
        rules, layout = self.table.rules, self.table.layout
        tiles = sorted(self.playable)
        return [play for tile in tiles for play in distinct_plays(rules, layout, tile)]

    def rng(self) -> Random:
        """Random numbers that follow from the view alone, never from the deal's seed."""
        seen = *self.needs, *sorted(self.hand), self.table.stock, *map(move_of, self.table.moves)
        return Random(" ".join(map(str, seen)))


def check_in_set(rules: Rules, tile: Tile) -> None:
    if tile.high > rules.set:
        raise Malformed(msg(
            "There is no tile {tile}: each half is from 0 to {most}.",
            tile=str(tile), most=rules.set,
        ))
    if not (tile.high or rules.blank):
        raise Malformed(msg("There is no tile 0-0: blank=no leaves it out of the set."))


def check_hand_size(rules: Rules, tiles: Tiles) -> None:
    if len(tiles) != rules.tiles:
        raise Malformed(msg(
            "A hand has {size} tiles, but this has {given}.", size=rules.tiles, given=len(tiles)
        ))


def _why_not_there(rules: Rules, number: int | None) -> Message:
    if number is not None:
        # Translators: Here and in the next two, {ends} and {end} are like "left" and "up".
        return msg("{Tile} fits on the {ends} only: the {end} end is {number}.", number=number)
    if rules.spinner:
        return msg("{Tile} fits on the {ends} only: there is no {end} end yet.")
    return msg("{Tile} fits on the {ends} only: there is no {end} end.")


def placed(table: Table, play: Play, on: int | None = None) -> Play:
    """The play with its end filled in. The end may be given as the number `on` that it shows."""
    (tile, end), tips = play, table.layout.tips
    if not tips:
        return Play(tile)
    shows = {name: tip.number for name, tip in zip(ENDS, tips)}
    if end in shows and shows[end] in tile:
        return play
    plays = table.layout.plays_of(tile)
    if not plays:
        raise Illegal(msg(
            "{Tile} does not fit: the ends are {numbers}.",
            tile=tile, numbers=all_of(shows.values()),
        ))
    if end:
        raise Illegal(_why_not_there(table.rules, shows.get(end)).with_values(
            tile=tile, ends=all_of([end_name(one.end) for one in plays]), end=end_name(end)
        ))
    if on is not None and (on not in tile or on not in shows.values()):
        raise Illegal(msg(
            "{Tile} fits on the {numbers}, and not on a {number}.", tile=tile, number=on,
            numbers=any_of(dict.fromkeys(tips[one.place].number for one in plays)),
        ))
    plays = distinct_plays(table.rules, table.layout, tile, on)
    if len(plays) > 1:
        ends = any_of([end_name(one.end) for one in plays])
        if len(tips) == 2:
            raise Ambiguous(msg("{Tile} fits both ends: {ends}?", tile=tile, ends=ends))
        raise Ambiguous(msg("{Tile} fits more than one end: {ends}?", tile=tile, ends=ends))
    return plays[0]


def check_miss(table: Table, move: Move) -> None:
    """Refuse a draw where a seat with no fitting tile must pass, and a pass where it must draw."""
    if move == "pass" and table.may_draw:
        raise Illegal(msg("No pass is allowed while the stock has tiles."))
    if move == "draw" and not table.may_draw:
        if not table.rules.has_drawing:
            raise Illegal(msg("This game has no drawing."))
        if table.drawable:
            raise Illegal(msg("A turn may draw only {most}.", most=table.rules.draws))
        if table.stock:
            raise Illegal(msg("The rest of the stock is not drawn."))
        raise Illegal(msg("The stock is empty."))


def checked(view: View, move: Move, on: int | None = None) -> Move:
    """The legal move that `move` stands for."""
    table = view.table
    if table.finished:
        raise Illegal(ROUND_IS_OVER if table.winner is None else MATCH_IS_OVER)
    if not isinstance(move, Play):
        if any(map(table.layout.plays_of, view.hand)):
            raise Illegal(_WHILE_A_TILE_FITS[move])
        check_miss(table, move)
        return move
    if move.tile not in view.playable:
        check_in_set(table.rules, move.tile)
        if table.lead_is_forced:
            raise Illegal(msg("The lead must be {top}.", top=view.playable[0]))
        raise Illegal(msg("{Tile} is not in the hand.", tile=move.tile))
    return placed(table, move, on)
