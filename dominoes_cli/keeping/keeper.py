"""Keeps the dotfile up to date, shares it with other games, and carries on without it."""

import os
from collections.abc import Callable
from functools import partial

from ..game.events import YOU
from . import dotfile
from .contents import MOST_COUNTED, Contents, with_finished, with_match
from .entries import Entry, Game, entry_of, game_of, new_id
from .files import cause, locked, replace_file

Change = Callable[[Contents], Contents]  # making one twice must do no harm


class Keeper:
    """With no path it keeps everything in memory."""

    def __init__(self, path: str | None, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._warned: set[str] = set()
        self._writer = new_id()
        self._contents = Contents()
        self._unwritten: dict[tuple[str, str], Change] = {}
        self._last_written: dict[bytes, Contents] = {}
        self._latest: Entry | None = None

    @property
    def all_saved(self) -> bool:
        return self.path is not None and not self._unwritten

    def contents(self) -> Contents:
        if self.path and not self._unwritten:
            try:
                self._contents, whole = dotfile.read(self.path, self._last_written)
                if not whole:
                    self._write(self.path)
            except (OSError, ValueError) as error:
                self._trouble(error)
        return self._contents

    def reopen(self, wanted: Callable[[Entry], bool]) -> Game | None:
        """The match last open that is wanted, and not damaged."""
        for entry in filter(wanted, self.contents().matches):
            game = self._replayed(entry)
            if game:
                # It may be another terminal's branch of the match in play: keep the two apart.
                self._latest, self._writer = entry, new_id()
                return game
        return None

    def is_open(self, entry: Entry) -> bool:
        """Whether it is the match that this game noted last."""
        latest = self._latest
        return latest is not None and (entry.id, entry.moves) == (latest.id, latest.moves)

    def last_finished(self) -> Game | None:
        entry = self.contents().last_finished
        return self._replayed(entry) if entry else None

    def note_match(self, game: Game) -> None:
        self._note("match", game, partial(with_match, entry=self._entry(game)))

    def note_result(self, game: Game) -> None:
        won = game.match.state.winner == YOU
        self._note("result", game, partial(with_finished, entry=self._entry(game), won=won))

    def flush(self) -> None:
        """Write what has been noted. After a failure, the next flush tries again."""
        if self.path and self._unwritten:
            try:
                self._write(self.path)
            except (OSError, ValueError) as error:
                self._trouble(error)

    def _entry(self, game: Game) -> Entry:
        self._latest = entry_of(game, self._writer, self._latest)
        return self._latest

    def _note(self, kind: str, game: Game, change: Change) -> None:
        self._contents = change(self._contents)
        if self.path:
            self._unwritten.pop((kind, game.id), None)
            self._unwritten[kind, game.id] = change
            if len(self._unwritten) > MOST_COUNTED:
                del self._unwritten[next(iter(self._unwritten))]

    def _write(self, path: str) -> None:
        dotfile.exists(path)  # raises before a lock file is made in the wrong place
        path = os.path.realpath(path)
        with locked(path):
            contents, whole = dotfile.read(path, self._last_written)
            for change in self._unwritten.values():
                contents = change(contents)
            aside = None if whole else dotfile.free_name_beside(path)
            raw = dotfile.encode(contents)
            replace_file(path, raw, aside)
        self._contents, self._unwritten, self._last_written = contents, {}, {raw: contents}
        if aside:
            self._warn(f"{path} was damaged. It is kept as {aside}, and what could be read of it "
                       "is carried over.")

    def _replayed(self, entry: Entry) -> Game | None:
        game = game_of(entry)
        if game is None:
            self._warn_once("match", f"A match in {self.path} is damaged, so it is skipped.")
        return game

    def _trouble(self, error: Exception) -> None:
        self._warn_once("file", f"Cannot use {self.path}: {cause(error)}. Nothing is being saved.")

    def _warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self._warn(message)
