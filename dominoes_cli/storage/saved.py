"""A match as it is saved: a match file, with a first line that spares a list from replaying it."""

import json
import os
from typing import NamedTuple

from ..follow.match import SeenMatch
from ..game.errors import Refusal
from ..game.house import rules_for_key, rules_key
from ..game.match import Match
from ..game.rules import Scores
from ..game.settings import LEVELS, Level, Settings
from ..game.settlement import MOST_SEATS
from ..notation.writing import to_text

LABEL_START = "# saved "


class Game(NamedTuple):
    """A match, with what the record and the list of matches need to know about it."""

    id: str
    match: Match | SeenMatch
    practice: bool = False
    moved: bool = False  # The person has made a move in it.
    undone: bool = False  # Its position was reached by `undo`.
    origin: str = ""  # It is a copy that `retry` made of the match with this id.
    chosen_partner: Level | None = None  # The person asked for this, so `n` keeps it.


class Label(NamedTuple):
    id: str
    practice: bool
    moved: bool
    undone: bool
    origin: str
    chosen_partner: Level | None
    followed: bool
    mode: str  # The house rules follow the mode: see `rules_key`.
    level: Level
    partner: Level
    target: int
    seed: int
    round: int
    scores: Scores
    over: bool
    steps: int  # This shows up a file that has lost whole lines.

    @property
    def settings(self) -> Settings | None:
        """None if the game is one that this version does not have."""
        rules = rules_for_key(self.mode)
        return rules and Settings(rules, self.level, self.target, self.seed, partner=self.partner)


def new_id() -> str:
    return os.urandom(6).hex()


def steps_in(text: str, followed: bool) -> list[str]:
    """The moves in a text that the game wrote. In a followed match, every entry counts."""
    keys = ("moves:", "you:", "leader:", "score:", "pips:") if followed else "moves:"
    lines = [line.partition(": ")[2] for line in text.split("\n") if line.startswith(keys)]
    return [step for line in lines for step in line.split(", ")]


def text_of(game: Game) -> str:
    match, settings, text = game.match, game.match.settings, to_text(game.match)
    followed = isinstance(match, SeenMatch)
    label = Label(
        game.id, game.practice, game.moved, game.undone, game.origin, game.chosen_partner,
        followed, rules_key(settings.rules), settings.level,
        settings.partner or settings.plain_partner, settings.target, settings.seed,
        match.table.dealt.round, match.table.scores, match.over, len(steps_in(text, followed)),
    )
    return f"{LABEL_START}{json.dumps(label._asdict())}\n{text}"


def label_of(text: str) -> Label | None:
    """None if the file is damaged."""
    try:
        data = json.loads(text.partition("\n")[0].removeprefix(LABEL_START))
        label = Label(*[data[name] for name in Label._fields])
        label = label._replace(scores=tuple(label.scores))
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    numbers = label.target, label.seed, label.round, *label.scores
    is_sound = (
        all(type(text) is str for text in (label.id, label.origin, label.mode))
        and all(type(number) is int for number in numbers) and 2 <= len(label.scores) <= MOST_SEATS
        and label.level in LEVELS and label.partner in LEVELS
        and label.chosen_partner in (None, *LEVELS)
        and label.steps == len(steps_in(text, label.followed))
    )
    return label if is_sound else None


def match_in(text: str, followed: bool = False) -> Match | SeenMatch | None:
    """None if the text does not replay. A launch with nothing to resume skips these imports."""
    from ..notation.sheet import read_sheet

    try:
        if followed:
            from ..notation.seen_files import to_seen_match

            return to_seen_match(read_sheet(text))
        from ..notation.full_files import to_match

        return to_match(read_sheet(text))
    except Refusal:
        return None


def game_in(text: str) -> Game | None:
    """None if the file is damaged."""
    label = label_of(text)
    match = label and match_in(text, label.followed)
    if not label or not match or match.table.scores != label.scores:
        return None
    return Game(
        label.id, match, label.practice, label.moved, label.undone, label.origin,
        label.chosen_partner,
    )


def file_name(order: int, game: Game) -> str:
    """Names sort by when the match was last open. They say which matches may make room."""
    state = "done" if game.match.over else "open" if game.moved else "new"
    return f"{order:016d}-{game.id}-{state}.txt"
