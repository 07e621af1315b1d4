"""Read the dotfile, or what stands in for it when it is missing, damaged or of an older format."""

import errno
import os
import time
from collections.abc import Mapping
from typing import NamedTuple

from . import dotfile
from .contents import Contents
from .dotfile import Damaged, NotOurs
from .files import plain_file_mode, read_at_most
from .home import COPY, Home, blaming


class Found(NamedTuple):
    contents: Contents = Contents()
    needs_writing: bool = True  # The file on disk is not yet these contents in today's format.
    damaged: bytes | None = None  # The dotfile holds this, which must be set aside.
    outcome: str = ""  # This tells the player what is used in its place.
    old_files: Mapping[str, bytes] = {}  # An upgrade must first keep these, by their new endings.
    old_matches: Mapping[str, str] = {}  # An upgrade must put these in the folder, by their names.


def read_if_there(path: str) -> bytes | None:
    return None if plain_file_mode(path) is None else read_at_most(path, dotfile.MAX_BYTES)


def _decoded(home: Home, raw: bytes, is_copy: bool) -> Found:
    data = dotfile.parse(raw)
    if data["format"] == dotfile.FORMAT:
        return Found(dotfile.decode(data), needs_writing=is_copy)
    from .migrations import upgraded

    return upgraded(home, raw, data, is_copy)


def _from_copy(home: Home) -> Found | None:
    path = home.path + COPY
    try:
        raw = read_if_there(path)
        if raw is None:
            return None
        found = _decoded(home, raw, True)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.stat(path).st_mtime))
    except (OSError, Damaged, NotOurs):
        return None
    return found._replace(outcome=f"The record comes from its last good copy, {path}, of {when}.")


def _left_alone(reason: object) -> OSError:
    return OSError(errno.EINVAL, f"{reason}, so it is left alone")


def find(home: Home) -> Found:
    """Never writes. It raises Trouble if the file cannot be read or must be left alone."""
    with blaming(home.path):
        home.check_exists()
        raw = read_if_there(home.path)
        if raw is None:
            return _from_copy(home) or Found()
        try:
            return _decoded(home, raw, False)
        except NotOurs as reason:
            raise _left_alone(reason) from None
        except Damaged:
            copy = _from_copy(home)
        if not (copy or home.has_usual_name or dotfile.starts_like_one(raw)):
            raise _left_alone("it is not a file of this game's")
        found = copy or Found(outcome="There is no good copy, so the record starts empty.")
        return found._replace(damaged=raw)
