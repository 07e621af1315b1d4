"""The arguments as people type them, and the options that they give."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import TypeVar

from ...game.company import Company
from ...game.errors import Malformed, Refusal
from ...game.settings import LEVELS, Options
from ...notation.settings import (
    READERS, WANTS_PEOPLE, game_named, leading_game, read_game, read_house,
)
from ...storage.home import Home, dotfile_path
from ...storage.ledger import Ledger
from ...words.messages import Text, msg, sentences

Value = TypeVar("Value")


def regrouped() -> list[str]:
    """`--mode all fives`, `--rule tiles=9 reserve=2` and `--against ana, luis` need no quotes."""
    arguments = sys.argv[1:]
    for at, argument in enumerate(arguments, 1):
        size = leading_game(arguments[at:]) if argument == "--mode" else 0
        if argument == "--rule":
            size = len(list(takewhile(re.compile(r"\w+=").match, arguments[at:])))
        if argument in ("--against", "--with"):
            size = 1 + len(list(takewhile(lambda word: word.endswith(","), arguments[at:-1])))
        if size > 1:
            arguments[at:at + size] = [" ".join(arguments[at:at + size])]
    return arguments


def meant() -> str:
    """For `dominoes fives`, the flag that was left out."""
    word = "".join(sys.argv[1:2]).lower()
    if rules := game_named(word):
        return f"--mode {rules.mode}"
    if word == "host":
        return "host --against ana,luis" if "-" not in "".join(sys.argv[2:]) else "host --help"
    if {"--against", "--with"} & {*sys.argv}:
        return "--against ana,luis"
    if re.search(WANTS_PEOPLE, word) or word in ("against", "with"):
        return "--against ana"
    return f"--level {word}" if word in LEVELS else "--help"


def for_a_match(instead: Text) -> Text:
    return msg('Those flags set up a match to play. Try "dominoes {flags}".', flags=instead)


def with_people(
    options: Options, partners: list[str] | None, opponents: list[str] | None, own: str | None,
    *, hints: bool,
) -> Options:
    options = options._replace(hints=hints or None)
    if not (partners or opponents or own is not None):
        return options
    from ...notation.company import checked_names  # A launch to play alone has no need of it.

    def names(texts: list[str] | None) -> tuple[str, ...]:
        given = [one for text in texts or () for one in text.split(",")]
        return checked_names([" ".join(one.split()) for one in given])

    company = Company(names(partners), names(opponents))
    return options._replace(
        company=company if company.names else None,
        own_name=None if own is None else checked_names([" ".join(own.split())])[0],
    )


def _game(mode: str, *, no_save: bool, warn: Callable[[Text], None]) -> Options:
    if not (no_save or game_named(mode)):
        return read_game(mode, Ledger(Home(dotfile_path(), warn)).read().tables)
    try:
        return read_game(mode, ())
    except Refusal as refusal:
        raise Malformed(
            sentences(refusal.text, msg("With --no-save, your own tables are not read."))
        ) from None


def _in_any_language(read: Callable[[str], Value], text: str) -> Value:
    try:
        return read(text)
    except Malformed:
        from ..commands.translating import settings_in_english

        for english in settings_in_english(text):
            with suppress(Malformed):
                return read(english)
        raise


def read_options(
    mode: str | None, rules: list[str] | None, *, no_save: bool,
    warn: Callable[[Text], None], **texts: str | None,
) -> Options:
    read_mode = partial(_game, no_save=no_save, warn=warn)
    game = Options() if mode is None else _in_any_language(read_mode, mode)
    given = {
        name: _in_any_language(READERS[name], text)
        for name, text in texts.items() if text is not None
    }
    house = _in_any_language(lambda text: read_house(text.split("\n")), "\n".join(rules or []))
    return game._replace(house=house, **given)
