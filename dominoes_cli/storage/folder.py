"""The files of the folder of matches. Whatever cannot be written yet is held in memory."""

import os
import re
from contextlib import suppress

from .files import delete_file, read_at_most, replace_file
from .home import FOLDER, Home, blaming
from .saved import MAX_BYTES

_NAME = re.compile(r"[0-9]{16}-[0-9a-z]+-(new|open|done)\.txt")


class Folder:
    def __init__(self, home: Home | None) -> None:
        self._home = home
        self.unwritten: dict[str, str] = {}
        self.unwanted: set[str] = set()
        self.held: dict[str, str] = {}  # These are listed and read, but are not to be written.
        self.private: set[str] = set()  # These hold other people's hands.
        self._listing: list[str] = []
        self._on_disk: list[str] = []

    def path(self, name: str) -> str:
        return os.path.join(self._home.path + FOLDER, name) if self._home else name

    def names(self) -> list[str]:
        """The match that was last open comes first. Any other file is none of our business."""
        listing = []
        if self._home:
            with suppress(OSError):  # The next save says what is wrong with the folder.
                listing = os.listdir(self._home.path + FOLDER)
        if listing != self._listing:  # Sifting thousands of names takes longer than listing them.
            self._listing = listing
            self._on_disk = sorted(filter(_NAME.fullmatch, listing), reverse=True)
        in_memory = self.unwritten | self.held
        hidden = self.unwanted | in_memory.keys()
        names = [name for name in self._on_disk if name not in hidden] if hidden else self._on_disk
        return sorted([*in_memory, *names], reverse=True)

    def read(self, name: str) -> bytes:
        if text := self.unwritten.get(name) or self.held.get(name):
            return text.encode()
        return read_at_most(self.path(name), MAX_BYTES)

    def remove(self, name: str) -> None:
        self.unwritten.pop(name, None)
        if self.held.pop(name, None) is None and self._home:
            self.unwanted.add(name)

    def flush(self, home: Home) -> None:
        """Files are written before any are deleted, so a crash can only leave one too many."""
        with blaming(home.path + FOLDER):
            os.makedirs(home.path + FOLDER, exist_ok=True)
            for name, text in list(self.unwritten.items()):
                is_private = name in self.private
                replace_file(self.path(name), text.encode(), home.path, is_private=is_private)
                del self.unwritten[name]
            for name in list(self.unwanted):
                delete_file(self.path(name))
                self.unwanted.remove(name)
