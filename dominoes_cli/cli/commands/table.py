"""Every command. Reading a line, help, suggestions and Tab all go by this one table."""

from ...coach.signs import THEMES
from ...game.errors import Malformed, quoted, suggestion
from ...game.settings import LEVELS
from ...notation.moves import DRAW_WORDS, PASS_WORDS
from ...notation.settings import game_words, wish_words
from ...screens.pages.help import HelpPage, Topic
from ...screens.reply import Reply
from ..session import Session
from . import coaching, drills, matches, pages, real_table, turns
from .command import Command, Typed, Where, choice_after

PLAY = Where.PLAY
FOLLOW = Where.FOLLOW
MORE_HELP = '"help all" lists every command, and "help hint" explains one.'
REAL_TABLE = '"dominoes follow" advises you at a real table.'


def offered(session: Session) -> list[Command]:
    here = FOLLOW if session.scene.is_followed else PLAY
    return [command for command in COMMANDS if here in command.where]


def names_offered(session: Session) -> list[str]:
    return list(dict.fromkeys([name for one in offered(session) for name in one.names[:1]]))


def _topic_for(session: Session, name: str) -> Topic:
    for commands in offered(session), COMMANDS:
        topic = None
        for command in commands:
            topic = command.topic or topic
            if topic and name in (*command.names, topic.typed):
                return topic
    advice = suggestion(name, BY_NAME) or ' "help all" lists them.'
    raise Malformed(f"There is no command {quoted(name)}.{advice}")


def _help(session: Session, typed: Typed) -> Reply:
    commands = offered(session)
    topics = [command.topic for command in commands if command.topic]
    if typed.rest == "all":
        return session.reply(page=HelpPage(topics, topics, ()))
    if typed.rest:
        topic = _topic_for(session, typed.rest)
        return session.reply(page=HelpPage([topic], [topic], topic.more))
    basic = [command.topic for command in commands if command.topic and command.is_basic]
    foot = [MORE_HELP] if session.scene.is_followed else [MORE_HELP, REAL_TABLE]
    return session.reply(page=HelpPage(topics, basic, foot))


def _seats(session: Session, typed: Typed) -> Reply:
    return real_table.seats(BY_NAME, session, typed)


def _quit(session: Session, typed: Typed) -> None:
    choice_after(typed)


def _table_names(session: Session) -> list[str]:
    return [table.name for table in matches.own_tables(session)]


def _on_or_off(session: Session) -> list[str]:
    return ["on", "off"]


COMMANDS = (
    Command(("play",), turns.move, Topic("3", "Play tile 3 of your hand where it fits", (
        "If the end matters you are asked which.", 'A tile also goes by its halves, like "6-4".',
        "At a terminal, Enter makes the move when there is only one.",
    )), PLAY, is_basic=True),
    Command(("left", "right", "up", "down", "on"), turns.move, Topic(
        "3 left", 'Play it on that end; "3l", "3r" and "6-4 right" work too', (
            "The ends are left and right, and with a spinner also up and down.",
            'An end also goes by its number, like "6-4 on 6".',
        ),
    ), PLAY, is_basic=True),
    Command(("draw", *DRAW_WORDS), turns.move, Topic(
        "draw, d", 'Draw until a tile fits; "pass" when you cannot',
        ("You may draw only when no tile fits.",),
    ), PLAY, is_basic=True),
    Command(("deal",), real_table.entry, Topic(
        "65 44 30", "Your hand, when it is asked for", ('"deal 65 44 30" works too.',)
    ), FOLLOW, is_basic=True),
    Command(("play", "on"), turns.move, Topic("65, pass", "The next move, or several in a row", (
        'If the end matters you are asked for its number, or type "65 on 6".',
        'A move may name its seat, like "east 66". The seats in between have then passed.',
    )), FOLLOW, is_basic=True),
    Command(("draw",), turns.move, Topic(
        "draw 2", 'Another seat draws two; for your own, give the tiles: "draw 40 63"'
    ), FOLLOW, is_basic=True),
    Command(("pass", *PASS_WORDS), turns.move, Topic(
        "pass, p", "Pass, when nothing fits and there is nothing to draw",
        ("When every seat passes in a row, the round is blocked.",),
    )),
    Command(("leader",), real_table.entry, Topic(
        "leader", 'Before the lead, "leader east" gives East a free lead',
        ('"leader top" says that the top tile of the deal leads.',),
    ), FOLLOW),
    Command(("pips",), real_table.entry, Topic(
        "pips", 'After a round, what the others hold, in order: "pips 12 5 9"'
    ), FOLLOW),
    Command(("hint",), coaching.hint, Topic("hint", 'What to play and why; "why" tells more', (
        "Win is your chance in the match, if both sides play well from here.",
        '"hint all" lists every move, with Points: what you can expect in this round, less theirs.',
        "The coach sees only what you see. A move made after a hint is left out of your rating.",
    )), is_basic=True, words=lambda _: ["all"]),
    Command(("why",), coaching.why, Topic(
        "why", 'All for and against the best two moves; "why 6-4" is for that one'
    )),
    Command(("tiles",), coaching.tiles, Topic("tiles", "The unseen tiles, and who may hold them", (
        "The chances follow from every draw, pass and choice of play so far.",
    ))),
    Command(("undo",), turns.undo, Topic(
        "undo", "Take back your last move; the match becomes practice",
        ('"undo 3" takes back three.', "With quick play on, it goes back to your last choice."),
    ), PLAY, is_basic=True),
    Command(("undo",), turns.undo, Topic(
        "undo", 'Take back the last entry, or "undo 3"; "redo" puts one back'
    ), FOLLOW, is_basic=True),
    Command(("redo",), turns.redo, where=FOLLOW),
    Command(("fix",), real_table.fix, Topic("fix 7 64", 'Mend move 7, as "log" numbers them', (
        'The right move may be several, or "none". What came after it is replayed.',
        '"fix 6-4 to 6-5" corrects a tile that you were dealt or drew.',
    )), FOLLOW, is_basic=True),
    Command(("skip",), real_table.entry, Topic(
        "skip", 'Give this round up, and go on from a score like "score 35 40"',
        ("A score can also be set before any round, with yours first.",),
    ), FOLLOW, is_basic=True),
    Command(("seats",), _seats, Topic(
        "seats", 'Name the others in order of play: "seats ana luis marta"'
    ), FOLLOW, is_basic=True),
    Command(("auto",), turns.auto, Topic("auto", "Let the normal level make this move for you", (
        "The match still counts in your record, but not in your rating.",
    )), PLAY),
    Command(("quick",), turns.quick, Topic(
        "quick", "Have the moves that offer no choice made for you",
        ('"quick on" and "quick off" say which.', "It is remembered at a terminal."),
    ), PLAY, words=_on_or_off),
    Command(("tutor",), turns.tutor, Topic(
        "tutor", "Have a clear mistake held back once",
        ('"tutor on" and "tutor off" say which.', "It is remembered at a terminal."),
    ), PLAY, words=_on_or_off),
    Command(("review",), coaching.review, Topic(
        "review", 'How well you played; "retry" puts you back at the worst mistake', (
            '"review all" lists every mistake, and "retry 2" takes the second worst.',
            '"review 2" goes through round 2 with nothing hidden.',
            '"review match 3" is for number 3 of "matches".',
        ),
    ), words=lambda _: ["all", "match"]),
    Command(("retry",), coaching.retry),
    Command(("drill",), drills.drill, Topic("drill", "A position to solve; your match waits", (
        "Your own reviewed mistakes come first, and one that you miss comes back.",
        '"drill closes" asks for one theme; "drill themes" lists them.',
        '"resume" goes back to your match.',
    )), PLAY, words=lambda _: THEMES),
    Command(("log",), pages.log, Topic(
        "log", 'The match so far; "hand", "score" and "line" show parts of now',
        ("An empty line shows the whole table again, unless it makes your only move.",),
    )),
    Command(("hand",), pages.part),
    Command(("score",), pages.score),
    Command(("line",), pages.part),
    Command(("new", "n"), matches.new, Topic(
        "n, new", 'A new match; "n fives" or "n draw hard 250" change the settings', (
            'Give any of a game, a level, a target and house rules, like "n draw 3 players".',
            'The levels are easy, normal, hard and expert. "partner=expert" sets your partner.',
            "No loss is recorded, and the match that you leave is kept.",
        ),
    ), is_basic=True, words=lambda session: wish_words(matches.own_tables(session))),
    Command(("again", "yes", "y"), matches.again),
    Command(("level",), matches.setting, words=lambda _: LEVELS),
    Command(("mode",), matches.setting, words=lambda _: game_words()),
    Command(("games",), pages.games, Topic(
        "games", 'The games that you can play; "rules" explains this one',
        ('"n block" starts one, and "rules block" explains it.',),
    ), is_basic=True),
    Command(("rules",), pages.rules, words=lambda _: game_words()),
    Command(("house",), pages.house, Topic(
        "house", 'The house rules; "name tuesday" keeps yours under a name', (
            '"n tiles=9" changes a house rule.',
            '"n tuesday" starts that game, rules and target, and "forget tuesday" drops the name.',
        ),
    )),
    Command(("name",), matches.name),
    Command(("resume",), matches.resume, Topic(
        "resume", 'Go back to the match you left; "matches" lists the latest', (
            '"resume 3" opens number 3 of that list, and "forget 3" deletes it.',
            '"matches all" lists every one. No match is dropped unless you say so.',
        ),
    )),
    Command(("matches",), matches.matches, words=lambda _: ["all"]),
    Command(("forget",), matches.forget, words=_table_names),
    Command(("save",), matches.save, Topic(
        "save FILE", 'Write the match to a file; "load FILE" plays on from one', (
            "Only a match file is ever written over.", 'Quotes keep a name whole: save "game #2".',
            "A loaded match is practice.",
        ),
    )),
    Command(("load",), matches.load),
    Command(("stats",), pages.stats, Topic(
        "stats", "Your wins and losses, your rating, and what to work on",
        ("A rating runs from 0, for random play, to 100, for the coach's.",),
    ), PLAY),
    Command(("help", "h", "?", "ayuda"), _help, Topic(
        "help, ?", 'The main commands; "help hint" says more about one'
    ), words=lambda session: ["all", *names_offered(session)]),
    Command(("quit", "q", "exit"), _quit, Topic(
        "quit, q", "Leave; the match is kept",
        ("So do Ctrl-C and the end of input: Ctrl-D, or Ctrl-Z and Enter on Windows.",),
    ), is_basic=True),
)
BY_NAME = {name: command for command in reversed(COMMANDS) for name in command.names}
