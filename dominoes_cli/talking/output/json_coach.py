"""The coach's findings in their JSON form."""

from collections.abc import Callable
from typing import Any

from ...coach.hints import Hint
from ...coach.review import Decision, OpenRound, Review
from ...coach.tracker import Tracker
from ...game.rules import Move, Play, ends_are_alike
from ...game.view import View
from .json_events import by_seat, events_json, seat_name

PLACES = 4


def _chance(chance: float) -> float:
    """0 and 1 only when certain."""
    least = 10**-PLACES
    return chance if chance in (0, 1) else round(min(max(chance, least), 1 - least), PLACES)


def _spellings(view: View, move: Move) -> list[Move]:
    """Both ends where they give the same game, so that a hint covers all of `legal`."""
    if isinstance(move, Play) and ends_are_alike(view.mode, view.line):
        return [move, Play(move.tile, "left")]
    return [move]


def _hint(value: tuple[View, list[Hint]]) -> Any:
    view, hints = value
    return [
        {"move": str(move), "win": _chance(hint.win), "why": hint.why, "close": hint.close}
        for hint in hints for move in _spellings(view, hint.move)
    ]


def _tiles(tracker: Tracker) -> Any:
    return [{"tile": tile, "chance": _chance(chance)} for tile, chance in tracker.chances.items()]


def _mistake(decision: Decision) -> Any:
    view = decision.view
    return {
        "round": view.round, "scores": by_seat(view.scores), "line": view.line, "hand": view.hand,
        "computer_tiles": view.other_count, "stock": view.stock_size,
        "played": str(decision.played), "better": str(decision.better), "why": decision.why,
        "cost": round(decision.cost, PLACES),
    }


def _review(review: Review) -> Any:
    return {
        "rounds": len(review.chances), "scores": by_seat(review.scores),
        "winner": seat_name(review.winner), "start": _chance(review.start),
        "chances": [[_chance(chance) for chance in chances] for chances in review.chances],
        "decisions": len(review.decisions), "best_moves": review.best_moves,
        "mistakes": [_mistake(decision) for decision in review.mistakes],
        "given_away": round(review.given_away, PLACES), "gifts": round(review.gifts, PLACES),
        "luck": round(review.luck, PLACES),
    }


def _round(shown: OpenRound) -> Any:
    return {"round": shown.number, "hands": by_seat(shown.deal.hands), "stock": shown.deal.stock,
            "events": events_json(shown.events)}


FORMS: dict[str, Callable[[Any], Any]] = {
    "hint": _hint, "tiles": _tiles, "review": _review, "round": _round,
}
