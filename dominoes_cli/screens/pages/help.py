"""The page of `help`. What it says of each command stands in the table of commands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..style import Rows, Style

COLUMN = 12


class Topic(NamedTuple):
    typed: str
    does: str
    more: tuple[str, ...] = ()


class HelpPage(NamedTuple):
    topics: Sequence[Topic]
    shown: Sequence[Topic]  # A person sees these, which may be fewer.
    foot: Sequence[str]
    key: str = "help"

    def data(self) -> Any:
        return [{"command": one.typed, "does": one.does, "more": one.more} for one in self.topics]

    def rows(self, style: Style) -> Rows:
        rows = []
        for typed, does, _ in self.shown:
            if style.spoken:
                rows.append(f"{typed.replace(', ', ' or ')}: {does}.")
            else:
                rows += style.wrapped(does, f"{typed:{COLUMN}}", " " * COLUMN)
        return rows + style.lines(*self.foot)
