"""`dominoes join`: take the place that a code opens. It stores nothing, and may face a stranger."""

from math import inf

from ...game.errors import Malformed, Refusal
from ...screens.style import seen_length
from ...screens.wording import hosting as words
from ...words.languages import language_called, translations
from ...words.messages import ENGLISH, spellings
from ..prompt.flags import Flags
from ..terminal.writing import write
from .codes import read_code
from .console import Console
from .link import Link, opened

MOST_TRIES = 5
LONGEST_SILENCE = 300.0  # This is in seconds.
CODE_COLUMNS = 22


def _prompt(console: Console) -> str:
    """Where the code would not fit beside it, it goes on a row below."""
    style = console.style
    if console.output.as_json:
        return ""
    prompt = style.shown(words.CODE_PROMPT)
    if style.spoken or seen_length(prompt) + CODE_COLUMNS < style.width:
        return prompt + " "
    console.tell(words.CODE_PROMPT)
    return "> "


def _offer_other_languages(console: Console) -> None:
    """A guest who comes by a link can give no flag."""
    style = console.style
    for language in ENGLISH, *translations():
        if language is not style.language:
            write(style._replace(language=language).shown(words.OTHER_LANGUAGE) + "\n")


def _typed_code(console: Console) -> str | None:
    seconds = inf if console.output.as_json else LONGEST_SILENCE
    while (line := console.ask_in_secret(_prompt(console), seconds)) is not None:
        if language := language_called(line):
            console.language = language
        elif line.strip().lower() in ("q", "quit", *spellings("quit", console.language)):
            break
        elif line.strip():
            return line
    return None


def _let_in(console: Console, flags: Flags) -> Link:
    tries_left = MOST_TRIES if console.is_live else 1
    while (typed := _typed_code(console)) is not None:
        try:
            code = read_code(typed)
            return opened(flags.port or code.port, code.secret, console.hello(quick=flags.quick))
        except Malformed as mistake:
            if not (tries_left := tries_left - 1):
                raise
            console.tell(mistake.text)
    raise Refusal(words.NO_CODE)


def join(flags: Flags) -> int:
    """Returns the exit status."""
    console = Console(flags.output())
    with console.opened():
        if console.is_live:
            _offer_other_languages(console)
        try:
            link = _let_in(console, flags)
        except Refusal as refusal:  # The language may have changed at the prompt.
            raise Refusal(console.style.said(refusal.text)) from None
        if not (console.is_live or flags.json):
            console.tell(words.LET_IN)
        return console.run(link, is_guest=True)
