"""One move of any seat, checked as far as the person's own seat can."""

from ..game.ends import open_numbers
from ..game.errors import Illegal, Malformed
from ..game.events import Drew, Played
from ..game.layout import Play
from ..game.table import Table, after_draw, after_pass, after_play
from ..game.tiles import Tile, lead_rank, suit_name, without
from ..game.view import View, check_in_set, check_miss, checked, placed
from .entries import Said


def _check_unseen(view: View, tile: Tile) -> None:
    check_in_set(view.table.rules, tile)
    if tile not in view.unseen:
        where = "in your hand" if tile in view.hand else "on the table"
        raise Illegal(tile, f" is {where} already.")


def _after_draw(table: Table, count: int) -> Table:
    if not 0 < count <= table.drawable:
        raise Illegal(f"The stock has {table.drawable} to draw, so a draw takes from 1 to that.")
    return after_draw(table, count)


def _own_draw(view: View, said: Said) -> View:
    if not said.drawn_tiles:
        raise Malformed('Give the tiles that you drew, like "draw 4-0 6-3".')
    _after_draw(view.table, len(said.drawn_tiles))
    for tile in said.drawn_tiles:
        if view.table.layout.plays_of(view.hand[-1]):
            raise Illegal(view.hand[-1], " fits, so the drawing stops there.")
        _check_unseen(view, tile)
        view = View(after_draw(view.table, 1), view.seat, (*view.hand, tile))
    return view


def _own_move(view: View, said: Said) -> View:
    move = checked(view, said.move, said.on)
    if isinstance(move, Play):
        return View(after_play(view.table, move), view.seat, without(view.hand, move.tile))
    return _own_draw(view, said) if move == "draw" else view._replace(table=after_pass(view.table))


def _other_move(view: View, said: Said) -> Table:
    table, move = view.table, said.move
    if isinstance(move, Play):
        _check_unseen(view, move.tile)
        top = max(view.hand, key=lead_rank)
        if table.lead_is_forced and lead_rank(top) > lead_rank(move.tile):
            raise Illegal("Your ", top, ' outranks it. For a free lead, add a "leader" line.')
        return after_play(table, placed(table, move, said.on))
    if not table.moves:
        raise Illegal("A round begins with a lead.")
    check_miss(table, move)
    if move == "pass":
        return after_pass(table)
    if said.drawn_tiles and said.drawn_count is None:
        raise Malformed('For another seat, give the number of tiles drawn, as in "draw 2".')
    return _after_draw(table, 1 if said.drawn_count is None else said.drawn_count)


def _why_impossible(table: Table) -> Illegal:
    *earlier, last = table.moves
    name = table.rules.called(last.by).capitalize()
    if isinstance(last, Played):
        for event in reversed(earlier):
            lacked = open_numbers(event.tips) & set(last.play.tile)
            if event.by == last.by and not isinstance(event, Played) and lacked:
                did = "drew" if isinstance(event, Drew) else "passed"
                numbers = suit_name(min(lacked))
                return Illegal(f"{name} {did} on {numbers}, and cannot hold ", last.play.tile, ".")
    return Illegal("No deal of the unseen tiles allows this and the moves before it.")


def after_move(view: View, said: Said) -> View:
    """The view once the seat whose turn it is has made the move."""
    from ..players.belief.beliefs import is_possible  # An ordinary launch should not pay for this.

    if view.table.turn == view.seat:
        after = _own_move(view, said)
    else:
        after = view._replace(table=_other_move(view, said))
    if not is_possible(after):
        raise _why_impossible(after.table)
    return after
