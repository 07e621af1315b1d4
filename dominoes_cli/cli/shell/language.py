"""The language that a run starts in. It is needed before the flags are read, for their errors."""

import os
import sys
from itertools import takewhile

from ...storage.home import Home, dotfile_path
from ...storage.ledger import Ledger
from ...words.messages import ENGLISH, Language
from ..terminal.writing import is_terminal

FLAG = "--lang"


def _asked_for(arguments: list[str]) -> str | None:
    asked = None
    for argument, following in zip(arguments, [*arguments[1:], None]):
        name, has_value, value = argument.partition("=")
        if name == FLAG:
            asked = value if has_value else following
    return asked


def starting_language(arguments: list[str]) -> Language:
    """A script is in English unless it asks, whatever is stored and whatever the locale."""
    arguments = list(takewhile("--".__ne__, arguments))
    if (asked := _asked_for(arguments)) is not None:
        from ...notation.languages import read_language

        return read_language(asked)
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return ENGLISH
    from ...words.languages import of_locale, with_code

    home = None if "--no-save" in arguments else Home(dotfile_path(), lambda _: None)
    stored = Ledger(home).read(quietly=True).language
    return stored and with_code(stored) or of_locale(os.environ)
