"""Short reasons for a play. Each states a fact of the position, as the player sees it."""

from collections.abc import Iterator, Sequence
from math import fsum

from ..game.errors import listed
from ..game.rules import Play, counts_twice, ends_are_alike, lay, open_numbers
from ..game.tiles import NUMBERS
from ..game.view import View
from ..players.masks import DOUBLES, SUITS, mask_of, members, option_of, table_for
from ..players.position import Position, shown_voids

ROOM = 56  # what is left of a row of 80 beside the move and its chance
RESULTS = "scores", "goes out"
DRAWBACKS = "risks", "gives up", "leaves ends"
FEW = 4
UNLIKELY = 0.4  # the expected number of fitting tiles, which bounds the chance of any


def _plural(numbers: Sequence[int], joiner: str = "and") -> str:
    return listed([f"{number}s" for number in numbers], joiner)


def _about_the_answer(position: Position, play: Play) -> Iterator[str]:
    view, belief = position.view, position.belief
    table, ends = table_for(view.mode), option_of(view.mode, view.line, play).ends
    numbers = open_numbers(lay(view.line, play))
    voids = shown_voids(view.history, 1 - view.seat)
    lacked = [number for number in numbers if voids >> number & 1]
    expected = fsum(belief.chances[tile] for tile in members(table.fits[ends]))
    stuck = "draw" if view.stock_size else "pass"
    if not belief.unseen & table.fits[ends]:
        yield "no unseen tile fits after it"
    elif expected == 0:
        yield f"the computer has no {_plural(numbers, 'or')}, so it must {stuck}"
    elif expected < UNLIKELY:
        yield f"the computer will probably have to {stuck}"
    else:
        if lacked:
            yield f"the computer has shown it has no {_plural(lacked)}"
        may_go_out = view.other_count == 1
        if view.mode == "fives" and not (may_go_out or table.best_points(belief.unseen, ends)):
            yield "the reply cannot score"
        if (out := (belief.unseen & table.fits[ends]).bit_count()) <= FEW:
            yield f"only {out} unseen {'tile fits' if out == 1 else 'tiles fit'} after it"


def _about_the_hand(position: Position, play: Play) -> Iterator[str]:
    view, tile = position.view, play.tile
    kept = position.hand ^ mask_of([tile])
    numbers = open_numbers(lay(view.line, play))
    for number in numbers:
        if kept & SUITS[number] and not position.belief.unseen & SUITS[number]:
            yield f"only you can play on the {number}"
    if tile.is_double and kept & DOUBLES and tile == max(t for t in view.hand if t.is_double):
        yield "sheds your heaviest double"
    elif tile.is_double:
        yield "sheds a double"
    followers = (kept & (SUITS[numbers[0]] | SUITS[numbers[-1]])).bit_count()
    if followers == 0:
        yield "leaves ends that you cannot follow"
    else:
        yield f"{followers} of your tiles {'fits' if followers == 1 else 'fit'} after it"
    if all(tile.pips > other.pips for other in view.hand if other != tile) and not tile.is_double:
        yield "sheds your heaviest tile"
    lost = [number for number in NUMBERS if number in tile and not kept & SUITS[number]]
    yield f"gives up your last {listed(lost)}" if lost else "keeps all your numbers"


def _risk(position: Position, play: Play) -> Iterator[str]:
    view = position.view
    scoring = table_for(view.mode).scoring[option_of(view.mode, view.line, play).ends]
    for points, tiles in scoring:
        if points >= 10 and any(position.belief.chances[tile] > 0.25 for tile in members(tiles)):
            yield f"risks a reply of {points}"
            return


def _about_the_double(view: View, play: Play) -> Iterator[str]:
    """Where both ends show one number, a double is all that tells them apart."""
    mode, line = view.mode, view.line
    if play.end and len(open_numbers(line)) == 1 and not ends_are_alike(mode, line):
        covers = counts_twice(mode, line, play.end)
        yield "covers the double" if covers else "leaves the double open"


def facts(position: Position, play: Play) -> Iterator[str]:
    """The most telling first. There is always at least one."""
    view = position.view
    points = option_of(view.mode, view.line, play).points
    if points >= view.needs[0]:
        yield f"scores {points} and wins the match"
        return
    if points:
        yield f"scores {points}"
    if len(view.hand) == 1:
        yield "goes out"
        return
    yield from _about_the_answer(position, play)
    yield from _risk(position, play)
    yield from _about_the_double(view, play)
    yield from _about_the_hand(position, play)


def _fitted(ranked: list[str]) -> str:
    """The first fact, and the second if there is room."""
    both = "; ".join(ranked[:2])
    return both if len(both) <= ROOM else ranked[0]


def reasons(position: Position, plays: Sequence[Play]) -> list[str]:
    """For plays given best first: what sets each apart, and for the best, what is good in it."""
    known = [list(facts(position, play)) for play in plays]
    shared = set.intersection(*map(set, known))

    def put_last(fact: str, is_best: bool) -> tuple[bool, bool]:
        is_dull = fact in shared and not fact.startswith(RESULTS)
        return is_best and fact.startswith(DRAWBACKS), is_dull

    return [
        _fitted(sorted(found, key=lambda fact: put_last(fact, place == 0)))
        for place, found in enumerate(known)
    ]
