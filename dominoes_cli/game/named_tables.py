"""Names that stand for a game with house rules and a target. They are no new modes."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..words.messages import Message, Text
from .house import rules_for_key
from .rules import Rules


class NamedTable(NamedTuple):
    name: str
    key: str  # This is the game and its house rules, as `rules_key` spells them.
    target: int
    summary: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def about(self) -> Text:
        """A table of the player's own has no summary."""
        return self.summary and Message(self.summary)

    @property
    def rules(self) -> Rules | None:
        """None if a later version stored it, with a rule that this one lacks."""
        return _rules_for(self.key)


_rules_for = cache(rules_for_key)

WELL_KNOWN = (
    NamedTable(
        "dominican", "partners lightest=blocker tie=leader capicua=25 shutout=25 salida=25", 200,
        "Partners with bonuses, and a block between two hands", ("dominicano",),
    ),
    NamedTable(
        "puerto rican", "partners", 200, "Another name for Partners",
        ("puerto rico", "puertorriqueno"),
    ),
    NamedTable(
        "six-love", "jamaican love=yes", 6, "Jamaican, but six in a row: a loss wipes the score",
        ("6 love", "jamaican six-love"),
    ),
    NamedTable("cut-throat", "jamaican teams=no love=yes", 6, "Six-love, each for themselves"),
    NamedTable("bones", "spinner entry=10", 150, "The spinner game, with 10 to get on the board"),
)


def table_title(name: str) -> Text:
    """A name of the player's own is the same in any language."""
    is_known = any(table.name == name for table in WELL_KNOWN)
    return Message(name.capitalize(), context="game") if is_known else name.capitalize()


def name_for(key: str, target: int | None, own: Iterable[NamedTable] = ()) -> str | None:
    """The name of a game with house rules. A player's own name also needs its target."""
    mine = [table for table in own if (table.key, table.target) == (key, target)]
    known = [table for table in WELL_KNOWN if table.key == key and "=" in key]
    return next((table.name for table in mine + known), None)
