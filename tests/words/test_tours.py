"""All that a player reads has gone through the catalogue, and fits in every language."""

import ast
import itertools
import re

import pytest

from dominoes_cli.cli.commands.index import COMMANDS
from dominoes_cli.cli.hosting import visit
from dominoes_cli.cli.shell import app, usage
from dominoes_cli.game.house import VALUES
from dominoes_cli.screens.prompts import prompt
from dominoes_cli.screens.style import USUAL_HEIGHT, Style, seen_length
from dominoes_cli.screens.text import reply_text
from dominoes_cli.words.languages import language_codes, with_code
from dominoes_cli.words.messages import Language
from friends import Evening
from support import ROOT, Session, position

PACKAGE = ROOT / "dominoes_cli"
MAKERS = "msg", "msg_in", "plural"
SENTENCE = r"[A-Z][a-z]+ [a-z]{2}|[a-z]{2} [a-z]{2,}[.,:]( |$)"
NO_SENTENCE = r"^#|\(\?|\[[a0]-|\.\*"  # These are comments in files, and patterns.
IN_TABLES = "game/games/", "game/named_tables.py"  # The catalogue takes their names from these.
FOR_OLD_RELEASES = "cli/hosting/door.py"  # What is sent to them can be in no other language.

NEVER_TRANSLATED = {
    "ana", "luis", "marta", "rosa", "tuesday", "zzz", "txt", "dominoes", "en", "es", "english",
    "español", *VALUES, *[value for values in VALUES.values() for value in values],
}
# These are flags, subcommands, a file, a code, the rules of an own table, and a long echo.
UNWORDED = r"--[-a-z]+|dominoes [a-z]+|match\.txt|\d{4}-[-\w]+|(?<=: )(fives|partners)\b|x{9,}"
HAND = "deal 65 44 30 21 11 00 62"
MOVES = (
    "", "1", "2 left", "3 right", "1 up", "99", "66", "9-9", "6-4 on 3", "left", "draw", "pass",
    "west 1", "pass 3", "1. 6-4", "3 lefft", "hnit", "zzz", "fives", "matador", "x" * 9999,
)
WISHES = (
    "n zzz", "n 5000", "n tiles=99", "n tiles=14 players=4", "n teams players=3", "n love fives",
    "n out=none", "n threes entry=5", "n easy hard", "n tiles", "n against", "n against hint",
    "n against ana, ana", "n against 4x", "n hotseat", "name fives", "name 4", "load zzz.txt",
    "resume 99", "forget zzz", "undo 99", "why 1", "why 66", "review 99", "retry 99",
)
ENTRIES = (
    "65", "deal 65", "deal 65 65", "pips 3", HAND, "55", "west 66", "66", "44", "pass", "draw 2",
    "east 61", "fix 1 55", "fix 9 55", "fix 65 to 64", "fix 11 to 40", "undo", "redo", "redo",
    "5", "63, zzz", "score 1 2", "leader west", "skip", "score 9999 0", "score 3 4", "log",
)


class MadeUp(Language):
    """English in Cyrillic letters, so that any Latin word on a screen has missed the catalogue."""

    def gettext(self, text):
        def letter(found):
            one = found[0]
            return one if len(one) > 1 else chr(ord(one) - ord("A") + 0x410)

        return re.sub(r"\{\w+\}|[A-Za-z]", letter, text)

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


MADE_UP = MadeUp()
STYLES = [
    Style(width, spoken, encoding="utf-8", language=MADE_UP)
    for width, spoken in ((80, False), (40, False), (80, True))
]


def english_in(screen, line=""):
    echoed = set(re.findall("[a-z]+", line.lower()))
    screen = re.sub(UNWORDED, "", screen)
    return set(re.findall("[a-zñ]{2,}", screen.lower())) - NEVER_TRANSLATED - echoed


def missed(session, lines):
    session.session.language = MADE_UP
    for line in lines:
        reply = session.send(line)
        for style in STYLES:
            screen = reply_text(reply, style) + prompt(reply.scene, style)
            if words := english_in(screen, line if reply.error else ""):
                yield line[:30], sorted(words)
                break


def every_command():
    """Those that leave the scene come last. Each is also typed wrongly."""
    last = "drill", "retry", "learn", "resume", "again", "level", "mode", "new"
    names = [command.names[0] for command in COMMANDS if command.names[0] not in ("quit", *last)]
    yield from (f"{name} zzz 1" for name in (*names, *last, "quit") if name != "save")
    yield from (*names, "hint all", "help all", "matches all", "review all", "review 1", *last)


def whole_match(session):
    while not session.match.over:
        yield "auto"


def tour_alone(session):
    yield from (*MOVES, *WISHES, "quick on", "tutor on", "save zzz.txt", "load zzz.txt")
    yield from (*every_command(), "n 30", "hint", "tiles", "why 1", "auto", "undo")
    yield from whole_match(session)
    yield from (*MOVES[:3], *every_command(), "name tuesday", "games", "stats")


def tour_of_pages(session):
    for command in (one for one in COMMANDS if one.names[0] in ("help", "rules")):
        yield from (f"{command.names[0]} {word}" for word in command.words(session.session))
    yield from ("drill themes", "learn all", "learn 1", *MOVES[:4], "hint", "resume")
    for step in range(1, 12):
        yield from (f"learn {step}", "1", "hint", "auto")


def tour_with_friends(session):
    yield "n latin with ana against luis as rosa 20"
    yield from (*MOVES, *every_command(), "n against marta with hints 20")
    yield from whole_match(session)
    yield from ("review", "review marta", "stats", "matches", "n alone")


def tour_of_a_real_table(session):
    yield from (*ENTRIES, "seats ana luis marta", HAND, "ana 66", *every_command())


def tour_of_endings(session):
    for name in (
        "partners-capicua", "partners-salida", "partners-shutout", "partners-tied", "tied",
        "jamaican-wiped", "threes-overshoot", "spinner-four-arms", "long-line", "dead-line",
    ):
        session.session.load(position(name), seeds_the_rest=True)
        yield from ("", "line", "auto", "log")


each_tour = pytest.mark.parametrize("tour, settings", [
    (tour_alone, dict(mode="fives")), (tour_alone, dict(mode="dominican", partner="easy")),
    (tour_of_pages, {}), (tour_with_friends, {}), (tour_of_endings, {}),
    (tour_of_a_real_table, dict(follow=True, mode="partners")),
])


@each_tour
@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_translated_screen_fits_where_the_english_does(code, tour, settings, short_search):
    def size(reply, style):
        *rows, last = (reply_text(reply, style) + prompt(reply.scene, style)).split("\n")
        return max(map(seen_length, [*rows, last + "3 left"])), len(rows) + 1

    session, too_large = Session(seed=7, level="easy", **settings), {}
    for line in tour(session):
        reply = session.send(line)
        for columns in 80, 40:
            english = Style(columns, encoding="utf-8")
            width, height = size(reply, english._replace(language=with_code(code)))
            is_too_tall = columns == 80 and height > USUAL_HEIGHT >= size(reply, english)[1]
            if width > columns or is_too_tall:
                too_large[line[:30], columns] = width, height
    assert too_large == {}


@each_tour
def test_a_tour_in_a_made_up_language_shows_no_english(tour, settings, dotfile, short_search):
    session = Session(dotfile=dotfile, seed=7, level="easy", **settings)
    assert list(missed(session, tour(session))) == []


def test_a_hosted_table_shows_no_english(monkeypatch):
    monkeypatch.setattr(visit, "with_code", lambda _: MADE_UP)
    lines = (
        *MOVES[:4], "zzz zzz zzz", "say zzz", "say", "who", "invite marta", "invite", "invite ana",
        "replace zzz", "replace ana", "again", "hint", "stats", "follow", "help", "help all", "log",
        "uninvite marta", "n against marta", "1", "who",
    )
    with Evening("against ana") as evening:
        wires = evening.join("Ana"), evening.host
        for line, wire in itertools.product(lines, wires):
            screen = wire.caught_up() + wire.ask(line).text + wire.screen.prompt
            assert not english_in(screen, "" if line in ("help", "who") else line), (line, screen)


@pytest.mark.parametrize("arguments", [
    "--help", "host -h", "review -h", "join -h", "--zzz", "--seed", "--json=1", "hint", "zzz",
    "stats zzz", "review --round zzz", "--level zzz", "--mode zzz --no-save", "--json --words",
    "--port 5", "--quick stats", "join zzz", "review",
])
def test_the_command_line_shows_no_english(arguments, monkeypatch, capsys):
    monkeypatch.setattr(app, "starting_language", lambda _: MADE_UP)
    monkeypatch.setattr(app, "_is_plain_launch", lambda _: False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("sys.argv", ["dominoes", *arguments.split()])
    with pytest.raises(SystemExit):
        app.main()
    printed = "".join(capsys.readouterr())
    assert printed and not english_in(printed) - set(usage.ABOUT)


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def loose_sentences(node):
    """Strings that read like a player's text, and are in no message."""
    if isinstance(node, ast.Assert) or isinstance(node, ast.Expr) and is_text(node.value):
        return
    if is_text(node) and re.search(SENTENCE, node.value) and not re.search(NO_SENTENCE, node.value):
        yield node
    is_message = isinstance(node, ast.Call) and getattr(node.func, "id", "") in MAKERS
    for child in ast.iter_child_nodes(node):
        if not (is_message and is_text(child)):
            yield from loose_sentences(child)


def test_no_sentence_is_written_outside_a_message():
    found = [
        f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}: {node.value[:40]}"
        for path in sorted(PACKAGE.rglob("*.py"))
        for node in loose_sentences(ast.parse(path.read_text("utf-8")))
    ]
    assert [one for one in found if not one.startswith((*IN_TABLES, FOR_OLD_RELEASES))] == []
