"""Read the dotfile, or what stands in for it when it is missing, damaged or of an older format."""

import errno
import os
import time

from ..words.messages import msg
from . import dotfile
from .dotfile import Damaged, NotOurs
from .found import Found, read_if_there
from .home import COPY, Home, blaming


def _decoded(home: Home, raw: bytes, *, is_copy: bool) -> Found:
    data = dotfile.parse(raw)
    if data["format"] == dotfile.FORMAT:
        return Found(dotfile.decode(data), needs_writing=is_copy)
    if data["format"] >= 3:  # These lack some keys, and do not say which person is the owner.
        from .migrations.format4 import with_one_owner

        contents = with_one_owner(home, dotfile.decode(data))
        return Found(contents, old_files={f".format-{data['format']}": raw})
    from .migrations.upgrade import upgraded  # It needs the reader of match files: see `match_in`.

    return upgraded(home, raw, data, is_copy=is_copy)


def _from_copy(home: Home) -> Found | None:
    path = home.path + COPY
    try:
        raw = read_if_there(path)
        if raw is None:
            return None
        found = _decoded(home, raw, is_copy=True)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.stat(path).st_mtime))
    except (OSError, Damaged, NotOurs):
        return None
    return found._replace(outcome=msg(
        "The record comes from its last good copy, {file}, of {date}.", file=path, date=when
    ))


def find(home: Home) -> Found:
    """Never writes. It raises Trouble if the file cannot be read or must be left alone."""
    with blaming(home.path):
        home.check_exists()
        raw = read_if_there(home.path)
        if raw is None:
            return _from_copy(home) or Found()
        try:
            return _decoded(home, raw, is_copy=False)
        except NotOurs as reason:
            raise OSError(errno.EINVAL, reason.cause) from None
        except Damaged:
            copy = _from_copy(home)
        if not (copy or home.has_usual_name or dotfile.starts_like_one(raw)):
            raise OSError(errno.EINVAL, dotfile.FOREIGN)
        found = copy or Found(outcome=msg("There is no good copy, so the record starts empty."))
        return found._replace(damaged=raw)
