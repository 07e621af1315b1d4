"""Reading with a limit, writing all or nothing, and taking turns with other processes."""

import errno
import io
import json
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO

# These are in seconds.
LOCK_PATIENCE = 10.0  # A suspended game must not hang the others.
READER_PATIENCE = 0.5  # Windows will not replace a file while it is being read.
STALE_AFTER = 5.0  # A save takes milliseconds, so an older lock was left by a killed game.


def cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def text_stream(stream: BinaryIO, head: bytes) -> io.TextIOWrapper:
    """`head` holds the first bytes. In UTF-8, a stray byte becomes a lone surrogate."""
    encoding = json.detect_encoding(head)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(stream, encoding, errors)


def read_at_most(path: str, limit: int) -> bytes:
    """One byte over `limit` comes back if there is more."""
    with open(path, "rb") as file:
        # A buffer as large as the limit would cost more than the reading.
        return file.read(min(os.fstat(file.fileno()).st_size or limit, limit) + 1)


def plain_file_mode(path: str) -> int | None:
    """Its permissions, or None if it is missing. A device must never be replaced."""
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is a folder" if stat.S_ISDIR(mode) else "not a plain file")
    return stat.S_IMODE(mode)


def _retry(attempt: Callable[[], None], busy: tuple[type[OSError], ...], patience: float) -> None:
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(*busy):
            return attempt()
        time.sleep(0.005)
    attempt()


def _sync_folder(path: str) -> None:
    """Without this a power cut could undo the rename. Some systems cannot do it."""
    with suppress(OSError):
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def replace_file(path: str, data: bytes, like: str | None = None) -> None:
    """Whatever happens, the file is whole. A link stays one. Permissions stay, or are `like`'s."""
    path = os.path.realpath(path)
    mode = plain_file_mode(path)
    if mode is not None and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    if like and (mode := plain_file_mode(like)) is not None:
        mode |= stat.S_IWUSR
    # The name is fixed, so that the next save clears away what a killed process leaves.
    draft = os.path.join(os.path.dirname(path), f"{os.path.basename(like or path)}.dominoes-draft")
    with suppress(FileNotFoundError):
        os.unlink(draft)
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                with suppress(OSError):  # Some file systems have no permissions.
                    os.chmod(draft, mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _retry(lambda: os.replace(draft, path), (PermissionError,), READER_PATIENCE)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    _sync_folder(path)


def _wait_for(attempt: Callable[[], None]) -> None:
    try:
        _retry(attempt, (BlockingIOError, FileExistsError), LOCK_PATIENCE)
    except (BlockingIOError, FileExistsError):
        raise OSError(errno.EBUSY, "another game is holding it") from None


@contextmanager
def _folder_lock(folder: str) -> Iterator[None]:
    """Making a folder is atomic everywhere, but a killed process leaves it behind."""
    def attempt() -> None:
        with suppress(FileNotFoundError):
            if abs(time.time() - os.stat(folder).st_mtime) > STALE_AFTER:
                os.rmdir(folder)
        os.mkdir(folder)

    _wait_for(attempt)
    try:
        yield
    finally:
        with suppress(OSError):
            os.rmdir(folder)


@contextmanager
def locked(path: str) -> Iterator[None]:
    """This uses `flock` where the system and the file system have it."""
    with ExitStack() as stack:
        try:
            import fcntl

            lock = stack.enter_context(open(f"{path}.lock", "ab"))
            _wait_for(lambda: fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
        except (ImportError, OSError) as error:
            unable = errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP
            if isinstance(error, OSError) and error.errno not in unable:
                raise
            stack.enter_context(_folder_lock(f"{path}.busy"))
        yield
