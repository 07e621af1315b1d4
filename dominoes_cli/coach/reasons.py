"""Why one play is better than another: the facts that they do not share, by their weight."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from ..game.layout import Play
from ..game.view import View
from .signs import FAULTS, Fact, Sign, Theme
from .worth import Facts, facts_by_play, total_worth

# A fact is told only if it weighs these shares of the heaviest one for the better play.
SECOND_REASON = 0.3
OBJECTION = 0.4
# These change the whole round, for better or worse, so they are told even in an exception.
DRASTIC: tuple[Theme, ...] = "closes", "takes-stock"
# The count of such a fact means little alone, so it is told of the play that it favours, beside
# the other play's.
RELATIVE = Sign.OPEN_TO, Sign.SUITS_OPPONENT, Sign.SUITS_PARTNER


class Edge(NamedTuple):
    """A fact of one play that sets it apart from another."""

    play: Play
    fact: Fact
    size: float  # It puts that play so many points ahead, or behind if this is negative.
    beside: Fact | None  # The other play has this fact of the same kind.


class Reason(NamedTuple):
    better: Play
    worse: Play
    pros: tuple[Edge, ...]  # These speak for the better play. The heaviest comes first.
    cons: tuple[Edge, ...]
    is_exception: bool  # Taken together, the facts favour the worse play.

    @property
    def _drastic(self) -> list[Edge]:
        return [edge for edge in self.cons + self.pros if edge.fact.theme in DRASTIC]

    def told(self, wanted: Theme | None = None) -> list[Edge]:
        """The few edges that a short reason has room for, the most telling first."""
        if self.is_exception:
            return list(dict.fromkeys([*self._drastic[:1], *self.cons[:1]]))
        first = next((one for one in self.pros if one.fact.theme == wanted), self.pros[0])
        heaviest = abs(self.pros[0].size)
        objections = [one for one in self.cons[:1] if abs(one.size) >= OBJECTION * heaviest]
        seconds = [
            one for one in self.pros
            if one.fact.theme != first.fact.theme and abs(one.size) >= SECOND_REASON * heaviest
        ]
        return [first, *objections, *seconds[:1]]

    @property
    def theme(self) -> Theme | None:
        """What a player who chose the worse play should work on."""
        edges = self._drastic if self.is_exception else self.pros
        return edges[0].fact.theme if edges else None


def _shows(fact: Fact, beside: Fact | None, size: float) -> bool:
    """Whether the fact, as it is told, points the way that its weight does."""
    if fact.sign in RELATIVE and beside:
        more = fact.counts[0] - beside.counts[0]
        return size > 0 and (more < 0 if fact.sign in FAULTS else more > 0)
    if beside and fact.chance is not None and beside.chance is not None:
        if round(fact.chance, 2) <= round(beside.chance, 2) and fact.counts <= beside.counts:
            return False
    return size < 0 if fact.sign in FAULTS else size > 0


def _edges(play: Play, own: Facts, other: Facts) -> Iterator[Edge]:
    shared = {fact.claim for fact in other}
    for sign in dict.fromkeys([fact.sign for fact in own]):
        mine, theirs = ([one for one in facts if one.sign is sign] for facts in (own, other))
        size = fsum([fact.worth for fact in mine]) - fsum([fact.worth for fact in theirs])
        fact = next((one for one in mine if one.claim not in shared), None)
        beside = next((one for one in theirs if fact and one.seat == fact.seat), None)
        if fact and _shows(fact, beside, size):
            yield Edge(play, fact, size, beside)


def reason_for(view: View, better: Play, worse: Play) -> Reason:
    facts = facts_by_play(view)
    good = facts[better]
    bad = facts[worse]
    edges = [*_edges(better, good, bad), *_edges(worse, bad, good)]
    edges.sort(key=lambda edge: -abs(edge.size))
    pros = tuple([edge for edge in edges if (edge.size > 0) == (edge.play == better)])
    cons = tuple([edge for edge in edges if edge not in pros])
    return Reason(better, worse, pros, cons, not pros or total_worth(good) <= total_worth(bad))


def closing(view: View, play: Play) -> Fact | None:
    return next((fact for fact in facts_by_play(view)[play] if fact.theme == "closes"), None)
