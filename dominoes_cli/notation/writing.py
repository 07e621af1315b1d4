"""A match as the text of a match file."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..follow.entries import Leader, Pips, Score
from ..follow.match import SeenMatch
from ..follow.rounds import SeenRound
from ..game.deals import Deal
from ..game.events import Drew, Moved, Played, move_of, with_draws_shown
from ..game.games import FIRST_GAMES
from ..game.house import house_of, house_text
from ..game.match import Match
from ..game.rules import Rules, starting_at
from ..game.settings import PERSON, Settings
from ..game.tiles import Tiles
from ..game.view import View

MOVES_PER_LINE = 6


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _header(settings: Settings, is_seen: bool) -> Iterator[str]:
    """Release 1.1 reads only format 1, so that is written wherever it is enough."""
    rules = settings.rules
    has_own_partner = settings.partner_level not in (None, settings.plain_partner)
    yield f"format: {2 if is_seen or has_own_partner or rules not in FIRST_GAMES else 1}"
    yield f"mode: {rules.mode}"
    if house := house_of(rules):
        yield f"rules: {house_text(house)}"
    yield f"target: {settings.target}"
    if not is_seen:
        yield f"level: {settings.level}"
        if has_own_partner:
            yield f"partner-level: {settings.partner_level}"
        yield f"seed: {settings.seed}"
    if settings.score:
        yield f"score: {_spaced(settings.score)}"


def _move_lines(moves: list[str]) -> Iterator[str]:
    for at in range(0, len(moves), MOVES_PER_LINE):
        yield f"moves: {', '.join(moves[at:at + MOVES_PER_LINE])}"


@lru_cache(256)  # Every autosave writes the earlier rounds again.
def _round_lines(rules: Rules, deal: Deal, events: tuple[Moved, ...]) -> tuple[str, ...]:
    lists = zip((*rules.seat_names, "stock"), (*deal.hands, deal.stock))
    dealt = [f"{key}: {_spaced(tiles)}" for key, tiles in lists if tiles]
    return *dealt, *_move_lines([str(move_of(event)) for event in events])


def _full_rounds(match: Match) -> Iterator[str]:
    rules, leader = match.settings.rules, match.settings.leader
    for number, deal in enumerate(match.deals, 1):
        yield f"\nround: {number}"
        if number == 1 and leader is not None:
            yield f"leader: {rules.seat_names[leader]}"
        moves = match.rounds[number - 1].table.moves if number <= len(match.rounds) else ()
        yield from _round_lines(rules, deal, moves)


def _seen_moves(rules: Rules, events: Iterable[Moved]) -> Iterator[str]:
    moves = []
    for event in events:
        drawn = event.tiles or [event.count_drawn] if isinstance(event, Drew) else []
        moves.append(_spaced([rules.seat_names[event.by], move_of(event), *drawn]))
    return _move_lines(moves)


def _seen_round(seen: SeenRound) -> Iterator[str]:
    rules, kinds = seen.table.rules, {type(entry) for entry in seen.entries}
    yield f"\nround: {seen.opening.number}"
    if Score in kinds:
        yield f"score: {_spaced(seen.scores)}"
    if Leader in kinds:
        yield f"leader: {rules.seat_names[seen.table.dealt.leader]}"
    if seen.hand:
        yield f"you: {_spaced(seen.hand)}"
    yield from _seen_moves(rules, with_draws_shown(seen.table.moves, [PERSON], seen.drawn))
    if seen.entries and isinstance(last := seen.entries[-1], Pips):
        yield f"pips: {_spaced(last.pips)}"


def to_text(match: Match | SeenMatch) -> str:
    if isinstance(match, Match):
        return "\n".join([*_header(match.settings, False), *_full_rounds(match), ""])
    rounds = [line for seen in match.rounds if seen.entries for line in _seen_round(seen)]
    return "\n".join([*_header(match.settings, True), *rounds, ""])


def position_text(view: View, hand: Tiles, drawn: Tiles) -> str:
    """The round so far as a one-seat file, in which the seat of the view is `you`.

    That seat was dealt `hand`, and drew `drawn`.
    """
    table, rules, scores = view.table, view.table.rules, list(view.table.scores)
    for event in table.moves:
        scores[rules.side_of(event.by)] -= event.points if isinstance(event, Played) else 0
    settings = Settings(rules, target=table.target, score=starting_at(view.seat, tuple(scores)))
    lines = [
        *_header(settings, True),
        f"round: {1 if table.dealt.by_top_tile else table.dealt.round}",
    ]
    if not (table.dealt.by_top_tile and table.moves):
        lines.append(
            f"leader: {rules.seat_names[(table.dealt.leader - view.seat) % rules.players]}"
        )
    moves = [one._replace(by=(one.by - view.seat) % rules.players) for one in table.moves]
    lines += f"you: {_spaced(hand)}", *_seen_moves(rules, with_draws_shown(moves, [PERSON], drawn))
    return "\n".join([*lines, ""])
