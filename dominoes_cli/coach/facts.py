"""What is true of a play, in the terms that players use. None of it is an estimate."""

from collections import Counter
from typing import NamedTuple

from ..game.ends import open_numbers
from ..game.layout import Play
from ..game.rules import Seat
from ..game.table import after_play
from ..game.tiles import Tile, Tiles, pips, without
from ..game.view import View
from ..players.conventions import opponents, partners_numbers


class Facts(NamedTuple):
    finishes: bool  # The play goes out or wins the match, so the ends no longer matter.
    scores: int
    pips: int  # These stay in the hand.
    variety: int  # The hand keeps so many different numbers.
    followers: int = 0  # So many of the tiles kept fit the new ends.
    closes: bool = False  # No tile off the table fits.
    takes_stock: bool = False  # No unseen tile fits, and there are tiles to draw.
    squares: int | None = None  # The play makes every end show this number.
    lays_double: bool = False
    strands: Tile | None = None  # This unseen double can no longer be played.
    controls: frozenset[int] = frozenset()  # These numbers are open, and all the rest are yours.
    keeps_last: frozenset[int] = frozenset()  # You keep the one tile left of each of these.
    partners: frozenset[int] = frozenset()  # These open numbers are the partner's.
    passed_on: frozenset[tuple[int, Seat]] = frozenset()  # An opponent missed each open number.


def _numbers(tiles: Tiles) -> Counter[int]:
    return Counter([number for tile in tiles for number in set(tile)])


def facts_of(view: View, play: Play) -> Facts:
    table, kept, unseen = view.table, without(view.hand, play.tile), view.unseen
    after, own, hidden = after_play(table, play), _numbers(kept), _numbers(unseen)
    facts = Facts(after.finished, sum(after.scores) - sum(table.scores), pips(kept), len(own))
    if facts.finishes:
        return facts
    ends = open_numbers(after.layout.tips)
    is_unanswerable = not ends & hidden.keys()
    makes_alike = len(ends) == 1 and len(open_numbers(table.layout.tips)) > 1
    stranded = [
        Tile(number, number) for number in play.tile
        if Tile(number, number) in unseen and hidden[number] + own[number] == 1
        and number not in ends
    ]
    return facts._replace(
        followers=sum([bool(ends & set(tile)) for tile in kept]),
        closes=is_unanswerable and not ends & own.keys(),
        takes_stock=is_unanswerable and table.drawable > 0,
        squares=min(ends) if makes_alike else None,
        lays_double=play.tile.is_double,
        strands=stranded[0] if stranded else None,
        controls=frozenset(ends & own.keys() - hidden.keys()),
        keeps_last=frozenset([n for n in own.keys() - hidden.keys() if own[n] == 1]),
        partners=frozenset(ends & partners_numbers(view)),
        passed_on=frozenset(
            [(number, seat) for seat in opponents(view) for number in ends & table.missed_by(seat)]
        ),
    )
