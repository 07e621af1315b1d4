"""What is said to a player, kept as a message and its values until it is known who reads it.

A message is whole, and has named places: "{Who} draws {tile}." A place that starts with a capital
gives its value one, so that each language decides what begins the sentence.
"""

from collections.abc import Callable, Iterable
from gettext import NullTranslations
from typing import Final

Language = NullTranslations

ENGLISH = Language()
# In these contexts a translation lists all that may be typed, with commas between.
TYPED = "typed"
SMALL_WORD = "typed small word"  # Here "on" is for an end, and not the opposite of "off".


class _Unworded:
    """These are no dataclasses, whose making would slow every launch."""

    def __str__(self) -> str:
        return worded(self, ENGLISH, str)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


class Message(_Unworded):
    def __init__(
        self, text: str, values: tuple[tuple[str, object], ...] = (), plural: str = "",
        context: str = "",
    ) -> None:
        self.text: Final = text
        self.values: Final = values
        self.plural: Final = plural  # The value named "count" chooses between this and the text.
        self.context: Final = context  # This tells a translator which of two like texts is meant.

    def with_values(self, **values: object) -> "Message":
        changed = dict(self.values) | values
        return Message(self.text, tuple(changed.items()), self.plural, self.context)


class Series(_Unworded):
    """Whole sentences, or the items of a list, one after another."""

    def __init__(self, items: tuple[object, ...], between: str) -> None:
        self.items: Final = items
        self.between: Final = between

    def __bool__(self) -> bool:
        return bool(self.items)


class Choice(_Unworded):
    """A text that cannot even be chosen until its reader's language is known."""

    def __init__(self, choose: Callable[[Language], "Text"]) -> None:
        self.choose: Final = choose


# A plain string is no language's: a name, a number or an echo.
Text = Message | Series | Choice | str


def msg(text: str, /, **values: object) -> Message:
    return Message(text, tuple(values.items()))


def msg_in(context: str, text: str, /, **values: object) -> Message:
    return Message(text, tuple(values.items()), context=context)


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    return Message(one, (("count", count), *values.items()), many)


def typed(word: str) -> Text:
    """An English command, or a word that follows one, as the reader would type it."""
    return word and Message(word, context=TYPED)


def spellings(word: str, language: Language, context: str = TYPED) -> list[str]:
    """All that can be typed for an English word. The first is what the screens advise."""
    return [one.strip() for one in language.pgettext(context, word).split(",")]


def with_english_words(value: object) -> Text:
    """Advice about a match file must name the words that a file takes."""
    def changed(one: object) -> object:
        return with_english_words(one) if isinstance(one, Message | Series) else one

    if isinstance(value, Series):
        return Series(tuple(map(changed, value.items)), value.between)
    if isinstance(value, Message) and value.context not in (TYPED, SMALL_WORD):
        return value.with_values(**{name: changed(one) for name, one in value.values})
    return value if isinstance(value, Choice) else str(value)


def sentences(*told: Text) -> Series:
    """Any that are empty are left out."""
    return Series(tuple(filter(None, told)), " ")


def spaced(*words: object) -> Series:
    """The words of a line to type. No sentence is made in this way."""
    return Series(tuple([word for word in words if word != ""]), " ")


def in_quotes(*words: object) -> Series:
    return Series(('"', spaced(*words), '"'), "")


def all_of(items: Iterable[object]) -> Text:
    *most, last = items
    return msg("{most} and {last}", most=commas(most), last=last) if most else commas([last])


def any_of(items: Iterable[object]) -> Text:
    *most, last = items
    return msg("{most} or {last}", most=commas(most), last=last) if most else commas([last])


def commas(items: Iterable[object]) -> Series:
    return Series(tuple(items), ", ")


def _pattern(message: Message, language: Language) -> str:
    if message.plural:
        count = dict(message.values)["count"]
        assert isinstance(count, int)
        return language.ngettext(message.text, message.plural, count)
    if message.context:
        return language.pgettext(message.context, message.text)
    return language.gettext(message.text)


def worded(value: object, language: Language, spell: Callable[[object], str]) -> str:
    """`spell` writes whatever is no message, such as a tile."""
    if isinstance(value, Series):
        items = [worded(item, language, spell) for item in value.items]
        return value.between.join(filter(None, items))
    if isinstance(value, Choice):
        return worded(value.choose(language), language, spell)
    if not isinstance(value, Message):
        return spell(value)
    if value.context in (TYPED, SMALL_WORD):
        return spellings(value.text, language, value.context)[0]
    places = {name: worded(one, language, spell) for name, one in value.values}
    capitals = {name.capitalize(): text[:1].title() + text[1:] for name, text in places.items()}
    return _pattern(value, language).format_map(places | capitals)
