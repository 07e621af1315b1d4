"""Where the dotfile and the things beside it are, and how trouble with one of them is told."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count, filterfalse

from ..words.messages import Text, msg, msg_in, sentences
from .files import cause, locked, replace_file

NAME = ".dominoes.json"
# These are added to the dotfile's name.
COPY = ".bak"
FOLDER = ".matches"
LOCK = ".busy"


class Trouble(Exception):
    """A file cannot be used. The message names it and gives the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


def dotfile_path() -> str:
    """It still starts with ~ if there is no home folder."""
    named = os.environ.get("DOMINOES_FILE") or os.path.join("~", NAME)
    return named if os.environ.get("HOME") == "" else os.path.expanduser(named)


@contextmanager
def blaming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Trouble(msg("Cannot use {file}: {cause}.", file=path, cause=cause(error))) from None


class Home:
    def __init__(self, named: str, warn: Callable[[Text], None]) -> None:
        self.has_usual_name = os.path.basename(named) == NAME
        self.exists = not named.startswith("~")
        self.path = os.path.realpath(named) if self.exists else named
        self._warn = warn
        self._told: set[Text] = set()

    def check_exists(self) -> None:
        if not self.exists:
            raise OSError(errno.ENOENT, msg_in("cause", "there is no home folder"))

    def tell(self, *told: Text) -> None:
        """Each thing is said only once in a sitting."""
        message = sentences(*told)
        if message not in self._told:
            self._told.add(message)
            self._warn(message)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Games that run at once take turns to write."""
        with ExitStack() as stack:
            with blaming(self.path):
                # If the folder is missing or read-only, the lock is not what the player must mend.
                folder = os.path.dirname(self.path)
                if not os.access(folder, os.W_OK):
                    os.stat(folder)
                    raise OSError(errno.EACCES, msg_in("cause", "its folder is read-only"))
            with blaming(self.path + LOCK):
                stack.enter_context(locked(self.path + LOCK))
            yield

    def write(self, path: str, data: bytes) -> None:
        """Files beside the dotfile are as private as it is."""
        with blaming(path):
            replace_file(path, data, like=self.path)

    def set_aside(self, raw: bytes) -> str:
        """Keep what a damaged file held under a new name, and return that name."""
        names = (f"{self.path}.damaged-{number}" for number in count(1))
        aside = next(filterfalse(os.path.lexists, names))
        self.write(aside, raw)
        return aside
