"""What one seat can see: its own hand and the table. Players and the coach get nothing else."""

from random import Random
from typing import NamedTuple

from .ends import ENDS
from .errors import Ambiguous, Illegal, listed
from .events import move_of
from .layout import Move, Play, distinct_plays
from .seats import Seat, side_of
from .table import Table
from .tiles import ALL_TILES, Tiles, lead_rank


class View(NamedTuple):
    table: Table
    seat: Seat
    hand: Tiles

    @property
    def needs(self) -> tuple[int, int]:
        """The points that this seat's side, then the other, is short of the target."""
        side = side_of(self.seat)
        return self.table.need(side), self.table.need(1 - side)

    @property
    def unseen(self) -> Tiles:
        seen = {*self.hand, *self.table.layout.tiles}
        return tuple([tile for tile in ALL_TILES if tile not in seen])

    @property
    def playable(self) -> Tiles:
        return (max(self.hand, key=lead_rank),) if self.table.lead_is_forced else self.hand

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


def placed(table: Table, play: Play) -> Play:
    """The play with its end filled in. Anyone can check this much."""
    (tile, end), tips = play, table.layout.tips
    if not tips:
        return Play(tile)
    number = dict(zip(ENDS, tips))[end].number if end in ENDS[:len(tips)] else None
    if number in tile:
        return play
    plays = table.layout.plays_of(tile)
    if not plays:
        raise Illegal(tile, f" does not fit: the ends are {listed(tip.number for tip in tips)}.")
    if end:
        problem = f"there is no {end} end" + " yet" * table.rules.spinner
        if number is not None:
            problem = f"the {end} end is {number}"
        raise Illegal(tile, f" fits on the {listed(one.end for one in plays)} only: {problem}.")
    plays = distinct_plays(table.rules, table.layout, tile)
    if len(plays) > 1:
        where = "both ends" if len(tips) == 2 else "more than one end"
        raise Ambiguous(tile, f" fits {where}: {listed((one.end for one in plays), 'or')}?")
    return plays[0]


def check_miss(table: Table, move: Move) -> None:
    """That a seat with no fitting tile may draw, or pass."""
    if move == "pass" and table.may_draw:
        raise Illegal("No pass is allowed while the stock has tiles.")
    if move == "draw" and not table.may_draw:
        raise Illegal("The stock is empty." if table.rules.draws else "This game has no drawing.")


def checked(view: View, move: Move) -> Move:
    """The legal move that `move` stands for."""
    table = view.table
    if table.finished:
        raise Illegal("The round is over." if table.winner is None else "The match is over.")
    if not isinstance(move, Play):
        if any(map(table.layout.plays_of, view.hand)):
            raise Illegal(f"No {move} is allowed while a tile fits.")
        check_miss(table, move)
        return move
    if move.tile not in view.playable:
        if table.lead_is_forced:
            raise Illegal("The lead must be ", view.playable[0], ".")
        raise Illegal(move.tile, " is not in the hand.")
    return placed(table, move)
