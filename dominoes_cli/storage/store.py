"""Keeps the matches and the record up to date, and carries on if the dotfile cannot be used."""

from collections.abc import Callable
from functools import partial

from .contents import MOST_COUNTED, Contents, forks, with_cost, with_finished, with_match
from .disk import Change, Disk
from .entries import Entry, Game, entry_of, game_of, new_id
from .files import cause
from .record import Result


class Store:
    """With no path it keeps everything in memory."""

    def __init__(self, path: str | None, warn: Callable[[str], None]) -> None:
        self._disk, self._warn = Disk(path) if path else None, warn
        self._warned: set[str] = set()
        self._writer = new_id()
        self._contents = Contents()
        self._unwritten: dict[tuple[str, str], Change] = {}
        self._copy_is_behind = False
        self._latest: Entry | None = None

    @property
    def all_saved(self) -> bool:
        return self._disk is not None and not self._unwritten

    def contents(self, writing: bool = False) -> Contents:
        """Only reads. If `writing` follows, that will tell of any damage."""
        if self._disk and not self._unwritten:
            try:
                self._contents, _, _, damage = self._disk.read()
                if damage and not writing:
                    told = [f"{path} is damaged. {outcome}" for path, _, outcome in damage]
                    self._warn_once("damage", " ".join(told))
            except (OSError, ValueError) as error:
                self._trouble(error)
        return self._contents

    def replayed(self, entry: Entry) -> Game | None:
        game = game_of(entry)
        if game is None and self._disk:
            self._warn_once("match", f"A match in {self._disk.path} is damaged, so it is skipped.")
        return game

    def reopen(self, wanted: Callable[[Entry], bool]) -> Game | None:
        """The match last open that is wanted, and not damaged."""
        for entry in filter(wanted, self.contents(writing=True).matches):
            if game := self.replayed(entry):
                # It may be another terminal's branch of the match in play: keep the two apart.
                self._latest, self._writer = entry, new_id()
                return game
        return None

    def is_open(self, entry: Entry) -> bool:
        """Whether it is the match that this game noted last."""
        latest = self._latest
        return latest is not None and (entry.id, entry.text) == (latest.id, latest.text)

    def take_new_fork(self) -> bool:
        """Whether two terminals have taken a match different ways since this was last asked."""
        found = forks(self._contents)
        if set(found) <= set(self._contents.forks_told):
            return False
        self._note("forks", "", lambda contents: contents._replace(forks_told=found))
        return True

    def note_match(self, game: Game) -> None:
        self._note("match", game.id, partial(with_match, entry=self._entry(game)))

    def note_result(self, game: Game) -> None:
        self._note("result", game.id, partial(with_finished, entry=self._entry(game)))

    def note_quick(self, quick: bool) -> None:
        self._note("quick", "", lambda contents: contents._replace(quick=quick))

    def note_cost(self, game: Game, cost: float) -> None:
        """Only beside a result that is in a sound file: a review must not set a file aside."""
        rules, level, *_ = game.match.settings
        result = Result(game.id, rules.mode, level, game.match.table.scores, round(cost, 5))
        before = self.contents()
        if "damage" not in self._warned and with_cost(before, result) != before:
            self._note("cost", game.id, partial(with_cost, reviewed=result))

    def flush(self, closing: bool = False) -> None:
        """Write what has been noted. After a failure, the next flush tries again.

        A result and the closing bring the dotfile and its last good copy up to date. A move
        writes only the match in play, so that its cost does not grow with what is stored.
        """
        if not self._disk or not (self._unwritten or closing and self._copy_is_behind):
            return
        copy = closing or any(kind == "result" for kind, _ in self._unwritten)
        try:
            self._contents, told = self._disk.write(self._unwritten.values(), copy)
        except (OSError, ValueError) as error:
            return self._trouble(error)
        self._unwritten, self._copy_is_behind = {}, not copy
        if told:
            self._warn(told)

    def _entry(self, game: Game) -> Entry:
        self._latest = entry_of(game, self._writer, self._latest)
        return self._latest

    def _note(self, kind: str, id: str, change: Change) -> None:
        self._contents = change(self._contents)
        if self._disk:
            self._unwritten.pop((kind, id), None)
            self._unwritten[kind, id] = change
            if len(self._unwritten) > MOST_COUNTED:
                del self._unwritten[next(iter(self._unwritten))]

    def _trouble(self, error: Exception) -> None:
        if self._disk:
            path = self._disk.path
            self._warn_once("file", f"Cannot use {path}: {cause(error)}. Nothing is being saved.")

    def _warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self._warn(message)
