"""What every seat knows about a round: the fold of its public events."""

from typing import NamedTuple

from .events import Dealt, Drew, Moved, Passed, Played
from .layout import Layout, Play, lay
from .rules import Rules, granted
from .seats import Scores, Seat, Side, side_of
from .tiles import ALL_TILES, HAND_SIZE


class Table(NamedTuple):
    rules: Rules
    target: int
    dealt: Dealt
    scores: Scores
    turn: Seat
    counts: tuple[int, ...]  # of tiles, by seat
    stock: int  # undealt tiles, whether or not the game draws them
    layout: Layout
    moves: tuple[Moved, ...]

    @property
    def winner(self) -> Side | None:
        """Of the match."""
        best = max(self.scores)
        return self.scores.index(best) if best >= self.target else None

    @property
    def blocked(self) -> bool:
        last = self.moves[-self.rules.seats:]
        return bool(last) and all([type(event) is Passed for event in last])

    @property
    def finished(self) -> bool:
        return 0 in self.counts or max(self.scores) >= self.target or self.blocked

    @property
    def lead_is_forced(self) -> bool:
        return not self.moves and self.dealt.by_top_tile and self.rules.leads_top_tile

    @property
    def may_draw(self) -> bool:
        return self.rules.draws and self.stock > 0

    def need(self, side: Side) -> int:
        return self.target - self.scores[side]

    def missed_by(self, seat: Seat) -> set[int]:
        """The numbers that a seat has drawn or passed on."""
        misses = [one for one in self.moves if one.by == seat and not isinstance(one, Played)]
        return {tip.number for event in misses for tip in event.tips}

    def points_for(self, play: Play) -> int:
        """What the ends would score for the seat to move."""
        return after_play(self, play).scores[side_of(self.turn)] - self.scores[side_of(self.turn)]


def new_table(rules: Rules, target: int, dealt: Dealt, scores: Scores) -> Table:
    counts = (HAND_SIZE,) * rules.seats
    stock = len(ALL_TILES) - sum(counts)
    return Table(rules, target, dealt, scores, dealt.leader, counts, stock, Layout(), ())


def with_points(scores: Scores, side: Side | None, points: int) -> Scores:
    return scores[0] + points * (side == 0), scores[1] + points * (side == 1)


def _counts(table: Table, change: int) -> tuple[int, ...]:
    counts = list(table.counts)
    counts[table.turn] += change
    return tuple(counts)


def after_play(table: Table, play: Play) -> Table:
    rules, target, dealt, scores, seat, counts, stock, before, moves = table
    layout, side = lay(rules, before, play), side_of(seat)
    halves = layout.halves
    points = rules.count_points(sum(halves))
    # The ends and the flat sum for going out stand or fall together.
    for_going_out = rules.going_out.flat * (counts[seat] == 1)
    if not granted(rules.exact, table.need(side), points + for_going_out):
        points = 0
    event = Played(seat, before.tips, play, points, halves, table.lead_is_forced)
    return Table(
        rules, target, dealt, with_points(scores, side, points), (seat + 1) % rules.seats,
        _counts(table, -1), stock, layout, (*moves, event),
    )


def after_draw(table: Table, number: int) -> Table:
    moves = (*table.moves, Drew(table.turn, table.layout.tips, number))
    return table._replace(counts=_counts(table, number), stock=table.stock - number, moves=moves)


def after_pass(table: Table) -> Table:
    moves = (*table.moves, Passed(table.turn, table.layout.tips))
    return table._replace(turn=(table.turn + 1) % table.rules.seats, moves=moves)
