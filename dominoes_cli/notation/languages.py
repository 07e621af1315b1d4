"""A language as people name it."""

from ..game.errors import Malformed, quoted
from ..words.languages import code_of, language_named, name_of, translations
from ..words.messages import ENGLISH, Language, Text, any_of, msg


def language_choices() -> Text:
    return any_of([f"{code_of(one)} ({name_of(one)})" for one in (ENGLISH, *translations())])


def read_language(text: str) -> Language:
    if language := language_named(text):
        return language
    raise Malformed(msg(
        "{text} is not a language here: choose {choices}.",
        text=quoted(text), choices=language_choices(),
    ))
