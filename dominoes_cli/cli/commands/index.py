"""Every command. Reading a line, help, suggestions and Tab all go by this one table."""

from collections.abc import Callable, Iterable
from functools import partial

from ...coach.signs import THEMES
from ...game.errors import Malformed, did_you_mean, quoted
from ...game.settings import LEVELS
from ...notation.company import KEYWORDS
from ...notation.moves import DRAW_WORDS, PASS_WORDS
from ...notation.settings import game_words, wish_words
from ...screens.pages.help import HelpPage, Topic
from ...screens.pages.rules import MEANINGS, house_rule_text
from ...screens.reply import Offer, Reply
from ...screens.wording import glossary
from ...screens.wording.theme_steps import INTRODUCTIONS
from ...screens.wording.themes import theme_rule
from ...words.messages import Text, commas, msg, sentences
from ...words.messages import typed as as_typed
from ..sitting.place import Role
from ..sitting.session import Session
from . import coaching, course, drills, hosted, language, matches, pages, real_table, topics, turns
from .command import Command, Typed, choice_after
from .topics import Help

MORE_HELP = msg('"help all" lists every command. "help hint" or "help pip" explains a word.')


def _suits(session: Session, command: Command) -> list[Help]:
    """The help for a command here. There is none where it is of no use."""
    if not command.is_for(session):
        return []
    offers = session.scene.offers
    return [
        one for one in command.help
        if command.needs | one.where in offers and not one.unless & offers
    ]


def names_offered(session: Session) -> list[str]:
    return [command.names[0] for command in COMMANDS if _suits(session, command)]


def _topic_among(name: str, entries: Callable[[Command], Iterable[Help]]) -> Topic | None:
    for command in COMMANDS:
        for entry in entries(command):
            if name in (*command.names, *map(str, entry.topic.typed[:1])):
                return entry.topic
    return None


def _meaning(word: str) -> Text:
    """What a word of the game, a house rule or a theme means. It is empty for any other."""
    name = glossary.entry_for(word)
    told: Text = glossary.MEANINGS[name] if name else ""
    if theme := next((one for one in THEMES if one == word.replace(" ", "-")), None):
        told = sentences(
            told if told and "-" not in theme else INTRODUCTIONS[theme],
            msg("As a theme: {rule}", rule=theme_rule(theme)),
        )
    return sentences(
        told,
        msg("As a house rule: {about}.", about=house_rule_text(word)) if word in MEANINGS else "",
    )


def _explained(session: Session, name: str) -> HelpPage:
    """A command that is of no use here gives way to a word of the game that is spelt like it."""
    meaning = _meaning(name)
    topic = _topic_among(name, partial(_suits, session))
    if name in (*KEYWORDS, "friends", "host", "join"):
        topic = topics.FRIENDS.topic
    if not (topic or meaning):
        topic = _topic_among(name, lambda command: command.help)
    if topic:
        topic = topic._replace(more=(*topic.more, meaning) if meaning else topic.more)
        return HelpPage([topic], [topic], topic.more)
    if meaning:
        return HelpPage([Topic((name,), meaning)], [], [meaning])
    lists = msg('"help all" lists the commands, and "help words" the words of the game.')
    raise Malformed(sentences(
        msg("There is no help on {word}.", word=quoted(name)),
        did_you_mean(name, [*BY_NAME, *glossary.MEANINGS], lists),
    ))


def _help(session: Session, typed: Typed) -> Reply:
    entries = dict.fromkeys([one for command in COMMANDS for one in _suits(session, command)])
    listed = [entry.topic for entry in entries]
    if typed.rest == "all":
        return session.reply(page=HelpPage(listed, listed, ()))
    if typed.rest == "words":
        words = [Topic((name,), meaning) for name, meaning in glossary.MEANINGS.items()]
        names = commas(map(as_typed, sorted(glossary.MEANINGS)))
        told = msg('Type "help" and one of these: {words}.', words=names)
        return session.reply(page=HelpPage(words, [], [told]))
    if typed.rest:
        return session.reply(page=_explained(session, typed.rest))
    basic = [entry.topic for entry in entries if entry.is_basic]
    return session.reply(page=HelpPage(listed, basic, [MORE_HELP]))


def _quit(session: Session, typed: Typed) -> None:
    choice_after(typed)


def _wishes(session: Session) -> list[str]:
    return [*wish_words(matches.own_tables(session)), *KEYWORDS, "hints"]


def _review_words(session: Session) -> list[str]:
    people = session.scene.settings.people if session.scene.settings.is_shared else ()
    return ["all", "round", "match", *[name.lower() for name in people if name]]


def _help_words(session: Session) -> list[str]:
    return list(dict.fromkeys(["all", "words", *names_offered(session), *glossary.MEANINGS]))


def _table_names(session: Session) -> list[str]:
    return [table.name for table in matches.own_tables(session)]


def seat_names(session: Session) -> list[str]:
    """A seat is named only in what is entered about a real table."""
    seating = session.scene.seating
    seats = seating.others if Offer.ENTRIES in session.scene.offers else ()
    return [seating.name(seat).lower() for seat in seats]


def _on_or_off(session: Session) -> list[str]:
    return ["on", "off"]


WATCHER, GUEST, HOST = Role.WATCHER, Role.GUEST, Role.HOST
OWN_MATCH = Offer.MATCH | Offer.HAND
COMMANDS = (
    Command(("deal",), turns.move, (topics.DEAL,), Offer.ENTRIES),
    Command(("play",), turns.move, (topics.PLAY, topics.ENTERED_PLAY), who=GUEST),
    Command(
        ("left", "right", "up", "down", "on"), turns.move, (topics.END, topics.ENTERED_PLAY),
        who=GUEST,
    ),
    Command(("draw", *DRAW_WORDS), turns.move, (topics.DRAW, topics.ENTERED_DRAW), who=GUEST),
    Command(("pass", *PASS_WORDS), turns.move, (topics.DRAW, topics.ENTERED_PLAY), who=GUEST),
    Command(("leader",), turns.move, (topics.LEADER,), Offer.ENTRIES),
    Command(("pips",), turns.move, (topics.PIPS,), Offer.ENTRIES),
    Command(("hint",), coaching.hint, (topics.HINT,), Offer.COACH, lambda _: ["all"], who=GUEST),
    Command(("why",), coaching.why, (topics.HINT,), Offer.COACH, who=GUEST),
    Command(("tiles",), coaching.tiles, (topics.TILES,), Offer.COACH, who=GUEST),
    Command(
        ("undo",), turns.undo, (topics.UNDO, topics.ENTERED_UNDO), Offer.MATCH | Offer.COACH,
        who=HOST,
    ),
    Command(("redo",), real_table.redo, (topics.ENTERED_UNDO,), Offer.ENTRIES),
    Command(("fix",), real_table.fix, (topics.FIX,), Offer.ENTRIES, seat_names),
    Command(("skip",), turns.move, (topics.SKIP,), Offer.ENTRIES),
    Command(("seats",), real_table.seats, (topics.SEATS,), Offer.ENTRIES, seat_names),
    Command(("auto",), turns.auto, (topics.AUTO,), who=GUEST),
    Command(
        ("quick",), turns.quick, (topics.QUICK,), OWN_MATCH | Offer.QUICK, _on_or_off, who=GUEST,
    ),
    Command(
        ("tutor",), turns.tutor, (topics.TUTOR,), OWN_MATCH | Offer.COACH, _on_or_off, who=GUEST,
    ),
    Command(("review",), coaching.review, (topics.REVIEW,), words=_review_words, who=WATCHER),
    Command(("retry",), coaching.retry, (topics.REVIEW,), Offer.OPEN),
    Command(
        ("learn", "tutorial", "how"), course.learn, (topics.LEARN,), Offer.HAND | Offer.OPEN,
        course.step_words,
    ),
    Command(("drill",), drills.drill, (topics.DRILL,), Offer.OPEN, lambda _: ("themes", *THEMES)),
    Command(("log",), pages.log, (topics.LOG,), who=WATCHER),
    Command(("hand",), pages.part, (topics.LOG,), who=GUEST),
    Command(("score",), pages.score, (topics.LOG,), who=WATCHER),
    Command(("line",), pages.part, (topics.LOG,), who=WATCHER),
    Command(("new", "n"), matches.new, (topics.NEW,), words=_wishes, who=HOST),
    Command(
        ("again", "rematch", "yes", "y"), matches.again, (topics.NEW, topics.AGAIN), who=WATCHER,
    ),
    Command(("level",), matches.setting, (topics.NEW,), words=lambda _: LEVELS, who=HOST),
    Command(("mode",), matches.setting, (topics.NEW,), words=lambda _: game_words(), who=HOST),
    Command(("as",), matches.go_by, (topics.FRIENDS,)),
    *hosted.COMMANDS,
    Command(("games",), pages.games, (topics.GAMES,), who=WATCHER),
    Command(("rules",), pages.rules, (topics.GAMES,), words=lambda _: game_words(), who=WATCHER),
    Command(("house",), pages.house, (topics.HOUSE,), who=WATCHER),
    Command(("name",), matches.name, (topics.HOUSE,), who=HOST),
    Command(("resume",), matches.resume, (topics.RESUME,), who=HOST),
    Command(("matches",), matches.matches, (topics.RESUME,), words=lambda _: ["all"], who=HOST),
    Command(("forget",), matches.forget, (topics.RESUME,), words=_table_names),
    Command(("save",), matches.save, (topics.SAVE,), Offer.MATCH | Offer.OPEN, who=HOST),
    Command(("load",), matches.load, (topics.SAVE,)),
    Command(("stats",), pages.stats, (topics.STATS,), who=HOST),
    Command(
        ("language",), language.language, (topics.LANGUAGE,), words=language.codes, who=WATCHER,
    ),
    Command(("help", "h", "?", "ayuda"), _help, (topics.HELP,), words=_help_words, who=WATCHER),
    Command(("quit", "q", "exit"), _quit, (topics.QUIT,), who=WATCHER),
)
BY_NAME = {name: command for command in COMMANDS for name in command.names}
RESERVED = {*BY_NAME, "and"}
