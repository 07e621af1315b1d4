"""What every seat knows about a round, and how each move changes it."""

from typing import NamedTuple

from .events import Dealt, Drew, Moved, Passed, Played, RoundOver
from .layout import Layout, Play, lay
from .rules import Rules, Scores, Seat, Side, starting_at
from .settlement import NOBODY, LastPlay, bonus_for, earned_by_play, granted, next_leader, settle
from .tiles import Tiles


class Table(NamedTuple):
    rules: Rules
    target: int
    dealt: Dealt
    scores: Scores
    turn: Seat
    counts: tuple[int, ...]  # Each seat holds so many tiles.
    stock: int  # This counts the undealt tiles, whether or not they may be drawn.
    passes: int  # So many seats have passed since the last play.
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
        return max(self.stock - self.rules.reserve, 0)

    def needs_from(self, seat: Seat) -> tuple[int, ...]:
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


def new_table(rules: Rules, target: int, dealt: Dealt, scores: Scores) -> Table:
    counts = (rules.tiles,) * rules.players
    return Table(rules, target, dealt, scores, dealt.leader, counts, rules.undealt, 0, Layout(), ())


def _plus(values: tuple[int, ...], at: int, amount: int) -> tuple[int, ...]:
    return (*values[:at], values[at] + amount, *values[at + 1:])


def after_play(table: Table, play: Play) -> Table:
    rules, target, dealt, scores, seat, counts, stock, passes, before, moves = table
    terms, side, layout = rules.terms, rules.side_of(seat), lay(rules, before, play)
    halves = layout.halves
    earned = earned_by_play(terms, rules.count_points(sum(halves)), passes)
    points = granted(rules.exact, target - scores[side], earned)
    event = Played(seat, before.tips, play, points, earned, halves, table.lead_is_forced)
    if counts[seat] == 1:
        # The pips are not known yet, but what going out pays without them may void the play.
        no_pips, needs = (0,) * rules.players, table.needs_from(seat)
        points = settle(terms, no_pips, needs, True, event.as_last_play).for_play
        event = event._replace(points=points)
    return Table(
        rules, target, dealt, _plus(scores, side, points), (seat + 1) % rules.players,
        _plus(counts, seat, -1), stock, 0, layout, (*moves, event),
    )


def after_draw(table: Table, count: int) -> Table:
    """Draws that come one after another are one run."""
    moves, run = table.moves, count
    if isinstance(last := moves[-1], Drew):
        moves, run = moves[:-1], count + last.count_drawn
    return table._replace(
        counts=_plus(table.counts, table.turn, count), stock=table.stock - count,
        moves=(*moves, Drew(table.turn, table.layout.tips, run)),
    )


def after_pass(table: Table) -> Table:
    return table._replace(
        turn=(table.turn + 1) % table.rules.players, passes=table.passes + 1,
        moves=(*table.moves, Passed(table.turn, table.layout.tips)),
    )


def settled(
    table: Table, pips: tuple[int | None, ...], hands: tuple[Tiles | None, ...]
) -> tuple[Table, RoundOver]:
    """Score a round that has ended, once the pips that each seat is left with are known."""
    rules, last = table.rules, table.moves[-1]
    last_play = LastPlay(0, False)
    if isinstance(last, Played):
        # The last play's points are taken back, because they stand or fall with the round's.
        table = table._replace(scores=_plus(table.scores, rules.side_of(last.by), -last.points))
        last_play = last.as_last_play
    went_out = isinstance(last, Played)
    # In a block, the seat that passed last is also the one that played last.
    from_last = starting_at(last.by, tuple([left or 0 for left in pips]))
    result = settle(rules.terms, from_last, table.needs_from(last.by), went_out, last_play)
    winner = NOBODY if result.winner == NOBODY else rules.side_of(last.by + result.winner)
    if winner != NOBODY:
        gain = result.for_play + result.for_round
        table = table._replace(scores=_plus(table.scores, winner, gain))
    if isinstance(last, Played):
        table = table._replace(moves=(*table.moves[:-1], last._replace(points=result.for_play)))
    leader = next_leader(rules.terms, table.dealt.leader, last.by, winner)
    return table, RoundOver(
        reason="out" if went_out else "blocked",
        last=last.by,
        winner=None if winner == NOBODY else winner,
        points=result.for_round,
        bonus=bonus_for(rules.terms, last_play),
        next_leader=None if leader == NOBODY else leader,
        pips=pips, hands=hands, layout=table.layout,
    )
