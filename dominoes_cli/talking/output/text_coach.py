"""The coach's pages on the ordinary screen."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from ...coach.hints import Hint
from ...coach.review import OpenRound, Review
from ...coach.tracker import Tracker
from ...game.rules import Play
from ...game.tiles import NUMBERS, Tile
from ...game.view import View
from . import coaching
from .layout import paragraphs, wrapped

SCREEN_ROWS = 23  # and the prompt
MARKS = "_-'"  # low, middle and high in a row
MARGIN = len("100% |")


def _hint(value: tuple[View, list[Hint]], width: int) -> list[str]:
    view, hints = value
    rows = [f"{'Move':9}{'Tile':6}{'Win':>4}  Why"]
    for hint in hints:
        if not isinstance(hint.move, Play):
            return wrapped(coaching.only_move(hint), width)
        start = (f"{coaching.typed(view, hint.move):9}{hint.move.tile.face:6}"
                 f"{coaching.percent(hint.win):3}%  ")
        if len(start + hint.why) <= width:
            rows.append(start + hint.why)
        else:
            rows += [start.rstrip(), *wrapped(hint.why, width, "  ", "  ")]
    foot = "Win is your chance of winning the match."
    return rows + wrapped(" ".join([*coaching.close_call(hints), foot]), width)


def _cell(tracker: Tracker, tile: Tile) -> str:
    if tile in tracker.chances:
        return str(coaching.percent(tracker.chances[tile]))
    return "you" if tile in tracker.hand else "."


def _tiles(tracker: Tracker, width: int) -> list[str]:
    def row(label: str, cells: Any) -> str:
        return f"{label:>6}" + "".join(f"{cell:>4}" for cell in cells)

    title = 'Chance in % that the computer holds each tile; "." is played.'
    return [
        *wrapped(title, width),
        *[row(f"{high} |", [_cell(tracker, Tile(high, low)) for low in range(high + 1)])
          for high in NUMBERS],
        row("+", ["----"] * len(NUMBERS)), row("", NUMBERS), row("Unseen", tracker.out),
        *paragraphs(coaching.given_away(tracker), width),
    ]


def _chart(review: Review, width: int, height: int) -> list[str]:
    points = [review.start, *(chance for chances in review.chances for chance in chances)]
    span = min(width - MARGIN, 4 * len(points))
    grid = [[" "] * span for _ in range(height)]
    for column in range(span):
        chance = points[round(column * (len(points) - 1) / (span - 1))]
        row, mark = divmod(round(chance * (height - 1) * len(MARKS)) + 1, len(MARKS))
        grid[row][column] = MARKS[mark]
    labels = {height - 1: "100%", height // 2: "50%", 0: "0%"}
    rows = [f"{labels.get(at, ''):>4} |{''.join(grid[at])}".rstrip() for at in range(height)]
    axis = ""
    starts = accumulate(map(len, review.chances[:-1]), initial=0)
    for number, start in enumerate(starts, 1):
        column = round(start * (span - 1) / (len(points) - 1))
        if (not axis or column > len(axis)) and column + len(str(number)) <= span:
            axis = axis.ljust(column) + str(number)
    return [*reversed(rows), f"Round {axis}"]


def _review(review: Review, width: int) -> list[str]:
    above = wrapped(f"{coaching.heading(review)} Your chance to win:", width)
    below = wrapped(coaching.accuracy(review), width)
    for number, decision in enumerate(review.mistakes, 1):
        hand = " ".join(map(str, decision.view.hand))
        below += wrapped(coaching.situation(decision), width, f"{number}. ", "   ")
        for text in f"You held {hand}. {coaching.slip(decision)}", coaching.better(decision):
            below += wrapped(text, width, "   ", "   ")
    below += wrapped(coaching.luck_and_skill(review), width)
    spare = SCREEN_ROWS - len(above) - len(below) - 1
    return above + _chart(review, width, min(max(spare - 1 + spare % 2, 3), 9)) + below


def _round(shown: OpenRound, width: int) -> list[str]:
    return paragraphs(coaching.laid_open(shown), width)


PAGES: dict[str, Callable[[Any, int], list[str]]] = {
    "hint": _hint, "tiles": _tiles, "review": _review, "round": _round,
}
