"""Short sentences that a screen reader speaks well: no drawings, columns or brackets."""

import re
from collections.abc import Callable, Iterable

from ...game.events import COMPUTER, YOU
from ...game.rules import ENDS, MODES, End, ends_in_double, open_number, play_points, plays_of
from ...game.settings import MODE_NAMES
from ...game.tiles import Tile
from ...game.view import View
from ...keeping.record import Record, by_level, totals
from ..notes import counted, wins_and_losses
from ..reply import Reply, Shown
from . import manual, narration
from .layout import joined, paragraphs

HALVES = "blank", "one", "two", "three", "four", "five", "six"
SIGNS = {"] [": "], [", " + ": " plus ", " - ": " minus ", " = ": " is ", "%": " percent"}


def _tile(found: re.Match[str]) -> str:
    one, other = (HALVES[int(half)] for half in found.groups())
    return f"double {one}" if one == other else f"{one} {other}"


def spoken(text: str) -> str:
    """Halves are words and hand numbers are digits, so the two are never run together."""
    for sign, words in SIGNS.items():
        text = text.replace(sign, words)
    return re.sub(r"\[([0-6])\|([0-6])\]", _tile, text)


def _end(view: View, end: End) -> str:
    is_double = len(view.line) > 1 and ends_in_double(view.line, end)
    return f"The {end} end is {'double ' * is_double}{HALVES[open_number(view.line, end)]}."


def _places(view: View, tile: Tile) -> str:
    places = []
    for play in plays_of(tile, view.line):
        points = play_points(view.mode, view.line, play)
        places.append((play.end or "as the lead") + f" for {points} points" * bool(points))
    return ", or ".join(places)


def _table(view: View) -> list[str]:
    score = f"You have {view.scores[YOU]}, the computer {view.scores[COMPUTER]}."
    match = f"{MODE_NAMES[view.mode]} to {view.target}, round {view.round}. {score}"
    if view.winner is not None:
        return [match]
    fitting, others = [], []
    for number, tile in enumerate(view.hand, 1):
        if plays_of(tile, view.line):
            fitting.append(f"You can play tile {number}, {tile.face}, {_places(view, tile)}.")
        else:
            others.append(f"Tile {number}, {tile.face}.")
    return [
        " ".join(_end(view, end) for end in ENDS) if view.line else "The table is empty.",
        *(fitting or ["No tile fits."]),
        *[" ".join(["You also hold:" if fitting else "You hold:", *others])] * bool(others),
        f"The computer holds {counted(view.other_count, 'tile')}. The stock has {view.stock_size}.",
        match,
    ]


def _stats(record: Record) -> Iterable[str]:
    for mode in MODES:
        yield f"{MODE_NAMES[mode]}: {wins_and_losses(*totals(record, mode))}."
        for level, tally in by_level(record, mode).items():
            run = f"{abs(tally.streak)} {'won' if tally.streak > 0 else 'lost'} in a row"
            yield (f"Against {level}: {wins_and_losses(tally.wins, tally.losses)}. "
                   f"Now {run}. Best run {tally.best_streak}.")


def _page(shown: Shown) -> Iterable[str]:
    name, value = shown
    if name == "help":
        commands = [f"{typed.replace(', ', ' or ')}: {does}." for typed, does in manual.COMMANDS]
        return *commands, *manual.HELP_FOOT
    if name == "stats":
        return _stats(value)
    if name == "rules":
        return manual.RULES
    if name == "log":
        return narration.sentences(value)
    from .words_coach import PAGES

    return PAGES[name](value)


class Words:
    def __init__(self, width: Callable[[], int]) -> None:
        self.width = width

    def _say(self, texts: Iterable[str]) -> str:
        return joined(paragraphs(map(spoken, filter(None, texts)), self.width()))

    def reply(self, reply: Reply) -> str:
        told = narration.news(reply) + narration.result(reply)
        told += _table(reply.view) if reply.table else []
        return self._say(told) + (self.shown(reply.shown) if reply.shown else "")

    def prompt(self, reply: Reply) -> str:
        return f"{narration.needed(reply) or 'Your move'}: "

    def shown(self, shown: Shown) -> str:
        if shown.name == "save":  # a file name is given exactly as it is
            return joined(paragraphs([narration.saved(shown.value)], self.width()))
        return self._say(_page(shown))
