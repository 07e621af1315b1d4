"""One round as the person saw it. It is its opening and its entries, and all else follows."""

from functools import reduce
from typing import NamedTuple

from ..game.errors import Ambiguous, Illegal, Malformed, Refusal
from ..game.events import Dealt, RoundOver
from ..game.house import check_scores
from ..game.layout import Play
from ..game.rules import Scores, Seat, starting_at
from ..game.seating import Seating
from ..game.table import Start, Table, new_table, settled
from ..game.tiles import Tiles, pips
from ..game.view import ROUND_IS_OVER, View, check_hand_size, check_in_set
from ..game.vocabulary import typed_move
from ..words.messages import Text, all_of, in_quotes, msg, sentences
from .entries import Conflict, Entry, Hand, Leader, Pips, Said, Score, Skip
from .moves import after_move


class Opening(NamedTuple):
    seating: Seating
    target: int
    start: Start  # It has no leader where that is not known, or goes by the top tile.
    by_top_tile: bool = False
    needs_score: bool = False  # The round before was given up, so the scores are out of date.


class SeenRound(NamedTuple):
    opening: Opening
    view: View  # Until the leader is known, its table has the person to move.
    entries: tuple[Entry, ...] = ()
    before: tuple[View, ...] = ()  # These are the views before each entry that is a move.
    said: tuple[Said | None, ...] = ()  # These made the table's moves. None is a pass left unsaid.
    scores: Scores = ()  # This is the score before the lead.
    leader: Seat | None = None
    by_top_tile: bool = False  # The lead is taken for the top tile.
    hand: Tiles = ()  # This is the hand as it was dealt.
    drawn: Tiles = ()
    outcome: RoundOver | None = None

    @property
    def table(self) -> Table:
        return self.view.table

    def has(self, kind: type[Entry]) -> bool:
        return any(type(entry) is kind for entry in self.entries)

    @property
    def awaits_pips(self) -> bool:
        return self.table.round_ended and not self.outcome

    @property
    def awaits_score(self) -> bool:
        return self.opening.needs_score and not self.has(Score)


def _before_lead(seen: SeenRound, *, by_top_tile: bool = False) -> SeenRound:
    seating, target, (number, _, _), *_ = seen.opening
    dealt = Dealt(number, seating.own if seen.leader is None else seen.leader, by_top_tile)
    table = new_table(seating.rules, target, dealt, seen.scores)
    return seen._replace(view=View(table, seating.own, seen.hand))


def opened(opening: Opening) -> SeenRound:
    seating, target, (number, scores, leader), by_top_tile, _ = opening
    dealt = Dealt(number, seating.own if leader is None else leader, by_top_tile=False)
    view = View(new_table(seating.rules, target, dealt, scores), seating.own, ())
    return SeenRound(opening, view, scores=scores, leader=leader, by_top_tile=by_top_tile)


def _with_hand(seen: SeenRound, tiles: Tiles) -> SeenRound:
    rules = seen.table.rules
    for at, tile in enumerate(tiles):
        check_in_set(rules, tile)
        if tile in tiles[:at]:
            raise Malformed(msg("{Tile} is there twice.", tile=tile))
    check_hand_size(rules, tiles)
    return seen._replace(hand=tiles)


def _with_score(seen: SeenRound, scores: Scores) -> SeenRound:
    """A game that is joined with points on the board is past its first round and that lead."""
    check_scores(seen.table.rules, scores)
    if seen.opening.start.number == 1 and not seen.has(Leader):
        seen = seen._replace(by_top_tile=not any(scores))
    return seen._replace(scores=starting_at(-seen.view.seat, scores))


def _set_up(seen: SeenRound, entry: Hand | Leader | Score) -> SeenRound:
    if seen.table.moves:
        raise Illegal(msg(
            'That comes before the lead, and this round has begun. "undo" goes back, and "skip" '
            "gives the round up."
        ))
    if isinstance(entry, Hand):
        return _before_lead(_with_hand(seen, entry.tiles))
    if isinstance(entry, Leader):
        return _before_lead(seen._replace(leader=entry.seat, by_top_tile=entry.seat is None))
    return _before_lead(_with_score(seen, entry.scores))


def _with_leader(seen: SeenRound, said: Said) -> SeenRound:
    """A seat that is named leads, whoever was expected."""
    seating = seen.opening.seating
    seat = seen.leader if said.seat is None else said.seat
    if seat is None and isinstance(said.move, Play) and said.move.tile in seen.hand:
        seat = seating.own
    elif seat is None and len(seating.others) == 1:
        seat = seating.others[0]
    elif seat is None:
        example = in_quotes(seating.typed_name(seating.others[-1]), typed_move(said.move))
        raise Illegal(msg("Say who led, like {example}.", example=example))
    return _before_lead(seen._replace(leader=seat), by_top_tile=seen.by_top_tile)


def _with_move(seen: SeenRound, said: Said | None) -> SeenRound:
    view = after_move(seen.opening.seating, seen.view, said or Said("pass"))
    return seen._replace(
        view=view, before=(*seen.before, seen.view),
        said=(*seen.said[:len(view.table.moves) - 1], said),
        drawn=seen.drawn + view.hand[len(seen.view.hand):],
    )


def out_of_turn(seating: Seating, due: Seat, named: Seat) -> Text:
    if seating.is_you(due):
        return msg("The next to move is you, not {named}.", named=seating.called(named))
    if seating.is_you(named):
        return msg("The next to move is {due}, not you.", due=seating.called(due))
    return msg(
        "The next to move is {due}, not {named}.",
        due=seating.called(due), named=seating.called(named),
    )


def _moved(seen: SeenRound, said: Said) -> SeenRound:
    if not seen.hand:
        raise Illegal(msg('Give your hand first, like "deal 6-4 5-5 ...".'))
    if seen.table.finished:
        raise Illegal(ROUND_IS_OVER)
    if not seen.table.moves:
        return _with_move(_with_leader(seen, said), said)
    seating = seen.opening.seating
    last, due = len(seen.table.moves), seen.table.turn
    while said.seat is not None and said.seat != seen.table.turn:
        problem = out_of_turn(seating, due, said.seat)
        if seen.table.may_draw:
            raise Conflict(problem, last)
        try:
            seen = _with_move(seen, None)
        except Refusal:
            who = seating.called(seen.table.turn)
            why = msg("That would need a pass by {who}, who can play.", who=who)
            if seating.is_you(seen.table.turn):
                why = msg("That would need a pass by you, who can play.")
            raise Conflict(sentences(problem, why), last) from None
        if seen.table.finished:
            raise Illegal(problem)
    return _with_move(seen, said)


def _check_pips(seating: Seating, view: View, others: tuple[int, ...]) -> None:
    unseen = sorted([tile.pips for tile in view.unseen])
    names = [seating.called(seat) for seat in seating.others]
    counts = [view.table.counts[seat] for seat in seating.others]
    if len(others) != len(counts):
        raise Malformed(
            msg("Give the pips of {names}, with 0 for a seat that went out.", names=all_of(names))
        )
    together = msg("the others together"), sum(counts), sum(others)
    for name, count, left in *zip(names, counts, others), together:
        least = sum(unseen[:count])
        most = sum(unseen[len(unseen) - count:])
        if not least <= left <= most:
            between = msg("between {least} and {most}", least=least, most=most)
            raise Illegal(msg(
                "The unseen tiles leave {who} {allowed} pips, not {given}.",
                who=name, allowed=least if least == most else between, given=left,
            ))


def _settled(seen: SeenRound, others: tuple[int | None, ...]) -> SeenRound:
    view = seen.view
    hands = [None if count else () for count in starting_at(view.seat, view.table.counts)[1:]]
    table, outcome = settled(
        view.table, starting_at(-view.seat, (pips(view.hand), *others)),
        starting_at(-view.seat, (view.hand, *hands)),
    )
    return seen._replace(view=view._replace(table=table), outcome=outcome)


def _pips_are_needed(view: View) -> bool:
    table = view.table
    rules = table.rules
    if 0 not in table.counts:
        return rules.block != "none"
    return bool(rules.terms.out.theirs) and sum(table.counts) > len(view.hand)


def _applied(seen: SeenRound, entry: Entry) -> SeenRound:
    if isinstance(entry, Pips):
        if not seen.awaits_pips:
            raise Illegal(msg(
                'Pips are counted when a round is over, and this one is not. "undo" takes back '
                "those of the last."
            ))
        _check_pips(seen.opening.seating, seen.view, entry.pips)
        seen = _settled(seen, entry.pips)
    elif isinstance(entry, Said):
        seen = _moved(seen, entry)
        if seen.awaits_pips and not _pips_are_needed(seen.view):
            held = [seen.table.counts[seat] for seat in seen.opening.seating.others]
            seen = _settled(seen, tuple([None if count else 0 for count in held]))
    elif not isinstance(entry, Skip):
        seen = _set_up(seen, entry)
    return seen._replace(entries=(*seen.entries, entry))


def _applied_to_a_free_lead(seen: SeenRound, entry: Entry) -> SeenRound:
    return _applied(seen._replace(by_top_tile=False), entry)


def entered(seen: SeenRound, entry: Entry) -> SeenRound:
    """A lead is taken for the top tile until an entry contradicts that, and is then a free one."""
    try:
        return _applied(seen, entry)
    except Ambiguous:
        raise
    except Refusal:
        entries = *seen.entries, entry
        moves = [one for one in entries if isinstance(one, Said)]
        if not (seen.by_top_tile and moves) or moves[0].must_be_top:
            raise
    return reduce(_applied_to_a_free_lead, entries, opened(seen.opening))
