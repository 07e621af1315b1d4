"""What every seat knows about a round, and how each move changes it."""

from typing import NamedTuple

from .events import Dealt, Drew, Moved, Passed, Played, RoundOver, Working
from .layout import Layout, Play, lay
from .rules import Rules, Scores, Seat, Side, starting_at
from .settlement import (
    NOBODY, Ending, LastPlay, Needs, Settlement, bonus_for, granted, is_tied, paid, salida_for,
    settle, shutout_for, side_pips,
)
from .tiles import Tiles


class Start(NamedTuple):
    """What passes from one round to the next."""

    number: int
    scores: Scores
    leader: Seat | None = None  # This seat leads any tile.


class Table(NamedTuple):
    rules: Rules
    target: int
    dealt: Dealt
    scores: Scores
    turn: Seat
    counts: tuple[int, ...]  # Each seat holds so many tiles.
    stock: int  # This counts the undealt tiles, whether or not they may be drawn.
    passes: int  # So many seats in a row have passed with nothing left to draw.
    layout: Layout
    moves: tuple[Moved, ...]

    @property
    def winner(self) -> Side | None:
        """The side that has won the match."""
        best = max(self.scores)
        return self.scores.index(best) if best >= self.target else None

    @property
    def round_ended(self) -> bool:
        """Whether a seat has gone out or the round is blocked."""
        return 0 in self.counts or self.passes == self.rules.players

    @property
    def finished(self) -> bool:
        """Whether no move is left, because the round has ended or the match is won."""
        return self.round_ended or max(self.scores) >= self.target

    @property
    def lead_is_forced(self) -> bool:
        return not self.moves and self.dealt.by_top_tile and self.rules.leads_top_tile

    @property
    def drawable(self) -> int:
        """So many tiles of the stock can still be drawn in this round."""
        return max(self.stock - self.rules.reserve, 0)

    @property
    def may_draw(self) -> int:
        """The seat to move may draw so many more before it must pass."""
        last = self.moves[-1] if self.moves else None
        drawn = last.count_drawn if isinstance(last, Drew) else 0
        return min(self.drawable, self.rules.draws - drawn)

    def needs_from(self, seat: Seat) -> Needs:
        """The points that each side is short of the target, starting with that seat's side."""
        return starting_at(seat, tuple([self.target - score for score in self.scores]))

    def missed_by(self, seat: Seat) -> set[int]:
        """The numbers that a seat has drawn or passed on."""
        misses = [one for one in self.moves if one.by == seat and not isinstance(one, Played)]
        return {tip.number for event in misses for tip in event.tips}

    def opened_by(self, seat: Seat) -> set[int]:
        """The numbers that a seat's plays have put at an end."""
        opened: set[int] = set()
        for event in self.moves:
            if isinstance(event, Played) and event.by == seat:
                tile, tips = event.play.tile, event.tips
                opened |= {tile.pips - tips[event.play.place].number} if tips else set(tile)
        return opened

    def points_for(self, play: Play) -> int:
        """What a play would score at once for the seat to move."""
        return sum(after_play(self, play).scores) - sum(self.scores)


def start_after(table: Table, outcome: RoundOver | None) -> Start:
    return Start(table.dealt.round + 1, table.scores, outcome.next_leader if outcome else None)


def new_table(rules: Rules, target: int, dealt: Dealt, scores: Scores) -> Table:
    counts = (rules.tiles,) * rules.players
    return Table(rules, target, dealt, scores, dealt.leader, counts, rules.undealt, 0, Layout(), ())


def _plus(values: tuple[int, ...], at: int, amount: int) -> tuple[int, ...]:
    return (*values[:at], values[at] + amount, *values[at + 1:])


def after_play(table: Table, play: Play) -> Table:
    rules, target, dealt, scores, seat, counts, stock, passes, before, moves = table
    terms = rules.terms
    side = rules.side_of(seat)
    layout = lay(rules, before, play)
    halves = layout.halves
    shutout = shutout_for(terms, passes)
    salida = salida_for(terms, passes, len(before.line), seat - dealt.leader)
    earned = rules.count_points(sum(halves)) + shutout + salida
    points = granted(terms, target, target - scores[side], earned)
    forced = table.lead_is_forced
    event = Played(seat, before.tips, play, points, earned, halves, forced, shutout, salida)
    if counts[seat] == 1:
        # The pips are not known yet, but what going out pays without them may void the play.
        ending = Ending((0,) * rules.players, 0, went_out=True, play=event.as_last_play)
        points = settle(terms, target, table.needs_from(seat), ending).for_play
        event = event._replace(points=points)
    return Table(
        rules, target, dealt, _plus(scores, side, points), (seat + 1) % rules.players,
        _plus(counts, seat, -1), stock, 0, layout, (*moves, event),
    )


def after_draw(table: Table, count: int) -> Table:
    """Draws that come one after another are one run."""
    moves = table.moves
    run = count
    if isinstance(last := moves[-1], Drew):
        moves = moves[:-1]
        run += last.count_drawn
    return table._replace(
        counts=_plus(table.counts, table.turn, count), stock=table.stock - count,
        moves=(*moves, Drew(table.turn, table.layout.tips, run)),
    )


def after_pass(table: Table) -> Table:
    """A pass does not count towards a block while there are tiles to draw."""
    return table._replace(
        turn=(table.turn + 1) % table.rules.players,
        passes=0 if table.drawable else table.passes + 1,
        moves=(*table.moves, Passed(table.turn, table.layout.tips)),
    )


def _working(rules: Rules, ending: Ending, result: Settlement) -> Working:
    terms = rules.terms
    payout = terms.out if ending.went_out else terms.block
    own, theirs = side_pips(terms, ending.pips, result.winner)
    bonus = bonus_for(terms, ending.play)
    return Working(
        payout, paid(payout._replace(nearest=1), own, theirs), result.due - bonus, bonus,
        is_tied(terms, ending),
    )


def settled(
    table: Table, pips: tuple[int | None, ...], hands: tuple[Tiles | None, ...]
) -> tuple[Table, RoundOver]:
    """Score a round that has ended, once the pips that each seat is left with are known."""
    rules = table.rules
    last = next(event for event in reversed(table.moves) if isinstance(event, Played))
    went_out = last is table.moves[-1]
    if went_out:
        # The last play's points are taken back, because they stand or fall with the round's.
        table = table._replace(scores=_plus(table.scores, rules.side_of(last.by), -last.points))
    ending = Ending(
        pips=starting_at(last.by, tuple([left or 0 for left in pips])),
        leader=(table.dealt.leader - last.by) % rules.players,
        went_out=went_out,
        play=last.as_last_play if went_out else LastPlay(0, is_capicua=False),
    )
    result = settle(rules.terms, table.target, table.needs_from(last.by), ending)
    scores = tuple([table.target - need for need in starting_at(-last.by, result.needs)])
    table = table._replace(scores=scores)
    if went_out:
        table = table._replace(moves=(*table.moves[:-1], last._replace(points=result.for_play)))
    leader = result.next_leader
    return table, RoundOver(
        reason="out" if went_out else "blocked",
        last=last.by,
        winner=None if result.winner == NOBODY else rules.side_of(last.by + result.winner),
        points=result.for_round,
        working=_working(rules, ending, result),
        is_wiped=result.for_round > 0 and not any(scores),
        next_leader=None if leader == NOBODY else (last.by + leader) % rules.players,
        pips=pips, hands=hands, layout=table.layout,
    )
