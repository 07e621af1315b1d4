"""The dotfile's format: JSON in and out, saving all that can be saved from a damaged one."""

import errno
import json
import os
from typing import Any

from ..game.rules import MODES, Mode
from ..game.settings import LEVELS, Level
from . import entries
from .contents import Contents
from .files import plain_file_mode, read_at_most
from .record import Record, Tally, by_level, tallies_json

FORMAT = 1
MAX_BYTES = 32_000_000  # twenty of the largest match files fit


def dotfile_path() -> str:
    """It still starts with ~ if there is no home folder."""
    named = os.environ.get("DOMINOES_FILE") or os.path.join("~", ".dominoes.json")
    return named if os.environ.get("HOME") == "" else os.path.expanduser(named)


def encode(contents: Contents) -> bytes:
    last = contents.last_finished
    return json.dumps({
        "format": FORMAT,
        "record": {mode: tallies_json(contents.record, mode) for mode in MODES},
        "matches": [entries.to_json(entry) for entry in contents.matches],
        "last_finished": entries.to_json(last) if last else None,
        "counted": contents.counted,
    }).encode() + b"\n"


def _tally(data: Any) -> Tally | None:
    if not isinstance(data, dict):
        return None
    lowest = {name: -10**9 if name == "streak" else 0 for name in Tally._fields}
    if not all(entries.is_count(data.get(name), low, 10**9) for name, low in lowest.items()):
        return None
    return Tally(*(data[name] for name in Tally._fields))


def _record(data: Any) -> tuple[Record, bool]:
    """The tallies that can be read, and whether that is all of them."""
    record: dict[tuple[Mode, Level], Tally] = {}
    whole = isinstance(data, dict) and len(data) == len(MODES)
    for mode in MODES:
        levels = data.get(mode) if isinstance(data, dict) else None
        if not isinstance(levels, dict):
            whole = False
            continue
        tallies = {level: _tally(levels.get(level)) for level in LEVELS}
        record.update({(mode, level): tally for level, tally in tallies.items() if tally})
        whole = whole and len(by_level(record, mode)) == len(levels)
    return record, whole


def _items(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [None]


def decode(raw: bytes) -> tuple[Contents, bool]:
    """All that can be read, and whether that is everything."""
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        return Contents(), False
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        return Contents(), False
    if version > FORMAT:
        raise OSError(errno.EINVAL, "it is from a newer version of the game, so it is left alone")
    record, whole = _record(data.get("record"))
    matches = [entries.from_json(item) for item in _items(data.get("matches"))]
    last = entries.from_json(data.get("last_finished"))
    ids = _items(data.get("counted"))
    counted = tuple([item for item in ids if isinstance(item, str)])
    whole = whole and all(matches) and len(counted) == len(ids)
    whole = whole and (last is not None or data.get("last_finished") is None)
    return Contents(record, tuple(filter(None, matches)), last, counted), whole


def exists(path: str) -> bool:
    """Raises OSError if no dotfile can be there."""
    if path.startswith("~"):
        raise OSError(errno.ENOENT, "there is no home folder")
    return plain_file_mode(path) is not None


def read(path: str, known: dict[bytes, Contents]) -> tuple[Contents, bool]:
    """Bytes that are `known` need no decoding."""
    if not exists(path):
        return Contents(), True
    raw = read_at_most(path, MAX_BYTES)
    return (known[raw], True) if raw in known else decode(raw)


def free_name_beside(path: str) -> str:
    number = 1
    while os.path.lexists(f"{path}.damaged-{number}"):
        number += 1
    return f"{path}.damaged-{number}"
