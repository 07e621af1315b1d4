"""The format of the small file beside the dotfile that spares a move from rewriting it all.

It is a dotfile of one match. It names the match that comes first in the real one, and lapses when
another does, so a copy that a crash leaves behind cannot undo later moves.
"""

from . import dotfile
from .contents import Contents, with_match
from .entries import Entry

ENDING = ".in-play"


def mark(stored: Contents) -> int | None:
    return dotfile.check_of(stored.matches[0]) if stored.matches else None


def encode(stored: Contents, contents: Contents) -> bytes | None:
    """None unless one match is all that `stored` lacks."""
    if not stored.matches or with_match(stored, contents.matches[0]) != contents:
        return None
    return dotfile.encode(Contents(matches=contents.matches[:1], unknown={"follows": mark(stored)}))


def decode(raw: bytes) -> tuple[Entry, int]:
    """The match, and the `mark` of the dotfile that it belongs with."""
    contents, _, _ = dotfile.decode(raw)
    follows = contents.unknown.get("follows")
    if len(contents.matches) != 1 or type(follows) is not int:
        raise dotfile.Damaged
    return contents.matches[0], follows
