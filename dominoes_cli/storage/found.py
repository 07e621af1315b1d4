"""What was found where the dotfile belongs."""

from collections.abc import Mapping
from typing import NamedTuple

from ..words.messages import Text
from . import dotfile
from .contents import Contents
from .files import plain_file_mode, read_at_most


class Found(NamedTuple):
    contents: Contents = Contents()
    needs_writing: bool = True  # The file on disk is not yet these contents in today's format.
    damaged: bytes | None = None  # The dotfile holds this, which must be set aside.
    outcome: Text = ""  # This tells the player what is used in its place.
    old_files: Mapping[str, bytes] = {}  # An upgrade must first keep these, by their new endings.
    old_matches: Mapping[str, str] = {}  # An upgrade must put these in the folder, by their names.
    leftover: str = ""  # After an upgrade, the file with this ending is no longer needed.


def read_if_there(path: str) -> bytes | None:
    return None if plain_file_mode(path) is None else read_at_most(path, dotfile.MAX_BYTES)
