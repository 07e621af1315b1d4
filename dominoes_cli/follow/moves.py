"""One move of any seat, checked as far as the person's own seat can."""

from ..game.ends import open_numbers
from ..game.errors import Illegal, Malformed
from ..game.events import Drew, Played
from ..game.layout import Play
from ..game.seating import Seating
from ..game.table import Table, after_draw, after_pass, after_play
from ..game.tiles import Tile, lead_rank, without
from ..game.view import View, check_in_set, check_miss, checked, placed
from ..game.vocabulary import Suit
from ..words.messages import Message, all_of, msg, plural
from .entries import Conflict, Said


def tile_fix(wrong: Tile | None, right: Tile | None) -> Message:
    # Translators: This is a command to type.
    return msg("fix {wrong} to {right}", wrong=str(wrong or "..."), right=str(right or "..."))


def _numbered_plays(table: Table) -> list[tuple[int, Played]]:
    return [(number, one) for number, one in enumerate(table.moves, 1) if isinstance(one, Played)]


def _check_not_played(table: Table, tile: Tile) -> None:
    for number, event in _numbered_plays(table):
        if event.play.tile == tile:
            raise Conflict(msg(
                "{Tile} is on the table already, from move {number}.", tile=tile, number=number
            ), number)


def _check_unseen(view: View, tile: Tile) -> None:
    check_in_set(view.table.rules, tile)
    _check_not_played(view.table, tile)
    if tile in view.hand:
        raise Conflict(msg("{Tile} is in your hand already.", tile=tile), tile_fix(tile, None))


def _check_fits(table: Table, tile: Tile) -> None:
    if table.layout.plays_of(tile):
        return
    plays = _numbered_plays(table)
    latest = {"left": 1, "right": 1, **{one.play.end: number for number, one in plays[1:]}}
    numbers = sorted(set(latest.values()))
    raise Conflict(plural(
        "{Tile} does not fit: the ends are {ends}, from move {moves}.",
        "{Tile} does not fit: the ends are {ends}, from moves {moves}.", len(numbers),
        tile=tile, ends=all_of([tip.number for tip in table.layout.tips]), moves=all_of(numbers),
    ), numbers[-1])


def _after_draw(table: Table, count: int) -> Table:
    if not 0 < count <= table.may_draw:
        problem = msg("The stock has {most} to draw, so a draw of {count} cannot be.")
        if table.may_draw != table.drawable:
            problem = msg("This turn has {most} to draw, so a draw of {count} cannot be.")
        raise Illegal(problem.with_values(most=table.may_draw, count=count))
    return after_draw(table, count)


def _own_draw(view: View, said: Said) -> View:
    if not said.drawn_tiles:
        raise Malformed(msg('Give the tiles that you drew, like "draw 4-0 6-3".'))
    _after_draw(view.table, len(said.drawn_tiles))
    for tile in said.drawn_tiles:
        if view.table.layout.plays_of(view.hand[-1]):
            raise Illegal(msg("{Tile} fits, so the drawing stops there.", tile=view.hand[-1]))
        _check_unseen(view, tile)
        view = View(after_draw(view.table, 1), view.seat, (*view.hand, tile))
    return view


def _own_move(view: View, said: Said) -> View:
    table = view.table
    if isinstance(said.move, Play):
        tile = said.move.tile
        check_in_set(table.rules, tile)
        _check_not_played(table, tile)
        if tile not in view.hand:
            problem = msg("It is your turn, and {tile} is not in your hand.", tile=tile)
            raise Conflict(problem, tile_fix(None, tile))
        _check_fits(table, tile)
    elif fitting := next(filter(table.layout.plays_of, view.hand), None):
        problem = msg("It is your turn, and no pass is allowed while your {tile} fits.")
        if said.move == "draw":
            problem = msg("It is your turn, and no draw is allowed while your {tile} fits.")
        raise Conflict(problem.with_values(tile=fitting), tile_fix(fitting, None))
    move = checked(view, said.move, said.on)
    if isinstance(move, Play):
        return View(after_play(table, move), view.seat, without(view.hand, move.tile))
    return _own_draw(view, said) if move == "draw" else view._replace(table=after_pass(table))


def _other_move(view: View, said: Said) -> Table:
    table = view.table
    move = said.move
    if isinstance(move, Play):
        _check_unseen(view, move.tile)
        top = max(view.hand, key=lead_rank)
        if table.lead_is_forced and lead_rank(top) > lead_rank(move.tile):
            raise Illegal(
                msg('Your {tile} outranks it. For a free lead, add a "leader" line.', tile=top)
            )
        _check_fits(table, move.tile)
        return after_play(table, placed(table, move, said.on))
    if not table.moves:
        raise Illegal(msg("A round begins with a lead."))
    check_miss(table, move)
    if move == "pass":
        return after_pass(table)
    if said.drawn_tiles and said.drawn_count is None:
        raise Malformed(msg('For another seat, give the number of tiles drawn, as in "draw 2".'))
    return _after_draw(table, 1 if said.drawn_count is None else said.drawn_count)


def _why_impossible(seating: Seating, table: Table) -> Illegal:
    """Blame the latest draw or pass that has a part in it."""
    *earlier, last = table.moves
    misses = [
        (number, event) for number, event in enumerate(earlier, 1)
        if not isinstance(event, Played) and event.by != seating.own
    ][::-1]
    for number, event in misses:
        if isinstance(last, Played) and event.by == last.by:
            if lacked := open_numbers(event.tips) & set(last.play.tile):
                problem = msg("{Who} passed on {suit} at move {number}, and cannot hold {tile}.")
                if isinstance(event, Drew):
                    problem = msg("{Who} drew on {suit} at move {number}, and cannot hold {tile}.")
                return Conflict(problem.with_values(
                    who=seating.called(event.by), suit=Suit(min(lacked)), number=number,
                    tile=last.play.tile,
                ), number)
    if not misses:
        return Illegal(msg(
            "No deal of the unseen tiles allows this: {who} must hold a tile that fits.",
            who=seating.called(last.by),
        ))
    return Conflict(plural(
        "No deal of the unseen tiles allows this, with no tile fitting at move {moves}.",
        "No deal of the unseen tiles allows this, with no tile fitting at moves {moves}.",
        len(misses), moves=all_of(sorted([number for number, _ in misses])),
    ), misses[0][0])


def after_move(seating: Seating, view: View, said: Said) -> View:
    """The view once the seat whose turn it is has made the move."""
    from ..players.belief.beliefs import is_possible  # A launch to play has no need of beliefs.

    if view.table.turn == view.seat:
        after = _own_move(view, said)
    else:
        after = view._replace(table=_other_move(view, said))
    if not is_possible(after):
        raise _why_impossible(seating, after.table)
    return after
