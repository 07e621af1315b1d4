"""The files of the folder of matches. Whatever cannot be written yet is held in memory."""

import os
import re
from contextlib import suppress

from .files import read_at_most, replace_file
from .home import FOLDER, Home, blaming

MAX_BYTES = 2_000_000  # This is more than the largest match file.
_NAME = re.compile(r"[0-9]{16}-[0-9a-z]+-(new|open|done)\.txt")


class Folder:
    def __init__(self, home: Home | None) -> None:
        self._home = home
        self.unwritten: dict[str, str] = {}
        self.unwanted: set[str] = set()

    def path(self, name: str) -> str:
        return os.path.join(self._home.path + FOLDER, name) if self._home else name

    def names(self) -> list[str]:
        """The match that was last open comes first. Any other file is none of our business."""
        names = set(self.unwritten)
        if self._home:
            with suppress(OSError):  # The next save says what is wrong with the folder.
                names.update(filter(_NAME.fullmatch, os.listdir(self._home.path + FOLDER)))
        return sorted(names - self.unwanted, reverse=True)

    def read(self, name: str) -> bytes:
        if name in self.unwritten:
            return self.unwritten[name].encode()
        return read_at_most(self.path(name), MAX_BYTES)

    def remove(self, name: str) -> None:
        self.unwritten.pop(name, None)
        if self._home:
            self.unwanted.add(name)

    def flush(self, home: Home) -> None:
        """Files are written before any are deleted, so a crash can only leave one too many."""
        with blaming(home.path + FOLDER):
            os.makedirs(home.path + FOLDER, exist_ok=True)
            for name, text in list(self.unwritten.items()):
                replace_file(self.path(name), text.encode(), like=home.path)
                del self.unwritten[name]
            for name in list(self.unwanted):
                with suppress(FileNotFoundError):
                    os.unlink(self.path(name))
                self.unwanted.remove(name)
