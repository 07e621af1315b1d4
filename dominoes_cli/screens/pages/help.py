"""The page of `help`. What it says of each command stands in the table of commands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...words.messages import Text, any_of, commas, msg
from ..style import Rows, Style, padded, seen_length

COLUMN = 12


class Topic(NamedTuple):
    typed: tuple[Text, ...]  # Any one of these may be typed.
    does: Text
    more: tuple[Text, ...] = ()


class HelpPage(NamedTuple):
    topics: Sequence[Topic]
    shown: Sequence[Topic]  # A person sees these, which may be fewer.
    foot: Sequence[Text]
    key: str = "help"

    def data(self) -> Any:
        return [
            {"command": str(commas(one.typed)), "does": one.does, "more": one.more}
            for one in self.topics
        ]

    def rows(self, style: Style) -> Rows:
        labels = [style.shown(commas(one.typed)) for one in self.shown]
        column = max([COLUMN, *[seen_length(label) + 2 for label in labels]])
        rows = []
        for label, (typed, does, _) in zip(labels, self.shown):
            if style.spoken:
                rows += style.lines(msg("{command}: {does}.", command=any_of(typed), does=does))
            else:
                rows += style.wrapped(does, padded(label, column), " " * column)
        return rows + style.lines(*self.foot)
