"""Match files that the player names."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..follow.match import SeenMatch
from ..game.errors import Refusal
from ..game.match import Match
from ..game.settings import Options
from ..notation.full_files import to_match
from ..notation.seen_files import to_seen_match
from ..notation.sheet import Sheet, hidden_tiles, read_sheet
from ..notation.writing import to_text
from ..words.messages import Text, commas, msg
from .files import cause, check_size, plain_file_mode, read_at_most, replace_file, text_in
from .saved import MAX_BYTES

TITLE = "# A dominoes match. Play on from it with: dominoes --load FILE\n"
SEEN_TITLE = "# A dominoes match as one player saw it. Go on with: dominoes follow FILE\n"


def _path(name: str) -> str:
    path = os.path.expanduser(name)
    if sys.platform == "win32" and ":" in os.path.splitdrive(path)[1]:
        # There it would name a hidden stream of another file.
        raise Refusal(
            msg('{file} will not do: on Windows, a file cannot have ":" in its name.', file=name)
        )
    return path


@contextmanager
def opened(name: str, flags: Options) -> Iterator[Sheet]:
    """Whatever is refused inside is blamed on the file."""
    try:
        text = text_in(read_at_most(_path(name), MAX_BYTES))
    except IsADirectoryError:
        raise Refusal(msg("{file} is a folder, not a match file.", file=name)) from None
    except (OSError, ValueError) as error:
        raise Refusal(msg("Cannot read {file}: {cause}.", file=name, cause=cause(error))) from None
    try:
        yield read_sheet(text, flags)
    except Refusal as error:
        raise Refusal(commas([name, error.text])) from None


def load(name: str, flags: Options = Options(), notes: list[Text] | None = None) -> Match:
    """A file that gives every hand. Whatever had to be assumed is added to `notes`."""
    with opened(name, flags) as sheet:
        if sheet.is_seen:
            raise Refusal(msg(
                'line {line}: This has your hand alone, so the computer cannot play on. "dominoes '
                'follow FILE", "dominoes hint FILE" and "dominoes review FILE" read it.',
                line=sheet.rounds[0]["round"].line,
            ))
        return to_match(sheet, notes)


def load_seen(name: str, flags: Options = Options(), notes: list[Text] | None = None) -> SeenMatch:
    with opened(name, flags) as sheet:
        if hidden := hidden_tiles(sheet.rounds):
            raise Refusal(msg(
                "line {line}: This gives tiles that you could not see, so it is no match to "
                'follow. "dominoes --load FILE" plays on from it.', line=hidden[0].line,
            ))
        return to_seen_match(sheet, notes)


def load_as(
    name: str, flags: Options = Options(), *, notes: list[Text], seen: bool
) -> Match | SeenMatch:
    return (load_seen if seen else load)(name, flags, notes)


def load_either(name: str, flags: Options, notes: list[Text]) -> tuple[Match | SeenMatch, int]:
    """The match, and the number of rounds that the file deals."""
    with opened(name, flags) as sheet:
        match = to_seen_match(sheet, notes) if sheet.is_seen else to_match(sheet, notes)
        return match, len(sheet.rounds)


def _is_match_file(name: str) -> bool:
    with suppress(Refusal), opened(name, Options()) as sheet:
        if sheet.is_seen or text_in(read_at_most(_path(name), MAX_BYTES)).startswith(SEEN_TITLE):
            return bool(to_seen_match(sheet))
        return bool(sheet.rounds and to_match(sheet))
    return False


def save(name: str, match: Match | SeenMatch) -> None:
    title = SEEN_TITLE if isinstance(match, SeenMatch) else TITLE
    try:
        path = _path(name)
        if name.endswith(("/", os.sep)):
            raise Refusal(msg("{file} names a folder. Add a name for the file.", file=name))
        if plain_file_mode(path) is not None and not _is_match_file(name):
            raise Refusal(msg("{file} exists and is no match file. Pick another name.", file=name))
        data = (title + to_text(match)).encode()
        check_size(data, MAX_BYTES)
        replace_file(path, data)
    except (OSError, ValueError) as error:
        raise Refusal(msg("Cannot write {file}: {cause}.", file=name, cause=cause(error))) from None
