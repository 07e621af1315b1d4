"""Change an earlier entry, and replay those that came after it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..game.errors import Illegal, Refusal
from ..game.events import Drew, Moved, Played, move_of, with_draws_shown
from ..game.layout import Play
from ..game.tiles import Tile, Tiles
from ..words.messages import Text, msg, sentences
from .entries import Entry, Hand, Leader, Said, Score
from .match import SeenMatch, enter
from .rounds import SeenRound, opened


class Step(NamedTuple):
    """A move to replay."""

    said: Said
    was: Moved | None = None  # A move that was there before the change has this, and its number.
    number: int = 0
    is_unsaid: bool = False  # It is a pass that followed from naming a later seat.


def round_to_mend(match: SeenMatch) -> int:
    """The place of the last round with a move in it, so that one just ended can be mended."""
    return max((at for at, seen in enumerate(match.rounds) if seen.table.moves), default=0)


def round_holding(match: SeenMatch, tile: Tile) -> int | None:
    """The place of the last round that can still be mended in which the person had the tile."""
    rounds = list(enumerate(match.rounds))[round_to_mend(match):]
    return max((at for at, seen in rounds if tile in seen.hand + seen.drawn), default=None)


def _steps(seen: SeenRound) -> list[Step]:
    """A seat or an end that was not typed is left open, since the change may move it."""
    steps = []
    events = with_draws_shown(seen.table.moves, [seen.view.seat], seen.drawn)
    for number, (event, said) in enumerate(zip(events, seen.said), 1):
        again = said or Said("pass")
        if isinstance(event, Drew):
            count = None if event.tiles else event.count_drawn
            again = again._replace(drawn_count=count, drawn_tiles=event.tiles)
        steps.append(Step(again, event, number, is_unsaid=said is None))
    return steps


def _readings(step: Step) -> list[Said]:
    """The ways to place a play, the likeliest first. The number that it covered is the surest."""
    said, was, *_ = step
    has_typed_end = said.on is not None or said.move == (was and move_of(was))
    if not isinstance(was, Played) or not was.tips or has_typed_end:
        return [said]
    bare = said._replace(move=Play(was.play.tile), on=None)
    by_number = bare._replace(on=was.tips[was.play.place].number)
    by_end = bare._replace(move=was.play)
    return [said, by_number, by_end, bare]


def _cause(match: SeenMatch, said: Said, was: Moved, refusal: Refusal) -> Text:
    """With a move too many or too few, the trouble is whose turn it would be."""
    table, seating = match.table, match.seating
    if said.seat is not None or not table.moves or table.finished or table.turn == was.by:
        return refusal.text
    due, other = seating.called(table.turn), seating.called(was.by)
    if seating.is_you(table.turn):
        return msg("It would be played by you, and not by {other}.", other=other)
    if seating.is_you(was.by):
        return msg("It would be played by {due}, and not by you.", due=due)
    return msg("It would be played by {due}, and not by {other}.", due=due, other=other)


def _described(event: Moved) -> object:
    if isinstance(event, Played):
        return event.play.tile
    return msg("a draw") if isinstance(event, Drew) else msg("a pass")


def _after_step(match: SeenMatch, rounds: int, step: Step) -> SeenMatch:
    *likelier, plainest = _readings(step)
    try:
        if match.over:
            raise Illegal(msg("The match would be over by then."))
        if len(match.rounds) > rounds or match.table.finished:
            raise Illegal(msg("The round would be over by then."))
        for said in likelier:
            with suppress(Refusal):
                return enter(match, said)
        return enter(match, plainest)
    except Refusal as refusal:
        if step.was is None:
            raise
        move = _described(step.was)
        raise Illegal(sentences(
            msg("Then move {number}, {move}, cannot stand.", number=step.number, move=move),
            _cause(match, step.said, step.was, refusal),
        )) from None


def _replayed(match: SeenMatch, at: int, set_up: Sequence[Entry], steps: list[Step]) -> SeenMatch:
    seen, *later = match.rounds[at:]
    mended = match._replace(rounds=(*match.rounds[:at], opened(seen.opening)))
    for entry in set_up:
        mended = enter(mended, entry)
    for step in steps:
        mended = _after_step(mended, at + 1, step)
    ending = [one for one in seen.entries if not isinstance(one, Hand | Leader | Score | Said)]
    following = [entry for one in later for entry in one.entries]
    try:
        for entry in ending:
            mended = enter(mended, entry)
        if following and len(mended.rounds) == at + 1 and not mended.rounds[-1].awaits_pips:
            raise Illegal(msg("The round would not be over."))
        for entry in following:
            mended = enter(mended, entry)
    except Refusal as refusal:
        raise Illegal(msg(
            'Then what you entered after the round cannot stand. {why} "undo" takes that back.',
            why=refusal.text,
        )) from None
    return mended


def _set_up(seen: SeenRound) -> list[Entry]:
    return [entry for entry in seen.entries if isinstance(entry, Hand | Leader | Score)]


def _with_seat_left_open(later: list[Step]) -> list[Step]:
    """These start within a run of unsaid passes, which the seat named after it would put back."""
    named = next(place for place, step in enumerate(later) if not step.is_unsaid)
    passes = [step._replace(is_unsaid=False) for step in later[:named]]
    unnamed = later[named]._replace(said=later[named].said._replace(seat=None))
    return [*passes, unnamed, *later[named + 1:]]


def with_move_mended(match: SeenMatch, number: int, moves: Sequence[Said]) -> SeenMatch:
    """Put any number of moves in the place of one."""
    at = round_to_mend(match)
    steps = _steps(match.rounds[at])
    if not 1 <= number <= len(steps):
        raise Illegal(msg(
            'There is no move {number}: this round has {moves}, as "log" shows.',
            number=number, moves=len(steps),
        ))
    earlier, old, later = steps[:number - 1], steps[number - 1], steps[number:]
    if not moves:
        later = _with_seat_left_open(later) if old.is_unsaid else later
    elif moves[0].seat is None and number == 1:
        moves = [moves[0]._replace(seat=old.said.seat), *moves[1:]]
    elif moves[0].seat is not None and not old.is_unsaid:
        while earlier and earlier[-1].is_unsaid:  # The seat that was named may have been the slip.
            earlier.pop()
    # The passes that were never typed follow afresh from the seats that were.
    later = [step for step in later if not step.is_unsaid]
    return _replayed(match, at, _set_up(match.rounds[at]), [*earlier, *map(Step, moves), *later])


def with_tile_mended(match: SeenMatch, wrong: Tile, right: Tile) -> SeenMatch:
    """Correct a tile that the person was dealt or drew, and their play of it."""

    def mended(tiles: Tiles) -> Tiles:
        return tuple([right if tile == wrong else tile for tile in tiles])

    def corrected(step: Step) -> Step:
        said, was, *_ = step
        said = said._replace(drawn_tiles=mended(said.drawn_tiles))
        if isinstance(said.move, Play) and isinstance(was, Played) and was.play.tile == wrong:
            said = said._replace(move=said.move._replace(tile=right))
            was = was._replace(play=was.play._replace(tile=right))
        return step._replace(said=said, was=was)

    at = round_holding(match, wrong)
    if at is None:
        raise Illegal(msg(
            "{Tile} is not among the tiles that you were dealt or drew. For a move, give its "
            'number in "log", like "fix 7 6-4".', tile=wrong,
        ))
    seen = match.rounds[at]
    set_up = [Hand(mended(one.tiles)) if isinstance(one, Hand) else one for one in _set_up(seen)]
    steps = [corrected(step) for step in _steps(seen) if not step.is_unsaid]
    return _replayed(match, at, set_up, steps)
