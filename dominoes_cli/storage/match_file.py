"""Match files on disk."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..game.errors import Refusal
from ..game.match import Match
from ..game.settings import Options
from .files import cause, plain_file_mode, read_at_most, replace_file, text_stream
from .match_text import to_text
from .replay import to_match
from .sheet import HAND_KEYS, Sheet, read_sheet

MAX_BYTES = 1_000_000
TITLE = "# A dominoes match. Play on from it with: dominoes --load FILE\n"


@contextmanager
def opened(name: str, flags: Options) -> Iterator[Sheet]:
    """Whatever is refused inside is blamed on the file."""
    try:
        data = read_at_most(os.path.expanduser(name), MAX_BYTES)
    except IsADirectoryError:
        raise Refusal(f"{name} is a folder, not a match file.") from None
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot read {name}: {cause(error)}.") from None
    if len(data) > MAX_BYTES:
        raise Refusal(f"{name} is over 1 MB, too large for a match file.")
    try:
        yield read_sheet(text_stream(io.BytesIO(data), data).read(), flags)
    except Refusal as error:
        raise Refusal(f"{name}, ", *error.args) from None


def is_seen_round(sheet: Sheet) -> bool:
    """Whether it is one round as one player saw it."""
    return len(sheet.rounds) == 1 and {*sheet.rounds[0]} & {*HAND_KEYS, "stock"} == {"you"}


def load(name: str, flags: Options) -> Match:
    with opened(name, flags) as sheet:
        if is_seen_round(sheet):
            raise Refusal(
                f"line {sheet.rounds[0]['round'].lines[0]}: This round has your hand alone, so it "
                'cannot be played on. "dominoes hint FILE" and "dominoes review FILE" read it.'
            )
        return to_match(sheet)


def _is_match_file(name: str) -> bool:
    with suppress(Refusal), opened(name, {}) as sheet:
        return bool(sheet.rounds and to_match(sheet))
    return False


def save(name: str, match: Match) -> None:
    try:
        path = os.path.expanduser(name)
        if name.endswith(("/", os.sep)):
            raise Refusal(f"{name} names a folder. Add a name for the file.")
        if plain_file_mode(path) is not None and not _is_match_file(name):
            raise Refusal(f"{name} exists and is no match file. Pick another name.")
        replace_file(path, (TITLE + to_text(match)).encode())
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot write {name}: {cause(error)}.") from None
