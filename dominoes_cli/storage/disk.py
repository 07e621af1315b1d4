"""The dotfile on disk: where it is, its last good copy, and what is done about damage."""

import errno
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count, filterfalse
from typing import NamedTuple

from . import dotfile
from .contents import Contents, mended
from .files import locked, plain_file_mode, read_at_most, replace_file

NAME = ".dominoes.json"
MAX_BYTES = 32_000_000  # twenty of the largest match files fit

Change = Callable[[Contents], Contents]


class Found(NamedTuple):
    contents: Contents
    raw: bytes = b""
    damage: str = ""  # what was read in its place, if the file is damaged
    version: int = dotfile.FORMAT


def dotfile_path() -> str:
    """It still starts with ~ if there is no home folder."""
    named = os.environ.get("DOMINOES_FILE") or os.path.join("~", NAME)
    return named if os.environ.get("HOME") == "" else os.path.expanduser(named)


class Disk:
    def __init__(self, path: str) -> None:
        self.path = path
        self._last: Found | None = None  # bytes that have not changed need no decoding

    def _copy(self) -> tuple[Contents, str] | None:
        """The last good copy, and what to call it."""
        copy = f"{os.path.realpath(self.path)}.bak"
        with suppress(OSError, dotfile.Damaged):
            contents, _, _ = dotfile.decode(read_at_most(copy, MAX_BYTES))
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.stat(copy).st_mtime))
            return contents, f"The last good copy, from {when},"
        return None

    def _from_copy(self, raw: bytes) -> Found:
        if copy := self._copy():
            damage = f"{copy[1]} is used in its place; anything played after that is missing."
            return Found(copy[0], raw, damage)
        if os.path.basename(self.path) != NAME and not dotfile.starts_like_one(raw):
            raise OSError(errno.EINVAL, "it is not a file of this game's, so it is left alone")
        damage = "There is no good copy, so the record and matches start empty."
        return Found(Contents(), raw, damage)

    def _with_copy(self, contents: Contents, skipped: int) -> tuple[Contents, str]:
        damage = f"{skipped} of its matches cannot be read; all else is carried over."
        if (copy := self._copy()) and (whole := mended(contents, copy[0])) != contents:
            return whole, f"{damage} {copy[1]} gives back what it has: see \"matches\"."
        return contents, damage

    def read(self) -> Found:
        """Never writes. Raises OSError if no dotfile can be there."""
        if self.path.startswith("~"):
            raise OSError(errno.ENOENT, "there is no home folder")
        if plain_file_mode(self.path) is None:
            return Found(Contents())
        raw = read_at_most(self.path, MAX_BYTES)
        if not (self._last and raw == self._last.raw):
            try:
                contents, version, skipped = dotfile.decode(raw)
            except dotfile.Damaged:
                return self._from_copy(raw)
            contents, damage = self._with_copy(contents, skipped) if skipped else (contents, "")
            self._last = Found(contents, raw, damage, version)
        return self._last

    def write(self, changes: Iterable[Change], copy: bool) -> tuple[Contents, str]:
        """Returns what was written, and what there is to say if the old file was damaged."""
        if not self._last:
            self.read()  # raises before a lock file is made in the wrong place
        path, told = os.path.realpath(self.path), ""
        with locked(path):
            contents, raw, damage, version = self.read()
            for change in changes:
                contents = change(contents)
            if damage:
                names = (f"{path}.damaged-{number}" for number in count(1))
                aside = next(filterfalse(os.path.lexists, names))
                replace_file(aside, raw, like=path)
                told = f"{path} was damaged, and is kept as {aside}. {damage}"
            elif version < dotfile.FORMAT:
                replace_file(f"{path}.format-{version}", raw, like=path)
            raw = dotfile.encode(contents)
            replace_file(path, raw)
            self._last = Found(contents, raw)
            if copy or not os.path.exists(f"{path}.bak"):
                replace_file(f"{path}.bak", raw, like=path)
        return contents, told
