"""A line typed in another language, turned into the English lines that it could stand for.

Only the words that may follow its command are changed, so names, talk and files pass as typed.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from ...coach.signs import THEMES
from ...game.ends import ENDS
from ...game.house import VALUES
from ...game.seating import CURLY_APOSTROPHE, JOINERS, MIDDLE_DOTS
from ...game.settings import LEVELS
from ...game.tiles import NUMBER_NAMES
from ...notation.company import KEYWORDS
from ...notation.moves import SEATS
from ...notation.settings import FILLERS, game_words, wish_words
from ...screens.reply import Offer
from ...words.languages import language_called, translations
from ...words.letters import unaccented
from ...words.messages import SMALL_WORD, TYPED, Language, Message, spellings
from ..sitting.session import Session
from .command import Command
from .index import BY_NAME, COMMANDS
from .matches import own_tables
from .turns import move

SHORT_END = "typed short end"
MARKS = "¿?¡!"
LONGEST_PHRASE = 5
_WORD = re.compile(rf"[^\W\d_]+(?:['{CURLY_APOSTROPHE}{JOINERS}{MIDDLE_DOTS}][^\W\d_]+)*")
_BEFORE_A_NAME = r"\b(with|against|as)\b(.*(,|\band))?\s*$"
_NO_NAMES = {*game_words(), *LEVELS, *KEYWORDS, *FILLERS, "hints", "partner"}
_STARTS_OF_RULES = {*VALUES, *NUMBER_NAMES, "no", "double"}

Glossary = Mapping[str, str]  # This maps a phrase, with no accents or capitals, to its English.


def _in(context: str, *words: str) -> list[Message]:
    return [Message(word, context=context) for word in words]


_NUMBERS = _in(SMALL_WORD, *NUMBER_NAMES, "double", "to", "and")
IN_A_MOVE = (
    *_in(TYPED, *ENDS, *SEATS, "play", "draw", "pass", "deal", "pips", "score", "skip", "tiles"),
    *_in(TYPED, "top", "none"), *_in(SMALL_WORD, "on", "the", "end", "leads", "move"), *_NUMBERS,
)
IN_SETTINGS = (
    *_in(TYPED, *wish_words(()), *KEYWORDS, "hints", "level", "partner"),
    *_in(TYPED, *[text for values in VALUES.values() for text in values if text.isalpha()]),
    *_in(SMALL_WORD, "points", "as"), *_NUMBERS,
)
COMMAND_NAMES = tuple(_in(TYPED, *[command.names[0] for command in COMMANDS]))
# A command takes the words that Tab offers after it, and some take these too.
_ALSO_AFTER = {
    "new": IN_SETTINGS, "mode": IN_SETTINGS, "rules": IN_SETTINGS,
    "help": (*COMMAND_NAMES, *_in(TYPED, *KEYWORDS, "partner", *THEMES)),
}


def _takes_a_move(command: Command) -> bool:
    return command.run is move or command.names[0] in ("why", "fix", "score")


def words_after(command: Command, session: Session) -> list[Message]:
    more = IN_A_MOVE if _takes_a_move(command) else _ALSO_AFTER.get(command.names[0], ())
    return [] if command.names[0] == "language" else [*_in(TYPED, *command.words(session)), *more]


def typed_words(session: Session) -> Iterator[Message]:
    """All that a catalogue must translate."""
    yield from (*COMMAND_NAMES, *_in(SHORT_END, *ENDS))
    for command in COMMANDS:
        yield from words_after(command, session)


def key(phrase: str) -> str:
    return " ".join(_WORD.findall(unaccented(phrase.lower())))


def glossary(words: Iterable[Message], language: Language, names: Iterable[str] = ()) -> Glossary:
    """An English word and a name stand for themselves, whatever else they might mean."""
    spelt = [(word.text, spellings(word.text, language, word.context)) for word in words][::-1]
    found = {key(phrase): english for english, phrases in spelt for phrase in phrases}
    advised = {key(phrases[0]): english for english, phrases in spelt}
    # "Capicúa" is the English word but for its accent, which must go.
    english_words = [one for one, _ in spelt if advised.get(key(one)) != one]
    kept = dict.fromkeys(map(key, [*english_words, *names]), "")
    return found | advised | kept


def leading_phrase(text: str, known: Glossary) -> tuple[str, str] | None:
    """The English for the longest phrase that the text starts with, and the text after that."""
    words = re.match(rf"{_WORD.pattern}(?:[-\s]+{_WORD.pattern}){{,{LONGEST_PHRASE - 1}}}", text)
    for end in reversed([word.end() for word in _WORD.finditer(words[0] if words else "")]):
        if (english := known.get(key(text[:end]))) is not None:
            return english or text[:end], text[end:]
    return None


def _translated(text: str, known: Glossary, where_a_name_fits: Glossary | None = None) -> str:
    done, text = "", text.partition("#")[0].strip().strip(MARKS)
    while word := re.search(f"{_WORD.pattern}(?:-{_WORD.pattern})*", text):
        done += text[:word.start()]
        here = where_a_name_fits if where_a_name_fits and re.search(_BEFORE_A_NAME, done) else known
        english, text = leading_phrase(text[word.start():], here) or (word[0], text[word.end():])
        done += english
    number = f"[0-9]|{'|'.join(NUMBER_NAMES)}"
    return re.sub(rf"\b({number})[- ]double\b(?![- ]?(?:{number}))", r"double \1", done + text)


def _people(session: Session) -> list[str]:
    return list(filter(None, session.scene.settings.people))


def _after_new(rest: str, words: list[Message], session: Session, language: Language) -> list[str]:
    """After "against", "Blanca" is tried as a house rule, and then as a name."""
    known = glossary(words, language, [table.name for table in own_tables(session)])
    return [
        _translated(rest, known, {one: word for one, word in known.items() if word in settings})
        for settings in (_NO_NAMES | _STARTS_OF_RULES, _NO_NAMES)
    ]


def _as_command(line: str, session: Session, language: Language) -> list[str]:
    found = leading_phrase(line, glossary(COMMAND_NAMES, language, BY_NAME))
    name, rest = found or (line[:1], line[1:])
    rest = rest.lstrip(MARKS)
    command = BY_NAME.get(name.lower()) if found or name == "?" else None
    # The name of a move is read with the rest of its line.
    if not command or command.run is move and name != "leader" or rest[:1].strip(" \t,.:;#"):
        return []
    words = words_after(command, session)
    if command is BY_NAME["new"]:
        return [f"{name} {english}" for english in _after_new(rest, words, session, language)]
    if words:
        rest = _translated(rest, glossary(words, language, _people(session)))
    return [f"{name} {rest.strip()}"]


def settings_in_english(text: str) -> Iterator[str]:
    """A game, a level or house rules, by each language in turn."""
    return (_translated(text, glossary(IN_SETTINGS, one)) for one in translations())


def readings(line: str, session: Session) -> Iterator[str]:
    """The likeliest comes first. "Salir" is "quit", but before a tile it is "lead"."""
    line = unicodedata.normalize("NFC", line).replace("\ufeff", "").strip().lstrip("¿¡")
    if language_called(name := key(line.partition("#")[0])):
        yield f"language {name}"
    for language in sorted(translations(), key=lambda one: one is not session.language):
        as_command = _as_command(line, session, language)
        yield from as_command
        in_a_move = glossary(IN_A_MOVE, language, _people(session))
        if not as_command or leading_phrase(line, in_a_move):
            yield _translated(line, in_a_move)


def with_long_ends(line: str, session: Session) -> str:
    """A short end is the screen's: in Spanish "3d" is on the right, and in English it is down."""
    ends = {session.language.pgettext(SHORT_END, end): end for end in ENDS}
    ends = {letter: end for letter, end in ends.items() if len(letter) == 1}
    names = glossary(COMMAND_NAMES, session.language, BY_NAME)
    found = leading_phrase(line.lstrip(" \t¿¡"), names)
    command = BY_NAME.get(found[0].lower()) if found else None
    if not ends or command and not _takes_a_move(command):
        return line
    letter = f"({'|'.join(ends)})(?![^\\W\\d_])"
    places = [rf"(?<=[0-9\])]) ?{letter}"]
    if session.scene.asking:
        places.append(rf"^\s*{letter}(?=\W*$|[,;])")
    if Offer.ENTRIES not in session.scene.offers:  # There "d 2" is a draw, and "i 65" is "I".
        places.append(rf"^\s*{letter}(?= ?[0-9\[(])")
    for place in places:
        line = re.sub(f"(?i){place}", lambda found: f" {ends[found[1].lower()]} ", line)
    return line
