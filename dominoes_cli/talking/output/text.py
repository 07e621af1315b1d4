"""The ordinary screen."""

from collections.abc import Callable

from ...game.rules import MODES
from ...game.settings import MODE_NAMES
from ...keeping.record import Record, by_level, totals
from ..reply import Reply, Shown
from . import manual, narration
from .layout import joined, paragraphs, wrapped
from .table import final_table, table

ROOM_TO_TYPE = 10


def _help(width: int) -> list[str]:
    rows = []
    for typed, does in manual.COMMANDS:
        rows += wrapped(does, width, f"{typed:11}", " " * 11)
    return rows + paragraphs(manual.HELP_FOOT, width)


def _stats(record: Record) -> list[str]:
    rows = [f"{'':9}{'Won':>5}{'Lost':>5}{'Streak':>7}{'Best':>5}"]
    for mode in MODES:
        wins, losses = totals(record, mode)
        rows.append(f"{MODE_NAMES[mode]:9}{wins:5}{losses:5}")
        for level, tally in by_level(record, mode).items():
            run = f"{'W' if tally.streak > 0 else 'L'}{abs(tally.streak)}"
            rows.append(f"  {level:7}{tally.wins:5}{tally.losses:5}{run:>7}{tally.best_streak:5}")
    return rows


class Text:
    def __init__(self, width: Callable[[], int], colour: bool) -> None:
        self.width, self.colour = width, colour

    def reply(self, reply: Reply) -> str:
        width = self.width()
        rows = paragraphs(narration.news(reply), width)
        if reply.table:
            drawn = table if reply.view.winner is None else final_table
            rows += [""] * bool(rows) + drawn(reply.view, width, self.colour)
        result = paragraphs(narration.result(reply), width)
        rows += [""] * bool(result) + result
        gap = "\n" * (reply.table and not reply.opening)
        return gap + joined(rows) + (self.shown(reply.shown) if reply.shown else "")

    def prompt(self, reply: Reply) -> str:
        needed = narration.needed(reply)
        if needed:
            return f"{needed}> "
        examples = narration.examples(reply.view)
        for prompt in f"Your move (like {examples}; ? for help)> ", "Your move (? for help)> ":
            if len(prompt) + ROOM_TO_TYPE <= self.width():
                return prompt
        return "Your move> "

    def shown(self, shown: Shown) -> str:
        name, value, width = *shown, self.width()
        if name == "help":
            return joined(_help(width))
        if name == "stats":
            return joined(_stats(value))
        if name == "rules":
            return "\n".join(joined(wrapped(text, width)) for text in manual.RULES)
        if name == "log":
            return joined(paragraphs(narration.sentences(value), width))
        if name == "save":
            return joined(wrapped(narration.saved(value), width))
        from .text_coach import PAGES

        return joined(PAGES[name](value, width))
