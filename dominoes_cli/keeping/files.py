"""Reading with a limit, writing all or nothing, and taking turns with other processes."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

LOCK_PATIENCE = 10.0  # seconds; a suspended game must not hang the others
STALE_AFTER = 5.0  # seconds; a save takes milliseconds


def cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_at_most(path: str, limit: int) -> bytes:
    """One byte over `limit` comes back if there is more."""
    with open(path, "rb") as file:
        return file.read(limit + 1)


def plain_file_mode(path: str) -> int | None:
    """Its permissions, or None if it is missing. A device must never be replaced."""
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is a folder" if stat.S_ISDIR(mode) else "not a plain file")
    return stat.S_IMODE(mode)


def replace_file(path: str, data: bytes, keep_old_as: str | None = None) -> None:
    """Whatever happens, the file is whole. A symbolic link stays one."""
    path = os.path.realpath(path)
    mode = plain_file_mode(path)
    if mode is not None and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    # One fixed name, so that what a killed process leaves is cleared by the next.
    draft = f"{path}.dominoes-draft"
    with suppress(FileNotFoundError):
        os.unlink(draft)
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                with suppress(OSError):  # some file systems have no permissions
                    os.chmod(draft, mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as:
            os.rename(path, keep_old_as)
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _wait_for(attempt: Callable[[], None]) -> None:
    deadline = time.monotonic() + LOCK_PATIENCE
    while True:
        try:
            return attempt()
        except (BlockingIOError, FileExistsError):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "another game is holding it") from None
            time.sleep(0.005)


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
    try:
        import fcntl
    except ImportError:
        with _folder_lock(f"{path}.busy"):
            yield
        return
    with open(f"{path}.lock", "ab") as lock:
        _wait_for(lambda: fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
        yield
