"""The dotfile's format: JSON in and out."""

import errno
import json
import zlib
from binascii import a2b_base64
from collections.abc import Callable
from typing import Any

from ..game.games import GAMES
from ..game.settings import LEVELS
from .contents import Contents
from .entries import Entry
from .record import Record, Result, Tally, by_level

FORMAT = 2
KEYS = "format", *Contents._fields
MAX_BYTES = 32_000_000  # twenty of the largest match files fit
MOST_UNPACKED = 2_000_000  # more than the largest match file

_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("id", "writer", "mode", "level", "text"), (str,)),
    **dict.fromkeys(("target", "seed", "round", *Tally._fields), (int,)),
    "practice": (bool,), "moved": (bool,), "scores": (list,), "cost": (float, type(None)),
}


class Damaged(Exception):
    """The bytes are no dotfile."""


def starts_like_one(raw: bytes) -> bool:
    """As far as it goes: a crash can leave a file short, or full of zeros."""
    starts = [b'{"format": %d,' % version for version in range(1, FORMAT + 1)]
    return any(start.startswith(raw.rstrip(b"\0")[:len(start)]) for start in starts)


def check_of(entry: Entry) -> int:
    """Finds damage to a match without the cost of replaying it."""
    return zlib.crc32(json.dumps(entry).encode())


def _checked(entry: Entry) -> dict[str, Any]:
    return {**entry._asdict(), "check": check_of(entry)}


def encode(contents: Contents) -> bytes:
    unknown, last = contents.unknown, contents.last_finished
    record = {
        mode: {level: tally._asdict() for level, tally in by_level(contents.record, mode).items()}
        for mode in dict.fromkeys(mode for mode, _ in contents.record)
    }
    return json.dumps({
        "format": FORMAT, **unknown,
        "record": {**record, **unknown.get("record", {})},
        "quick": contents.quick,
        "forks_told": contents.forks_told,
        "matches": [*map(_checked, contents.matches), *unknown.get("matches", ())],
        "last_finished": _checked(last) if last else unknown.get("last_finished"),
        "recent": [result._asdict() for result in contents.recent],
        "counted": contents.counted,
    }).encode() + b"\n"


def _expect(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise Damaged
    return value


def _fields(data: Any, names: tuple[str, ...]) -> list[Any]:
    values = {name: _expect(data, dict).get(name) for name in names}
    scores = values.get("scores", [0, 0])
    if (any(type(values[name]) not in _TYPES[name] for name in names)
            or [*map(type, scores)] != [int, int] or values.get("level", "easy") not in LEVELS):
        raise Damaged
    return [tuple(value) if value is scores else value for value in values.values()]


def _record(data: dict[str, Any]) -> Record:
    record = {}
    for mode, levels in data.items():
        for level, tally in _expect(levels, dict).items():
            record[mode, level] = Tally(*_fields(tally, Tally._fields))
            if level not in LEVELS or min(record[mode, level][:2]) < 0:
                raise Damaged
    return record


def _entry(data: Any) -> Entry:
    if "packed" in _expect(data, dict):
        try:
            text = zlib.decompressobj().decompress(a2b_base64(data["packed"]), MOST_UNPACKED)
            data = {**data, "text": text.decode()}
        except (TypeError, ValueError, zlib.error):
            raise Damaged from None
    entry = Entry(*_fields(data, Entry._fields))
    if data.get("check") != check_of(entry):
        raise Damaged
    return entry


def _ids(data: Any) -> tuple[str, ...]:
    if not {*map(type, _expect(data, list))} <= {str}:
        raise Damaged
    return tuple(data)


def decode(raw: bytes) -> tuple[Contents, int, int]:
    """The contents, the file's format, and the number of matches that could not be read."""
    try:
        data = _expect(json.loads(raw), dict)
    except (ValueError, RecursionError):
        raise Damaged from None
    version, modes = data.get("format"), [rules.mode for rules in GAMES]
    if type(version) is not int or version < 1:
        raise Damaged
    if version > FORMAT:
        raise OSError(errno.EINVAL, "it is from a newer version of the game, so it is left alone")
    read: Callable[[Any], Entry] = _entry
    if version == 1:
        from .format1 import migrated as read
    unknown, skipped = {key: data[key] for key in data if key not in KEYS}, []

    def entries(items: list[Any], keep: Callable[[Any], None]) -> tuple[Entry, ...]:
        found = []
        for item in filter(None, items):
            mode = item.get("mode") if isinstance(item, dict) else None
            if type(mode) is str and mode not in modes:
                keep(item)
                continue
            try:
                found.append(read(item))
            except Damaged:
                skipped.append(item)
        return tuple(found)

    record = _expect(data.get("record"), dict)
    unknown["record"] = {mode: record.pop(mode) for mode in list(record) if mode not in modes}
    matches = entries(_expect(data.get("matches"), list), unknown.setdefault("matches", []).append)
    last = entries([data.get("last_finished")], lambda item: unknown.update(last_finished=item))
    results = _expect(data.get("recent", []), list)
    recent = [Result(*_fields(one, Result._fields)) for one in results]
    quick = data.get("quick")
    return Contents(
        _record(record), matches, last[0] if last else None, _ids(data.get("counted")),
        tuple(recent), None if quick is None else bool(quick), _ids(data.get("forks_told", [])),
        unknown,
    ), version, len(skipped)
