"""The languages that there are: English, and one for each compiled catalogue."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from .letters import unaccented
from .messages import ENGLISH, Language, Message, msg_in, spellings

CATALOGUES = Path(__file__).parent / "catalogues"
ENGLISH_CODE = "en"
# Translators: Not "English", but the name of your language. Other names for it may follow, with
# commas between. Typed alone, any of them changes to it.
OWN_NAME = msg_in("this language", "English")
# Translators: Your name for the English language.
NAME_FOR_ENGLISH = msg_in("that language", "English")
LOCALE_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # The first that is set counts.


class Catalogue(GNUTranslations):
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            super().__init__(file)
        self.code = path.stem


@cache
def _loaded(path: Path) -> Language:
    return Catalogue(path)


def _paths() -> list[Path]:
    return sorted(CATALOGUES.glob("*.mo"))


def language_codes() -> list[str]:
    return [ENGLISH_CODE, *[path.stem for path in _paths()]]


def code_of(language: Language) -> str:
    return language.code if isinstance(language, Catalogue) else ENGLISH_CODE


def translations() -> Iterator[Language]:
    """Every language but English. Each is loaded when it is reached."""
    return map(_loaded, _paths())


def with_code(code: str) -> Language | None:
    """It takes "es", and also a locale like "es_DO.UTF-8"."""
    full = re.split("[.@]", code.lower().replace("-", "_"))[0]
    plain = full.partition("_")[0]
    if plain in (ENGLISH_CODE, "c", "posix"):
        return ENGLISH
    paths = {path.stem.lower(): path for path in _paths()}
    path = paths.get(full) or paths.get(plain)
    return _loaded(path) if path else None


def _names(name: Message, language: Language) -> list[str]:
    return spellings(name.text, language, name.context)


def name_of(language: Language) -> str:
    """What its own readers call it."""
    return _names(OWN_NAME, language)[0]


def language_called(text: str) -> Language | None:
    """By a name alone, such as "Español" or "ingles"."""
    def is_among(names: list[str]) -> bool:
        return unaccented(text.strip().lower()) in [unaccented(name.lower()) for name in names]

    if is_among([name_of(ENGLISH)]):
        return ENGLISH
    for language in translations():
        if is_among(_names(NAME_FOR_ENGLISH, language)):
            return ENGLISH
        if is_among(_names(OWN_NAME, language)):
            return language
    return None


def language_named(text: str) -> Language | None:
    """By a code or a name."""
    return with_code(text.strip()) or language_called(text)


def of_locale(environment: Mapping[str, str]) -> Language:
    wanted = next(filter(None, map(environment.get, LOCALE_VARIABLES)), ENGLISH_CODE)
    return next(filter(None, map(with_code, wanted.split(":"))), ENGLISH)
