"""A reply, and the parts that pages share, in their JSON form."""

from collections.abc import Sequence
from typing import Any

from ..game.events import Dealt, Drew, Event, Events, Passed, Played, RoundOver
from ..game.rules import Rules
from ..game.seats import SIDE_NAMES, Side
from ..game.view import View
from .reply import Reply

PLACES = 4

Json = dict[str, Any]


def chance_json(chance: float) -> float:
    """0 and 1 only when certain."""
    least = 10**-PLACES
    return chance if chance in (0, 1) else round(min(max(chance, least), 1 - least), PLACES)


def side_json(side: Side | None) -> str | None:
    return None if side is None else SIDE_NAMES[side]


def by_side(pair: Sequence[Any]) -> Json:
    return dict(zip(SIDE_NAMES, pair))


def _event(event: Event, names: Sequence[str]) -> Json:
    if isinstance(event, Dealt):
        return {"type": "deal", "round": event.round, "leader": names[event.leader]}
    if isinstance(event, Played):
        return {"type": "play", "by": names[event.by], "tile": event.play.tile,
                "end": event.play.end, "points": event.points}
    if isinstance(event, Drew):
        tiles = {"tiles": event.tiles} if event.tiles else {}
        return {"type": "draw", "by": names[event.by], "count": event.number, **tiles}
    if isinstance(event, Passed):
        return {"type": "pass", "by": names[event.by]}
    if isinstance(event, RoundOver):
        return {"type": "round_over", "reason": event.reason, "winner": side_json(event.winner),
                "points": event.points, "hands": dict(zip(names, event.hands))}
    return {"type": "match_over", "winner": side_json(event.winner), "seed": event.seed}


def events_json(rules: Rules, events: Events) -> list[Json]:
    return [_event(event, rules.seat_names) for event in events]


def view_json(view: View) -> Json:
    table = view.table
    rules, layout = table.rules, table.layout
    found = {
        "round": table.dealt.round, "scores": by_side(table.scores), "line": layout.line,
        "hand": view.hand, "computer_tiles": sum(table.counts[1::2]), "stock": table.stock,
    }
    if rules.spinner:
        found.update(spinner=layout.spinner, up=layout.up, down=layout.down)
    if rules.seats > 2:
        found["counts"] = dict(zip(rules.seat_names, table.counts))
    return found


def reply_json(reply: Reply) -> Json:
    view, table = reply.view, reply.view.table
    state = {
        "mode": table.rules.mode, "level": reply.level, "target": table.target, **view_json(view),
        "legal": [str(move) for move in view.legal_moves()], "winner": side_json(table.winner),
    }
    answer: Json = {
        "ok": reply.error is None, "error": str(reply.error) if reply.error else None,
        "events": events_json(table.rules, reply.events), "state": state,
    }
    if reply.notes:
        answer["notes"] = reply.notes
    if reply.page:
        answer[reply.page.key] = reply.page.data()
    return answer
