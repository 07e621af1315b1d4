"""Each language's file, against the source and against what is compiled from it."""

import gettext
import re
import shutil
from functools import cache
from io import BytesIO
from string import Formatter

import pytest

import catalogue
from dominoes_cli.cli.commands import translating
from dominoes_cli.cli.commands.index import BY_NAME, COMMANDS
from dominoes_cli.game.errors import Malformed
from dominoes_cli.game.games import GAMES
from dominoes_cli.game.house import VALUES
from dominoes_cli.game.named_tables import WELL_KNOWN, table_title
from dominoes_cli.screens.style import Style
from dominoes_cli.words import languages
from dominoes_cli.words.messages import ENGLISH, spellings
from support import Session

each_language = pytest.mark.parametrize("code", catalogue.codes())
template = cache(catalogue.template)


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def places(text):
    return {name.lower() for _, name, _, _ in Formatter().parse(text) if name is not None}


@each_language
def test_the_compiled_file_matches_its_source(code):
    fresh = gettext.GNUTranslations(BytesIO(catalogue.compiled(catalogue.source_of(code))))
    kept = languages.with_code(code)
    assert {**kept._catalog, "": ""} == {**fresh._catalog, "": ""}, "run tools/catalogue.py"
    assert kept.info()["plural-forms"] == fresh.info()["plural-forms"]


@each_language
def test_no_message_is_missing_or_left_over(code):
    source = catalogue.source_of(code)
    assert not catalogue.untranslated(catalogue.brought_up_to_date(source, template()))
    assert not source.obsolete, "run tools/catalogue.py"


@each_language
def test_a_translation_has_the_places_of_its_original(code):
    for entry in catalogue.source_of(code):
        originals = [places(text) for text in forms(entry.id)]
        allowed, needed = set.union(*originals), set.intersection(*originals)
        if entry.pluralizable:
            allowed, needed = allowed | {"count"}, needed - {"count"}
        for text in filter(None, forms(entry.string) if entry.id else ()):
            assert needed <= places(text) <= allowed, entry.id
            text.format_map({name: "" for one in allowed for name in (one, one.capitalize())})


@each_language
def test_a_translation_advises_the_commands_that_its_original_does(code):
    names = translating.glossary(translating.COMMAND_NAMES, languages.with_code(code), BY_NAME)

    def advised(text):
        lines = [quote for quote in re.findall('"([^"]*)"', text) if quote[:1].isalpha()]
        found = filter(None, [translating.leading_phrase(line, names) for line in lines])
        return {BY_NAME[name].names[0] for name, _ in found if name in BY_NAME}

    for entry in catalogue.source_of(code):
        if entry.id and (translation := forms(entry.string)[-1]):
            assert advised(forms(entry.id)[-1]) <= advised(translation), translation


@each_language
def test_a_line_that_a_translation_advises_is_understood(code, short_search):
    """Some quotes are no lines to type, so each message is held to its original's number."""
    @cache
    def is_understood(line, language):
        def errors():
            for follows in False, True:
                session = Session(follow=follows, mode="partners", level="easy", seed=7)
                session.session.language = language
                session.play(*["deal 65 44 30 21 11 00 62"] * follows)
                yield getattr(session.send(line), "error", None)

        return not all(isinstance(error, Malformed) for error in errors())

    def understood(text, language):
        lines = [line for line in re.findall('"([^"]*)"', text) if not re.search("[{.]", line)]
        return sum(is_understood(line, language) for line in set(lines))

    pairs = [(forms(one.id)[-1], forms(one.string)[-1]) for one in catalogue.source_of(code)]
    assert not [
        translation for english, translation in pairs if english and translation
        and understood(translation, languages.with_code(code)) < understood(english, ENGLISH)
    ]


def test_the_english_is_ascii():
    assert not [entry.id for entry in template() if not "".join(forms(entry.id)).isascii()]


@each_language
@pytest.mark.parametrize("group", ["COMMAND_NAMES", "IN_A_MOVE", "IN_SETTINGS"])
def test_a_typed_phrase_has_one_meaning_where_it_can_stand(code, group):
    words, language = getattr(translating, group), languages.with_code(code)
    known = translating.glossary(words, language, BY_NAME if group == "COMMAND_NAMES" else ())
    for word in words:
        for phrase in map(translating.key, spellings(word.text, language, word.context)):
            is_its_own = phrase == translating.key(word.text) or phrase in VALUES
            is_an_alias = phrase in BY_NAME and BY_NAME[phrase] is BY_NAME.get(word.text)
            assert known[phrase] == word.text or is_its_own or is_an_alias, (word.text, phrase)


@each_language
def test_every_word_that_is_advised_after_a_command_is_read_as_that_word(code):
    session, language = Session(seed=7, mode="partners").session, languages.with_code(code)
    for command in (one for one in COMMANDS if one is not BY_NAME.get("language")):
        for word in command.words(session):
            name, advised = (spellings(one, language)[0] for one in (command.names[0], word))
            first, _, rest = next(translating.readings(f"{name} {advised}", session)).partition(" ")
            assert BY_NAME[first] is command, name
            assert translating.key(rest) == translating.key(word) or rest in VALUES, (name, advised)


@each_language
def test_the_name_of_a_game_can_be_typed_as_it_is_shown(code):
    session, style = Session(seed=7, level="easy"), Style(language=languages.with_code(code))
    titles = [(rules.title, rules) for rules in GAMES]
    for title, rules in titles + [(table_title(one.name), one.rules) for one in WELL_KNOWN]:
        session.play(f"n {style.said(title)} partner easy")
        assert session.match.settings.rules == rules


def test_another_language_is_one_file(tmp_path, monkeypatch):
    folder = shutil.copytree(languages.CATALOGUES, tmp_path / "catalogues")
    messages = template()
    for module in catalogue, languages:
        monkeypatch.setattr(module, "CATALOGUES", folder)
    monkeypatch.setattr(catalogue, "template", lambda: messages)
    monkeypatch.setattr("sys.argv", ["catalogue.py", "fr"])
    catalogue.main()
    source = (folder / "fr.po").read_text("utf-8")
    for context, english, french in (
        ("this language", "English", "français"), ("typed", "new", "nouvelle partie"),
        ("typed", "hard", "difficile"), ("typed small word", "nine", "neuf"),
        ("tile", "double {number}", "{number} doublé"),
    ):
        entry = f'msgctxt "{context}"\nmsgid "{english}"\nmsgstr "'
        assert entry in source
        source = source.replace(entry, entry + french)
    (folder / "fr.po").write_text(source, "utf-8")
    catalogue.main()

    session = Session(seed=7).play("Francais", "nouvelle partie difficile double neuf")
    assert (session.match.settings.level, session.match.settings.rules.set) == ("hard", 9)
    assert Style(spoken=True, language=session.session.language).tile((5, 5)) == "five doublé"
    assert "fr (français)" in str(session.send("language xx").error)
