"""One move of any seat, checked as far as the person's own seat can."""

from ..game.ends import open_numbers
from ..game.errors import Illegal, Malformed, listed
from ..game.events import Drew, Played
from ..game.layout import Play
from ..game.seating import Seating
from ..game.table import Table, after_draw, after_pass, after_play
from ..game.tiles import Tile, lead_rank, without
from ..game.view import View, check_in_set, check_miss, checked, placed
from .entries import Conflict, Said


def _numbered_plays(table: Table) -> list[tuple[int, Played]]:
    return [(number, one) for number, one in enumerate(table.moves, 1) if isinstance(one, Played)]


def _check_not_played(table: Table, tile: Tile) -> None:
    for number, event in _numbered_plays(table):
        if event.play.tile == tile:
            raise Conflict(tile, f" is on the table already, from move {number}.", mend=str(number))


def _check_unseen(view: View, tile: Tile) -> None:
    check_in_set(view.table.rules, tile)
    _check_not_played(view.table, tile)
    if tile in view.hand:
        raise Conflict(tile, " is in your hand already.", mend=f"{tile} to ...")


def _check_fits(table: Table, tile: Tile) -> None:
    if table.layout.plays_of(tile):
        return
    plays = _numbered_plays(table)
    latest = {"left": 1, "right": 1, **{one.play.end: number for number, one in plays[1:]}}
    numbers = sorted(set(latest.values()))
    ends = listed([tip.number for tip in table.layout.tips])
    moves = f"move{'s' if numbers[1:] else ''} {listed(numbers)}"
    problem = f" does not fit: the ends are {ends}, from {moves}."
    raise Conflict(tile, problem, mend=str(numbers[-1]))


def _after_draw(table: Table, count: int) -> Table:
    if not 0 < count <= table.may_draw:
        limit = "The stock has" if table.may_draw == table.drawable else "This turn has"
        raise Illegal(f"{limit} {table.may_draw} to draw, so a draw of {count} cannot be.")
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
    table = view.table
    if isinstance(said.move, Play):
        tile = said.move.tile
        check_in_set(table.rules, tile)
        _check_not_played(table, tile)
        if tile not in view.hand:
            problem = "It is your turn, and ", tile, " is not in your hand."
            raise Conflict(*problem, mend=f"... to {tile}")
        _check_fits(table, tile)
    elif fitting := next(filter(table.layout.plays_of, view.hand), None):
        start = f"It is your turn, and no {said.move} is allowed while your "
        raise Conflict(start, fitting, " fits.", mend=f"{fitting} to ...")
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
            raise Illegal("Your ", top, ' outranks it. For a free lead, add a "leader" line.')
        _check_fits(table, move.tile)
        return after_play(table, placed(table, move, said.on))
    if not table.moves:
        raise Illegal("A round begins with a lead.")
    check_miss(table, move)
    if move == "pass":
        return after_pass(table)
    if said.drawn_tiles and said.drawn_count is None:
        raise Malformed('For another seat, give the number of tiles drawn, as in "draw 2".')
    return _after_draw(table, 1 if said.drawn_count is None else said.drawn_count)


def _why_impossible(seating: Seating, table: Table) -> Illegal:
    """Blame the latest draw or pass that has a part in it."""
    *earlier, last = table.moves
    misses = [
        (number, event) for number, event in enumerate(earlier, 1)
        if not isinstance(event, Played) and event.by != seating.own
    ][::-1]
    for number, event in misses:
        did = f"{seating.subject(event.by)} {'drew' if isinstance(event, Drew) else 'passed'}"
        if isinstance(last, Played) and event.by == last.by:
            if lacked := open_numbers(event.tips) & set(last.play.tile):
                problem = f"{did} on {min(lacked)}s at move {number}, and cannot hold "
                return Conflict(problem, last.play.tile, ".", mend=str(number))
    problem = "No deal of the unseen tiles allows this"
    if not misses:
        return Illegal(f"{problem}: {seating.called(last.by)} must hold a tile that fits.")
    numbers = listed(sorted([number for number, _ in misses]))
    moves = f"move{'s' if misses[1:] else ''} {numbers}"
    return Conflict(f"{problem}, with no tile fitting at {moves}.", mend=str(misses[0][0]))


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
