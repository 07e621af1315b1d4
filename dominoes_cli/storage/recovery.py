"""What is read from the dotfile and the files beside it, and what stands in for a damaged one."""

import errno
import os
import time
from contextlib import suppress
from itertools import count, filterfalse
from typing import NamedTuple

from . import dotfile, in_play
from .contents import Contents, mended, with_match
from .files import read_at_most, replace_file

COPY_ENDING = ".bak"


class Damage(NamedTuple):
    path: str
    raw: bytes
    outcome: str


class Found(NamedTuple):
    contents: Contents
    raw: bytes = b""  # of the dotfile
    version: int = dotfile.FORMAT
    damage: tuple[Damage, ...] = ()


def _copy(path: str) -> tuple[Contents, str] | None:
    """The last good copy, and what to call it."""
    copy = path + COPY_ENDING
    with suppress(OSError, dotfile.Damaged):
        contents, _, _ = dotfile.decode(read_at_most(copy, dotfile.MAX_BYTES))
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.stat(copy).st_mtime))
        return contents, f"The last good copy, from {when},"
    return None


def _from_copy(path: str, raw: bytes, is_surely_ours: bool) -> Found:
    contents, outcome = Contents(), "There is no good copy, so the record and matches start empty."
    if copy := _copy(path):
        contents, name = copy
        outcome = f"{name} is used in its place; anything played after that is missing."
    elif not (is_surely_ours or dotfile.starts_like_one(raw)):
        raise OSError(errno.EINVAL, "it is not a file of this game's, so it is left alone")
    return Found(contents, raw, damage=(Damage(path, raw, outcome),))


def found_in(path: str, raw: bytes, is_surely_ours: bool) -> Found:
    """`raw` is the dotfile."""
    try:
        contents, version, skipped = dotfile.decode(raw)
    except dotfile.Damaged:
        return _from_copy(path, raw, is_surely_ours)
    if not skipped:
        return Found(contents, raw, version)
    outcome = f"{skipped} of its matches cannot be read; all else is carried over."
    if (copy := _copy(path)) and (whole := mended(contents, copy[0])) != contents:
        contents, outcome = whole, f"{outcome} {copy[1]} gives back what it has: see \"matches\"."
    return Found(contents, raw, version, (Damage(path, raw, outcome),))


def with_match_in_play(path: str, raw: bytes, stored: Found) -> Found:
    """`raw` is the small file beside the dotfile."""
    try:
        entry, follows = in_play.decode(raw)
    except dotfile.Damaged:
        lost = Damage(path + in_play.ENDING, raw, "The latest moves of one match are missing.")
        return stored._replace(damage=(*stored.damage, lost))
    if follows != in_play.mark(stored.contents) and not stored.damage:
        return stored
    damage = [one._replace(outcome=f"{one.outcome} Even so, the match in play is whole.")
              for one in stored.damage]
    return stored._replace(contents=with_match(stored.contents, entry), damage=tuple(damage))


def set_aside(path: str, damage: Damage) -> str:
    """Returns what there is to say."""
    names = (f"{path}.damaged-{number}" for number in count(1))
    aside = next(filterfalse(os.path.lexists, names))
    replace_file(aside, damage.raw, like=path)
    return f"{damage.path} was damaged, and is kept as {aside}. {damage.outcome}"
