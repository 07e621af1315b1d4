"""One round as the person saw it. It is its opening and its entries, and all else follows."""

from functools import reduce
from typing import NamedTuple

from ..game.errors import Ambiguous, Illegal, Malformed, Refusal, listed
from ..game.events import Dealt, RoundOver
from ..game.layout import Play
from ..game.rules import Rules, Scores, Seat
from ..game.settings import PERSON
from ..game.table import Table, new_table, settled
from ..game.tiles import Tiles, pips
from ..game.view import View, check_in_set
from .entries import Entry, Hand, Leader, Pips, Said, Score
from .moves import after_move


class Opening(NamedTuple):
    rules: Rules
    target: int
    number: int
    scores: Scores
    leader: Seat | None = None  # The rules give this seat the lead, if that is known.
    by_top_tile: bool = False


class SeenRound(NamedTuple):
    opening: Opening
    view: View  # Until the leader is known, its table has the person to move.
    entries: tuple[Entry, ...] = ()
    before: tuple[View, ...] = ()  # These are the views before each entry that is a move.
    scores: Scores = ()  # This is the score before the lead.
    leader: Seat | None = None
    hand: Tiles = ()  # This is the hand as it was dealt.
    drawn: Tiles = ()
    outcome: RoundOver | None = None

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def awaits_pips(self) -> bool:
        return self.table.round_ended and not self.outcome


def _before_lead(seen: SeenRound, by_top_tile: bool = False) -> SeenRound:
    rules, target, number, *_ = seen.opening
    dealt = Dealt(number, PERSON if seen.leader is None else seen.leader, by_top_tile)
    return seen._replace(view=View(new_table(rules, target, dealt, seen.scores), PERSON, seen.hand))


def opened(opening: Opening) -> SeenRound:
    rules, target, number, scores, leader, _ = opening
    dealt = Dealt(number, PERSON if leader is None else leader, False)
    view = View(new_table(rules, target, dealt, scores), PERSON, ())
    return SeenRound(opening, view, scores=scores, leader=leader)


def _with_hand(seen: SeenRound, tiles: Tiles) -> SeenRound:
    rules = seen.opening.rules
    for at, tile in enumerate(tiles):
        check_in_set(rules, tile)
        if tile in tiles[:at]:
            raise Malformed(tile, " is there twice.")
    if len(tiles) != rules.tiles:
        raise Malformed(f"A hand has {rules.tiles} tiles, but this has {len(tiles)}.")
    return seen._replace(hand=tiles)


def _set_up(seen: SeenRound, entry: Hand | Leader | Score) -> SeenRound:
    if seen.table.moves:
        raise Illegal('That comes before the lead, and this round has begun. "undo" goes back.')
    if isinstance(entry, Hand):
        return _before_lead(_with_hand(seen, entry.tiles))
    if isinstance(entry, Leader):
        return _before_lead(seen._replace(leader=entry.seat))
    return _before_lead(seen._replace(scores=entry.scores))


def _with_leader(seen: SeenRound, said: Said) -> SeenRound:
    """A seat that is named leads, whoever was expected."""
    rules, seat = seen.opening.rules, seen.leader if said.seat is None else said.seat
    if seat is None and isinstance(said.move, Play) and said.move.tile in seen.hand:
        seat = PERSON
    elif seat is None and rules.players == 2:
        seat = PERSON + 1
    elif seat is None:
        raise Illegal(f'Say who led, like "{rules.seat_names[-1]} {said.move}".')
    return _before_lead(
        seen._replace(leader=seat), seen.opening.by_top_tile and seen.leader is None
    )


def _with_move(seen: SeenRound, said: Said) -> SeenRound:
    view = after_move(seen.view, said)
    drawn = seen.drawn + view.hand[len(seen.view.hand):]
    return seen._replace(view=view, before=(*seen.before, seen.view), drawn=drawn)


def _moved(seen: SeenRound, said: Said) -> SeenRound:
    if not seen.hand:
        raise Illegal('Give your hand first, like "deal 6-4 5-5 ...".')
    if seen.table.finished:
        raise Illegal("The round is over.")
    if not seen.table.moves:
        return _with_move(_with_leader(seen, said), said)
    called = seen.opening.rules.called
    while said.seat not in (None, turn := seen.table.turn):
        problem = Illegal(f"The next to move is {called(turn)}, not {called(said.seat or PERSON)}.")
        if not said.may_skip or seen.table.drawable:
            raise problem
        try:
            seen = _with_move(seen, Said("pass"))
        except Refusal:
            raise Illegal(*problem.args, " That seat cannot have passed.") from None
        if seen.table.finished:
            raise problem
    return _with_move(seen, said)


def _check_pips(view: View, others: tuple[int, ...]) -> None:
    table, unseen = view.table, sorted([tile.pips for tile in view.unseen])
    names, counts = table.rules.seat_names[1:], table.counts[1:]
    if len(others) != len(counts):
        raise Malformed(f"Give the pips of {listed(names)}, with 0 for a seat that went out.")
    for name, count, left in *zip(names, counts, others), ("the others", sum(counts), sum(others)):
        least, most = sum(unseen[:count]), sum(unseen[len(unseen) - count:])
        if not least <= left <= most:
            allowed = str(least) if least == most else f"from {least} to {most}"
            raise Illegal(f"The pips of {name} must come to {allowed}, not {left}.")


def _settled(seen: SeenRound, others: tuple[int | None, ...]) -> SeenRound:
    view = seen.view
    hands = view.hand, *[None if count else () for count in view.table.counts[1:]]
    table, outcome = settled(view.table, (pips(view.hand), *others), hands)
    return seen._replace(view=view._replace(table=table), outcome=outcome)


def _pips_are_needed(table: Table) -> bool:
    terms = table.rules.terms
    if 0 in table.counts:
        return bool(terms.out.theirs) and any(table.counts[1:])
    return table.rules.block != "none"


def _applied(seen: SeenRound, entry: Entry) -> SeenRound:
    if isinstance(entry, Pips):
        if not seen.awaits_pips:
            raise Illegal("Pips are counted when a round is over, and this one is not.")
        _check_pips(seen.view, entry.pips)
        seen = _settled(seen, entry.pips)
    elif isinstance(entry, Said):
        seen = _moved(seen, entry)
        if seen.awaits_pips and not _pips_are_needed(seen.table):
            seen = _settled(seen, tuple([None if held else 0 for held in seen.table.counts[1:]]))
    else:
        seen = _set_up(seen, entry)
    return seen._replace(entries=(*seen.entries, entry))


def entered(seen: SeenRound, entry: Entry) -> SeenRound:
    """A lead is taken for the top tile until an entry contradicts that, and is then a free one."""
    try:
        return _applied(seen, entry)
    except Ambiguous:
        raise
    except Refusal as refusal:
        moves = [one for one in (*seen.entries, entry) if isinstance(one, Said)]
        was_assumed = seen.table.dealt.by_top_tile or not seen.table.moves
        if not (seen.opening.by_top_tile and was_assumed and moves) or moves[0].must_be_top:
            raise
        try:
            free = opened(seen.opening._replace(by_top_tile=False))
            return reduce(_applied, (*seen.entries, entry), free)._replace(opening=seen.opening)
        except Ambiguous:
            raise
        except Refusal as without_the_assumption:
            raise without_the_assumption from refusal


def replayed(opening: Opening, entries: tuple[Entry, ...]) -> SeenRound:
    return reduce(entered, entries, opened(opening))
