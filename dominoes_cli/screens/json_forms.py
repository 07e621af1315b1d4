"""A reply, and the parts that pages share, in their JSON form."""

from collections.abc import Sequence
from typing import Any

from ..game.events import Dealt, Drew, Event, Events, Passed, Played, RoundOver
from ..game.house import VALUES, value_text
from ..game.rules import SEAT_NAMES, Rules, Side
from ..game.view import View
from .reply import Reply

PLACES = 4

Json = dict[str, Any]


def chance_json(chance: float) -> float:
    """This is 0 or 1 only for what is certain."""
    least = 10**-PLACES
    return chance if chance in (0, 1) else round(min(max(chance, least), 1 - least), PLACES)


def side_json(rules: Rules, side: Side | None) -> str | None:
    return None if side is None else rules.side_names[side]


def by_side(values: Sequence[Any]) -> Json:
    return dict(zip(SEAT_NAMES[len(values)], values))


def rules_json(rules: Rules) -> Json:
    """Every house rule, with its value as a number or as the word that sets it."""
    texts = {name: value_text(name, getattr(rules, name)) for name in VALUES}
    return {name: int(text) if text.isdigit() else text for name, text in texts.items()}


def _event(rules: Rules, event: Event) -> Json:
    names = rules.seat_names
    if isinstance(event, Dealt):
        return {"type": "deal", "round": event.round, "leader": names[event.leader]}
    if isinstance(event, Played):
        return {"type": "play", "by": names[event.by], "tile": event.play.tile,
                "end": event.play.end, "points": event.points}
    if isinstance(event, Drew):
        tiles = {"tiles": event.tiles} if event.tiles else {}
        return {"type": "draw", "by": names[event.by], "count": event.count_drawn, **tiles}
    if isinstance(event, Passed):
        return {"type": "pass", "by": names[event.by]}
    winner = side_json(rules, event.winner)
    if isinstance(event, RoundOver):
        unseen = {"pips": dict(zip(names, event.pips))} if None in event.hands else {}
        return {"type": "round_over", "reason": event.reason, "winner": winner,
                "points": event.points, "hands": dict(zip(names, event.hands)), **unseen}
    return {"type": "match_over", "winner": winner, "seed": event.seed}


def events_json(rules: Rules, events: Events) -> list[Json]:
    return [_event(rules, event) for event in events]


def view_json(view: View) -> Json:
    table = view.table
    rules, layout = table.rules, table.layout
    opposed = sum([held for seat, held in enumerate(table.counts) if rules.side_of(seat)])
    found = {
        "round": table.dealt.round, "scores": by_side(table.scores), "line": layout.line,
        "hand": view.hand, "computer_tiles": opposed, "stock": table.stock,
    }
    if rules.spinner:
        found.update(spinner=layout.spinner, up=layout.up, down=layout.down)
    if rules.players > 2:
        found["counts"] = dict(zip(rules.seat_names, table.counts))
    return found


def _state(reply: Reply) -> Json:
    table, rules, awaited = reply.view.table, reply.view.table.rules, reply.awaited
    state = {
        "mode": rules.mode, "level": reply.settings.level, "target": table.target,
        **view_json(reply.view), "legal": [str(move) for move in reply.legal_moves],
        "winner": side_json(rules, table.winner if reply.is_over else None),
        "rules": rules_json(rules),
    }
    if reply.activity == "follow":
        state["turn"] = rules.seat_names[awaited] if isinstance(awaited, int) else awaited
    elif reply.settings.partner_level:
        state["partner_level"] = reply.settings.partner_level
    return state


def reply_json(reply: Reply) -> Json:
    answer: Json = {
        "ok": reply.error is None, "error": str(reply.error) if reply.error else None,
        "events": events_json(reply.view.table.rules, reply.events), "state": _state(reply),
    }
    if reply.notes:
        answer["notes"] = reply.notes
    if reply.page:
        answer[reply.page.key] = reply.page.data()
    return answer
