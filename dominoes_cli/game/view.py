"""What one seat can see: its own hand and the table. Players and the coach get nothing else."""

from random import Random
from typing import NamedTuple

from .ends import ENDS
from .errors import Ambiguous, Illegal, Malformed, listed
from .events import Played, move_of
from .layout import Move, Play, distinct_plays
from .rules import Rules, Seat
from .table import Table
from .tiles import Tile, Tiles, lead_rank

Moment = tuple[int, int, Seat]  # This is a round, how many plays a seat has made, and the seat.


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
        raise Malformed(f"There is no tile {tile}: each half is from 0 to {rules.set}.")
    if not (tile.high or rules.blank):
        raise Malformed(f"There is no tile {tile}: blank=no leaves it out of the set.")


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
        raise Illegal(tile, f" does not fit: the ends are {listed(shows.values())}.")
    if end:
        if end in shows:
            problem = f"the {end} end is {shows[end]}"
        else:
            problem = f"there is no {end} end{' yet' if table.rules.spinner else ''}"
        raise Illegal(tile, f" fits on the {listed(one.end for one in plays)} only: {problem}.")
    if on is not None and (on not in tile or on not in shows.values()):
        numbers = listed(dict.fromkeys(tips[one.place].number for one in plays), "or")
        raise Illegal(tile, f" fits on the {numbers}, and not on a {on}.")
    plays = distinct_plays(table.rules, table.layout, tile, on)
    if len(plays) > 1:
        where = "both ends" if len(tips) == 2 else "more than one end"
        raise Ambiguous(tile, f" fits {where}: {listed((one.end for one in plays), 'or')}?")
    return plays[0]


def check_miss(table: Table, move: Move) -> None:
    """Refuse a draw where a seat with no fitting tile must pass, and a pass where it must draw."""
    if move == "pass" and table.may_draw:
        raise Illegal("No pass is allowed while the stock has tiles.")
    if move == "draw" and not table.may_draw:
        if not table.rules.has_drawing:
            raise Illegal("This game has no drawing.")
        if table.drawable:
            raise Illegal(f"A turn may draw only {table.rules.draws}.")
        if table.stock:
            raise Illegal("The rest of the stock is not drawn.")
        raise Illegal("The stock is empty.")


def checked(view: View, move: Move, on: int | None = None) -> Move:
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
        check_in_set(table.rules, move.tile)
        if table.lead_is_forced:
            raise Illegal("The lead must be ", view.playable[0], ".")
        raise Illegal(move.tile, " is not in the hand.")
    return placed(table, move, on)
