"""A match as the dotfile holds it: its text, and enough beside it to list it without a replay."""

import os
from typing import NamedTuple

from ..game.errors import Refusal
from ..game.match import Match
from ..game.seats import Scores
from ..game.settings import Level, Options, written
from .match_text import before_round, moves_in, to_text


class Game(NamedTuple):
    """A match in play, with what the record needs to know about it."""

    id: str
    match: Match
    practice: bool = False
    moved: bool = False  # whether the player has made a move in it


class Entry(NamedTuple):
    id: str
    writer: str  # the run of the program that saved it
    practice: bool
    moved: bool
    mode: str
    level: Level
    target: int
    seed: int
    round: int
    scores: Scores
    text: str

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.target

    def agrees_with(self, options: Options) -> bool:
        return all(str(getattr(self, name)) == written(options[name]) for name in options)

    def follows_from(self, other: "Entry") -> bool:
        """Whether it is the same match, with the same moves and perhaps more."""
        if self.id != other.id:
            return False
        earlier = moves_in(other.text)
        return moves_in(self.text)[:len(earlier)] == earlier


def new_id() -> str:
    return os.urandom(6).hex()


def entry_of(game: Game, writer: str, earlier: Entry | None = None) -> Entry:
    match, finished = game.match, ""
    if earlier and earlier.id == game.id:
        finished = before_round(earlier.text, min(earlier.round, len(match.rounds)))
    rules, level, target, seed, _, _ = match.settings
    return Entry(
        game.id, writer, game.practice, game.moved, rules.mode, level, target, seed,
        len(match.rounds), match.table.scores, to_text(match, finished),
    )


def match_in(text: str) -> Match | None:
    """None if it is damaged."""
    from .replay import to_match
    from .sheet import read_sheet

    try:
        return to_match(read_sheet(text, {}))
    except Refusal:
        return None


def game_of(entry: Entry) -> Game | None:
    match = match_in(entry.text)
    if match is None or match.table.scores != entry.scores:
        return None
    return Game(entry.id, match, entry.practice, entry.moved)
