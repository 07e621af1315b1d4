"""A round as one player saw it: their hand and the moves, checked as far as one seat can."""

from ..game.ends import ends_of, open_numbers
from ..game.errors import Illegal, Malformed, Refusal, quoted
from ..game.events import Dealt, Drew, Played
from ..game.layout import Move, Play
from ..game.notation import Written, read_moves, read_tiles
from ..game.settings import Settings, whole_number
from ..game.table import after_draw, after_pass, after_play, new_table
from ..game.tiles import Tiles, lead_rank
from ..game.view import View, check_miss, checked, placed
from ..players.beliefs import Belief
from ..players.habits import IGNORED
from .replay import out_of_turn
from .sheet import Sheet, located, reading, tiles_given

SEAT = 0  # the one whose hand the file gives

Stages = list[tuple[View, Move | None]]  # the view before each move, and with None after the last


def _dealt(settings: Settings, hand: Tiles, moves: list[Written]) -> Dealt:
    """With no `leader`, the lead went by the top tile, and the seat's first turn shows whose."""
    if settings.leader is not None:
        return Dealt(1, settings.leader, False)
    if not moves and settings.mode.leads_top_tile:
        raise Malformed('Say who led, with a line like "leader: you".')
    is_own = [isinstance(one.move, Play) and one.move.tile in hand for one in moves]
    before, seats = [*is_own, True].index(True), settings.mode.seats
    return Dealt(1, (SEAT - (before if seats > 2 else before > 0)) % seats, True)


def _own_draw(view: View, drawn: str) -> View:
    tiles, layout = tuple(read_tiles(drawn)) if len(drawn) > 1 else (), view.table.layout
    if not tiles:
        raise Malformed('Give the tiles that you drew, like "draw 4-0 6-3".')
    for at, tile in enumerate(tiles):
        if tile not in view.unseen or tile in tiles[:at]:
            raise Illegal(tile, " has been seen already.")
        if at < len(tiles) - 1 and layout.plays_of(tile):
            raise Illegal(tile, " fits, so the drawing stops there.")
    return View(_drawn(view, len(tiles)).table, view.seat, view.hand + tiles)


def _drawn(view: View, number: int) -> View:
    """Draws that are written one by one are one run."""
    table = view.table
    if not 0 < number <= table.stock:
        raise Illegal(f"The stock has {table.stock}, so a draw takes from 1 to that many.")
    *earlier, last = table.moves
    table = after_draw(table, number)
    if isinstance(last, Drew):
        table = table._replace(moves=(*earlier, last._replace(number=last.number + number)))
    return view._replace(table=table)


def _own_move(view: View, written: Written) -> View:
    move = checked(view, written.move)
    if isinstance(move, Play):
        hand = tuple(tile for tile in view.hand if tile != move.tile)
        return View(after_play(view.table, move), view.seat, hand)
    if move == "draw":
        return _own_draw(view, written.drawn)
    return view._replace(table=after_pass(view.table))


def _other_move(view: View, written: Written) -> View:
    table, move = view.table, written.move
    if isinstance(move, Play):
        if move.tile not in view.unseen:
            where = "in your hand" if move.tile in view.hand else "on the table"
            raise Illegal(move.tile, f" is {where} already.")
        top = max(view.hand, key=lead_rank)
        if table.lead_is_forced and lead_rank(top) > lead_rank(move.tile):
            raise Illegal("Your ", top, ' outranks it. For a free lead, add a "leader" line.')
        return view._replace(table=after_play(table, placed(table, move)))
    if not table.moves:
        raise Illegal("A round begins with a lead.")
    check_miss(table, move)
    if move == "pass":
        return view._replace(table=after_pass(table))
    number = whole_number(written.drawn or "1")
    if number is None:
        raise Malformed(f'{quoted(written.drawn)} is not a count of tiles, as in "draw 2".')
    return _drawn(view, number)


def _why_impossible(view: View) -> Illegal:
    *earlier, last = view.table.moves
    if isinstance(last, Played):
        for event in reversed(earlier):
            lacked = open_numbers(event.tips) & set(last.play.tile)
            if event.by == last.by and not isinstance(event, Played) and lacked:
                did = "drew" if isinstance(event, Drew) else "passed"
                return Illegal(f"That seat {did} when {min(lacked)} was open, so it cannot hold ",
                               last.play.tile, ".")
    return Illegal("No deal of the unseen tiles allows this and the moves before it.")


def _advance(view: View, written: Written) -> View:
    if view.table.finished:
        raise Illegal(f'"{written.move}" comes after the round is over.')
    try:
        after = (_own_move if view.table.turn == SEAT else _other_move)(view, written)
        # Until the next move, a draw that empties the stock may or may not have found a tile.
        is_open = written.move == "draw" and not after.table.stock
        if not (is_open or Belief(after, IGNORED).possible):
            raise _why_impossible(after)
    except Refusal as error:
        raise out_of_turn(view.table, written.move, error) from None
    return after


def to_stages(sheet: Sheet) -> Stages:
    settings, [section] = sheet
    rules, field = settings.mode, section.get("moves", section["round"]._replace(value=""))
    hand = tiles_given(rules, section)["you"]
    with reading(field):
        moves = read_moves(field.value, ends_of(rules), draws_told=True)
        dealt = _dealt(settings, hand, moves)
    stages: Stages = []
    view = View(new_table(rules, settings.target, dealt, settings.score), SEAT, hand)
    for written in moves:
        try:
            after = _advance(view, written)
        except Refusal as error:
            raise located(field.line_at(written.at), Illegal(*error.args)) from None
        last = after.table.moves[-1]
        stages.append((view, last.play if isinstance(last, Played) else written.move))
        view = after
    return [*stages, (view, None)]
