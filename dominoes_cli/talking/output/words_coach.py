"""The coach's pages in the words mode."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...coach.hints import Hint
from ...coach.review import Review
from ...coach.tracker import Tracker
from ...game.rules import Play
from ...game.tiles import Tile
from ...game.view import View
from . import coaching
from .coaching import percent
from .narration import faces

MOST_ROUNDS = 6  # to read the chance after
MOST_REASONS = 6  # later moves get only their chance, to keep to one screen


def _hint(value: tuple[View, list[Hint]]) -> Iterator[str]:
    view, hints = value
    if not isinstance(hints[0].move, Play):
        yield coaching.only_move(hints[0])
        return
    yield "Best first, with your chance of winning the match."
    yield from coaching.close_call(hints)
    for place, hint in enumerate(hints):
        if isinstance(hint.move, Play):
            why = f": {hint.why}" * (place < MOST_REASONS)
            yield (f"Tile {coaching.typed(view, hint.move)}, {hint.move.tile.face}, "
                   f"{percent(hint.win)}%{why}.")


def _tiles(tracker: Tracker) -> Iterator[str]:
    yield from coaching.given_away(tracker)
    alike: dict[int, list[Tile]] = {}
    for tile, chance in tracker.chances.items():
        alike.setdefault(percent(chance), []).append(tile)
    yield "The chance that the computer holds each unseen tile."
    yield " ".join(f"{chance}%: {faces(tuple(alike[chance]))}." for chance in sorted(alike)[::-1])
    names = "blanks", "ones", "twos", "threes", "fours", "fives", "sixes"
    yield f"Still unseen: {', '.join(f'{name} {n}' for name, n in zip(names, tracker.out))}."


def _review(review: Review) -> Iterator[str]:
    yield coaching.heading(review)
    step = -(-len(review.chances) // MOST_ROUNDS)
    rounds = list(enumerate(review.chances, 1))[::-step][::-1]
    after = "; ".join(f"round {number}, {percent(chances[-1])}" for number, chances in rounds)
    yield f"Your chance in percent after {after}."
    yield coaching.accuracy(review)
    for decision in review.mistakes:
        yield (f"{coaching.situation(decision)} You held {faces(decision.view.hand)}. "
               f"{coaching.slip(decision)} {coaching.better(decision)}")
    yield coaching.luck_and_skill(review)


PAGES: dict[str, Callable[[Any], Iterable[str]]] = {
    "hint": _hint, "tiles": _tiles, "review": _review, "round": coaching.laid_open,
}
