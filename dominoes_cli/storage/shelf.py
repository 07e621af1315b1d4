"""The saved matches: which there are, which is open, and which may make room.

Each sitting saves the match that it has open under a name of its own. So two terminals never write
one file, and a match that they take different ways is kept in both versions.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .files import cause
from .folder import Folder
from .home import Home, Trouble
from .ledger import Ledger
from .saved import Game, Label, file_name, game_in, label_of, steps_in, text_of

MOST_FINISHED = 500


class Saved(NamedTuple):
    name: str
    label: Label
    text: str

    def gives_way_to(self, other: "Saved") -> bool:
        """Whether the other version holds all of this one, which `undo` did not lead to."""
        mine, theirs = (steps_in(one.text, one.label.followed) for one in (self, other))
        if mine == theirs:
            return self.name < other.name
        return theirs[:len(mine)] == mine and not self.label.undone


def _id_in(name: str) -> str:
    return name.split("-")[1]


class Shelf:
    """With no home it keeps everything in memory."""

    def __init__(self, home: Home | None, ledger: Ledger) -> None:
        self._home, self._ledger, self._folder = home, ledger, Folder(home)
        self._is_ready = False
        self._order = 0
        self._damaged: dict[str, bytes] = {}
        self.open_name = ""

    @property
    def all_saved(self) -> bool:
        return self._home is not None and not self._folder.unwritten

    def prepare(self) -> None:
        """Upgrade an older dotfile now, because its matches must be found."""
        if self._home:
            self._ledger.read(quietly=True)
            self._is_ready = self._ledger.is_sound
            if self._ledger.old_matches and not self._ledger.make_ready():
                self._folder.unwritten.update(self._ledger.old_matches)

    def _read(self, name: str) -> Saved | None:
        try:
            raw = self._folder.read(name)
        except OSError as error:
            if self._home and not isinstance(error, FileNotFoundError):
                self._home.tell(f"Cannot read {self._folder.path(name)}: {cause(error)}.")
            return None
        text = raw.decode(errors="replace")
        label = label_of(text)
        if not label or label.id != _id_in(name):
            self._damaged[name] = raw
            return None
        return Saved(name, label, text) if label.settings else None

    def _versions(self, id: str, names: list[str]) -> list[Saved]:
        return [one for name in names if _id_in(name) == id and (one := self._read(name))]

    def entries(self) -> Iterator[Saved]:
        """Each match, from the one that was last open. Files are read only as they are needed."""
        names = self._folder.names()
        versions = Counter(map(_id_in, names))
        for name in names:
            if saved := self._read(name):
                others = self._versions(saved.label.id, names) if versions[_id_in(name)] > 1 else []
                if name == self.open_name or not any(map(saved.gives_way_to, others)):
                    yield saved

    def count(self) -> int:
        return len(self._folder.names())

    def forks(self) -> tuple[str, ...]:
        """The ids of the matches that two terminals have taken different ways."""
        names, found = self._folder.names(), []
        for id, count in Counter(map(_id_in, names)).items():
            versions = self._versions(id, names) if count > 1 else []
            if sum(not any(map(one.gives_way_to, versions)) for one in versions) > 1:
                found.append(id)
        return tuple(found)

    def replayed(self, saved: Saved) -> Game | None:
        game = game_in(saved.text)
        if game is None:
            self._damaged[saved.name] = self._folder.read(saved.name)
        return game

    def find(self, wanted: Callable[[Label], bool]) -> Game | None:
        """The match last open that is wanted, leaving out the one that is open now."""
        for saved in self.entries():
            if saved.name != self.open_name and wanted(saved.label):
                if game := self.replayed(saved):
                    return game
        return None

    def keep(self, game: Game, is_opened: bool = False) -> None:
        """Save the open match. A match that has just been opened goes to the top of the list."""
        folder, old_name = self._folder, "" if is_opened else self.open_name
        if is_opened:
            self._move_to_top()
        self.open_name = file_name(self._order, game)
        folder.unwritten[self.open_name] = text_of(game)
        folder.unwanted.discard(self.open_name)
        if old_name not in ("", self.open_name):
            folder.remove(old_name)
        self._flush(tidy=old_name != self.open_name)

    def close(self, game: Game) -> None:
        """Another terminal may have opened a match since, but this one was open last."""
        if self._home and self._folder.names()[:1] != [self.open_name]:
            self._move_to_top()
            self.keep(game)
        self.flush()

    def forget(self, saved: Saved) -> bool:
        """Delete a match, with the versions that it stands for. Returns whether that was saved."""
        for one in self._versions(saved.label.id, self._folder.names()):
            if one.name == saved.name or one.gives_way_to(saved) and one.name != self.open_name:
                self._folder.remove(one.name)
        self.flush()
        return not self._folder.unwanted

    def flush(self) -> None:
        if self._folder.unwritten or self._folder.unwanted or self._damaged:
            self._flush(tidy=False)

    def _move_to_top(self) -> None:
        latest = int("".join(self._folder.names()[:1]).partition("-")[0] or 0)
        self._order = max(time.time_ns() // 1000, latest + 1)

    def _tidy(self) -> None:
        """Drop what the open match replaces, and the oldest finished matches past the limit."""
        folder = self._folder
        others = [name for name in folder.names() if name != self.open_name]
        finished = [name for name in folder.names() if name.endswith("-done.txt")]
        unwanted = [name for name in others if name.endswith("-new.txt")] + finished[MOST_FINISHED:]
        if current := self._read(self.open_name):
            versions = self._versions(current.label.id, others)
            unwanted += [one.name for one in versions if one.gives_way_to(current)]
        for name in unwanted:
            folder.remove(name)

    def _set_damaged_aside(self, home: Home) -> None:
        while self._damaged:
            name, raw = self._damaged.popitem()
            aside = home.set_aside(raw)
            home.tell(f"The match {self._folder.path(name)} was damaged, and is kept as {aside}.")
            self._folder.remove(name)

    def _flush(self, tidy: bool) -> None:
        home = self._home
        self._is_ready = self._is_ready or home is not None and self._ledger.make_ready()
        if not (home and self._is_ready):
            if tidy:
                self._tidy()
            return
        lost = "Nothing is"
        try:
            # Without the lock, tidying could delete a move that another game has just saved.
            with home.locked():
                lost = "Your matches are not"
                if tidy:
                    self._tidy()
                self._set_damaged_aside(home)
                self._folder.flush(home)
        except Trouble as trouble:
            home.tell(f"{trouble} {lost} being saved.")
