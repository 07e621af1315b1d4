"""Make the moves of one round of a file, and blame any that fails on its line."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from ..follow.entries import Said
from ..game.errors import Ambiguous, Illegal, Refusal
from ..game.layout import Play
from ..game.seating import Seating
from ..game.table import Table
from ..words.messages import Text, all_of, msg, sentences
from .fields import KeyedLines, located
from .moves import Written

Stage = TypeVar("Stage")


def blamed_on_turn(seating: Seating, table: Table, said: Said, error: Refusal) -> Refusal:
    """Name the move and whose turn it was, since a file's reader cannot see the table."""
    if isinstance(error, Ambiguous):
        yours = msg('"{move}" on your turn needs its end.')
        theirs = msg('"{move}" on {who}\'s turn needs its end.')
    else:
        yours = msg('"{move}" is illegal on your turn.')
        theirs = msg('"{move}" is illegal on {who}\'s turn.')
    problem = yours if seating.is_you(table.turn) else theirs
    problem = problem.with_values(move=str(said.move), who=seating.called(table.turn))
    return (Ambiguous if isinstance(error, Ambiguous) else Illegal)(sentences(problem, error.text))


def _mirrored(written: Written) -> Written:
    move = written.said.move
    if not isinstance(move, Play) or move.end not in ("left", "right"):
        return written
    turned = Play(move.tile, "left" if move.end == "right" else "right")
    return written._replace(said=written.said._replace(move=turned))


def replay_moves(
    start: Stage, field: KeyedLines, moves: list[Written], advance: Callable[[Stage, Said], Stage],
    table_of: Callable[[Stage], Table], notes: list[Text],
) -> Stage:
    """A lead lies with its higher half on the left, but its writer may have had it the other way.

    Where only the writer's reading is legal it is taken, and where both are, `notes` says so.
    """
    def run(moves: list[Written]) -> Stage:
        stage = start
        for written in moves:
            try:
                stage = advance(stage, written.said)
            except Refusal as error:
                raise located(field.line_at(written.at), error) from None
        return stage

    def ends(stage: Stage) -> list[int]:
        return sorted([tip.number for tip in table_of(stage).layout.tips])

    other = None
    if moves and moves[0].low_half_first and (mirror := list(map(_mirrored, moves))) != moves:
        with suppress(Refusal):
            other = run(mirror)
    if other is None:
        return run(moves)
    line = field.line_at(moves[0].at)
    try:
        ours = run(moves)
    except Refusal:
        notes.append(msg(
            "The lead on line {line} is written low half first, and the moves fit only that way "
            "round, so left and right are swapped.", line=line,
        ))
        return other
    if ends(ours) != ends(other):
        notes.append(msg(
            "The lead on line {line} is written low half first, but a lead lies with its higher "
            "half on the left. So the ends are {ends}, and the other way round they would be "
            '{others}. To leave no doubt, give an end by its number, like "6-1 on 6".',
            line=line, ends=all_of(ends(ours)), others=all_of(ends(other)),
        ))
    return ours
