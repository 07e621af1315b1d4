"""A match as it is saved: a match file, with a first line that spares a list from replaying it."""

import json
import os
from typing import Any, NamedTuple

from ..follow.match import SeenMatch
from ..game.company import ALONE, People
from ..game.errors import Refusal
from ..game.house import rules_for_key, rules_key
from ..game.match import Match
from ..game.rules import Scores
from ..game.settings import LEVELS, OWNER, Level, Settings
from ..game.settlement import MOST_SEATS
from ..game.view import Moment
from ..notation.writing import to_text
from .record import Result

LABEL_START = "# saved "
# A match of 4,000 rounds, four players' to 1000 with a point for each, takes less than half.
MAX_BYTES = 10_000_000
# A file's name ends in one of these.
NEW = "-new.txt"
OPEN = "-open.txt"
DONE = "-done.txt"

Try = tuple[Moment, str]  # This is a decision, and a move there.


class FirstTry(NamedTuple):
    """A move that the tutor held back or `undo` took back, and that is rated all the same."""

    moment: Moment
    move: str
    position: str  # This is a one-seat file.


class Game(NamedTuple):
    """A match, with what the record and the list of matches need to know about it."""

    id: str
    match: Match | SeenMatch
    practice: bool = False
    moved: bool = False  # The person has made a move in it.
    undone: bool = False  # Its position was reached by `undo` or `fix`.
    origin: str = ""  # It is a copy that `retry` made of the match with this id.
    chosen_partner: Level | None = None  # The person asked for this, so `n` keeps it.
    helped: tuple[Moment, ...] = ()  # The coach was asked first, so these are not rated.
    unrated: bool = False  # Not every move was the person's own, so `stats` leaves out its rating.
    retried: Try | None = None  # A copy starts where this move was a mistake.
    held_back: tuple[Try, ...] = ()  # The tutor has warned of these moves.
    first_tries: tuple[FirstTry, ...] = ()
    stood_in: tuple[Moment, ...] = ()  # The computer made these moves for somebody who was away.
    hints: bool = False  # Among people, the coach and `undo` are allowed.
    hosted: bool = False  # Each person is at a terminal of their own.
    is_deal_chosen: bool = False  # The owner gave the seed or loaded the deal.

    @property
    def result(self) -> Result:
        settings = self.match.settings
        return Result(self.id, rules_key(settings.rules), settings.level, self.match.table.scores)


class Label(NamedTuple):
    """What a list needs to know of a saved match."""

    id: str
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
    people: People
    practice: bool
    moved: bool
    undone: bool
    hints: bool
    hosted: bool

    @property
    def is_waiting(self) -> bool:
        return self.moved and not self.over

    @property
    def settings(self) -> Settings | None:
        """None if the game is one that this version does not have."""
        rules = rules_for_key(self.mode)
        return rules and Settings(
            rules, self.level, self.target, self.seed, partner=self.partner, people=self.people
        )


# An earlier release's label may lack these.
_ADDED_KEYS = {**Game._field_defaults, "journal": None, "people": ALONE}
_DAMAGE = ValueError, LookupError, TypeError, RecursionError, OverflowError
_BESIDE_THE_MATCH = [name for name in Game._fields if name != "match"]


def new_id() -> str:
    return os.urandom(6).hex()


def steps_in(text: str, *, followed: bool) -> list[str]:
    """The moves in a text that the game wrote. In a followed match, every entry counts."""
    keys = ("moves:", "you:", "leader:", "score:", "pips:", "skipped:") if followed else "moves:"
    lines = [line.partition(": ")[2] for line in text.split("\n") if line.startswith(keys)]
    return [step for line in lines for step in line.strip().split(", ")]


def text_of(game: Game) -> str:
    match = game.match
    settings = match.settings
    text = to_text(match)
    followed = isinstance(match, SeenMatch)
    journal = None
    if isinstance(match, SeenMatch):
        from .journals import journal_json  # A launch to play has no need of it.

        journal = journal_json(match)
    label = dict(
        {name: getattr(game, name) for name in _BESIDE_THE_MATCH},
        journal=journal, people=settings.people,
        followed=followed, mode=rules_key(settings.rules), level=settings.level,
        partner=settings.partner or settings.plain_partner, target=settings.target,
        seed=settings.seed, round=match.table.dealt.round,
        scores=match.table.scores, over=match.over,
        steps=len(steps_in(text, followed=followed)),
    )
    return f"{LABEL_START}{json.dumps(label)}\n{text}"


def _moment(data: Any) -> Moment:
    round_number, plays, seat = (*data, OWNER)[:3]  # Release 1.3 gave no seat.
    return int(round_number), int(plays), int(seat)


def _try(data: Any) -> Try:
    return _moment(data[0]), str(data[1])


def _first_try(data: Any) -> FirstTry:
    return FirstTry(*_try(data), str(data[2]))


def _first_line(text: str) -> dict[str, Any]:
    """If the line is damaged, this raises one of `_DAMAGE`."""
    data = json.loads(text.partition("\n")[0].removeprefix(LABEL_START))
    data = {**_ADDED_KEYS, "unrated": data["practice"], **data}
    return dict(
        data, scores=tuple(data["scores"]), people=tuple(data["people"]),
        helped=tuple(map(_moment, data["helped"])), stood_in=tuple(map(_moment, data["stood_in"])),
        retried=_try(data["retried"]) if data["retried"] else None,
        held_back=tuple(map(_try, data["held_back"])),
        first_tries=tuple(map(_first_try, data["first_tries"])),
    )


def label_of(text: str) -> Label | None:
    """None if the file is damaged."""
    try:
        data = _first_line(text)
        label = Label(*[data[name] for name in Label._fields])
    except _DAMAGE:
        return None
    numbers = label.target, label.seed, label.round, *label.scores
    is_sound = (
        all(type(text) is str for text in (label.id, data["origin"], label.mode))
        and all(type(number) is int for number in numbers) and 2 <= len(label.scores) <= MOST_SEATS
        and label.level in LEVELS and label.partner in LEVELS
        and label.people and all(name is None or type(name) is str for name in label.people)
        and data["chosen_partner"] in (None, *LEVELS)
        and label.steps == len(steps_in(text, followed=label.followed))
    )
    return label if is_sound else None


def match_in(text: str, *, followed: bool = False) -> Match | SeenMatch | None:
    """None if the text does not replay."""
    # A launch with nothing to resume is shorter without the reader of match files.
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
    match = label and match_in(text, followed=label.followed)
    if not label or not match or match.table.scores != label.scores:
        return None
    data = _first_line(text)
    if isinstance(match, SeenMatch):
        from .journals import with_journal

        settings = match.settings._replace(level=label.level)
        match = with_journal(match._replace(settings=settings), data["journal"])
    return Game(match=match, **{name: data[name] for name in _BESIDE_THE_MATCH})


def file_name(order: int, game: Game) -> str:
    """Names sort by when the match was last open."""
    return f"{order:016d}-{game.id}{DONE if game.match.over else OPEN if game.moved else NEW}"
