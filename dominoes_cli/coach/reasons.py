"""Why one play is better than another: the rules of thumb that tell them apart, by their weight."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from ..game.ends import open_numbers
from ..game.events import Played
from ..game.layout import Play, lay
from ..game.view import View
from ..players.conventions import opponents
from ..players.fast.lookup import round_points
from .signs import FAULTS, Fact, Sign, Theme
from .worth import Facts, facts_by_play

# Two plays may both have such a fact, and are then told apart by a count that differs by so much.
COMPARED = {
    Sign.SCORES: 1, Sign.SCORES_NEXT: 1, Sign.BIG_REPLY: 1, Sign.MANY_REPLIES: 1, Sign.FEW_FIT: 1,
    Sign.FEW_GO_OUT: 1, Sign.PARTNER_GOES_OUT: 1, Sign.OWN_FIT: 1, Sign.SHEDS: 3,
}
ENDS_ROUND = {Sign.WINS, Sign.CLOSES_AHEAD, Sign.CLOSES_BEHIND}
STILL_COUNT = {*ENDS_ROUND, Sign.SCORES}  # Beside a play that ends the round, nothing else does.
# Among the rules that favour a play, these tilt which is told. That few tiles fit is true so often
# that another rule teaches more, while a pass is what a player at a table would point to first.
# So is taking the stock, and nothing compares with winning.
EMPHASIS = {
    Sign.FEW_FIT: 0.6, Sign.PARTNERS_NUMBER: 2, Sign.NEXT_PASSED: 4, Sign.PARTNER_PASSED: 4,
    Sign.TAKES_STOCK: 4, Sign.WINS: 100,
}
LEAST_SIZE = 0.01  # A rule that is worth less than this share of a round is not worth a sentence.
# A rule explains nothing if one for the other play weighs over so many times as much. Without this
# limit, some reason could be found for nearly any move.
OUTWEIGHED = 2


class Edge(NamedTuple):
    """A fact of one play that sets it apart from a rival."""

    play: Play
    rival: Play
    fact: Fact
    beside: Fact | None  # The rival has this fact of the same kind.
    size: float

    @property
    def favours(self) -> Play:
        return self.rival if self.fact.sign in FAULTS else self.play


def _telling(edge: Edge) -> float:
    return edge.size * EMPHASIS.get(edge.fact.sign, 1)


def _is_far_fetched(view: View, fact: Fact) -> bool:
    """Nobody takes a seat to be long in a number that has run out, or that both sides play."""
    if fact.sign not in (Sign.THEIR_NUMBER, Sign.PARTNERS_NUMBER):
        return False
    table, number = view.table, fact.numbers[0]
    if fact.counts == (1,) or not table.rules.teams:
        return fact.counts == (1,)
    rivals = opponents(view) if fact.sign is Sign.PARTNERS_NUMBER else [view.seat_after(2)]
    if any(number in table.opened_by(seat) for seat in rivals):
        return True
    # One opponent must cover the number before it can be opened again, so that shows nothing.
    players = {one.by for one in table.moves if type(one) is Played and number in one.play.tile}
    return len(players.intersection(rivals)) > 1


class Reason(NamedTuple):
    better: Play
    worse: Play
    edges: tuple[Edge, ...]  # The heaviest comes first. They do not depend on which play is better.

    def heaviest_for(self, play: Play) -> Edge | None:
        return next((edge for edge in self.edges if edge.favours == play), None)

    @property
    def explaining(self) -> list[Edge]:
        """The edges that speak for the better play, the most telling first, unless outweighed."""
        pros = [edge for edge in self.edges if edge.favours == self.better]
        if pros and pros[0].size * OUTWEIGHED < self.edges[0].size:
            return []
        return sorted(pros, key=lambda edge: -_telling(edge))

    @property
    def told(self) -> Edge | None:
        """The one rule of thumb that is given as the reason, if any explains it."""
        return next(iter(self.explaining), None)

    @property
    def theme(self) -> Theme | None:
        """What a player who chose the worse play should work on."""
        return told.fact.theme if (told := self.told) else None


def _sets_apart(fact: Fact, rival: Play, alike: list[Fact]) -> bool:
    """The same thing, said of another number, is as true of the rival."""
    if fact.sign is Sign.LONG_SUIT:
        return all(one.counts < fact.counts for one in alike)
    # A place for a double is no merit beside the play that lays it.
    return not alike and not (fact.sign is Sign.OPENS_OWN_DOUBLE and rival.tile in fact.tiles)


def _edges(play: Play, rival: Play, own: Facts, other: Facts) -> Iterator[Edge]:
    for sign in dict.fromkeys([fact.sign for fact in own]):
        mine, theirs = ([one for one in facts if one.sign is sign] for facts in (own, other))
        size = fsum([abs(one.worth) for one in mine]) - fsum([abs(one.worth) for one in theirs])
        if sign in COMPARED and theirs:
            if abs(mine[0].counts[0] - theirs[0].counts[0]) >= COMPARED[sign]:
                yield Edge(play, rival, mine[0], theirs[0], size)
        elif fact := next((one for one in mine if _sets_apart(one, rival, theirs)), None):
            yield Edge(play, rival, fact, None, size)


def _is_shared(view: View, edge: Edge) -> bool:
    """A long suit is no reason if the rival leaves that number open too."""
    ends = open_numbers(lay(view.table.rules, view.table.layout, edge.rival).tips)
    return edge.fact.sign is Sign.LONG_SUIT and ends.issuperset(edge.fact.numbers)


def reason_for(view: View, better: Play, worse: Play, *, is_close: bool = False) -> Reason:
    """Between plays that are about as good, even a slight difference is worth telling."""
    facts = facts_by_play(view)
    good, bad = facts[better], facts[worse]
    edges = [*_edges(better, worse, good, bad), *_edges(worse, better, bad, good)]
    edges = [one for one in edges if not (_is_far_fetched(view, one.fact) or _is_shared(view, one))]
    if any(fact.sign in ENDS_ROUND for fact in good + bad):
        edges = [edge for edge in edges if edge.fact.sign in STILL_COUNT]
    elif not is_close:
        edges = [edge for edge in edges if edge.size >= LEAST_SIZE * round_points(view.table.rules)]
    edges = [edge for edge in edges if edge.size > 0]
    edges.sort(key=lambda edge: (-edge.size, edge.fact.sign.value))
    return Reason(better, worse, tuple(edges))
