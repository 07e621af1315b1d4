"""A reply, and the parts that pages share, in their JSON form."""

from collections.abc import Sequence
from typing import Any

from ..follow.entries import Due
from ..game.events import Dealt, Drew, Event, Events, Passed, Played, RoundOver
from ..game.house import VALUES, value_text
from ..game.rules import SEAT_NAMES, Rules, Side
from ..game.seating import Seating
from ..game.view import View
from ..words.messages import Series
from .reply import Reply, Scene

PLACES = 4

Json = dict[str, Any]


def chance_json(chance: float) -> float:
    """This is 0 or 1 only for what is certain."""
    least = 10**-PLACES
    return chance if chance in (0, 1) else round(min(max(chance, least), 1 - least), PLACES)


def side_json(seating: Seating, side: Side | None) -> str | None:
    return None if side is None else seating.side_key(side)


def by_seat(seating: Seating, values: Sequence[Any]) -> Json:
    return {seating.key(seat): values[seat] for seat in seating.seats}


def by_side(values: Sequence[Any]) -> Json:
    """The person's side comes first in `values`."""
    return dict(zip(SEAT_NAMES[len(values)], values))


def rules_json(rules: Rules) -> Json:
    """Every house rule, with its value as a number or as the word that sets it."""
    texts = {name: value_text(name, getattr(rules, name)) for name in VALUES}
    return {name: int(text) if text.isdigit() else text for name, text in texts.items()}


def _event(seating: Seating, event: Event) -> Json:
    if isinstance(event, Dealt):
        return {"type": "deal", "round": event.round, "leader": seating.key(event.leader)}
    if isinstance(event, Played):
        return {"type": "play", "by": seating.key(event.by), "tile": event.play.tile,
                "end": event.play.end, "points": event.points}
    if isinstance(event, Drew):
        tiles = {"tiles": event.tiles} if event.tiles else {}
        return {"type": "draw", "by": seating.key(event.by), "count": event.count_drawn, **tiles}
    if isinstance(event, Passed):
        return {"type": "pass", "by": seating.key(event.by)}
    winner = side_json(seating, event.winner)
    if isinstance(event, RoundOver):
        unseen = {"pips": by_seat(seating, event.pips)} if None in event.hands else {}
        return {"type": "round_over", "reason": event.reason, "winner": winner,
                "points": event.points, "hands": by_seat(seating, event.hands), **unseen}
    return {"type": "match_over", "winner": winner, "seed": event.seed}


def events_json(seating: Seating, events: Events) -> list[Json]:
    return [_event(seating, event) for event in events]


def view_json(view: View) -> Json:
    table = view.table
    rules = table.rules
    layout = table.layout
    seating = Seating(rules, view.seat)
    opposed = sum([held for seat, held in enumerate(table.counts) if not seating.is_ours(seat)])
    found = {
        "round": table.dealt.round, "scores": by_side(seating.ours_first(table.scores)),
        "line": layout.line, "hand": view.hand, "computer_tiles": opposed, "stock": table.stock,
    }
    if rules.spinner:
        found.update(spinner=layout.spinner, up=layout.up, down=layout.down)
    if rules.players > 2:
        found["counts"] = by_seat(seating, table.counts)
    return found


def _turn(scene: Scene) -> str | None:
    if isinstance(scene.awaited, Due):
        return scene.awaited.value
    return None if scene.awaited is None else scene.seating.key(scene.awaited)


def _state(scene: Scene) -> Json:
    table = scene.view.table
    settings = scene.settings
    state = {
        "mode": table.rules.mode, "level": settings.level, "target": table.target,
        **view_json(scene.view), "legal": [str(move) for move in scene.legal_moves],
        "winner": side_json(scene.seating, table.winner if scene.is_over else None),
        "rules": rules_json(table.rules),
    }
    if scene.takes_entries:
        state["turn"] = _turn(scene)
        state["names"] = dict(zip(table.rules.seat_names[1:], settings.people[1:]))
    elif table.rules.teams and scene.view.seat_after(2) not in settings.persons:
        state["partner_level"] = settings.partner_level
    if settings.is_shared:
        names = by_seat(scene.seating, settings.people)
        state["turn"] = None if scene.is_over else _turn(scene)
        state["names"] = {key: name for key, name in names.items() if name}
    return state


def reply_json(reply: Reply) -> Json:
    """Its messages are put into words as it is written."""
    answer: Json = {
        "ok": reply.error is None, "error": reply.error and reply.error.text,
        "events": events_json(reply.scene.seating, reply.events), "state": _state(reply.scene),
    }
    talk = tuple([Series((remark.lead_in, remark.text), "") for remark in reply.talk])
    if notes := reply.notes + reply.afterwards + talk:
        answer["notes"] = list(notes)
    if reply.page:
        answer[reply.page.key] = reply.page.data()
    return answer
