"""A match as the text of a match file. Seats are fixed, and the first is written as `you`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..follow.entries import Leader, Pips, Score, Skip
from ..follow.match import SeenMatch
from ..follow.rounds import SeenRound
from ..game.company import COMPUTER
from ..game.deals import Deal
from ..game.events import Drew, Moved, Played, move_of, with_draws_shown
from ..game.house import house_of, house_text
from ..game.match import Match
from ..game.seating import Seating
from ..game.settings import OWNER, Settings
from ..game.tiles import Tiles
from ..game.view import View

FORMAT = 3
POSITION_FORMAT = 2  # A drill is known by the checksum of its text, which must never change.
MOVES_PER_LINE = 6


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _header(settings: Settings, *, is_seen: bool, version: int = FORMAT) -> Iterator[str]:
    yield f"format: {version}"
    yield f"mode: {settings.rules.mode}"
    if house := house_of(settings.rules):
        yield f"rules: {house_text(house)}"
    yield f"target: {settings.target}"
    if not is_seen:
        yield f"level: {settings.level}"
        if settings.partner_level:
            yield f"partner-level: {settings.partner_level}"
        yield f"seed: {settings.seed}"
    if settings.is_shared:
        yield f"roster: {', '.join([name or COMPUTER for name in settings.people])}"
    elif names := [name for name in settings.people if name]:
        yield f"seats: {', '.join(names)}"
    if settings.score:
        yield f"score: {_spaced(settings.score)}"


def _move_lines(moves: list[str]) -> Iterator[str]:
    for at in range(0, len(moves), MOVES_PER_LINE):
        yield f"moves: {', '.join(moves[at:at + MOVES_PER_LINE])}"


@lru_cache(256)  # Every autosave writes the earlier rounds again.
def _round_lines(seating: Seating, deal: Deal, events: tuple[Moved, ...]) -> tuple[str, ...]:
    hands = [(seating.key(seat), deal.hands[seat]) for seat in seating.seats]
    lists = *hands, ("stock", deal.stock)
    dealt = [f"{key}: {_spaced(tiles)}" for key, tiles in lists if tiles]
    return *dealt, *_move_lines([str(move_of(event)) for event in events])


def _full_rounds(match: Match) -> Iterator[str]:
    seating = match.settings.seating_for(OWNER)
    leader = match.settings.leader
    for number, deal in enumerate(match.deals, 1):
        yield f"\nround: {number}"
        if number == 1 and leader is not None:
            yield f"leader: {seating.key(leader)}"
        moves = match.rounds[number - 1].table.moves if number <= len(match.rounds) else ()
        yield from _round_lines(seating, deal, moves)


def _seen_moves(seating: Seating, view: View, drawn: Tiles) -> Iterator[str]:
    moves = []
    for event in with_draws_shown(view.table.moves, [view.seat], drawn):
        taken = event.tiles or [event.count_drawn] if isinstance(event, Drew) else []
        moves.append(_spaced([seating.key(event.by), move_of(event), *taken]))
    return _move_lines(moves)


def _leader_line(seating: Seating, view: View, *, by_top_tile: bool) -> str:
    return f"leader: {'top tile' if by_top_tile else seating.key(view.table.dealt.leader)}"


def _seen_round(seen: SeenRound) -> Iterator[str]:
    seating = seen.opening.seating
    yield f"\nround: {seen.opening.start.number}"
    if seen.has(Score):
        yield f"score: {_spaced(seating.ours_first(seen.scores))}"
    if seen.has(Leader):
        yield _leader_line(seating, seen.view, by_top_tile=seen.by_top_tile)
    if seen.hand:
        yield f"you: {_spaced(seen.hand)}"
    yield from _seen_moves(seating, seen.view, seen.drawn)
    yield from (f"pips: {_spaced(one.pips)}" for one in seen.entries if isinstance(one, Pips))
    if seen.has(Skip):
        yield "skipped: yes"


def to_text(match: Match | SeenMatch) -> str:
    is_seen = isinstance(match, SeenMatch)
    if isinstance(match, Match):
        rounds = list(_full_rounds(match))
    else:
        begun = [seen for seen in match.rounds if seen.entries] or match.rounds
        rounds = [line for seen in begun for line in _seen_round(seen)]
    return "\n".join([*_header(match.settings, is_seen=is_seen), *rounds, ""])


def position_text(view: View, hand: Tiles, drawn: Tiles) -> str:
    """The round so far as a one-seat file. The view's seat was dealt `hand`, and drew `drawn`."""
    table = view.table
    scores = list(table.scores)
    for event in table.moves:
        scores[table.rules.side_of(event.by)] -= event.points if isinstance(event, Played) else 0
    seating = Seating(table.rules, view.seat)
    settings = Settings(table.rules, target=table.target, score=seating.ours_first(tuple(scores)))
    by_top_tile = table.dealt.by_top_tile and bool(table.moves)
    return "\n".join([
        *_header(settings, is_seen=True, version=POSITION_FORMAT), f"round: {table.dealt.round}",
        _leader_line(seating, view, by_top_tile=by_top_tile), f"you: {_spaced(hand)}",
        *_seen_moves(seating, view, drawn), "",
    ])
