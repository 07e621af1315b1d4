"""What makes a hosted table last: its port, its people and their secrets, in a private file."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from ..words.messages import msg
from .files import PRIVATE, replace_file
from .found import read_if_there
from .home import Home, Trouble, blaming

FORMAT = 1
# These are added to the dotfile's name.
TABLE = ".table"
CLAIMS = ".hosting"


class Invitations(NamedTuple):
    port: int = 0  # This is 0 until a table has been open.
    people: tuple[str, ...] = ()  # These were invited to the last table.
    secrets: Mapping[str, str] = {}  # These go by name, also for people who came earlier.


def _decoded(raw: bytes) -> Invitations | None:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        data = json.loads(raw)
        found = Invitations(data["port"], tuple(data["people"]), dict(data["secrets"]))
        texts = *found.people, *found.secrets, *found.secrets.values()
        is_port = type(found.port) is int and 0 <= found.port < 2**16
        if data["format"] == FORMAT and is_port and all(type(text) is str for text in texts):
            return found
    return None


class InvitationFile:
    """With no home, or a file that cannot be used, it keeps them in memory."""

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self.kept = Invitations()
        self._use(self._read)

    def change(self, change: Callable[[Invitations], Invitations]) -> None:
        def write(home: Home) -> None:
            with home.locked():
                self._read(home)  # Another table may have changed it.
                data = json.dumps({"format": FORMAT, **change(self.kept)._asdict()}).encode()
                with blaming(home.path + TABLE):
                    replace_file(home.path + TABLE, data, is_private=True)

        self._use(write)
        self.kept = change(self.kept)

    def _read(self, home: Home) -> None:
        path = home.path + TABLE
        with blaming(path):
            raw = read_if_there(path)
        if raw is not None:
            if not (found := _decoded(raw)):
                raise Trouble(msg("{file} is damaged, or from a later release.", file=path))
            self.kept = found

    def _use(self, action: Callable[[Home], None]) -> None:
        if home := self._home:
            try:
                action(home)
            except Trouble as trouble:
                home.tell(trouble.text, msg("The codes last only until you leave."))


class Claim:
    """Keeps a second host from the match that is being hosted. The system ends it with the process.

    Each match has one byte of an empty file to lock.
    """

    def __init__(self, home: Home | None) -> None:
        self._path = home and home.path + CLAIMS
        self._file: int | None = None
        self._held: int | None = None

    def move_to(self, id: str) -> bool:
        """Returns False, and keeps what it had, if another process has that match."""
        place = crc32(id.encode()) // 2
        if self._path and self._file is None:
            with suppress(OSError):  # Nothing is saved in such a home, so nothing can fork.
                self._file = os.open(self._path, os.O_RDWR | os.O_CREAT, PRIVATE)
        if self._file is None or place == self._held:
            return True
        try:
            _lock(self._file, place, is_taken=True)
        except (BlockingIOError, PermissionError):
            return False
        except OSError:  # This file system has no locks.
            return True
        if self._held is not None:
            _lock(self._file, self._held, is_taken=False)
        self._held = place
        return True

    def give_up(self) -> None:
        if self._file is not None:
            os.close(self._file)
        self._file = self._held = None


def is_claimed(home: Home | None, id: str) -> bool:
    """A host must not ask, since closing the file would end its own claim."""
    claim = Claim(home)
    is_free = claim.move_to(id)
    claim.give_up()
    return not is_free


def _lock(file: int, place: int, *, is_taken: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        os.lseek(file, place, os.SEEK_SET)
        msvcrt.locking(file, msvcrt.LK_NBLCK if is_taken else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB if is_taken else fcntl.LOCK_UN, 1, place)
