"""Keeps the dotfile up to date, and carries on in memory if it cannot be used."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress

from ..words.messages import Text, msg
from . import dotfile
from .contents import Contents, with_told
from .dotfile import Damaged, NotOurs
from .home import COPY, FOLDER, Home, Trouble, blaming
from .found import Found, read_if_there
from .recovery import find

Change = Callable[[Contents], Contents]

NOTHING_SAVED = msg("Nothing is being saved.")


class Ledger:
    """With no home it keeps everything in memory."""

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._found = Found()
        self._unwritten: list[Change] = []
        self.this_sitting = Contents()  # These are the changes alone, without what was stored.

    @property
    def all_saved(self) -> bool:
        return self._home is not None and not self._unwritten

    @property
    def old_matches(self) -> Mapping[str, str]:
        """The matches that were last found in a dotfile of an older format."""
        return self._found.old_matches

    @property
    def is_sound(self) -> bool:
        """Whether the file was last found whole and in today's format."""
        return not self._found.needs_writing

    def read(self, *, quietly: bool = False) -> Contents:
        """Never writes. A caller that goes on to write leaves it to that to tell of damage."""
        if home := self._home:
            try:
                self._found = find(home)
                if self._found.outcome and not quietly:
                    state = msg("{file} is damaged.", file=home.path)
                    if self._found.damaged is None:
                        state = msg("{file} is missing.", file=home.path)
                    home.tell(state, self._found.outcome)
            except Trouble as trouble:
                home.tell(trouble.text, NOTHING_SAVED)
        return self._with_changes(self._found.contents)

    def change(self, change: Change) -> None:
        """After a failure, the change waits for the next one or for `flush`."""
        self.this_sitting = change(self.this_sitting)
        self._unwritten.append(change)
        self.flush()

    def is_first_telling(self, notice: str) -> bool:
        """True only once for each notice, so the caller must then give it."""
        if notice in self.read(quietly=True).told:
            return False
        self.change(lambda contents: with_told(contents, notice))
        return True

    def flush(self) -> None:
        if self._unwritten:
            self.make_ready()

    def make_ready(self) -> bool:
        """Create, mend or upgrade the file if need be, and write any changes that are waiting.

        Returns whether the file is ours and sound, so that matches may be saved beside it.
        """
        home = self._home
        is_ready = False
        if home is None:
            return False
        try:
            find(home)  # This comes first, so that no lock is left beside a stranger's file.
            with home.locked():
                self._found = find(home)
                is_ready = self.is_sound
                contents = self._with_changes(self._found.contents)
                if not is_ready or contents != self._found.contents:
                    self._write(home, contents)
                self._unwritten = []
            return True
        except Trouble as trouble:
            lost = msg("Your record is not being saved.") if is_ready else NOTHING_SAVED
            home.tell(trouble.text, lost)
            return is_ready

    def _with_changes(self, contents: Contents) -> Contents:
        for change in self._unwritten:
            contents = change(contents)
        return contents

    def _write(self, home: Home, contents: Contents) -> None:
        found = self._found
        raw = dotfile.encode(contents)
        news = []
        if found.damaged is not None:
            news.append(_set_aside(home, home.path, found.damaged))
        elif found.outcome:
            news.append(msg("{file} was missing.", file=home.path))
        # The dotfile is replaced last, so an upgrade that is cut short simply runs again.
        for ending, old in found.old_files.items():
            home.write(home.path + ending, old)
        for name, text in found.old_matches.items():
            with blaming(home.path + FOLDER):
                os.makedirs(home.path + FOLDER, exist_ok=True)
            home.write(os.path.join(home.path + FOLDER, name), text.encode())
        home.write(home.path, raw)
        self._found = Found(contents, needs_writing=False)
        if news:
            home.tell(*news, found.outcome)
        if found.leftover:
            with suppress(OSError):  # Today's format never reads it, so it may as well stay.
                os.unlink(home.path + found.leftover)
            home.tell(msg(
                "Your saved matches now have a file each, in {folder}. A backup needs that folder "
                "as well as {file}.", folder=home.path + FOLDER, file=home.path,
            ))
        _renew_copy(home, raw)


def _set_aside(home: Home, path: str, raw: bytes) -> Text:
    return msg("{file} was damaged, and is kept as {aside}.", file=path, aside=home.set_aside(raw))


def _renew_copy(home: Home, raw: bytes) -> None:
    path = home.path + COPY
    try:
        with blaming(path):
            old = read_if_there(path)
        try:
            if old is not None and (data := dotfile.parse(old))["format"] == dotfile.FORMAT:
                dotfile.decode(data)
        except (Damaged, NotOurs):
            home.tell(_set_aside(home, path, old or b""))
        home.write(path, raw)
    except Trouble as trouble:
        home.tell(trouble.text, msg("Your record is saved, but its spare copy is not."))
