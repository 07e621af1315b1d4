"""One JSON object for each reply."""

import json
from typing import Any

from ...game.rules import MODES
from ...keeping.record import Record, tallies_json, totals
from ..reply import Reply, Shown
from . import manual
from .json_events import by_seat, events_json, seat_name


def _state(reply: Reply) -> dict[str, Any]:
    view = reply.view
    return {
        "mode": view.mode, "level": reply.level, "target": view.target,
        "round": view.round, "scores": by_seat(view.scores), "line": view.line, "hand": view.hand,
        "computer_tiles": view.other_count, "stock": view.stock_size,
        "legal": [str(move) for move in view.legal_moves()], "winner": seat_name(view.winner),
    }


def _stats(record: Record) -> dict[str, Any]:
    return {
        mode: dict(zip(("wins", "losses"), totals(record, mode)), levels=tallies_json(record, mode))
        for mode in MODES
    }


def _value(shown: Shown) -> Any:
    name, value = shown
    if name == "help":
        return [{"command": typed, "does": does} for typed, does in manual.COMMANDS]
    if name == "rules":
        return "\n\n".join(manual.RULES)
    if name == "stats":
        return _stats(value)
    if name == "log":
        return events_json(value)
    if name == "save":
        return value
    from .json_coach import FORMS

    return FORMS[name](value)


class JsonLines:
    def reply(self, reply: Reply) -> str:
        answer: dict[str, Any] = {
            "ok": reply.error is None, "error": reply.error,
            "events": events_json(reply.events), "state": _state(reply),
        }
        if reply.notes:
            answer["notes"] = reply.notes
        if reply.shown:
            key = "review" if reply.shown.name == "round" else reply.shown.name
            answer[key] = _value(reply.shown)
        return json.dumps(answer) + "\n"

    def prompt(self, reply: Reply) -> str:
        return ""

    def shown(self, shown: Shown) -> str:
        return json.dumps(_value(shown)) + "\n"
