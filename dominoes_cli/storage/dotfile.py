"""The dotfile's format: JSON in and out."""

import json
from typing import Any

from ..game.named_tables import NamedTable
from ..game.settings import LEVELS
from ..words.messages import Message, msg_in
from .contents import Contents
from .people import Rivalry, Team
from .record import Card, Drills, Lesson, Rated, Record, Result, Tally, by_level

FORMAT = 5
MAX_BYTES = 32_000_000  # The largest dotfile of format 2 fits.
TELLING_KEYS = {"format", "record", "counted"}  # Every format has had these.
NEWER = msg_in("cause", "it is from a newer version of the game, so it is left alone")
FOREIGN = msg_in("cause", "it is not a file of this game's, so it is left alone")

_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("id", "mode", "level", "name", "key", "position"), (str,)),
    **dict.fromkeys((*Tally._fields, "target", "decisions", "due"), (int,)),
    **dict.fromkeys(("solved", "missed", "answered"), (int,)),
    **dict.fromkeys(("scores", "positions", "cards", "done", "names"), (list,)),
    **dict.fromkeys(("lost", "at_stake"), (float, int)),
    "themes": (dict,), "cost": (float, type(None)),
}
_TABLE_FIELDS = "name", "key", "target"


class Damaged(Exception):
    """The bytes cannot be read as a dotfile."""


class NotOurs(Exception):
    """The file is sound, but another program or a newer version wrote it."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


def starts_like_one(raw: bytes) -> bool:
    """A crash can leave a file short, or full of zeros, so it counts as far as it goes."""
    starts = [b'{"format": %d,' % version for version in range(1, FORMAT + 1)]
    return any(start.startswith(raw.rstrip(b"\0")[:len(start)]) for start in starts)


def encode(contents: Contents) -> bytes:
    record = {
        mode: {level: tally._asdict() for level, tally in by_level(contents.record, mode).items()}
        for mode in dict.fromkeys(mode for mode, _ in contents.record)
    }
    return json.dumps({
        "format": FORMAT, **contents.unknown, "record": record, "quick": contents.quick,
        "forks_told": contents.forks_told, "counted": contents.counted,
        "recent": [result._asdict() for result in contents.recent],
        "lessons": [lesson._asdict() for lesson in contents.lessons],
        "last_finished": contents.last_finished, "tutor": contents.tutor,
        "tables": [dict(zip(_TABLE_FIELDS, table)) for table in contents.tables],
        "name": contents.name, "language": contents.language,
        "steps_done": sorted(contents.steps_done), "told": sorted(contents.told),
        "people": [[team._asdict() for team in rivalry] for rivalry in contents.people],
        "ratings": [rated._asdict() for rated in contents.ratings],
        "drills": {
            **contents.drills._asdict(), "cards": [one._asdict() for one in contents.drills.cards],
        },
    }).encode() + b"\n"


def expect(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise Damaged
    return value


def _all_of(values: Any, *kinds: type) -> tuple[Any, ...]:
    return tuple([expect(value, *kinds) for value in expect(values, list)])


def _fields(data: Any, names: tuple[str, ...]) -> list[Any]:
    return [expect(expect(data, dict).get(name), *_TYPES[name]) for name in names]


def _record(data: Any) -> Record:
    record = {}
    for mode, levels in expect(data, dict).items():
        for level, fields in expect(levels, dict).items():
            tally = record[mode, level] = Tally(*_fields(fields, Tally._fields))
            if level not in LEVELS or min(tally.wins, tally.losses) < 0:
                raise Damaged
    return record


def _result(data: Any) -> Result:
    result = Result(*_fields(data, Result._fields))
    if result.level not in LEVELS or len(result.scores) < 2:
        raise Damaged
    return result._replace(scores=_all_of(result.scores, int))


def _lesson(data: Any) -> Lesson:
    lesson = Lesson(*_fields(data, Lesson._fields))
    _all_of(list(lesson.themes.values()), float, int)
    return lesson._replace(positions=_all_of(lesson.positions, str))


def _rated(data: Any) -> Rated:
    rated = Rated(*_fields(data, Rated._fields))
    _all_of(list(rated.themes.values()), float, int)
    return rated


def _table(data: Any) -> NamedTable:
    table = NamedTable(*_fields(data, _TABLE_FIELDS))
    if table.target < 1:
        raise Damaged
    return table


def _team(data: Any) -> Team:
    names, wins = _fields(data, ("names", "wins"))
    return Team(_all_of(names, str), wins, expect(data.get("has_owner", False), bool))


def _rivalry(data: Any) -> Rivalry:
    return tuple(map(_team, expect(data, list)))


def _drills(data: Any) -> Drills:
    if data is None:
        return Drills()
    drills = Drills(*_fields(data, Drills._fields))
    cards = tuple([Card(*_fields(card, Card._fields)) for card in drills.cards])
    if any(card.streak < 0 for card in cards):
        raise Damaged
    return drills._replace(cards=cards, done=_all_of(drills.done, int))


def parse(raw: bytes) -> dict[str, Any]:
    """The JSON of a dotfile in any format up to the present one."""
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        raise Damaged from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise NotOurs(NEWER)
    if not isinstance(data, dict) or len(TELLING_KEYS & data.keys()) < 2:
        raise NotOurs(FOREIGN)
    if expect(version, int) < 1:
        raise Damaged
    return data


def decode(data: dict[str, Any]) -> Contents:
    return Contents(
        record=_record(data.get("record")),
        quick=bool(expect(data.get("quick"), bool, type(None))),
        tutor=expect(data.get("tutor", False), bool),
        tables=tuple(map(_table, expect(data.get("tables", []), list))),
        language=expect(data.get("language"), str, type(None)),
        steps_done=frozenset(_all_of(data.get("steps_done", []), str)),
        told=frozenset(_all_of(data.get("told", []), str)),
        name=expect(data.get("name", ""), str),
        people=tuple(map(_rivalry, expect(data.get("people", []), list))),
        drills=_drills(data.get("drills")),
        ratings=tuple(map(_rated, expect(data.get("ratings", []), list))),
        forks_told=_all_of(data.get("forks_told", []), str),
        recent=tuple(map(_result, expect(data.get("recent", []), list))),
        lessons=tuple(map(_lesson, expect(data.get("lessons", []), list))),
        counted=_all_of(data.get("counted"), str),
        last_finished=expect(data.get("last_finished"), str, type(None)),
        unknown={key: data[key] for key in data if key not in ("format", *Contents._fields)},
    )
