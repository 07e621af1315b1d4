"""The saved matches: which there are, and which is open.

Each sitting saves the match that it has open under a name of its own. So two terminals never write
one file, and a match that they take different ways is kept in both versions.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from ..words.messages import msg
from .files import cause, text_in
from .folder import Folder
from .home import Home, Trouble
from .ledger import NOTHING_SAVED, Ledger
from .saved import DONE, NEW, Game, Label, file_name, game_in, label_of, steps_in, text_of

# A search looks at so many of the latest finished matches, and as many unfinished ones, so that a
# launch stays quick however many are kept.
MOST_SEARCHED = 100


class Saved(NamedTuple):
    name: str
    label: Label
    text: str

    @property
    def steps(self) -> list[str]:
        return steps_in(self.text, followed=self.label.followed)

    def is_start_of(self, other: "Saved") -> bool:
        return other.steps[:self.label.steps] == self.steps

    def gives_way_to(self, other: "Saved") -> bool:
        """Whether the other version holds all of this one, which `undo` did not lead to."""
        if self.steps == other.steps:
            return self.name < other.name
        return self.is_start_of(other) and not self.label.undone


def _id_in(name: str) -> str:
    return name.split("-")[1]


class Shelf:
    """With no home it keeps everything in memory."""

    def __init__(self, home: Home | None, ledger: Ledger, *, waits_for_a_move: bool) -> None:
        """With `waits_for_a_move`, a match that is only looked at leaves no trace."""
        self._home = home
        self._ledger = ledger
        self._waits_for_a_move = waits_for_a_move
        self._folder = Folder(home)
        self._is_ready = False
        self._order = 0
        self._damaged: dict[str, bytes] = {}
        self.open_name = ""

    @property
    def all_saved(self) -> bool:
        return self._home is not None and not (self._folder.unwritten or self._folder.held)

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
                path, why = self._folder.path(name), cause(error)
                self._home.tell(msg("Cannot read {file}: {cause}.", file=path, cause=why))
            return None
        text = text_in(raw)
        label = label_of(text)
        if not label or label.id != _id_in(name):
            self._damaged[name] = raw
            return None
        return Saved(name, label, text) if label.settings else None

    def versions_of(self, id: str) -> list[Saved]:
        return self._versions(id, self._folder.names())

    def _versions(self, id: str, names: list[str]) -> list[Saved]:
        part = f"-{id}-"
        return [one for name in names if part in name and (one := self._read(name))]

    def _entries(self, chosen: list[str], names: list[str]) -> Iterator[Saved]:
        versions = Counter(map(_id_in, names))
        for name in chosen:
            if saved := self._read(name):
                others = self._versions(saved.label.id, names) if versions[_id_in(name)] > 1 else []
                if name == self.open_name or not any(map(saved.gives_way_to, others)):
                    yield saved

    def entries(self) -> Iterator[Saved]:
        """Each match, from the one that was last open. Files are read only as they are needed."""
        names = self._folder.names()
        return self._entries(names, names)

    def _latest_names(self) -> list[str]:
        names = self._folder.names()
        finished = islice((name for name in names if name.endswith(DONE)), MOST_SEARCHED)
        unfinished = islice((name for name in names if not name.endswith(DONE)), MOST_SEARCHED)
        return sorted([*finished, *unfinished], reverse=True)

    def latest(self, wanted: Callable[[Label], bool]) -> Iterator[Saved]:
        """The latest matches that are wanted, leaving out the one that is open now."""
        names = self._latest_names()
        entries = self._entries(names, names)
        return (one for one in entries if one.name != self.open_name and wanted(one.label))

    def forks(self) -> tuple[str, ...]:
        """The ids of the latest matches that two terminals have taken different ways."""
        names = self._latest_names()
        found = []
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
        return next(filter(None, map(self.replayed, self.latest(wanted))), None)

    def with_id(self, id: str) -> Game | None:
        return next(filter(None, map(self.replayed, self.versions_of(id))), None)

    def keep(self, game: Game, *, is_opened: bool = False) -> None:
        """Save the open match. A match that has just been opened goes to the top of the list."""
        folder = self._folder
        old_name = "" if is_opened or folder.held else self.open_name
        if is_opened:
            self._move_to_top()
        self.open_name = file_name(self._order, game)
        folder.held = {}
        if game.match.settings.is_shared:
            folder.private.add(self.open_name)
        if self._waits_for_a_move and self.open_name.endswith(NEW):
            folder.held[self.open_name] = text_of(game)
            return
        folder.unwritten[self.open_name] = text_of(game)
        folder.unwanted.discard(self.open_name)
        if old_name not in ("", self.open_name):
            folder.remove(old_name)
        self._flush(tidy=old_name != self.open_name)

    def put_on_top(self, game: Game) -> None:
        """Make it the match to go on with, unless another terminal has taken it over since."""
        if self._home and not self._folder.held and self.open_name in self._folder.names()[1:]:
            self._move_to_top()
            self.keep(game)

    def is_being_hosted(self, label: Label) -> bool:
        from .invitations import is_claimed  # A launch has no need of it.

        return label.hosted and is_claimed(self._home, label.id)

    def forget(self, saved: Saved) -> bool:
        """Delete a match, with the versions that it stands for. Returns whether that was saved."""
        for one in self.versions_of(saved.label.id):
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
        """Drop the matches that were never moved in, and the versions that the open one holds."""
        folder = self._folder
        others = [name for name in folder.names() if name != self.open_name]
        unwanted = [name for name in others if name.endswith(NEW)]
        if current := self._read(self.open_name):
            versions = self._versions(current.label.id, others)
            unwanted += [one.name for one in versions if one.gives_way_to(current)]
        for name in unwanted:
            folder.remove(name)

    def _set_damaged_aside(self, home: Home) -> None:
        while self._damaged:
            name, raw = self._damaged.popitem()
            aside = home.set_aside(raw)
            home.tell(msg(
                "The match {file} was damaged, and is kept as {other}.",
                file=self._folder.path(name), other=aside,
            ))
            self._folder.remove(name)

    def _flush(self, *, tidy: bool) -> None:
        home = self._home
        self._is_ready = self._is_ready or home is not None and self._ledger.make_ready()
        if not (home and self._is_ready):
            if tidy:
                self._tidy()
            return
        lost = NOTHING_SAVED
        try:
            # Without the lock, tidying could delete a move that another game has just saved.
            with home.locked():
                lost = msg("Your matches are not being saved.")
                if tidy:
                    self._tidy()
                self._set_damaged_aside(home)
                self._folder.flush(home)
        except Trouble as trouble:
            home.tell(trouble.text, lost)
