"""Events in their JSON form."""

from typing import Any

from ...game.events import SEAT_NAMES, Dealt, Drew, Event, Events, Passed, Played, RoundOver, Seat


def seat_name(seat: Seat | None) -> str | None:
    return None if seat is None else SEAT_NAMES[seat]


def by_seat(pair: tuple[Any, Any]) -> dict[str, Any]:
    return dict(zip(SEAT_NAMES, pair))


def _event(event: Event) -> dict[str, Any]:
    if isinstance(event, Dealt):
        return {"type": "deal", "round": event.round, "leader": seat_name(event.leader)}
    if isinstance(event, Played):
        return {"type": "play", "by": seat_name(event.by), "tile": event.play.tile,
                "end": event.play.end, "points": event.points}
    if isinstance(event, Drew):
        tiles = {"tiles": event.tiles} if event.tiles else {}
        return {"type": "draw", "by": seat_name(event.by), "count": event.number, **tiles}
    if isinstance(event, Passed):
        return {"type": "pass", "by": seat_name(event.by)}
    if isinstance(event, RoundOver):
        return {"type": "round_over", "reason": event.reason, "winner": seat_name(event.winner),
                "points": event.points, "hands": by_seat(event.hands)}
    return {"type": "match_over", "winner": seat_name(event.winner), "seed": event.seed}


def events_json(events: Events) -> list[dict[str, Any]]:
    return [_event(event) for event in events]
