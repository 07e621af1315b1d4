"""Reading with a limit, writing all or nothing, and taking turns with other processes."""

import errno
import io
import json
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import BinaryIO

from ..words.messages import Message, Text, msg_in

# These are in seconds.
LOCK_PATIENCE = 10.0  # A suspended game must not hang the others.
DENIAL_PATIENCE = 0.5  # Windows denies access for a moment to a file that is in use or going.
STALE_AFTER = 5.0  # A save takes milliseconds, so a lock that stays was left by a killed game.

PRIVATE = stat.S_IRUSR | stat.S_IWUSR
MEGABYTE = 1_000_000

_USUAL_CAUSES = {
    errno.ENOENT: msg_in("cause", "no such file or directory"),
    errno.EACCES: msg_in("cause", "permission denied"),
    errno.EISDIR: msg_in("cause", "it is a folder"),
    errno.ENOTDIR: msg_in("cause", "not a directory"),
    errno.ENOSPC: msg_in("cause", "no space left on device"),
    errno.EROFS: msg_in("cause", "read-only file system"),
}


def cause(error: Exception) -> Text:
    """The game's own errors carry a message. Of the system's, the usual ones have one too."""
    reason = getattr(error, "strerror", None) or str(error)
    if isinstance(reason, Message):
        return reason
    return _USUAL_CAUSES.get(getattr(error, "errno", 0)) or reason.lower()


def text_stream(stream: BinaryIO, head: bytes) -> io.TextIOWrapper:
    """`head` holds the first bytes. In UTF-8, a stray byte becomes a lone surrogate."""
    encoding = json.detect_encoding(head)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(stream, encoding, errors)


def text_in(data: bytes) -> str:
    return text_stream(io.BytesIO(data), data).read()


def read_at_most(path: str, limit: int) -> bytes:
    """A larger file is refused."""
    with open(path, "rb") as file:
        # A buffer as large as the limit would cost more than the reading.
        data = file.read(min(os.fstat(file.fileno()).st_size or limit, limit) + 1)
    check_size(data, limit)
    return data


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        size = limit // MEGABYTE
        raise OSError(errno.EFBIG, msg_in("cause", "it is over {size} megabytes", size=size))


def plain_file_mode(path: str) -> int | None:
    """Its permissions, or None if it is missing. A device must never be replaced."""
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(mode):
        raise OSError(errno.EINVAL, _USUAL_CAUSES[errno.EISDIR])
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, msg_in("cause", "not a plain file"))
    return stat.S_IMODE(mode)


def _retry(attempt: Callable[[], None], busy: type[OSError], patience: float) -> None:
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(busy):
            return attempt()
        time.sleep(0.005)
    attempt()


def _despite_denial(attempt: Callable[[], None]) -> None:
    _retry(attempt, PermissionError, DENIAL_PATIENCE)


def delete_file(path: str) -> None:
    with suppress(FileNotFoundError):
        _despite_denial(lambda: os.unlink(path))


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network drive does not take this.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(path: str) -> None:
    """Without this a power cut could undo the rename. Some systems cannot do it."""
    with suppress(OSError):
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def replace_file(
    path: str, data: bytes, like: str | None = None, *, is_private: bool = False
) -> None:
    """Whatever happens, the file is whole. A link stays one. Permissions stay, or are `like`'s."""
    path = os.path.realpath(path)
    mode = plain_file_mode(path)
    if mode is not None and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, msg_in("cause", "it is read-only"))
    if like and (mode := plain_file_mode(like)) is not None:
        mode |= stat.S_IWUSR
    mode = PRIVATE if is_private else mode
    # The name is fixed, so that the next save clears away what a killed process leaves.
    draft = os.path.join(os.path.dirname(path), f"{os.path.basename(like or path)}.dominoes-draft")
    if os.path.lexists(draft):
        delete_file(draft)
    try:
        # Whoever opened it before the `chmod` could go on reading it.
        opener = partial(os.open, mode=0o666 if mode is None else PRIVATE)
        with open(draft, "xb", opener=opener) as file:
            if mode is not None:
                with suppress(OSError):  # Some file systems have no permissions.
                    os.chmod(draft, mode)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _despite_denial(lambda: os.replace(draft, path))
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    _sync_folder(path)


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Making a folder is atomic on every system, but a killed process leaves it behind."""
    # A file server's clock may differ from ours, so its times only tell one lock from the next.
    first_seen: dict[tuple[int, int], float] = {}

    def attempt() -> None:
        with suppress(FileNotFoundError):
            lock, now = os.stat(folder), time.monotonic()
            if now - first_seen.setdefault((lock.st_ino, lock.st_mtime_ns), now) > STALE_AFTER:
                os.rmdir(folder)
        os.mkdir(folder)

    try:
        _retry(lambda: _despite_denial(attempt), FileExistsError, LOCK_PATIENCE)
    except FileExistsError:
        raise OSError(errno.EBUSY, msg_in("cause", "another game is holding it")) from None
    try:
        yield
    finally:
        with suppress(OSError):
            _despite_denial(lambda: os.rmdir(folder))
