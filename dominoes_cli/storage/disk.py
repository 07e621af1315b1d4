"""The dotfile on disk: where it is, and which files a change is written to."""

import errno
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from . import dotfile, in_play
from .contents import Contents
from .files import locked, plain_file_mode, read_at_most, replace_file
from .recovery import COPY_ENDING, Found, found_in, set_aside, with_match_in_play

NAME = ".dominoes.json"

Change = Callable[[Contents], Contents]


class Reading(NamedTuple):
    stored: Found  # in the dotfile alone
    small: bytes | None  # the file of the match in play
    found: Found  # in both
    stamp: tuple[int, ...] = ()  # the dotfile's


def dotfile_path() -> str:
    """It still starts with ~ if there is no home folder."""
    named = os.environ.get("DOMINOES_FILE") or os.path.join("~", NAME)
    return named if os.environ.get("HOME") == "" else os.path.expanduser(named)


def _small_file(path: str) -> bytes | None:
    name = path + in_play.ENDING
    try:
        return None if plain_file_mode(name) is None else read_at_most(name, dotfile.MAX_BYTES)
    except FileNotFoundError:  # another game has just removed it
        return None
    except OSError as error:
        raise OSError(error.errno, f"its {in_play.ENDING} file: {error.strerror}") from None


def _write_whole(path: str, old: Found, contents: Contents, copy: bool) -> Reading:
    if old.version < dotfile.FORMAT:
        replace_file(f"{path}.format-{old.version}", old.raw, like=path)
    new = Found(contents, dotfile.encode(contents))
    replace_file(path, new.raw)
    with suppress(OSError):  # it has lapsed, even if it stays
        os.unlink(path + in_play.ENDING)
    if copy or not os.path.exists(path + COPY_ENDING):
        replace_file(path + COPY_ENDING, new.raw, like=path)
    return Reading(new, None, new)


class Disk:
    def __init__(self, path: str) -> None:
        self.path = path
        self._last: Reading | None = None  # bytes that have not changed need no decoding

    def _real_path(self) -> str:
        if self.path.startswith("~"):
            raise OSError(errno.ENOENT, "there is no home folder")
        return os.path.realpath(self.path)

    def _read(self, path: str) -> Reading:
        if plain_file_mode(path) is None:
            return Reading(Found(Contents()), None, Found(Contents()))
        # In this order, a game that saves in between hides no move from a reader with no lock.
        small, status, last = _small_file(path), os.stat(path), self._last
        stamp = status.st_ino, status.st_size, status.st_mtime_ns
        # The stamp alone can repeat, but a game that writes the dotfile removes the small file.
        if last and small and (small, stamp) == (last.small, last.stamp):
            return last
        raw = read_at_most(path, dotfile.MAX_BYTES)
        if last and raw == last.stored.raw:
            stored = last.stored
        else:
            stored = found_in(path, raw, os.path.basename(self.path) == NAME)
        found = stored if small is None else with_match_in_play(path, small, stored)
        self._last = Reading(stored, small, found, stamp)
        return self._last

    def read(self) -> Found:
        """Never writes. Raises OSError if no dotfile can be there."""
        return self._read(self._real_path()).found

    def write(self, changes: Iterable[Change], copy: bool) -> tuple[Contents, str]:
        """Returns what was written, and what there is to say if an old file was damaged."""
        if not self._last:
            self.read()  # raises before a lock file is made in the wrong place
        path = self._real_path()
        with locked(path):
            stored, _, old, stamp = self._read(path)
            contents = old.contents
            for change in changes:
                contents = change(contents)
            may_wait = not (copy or old.damage) and old.version == dotfile.FORMAT
            small = may_wait and in_play.encode(stored.contents, contents)
            if small and os.access(path, os.W_OK):
                replace_file(path + in_play.ENDING, small, like=path)
                self._last = Reading(stored, small, old._replace(contents=contents), stamp)
                return contents, ""
            told = " ".join([set_aside(path, damage) for damage in old.damage])
            self._last = _write_whole(path, old, contents, copy)
        return contents, told
