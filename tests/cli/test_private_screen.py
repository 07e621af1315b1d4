"""At one keyboard, what the screen and the scrollback hold when the next person looks."""

import re
import signal

import pytest

from support import run

termios = pytest.importorskip("termios")
from terminal import PROMPT, Terminal, patched  # noqa: E402

CALL = r"can\s+see\.\n$"
MORE = "Enter shows more> $"
EARLIER = [f"earlier {number}" for number in range(30)]
PRIVATE = re.compile(r"Your tiles|You (draw|play|lead)|our move|secret")
SET_UP = """
from dominoes_cli.cli.terminal import editor, keyboard
keyboard.QUIET = 0
for number in range(30):
    print("earlier", number)
def think(*_, **__):  # It goes on at the next key.
    print("thinking", end="", flush=True)
    next(editor.keys())
"""


def shared(*flags, code="", shell="", **options):
    """Rosa has been called. With `shell`, the game is the "$@" of a line that has job control."""
    program = ["sh", "-mc", shell, "sh"] * bool(shell) + patched(SET_UP + code)
    return Terminal(
        "--against", "ana", "--as", "rosa", "--seed", 2, *flags, program=program,
        **{"until": CALL, **options},
    )


def assert_nothing_is_left(game):
    seen = game.seen
    everything = f"{seen.scrollback}\n{seen.screen}"
    assert not PRIVATE.search(everything), everything
    assert everything.strip().split("\n")[:len(EARLIER)] == EARLIER


def is_usual(game):
    wanted = termios.ICANON | termios.ECHO
    return termios.tcgetattr(game.fd)[3] & wanted == wanted


@pytest.mark.parametrize("term", ["xterm", None])
def test_a_hand_leaves_the_screen_before_the_keyboard_passes(term, monkeypatch):
    monkeypatch.setenv("TERM", term) if term else monkeypatch.delenv("TERM")
    with shared() as game:
        assert_nothing_is_left(game)
        game.type("\n")
        assert "Your tiles" in game.seen.screen
        game.type("auto\n\n", until=CALL)  # The second Enter is a slip.
        game.type("log\n", until="Press Enter alone(?s:.*)" + CALL)
        game.type("n nonsense\n", until=CALL)
        assert_nothing_is_left(game)
        assert "Rosa plays [" in game.seen.screen and "Ana, it is your turn" in game.seen.screen


def test_a_terminal_that_cannot_erase_says_so(monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    with shared() as game:
        game.type("\n")
        assert "\x1b" not in game.type("auto\n", until=CALL)
        assert "still in its scrollback" in game.seen.screen
        assert not PRIVATE.search(game.seen.screen)


@pytest.mark.parametrize("keys, status", [
    ("q\n", 0), ("\x04", 0), ("secret\x03", 130), ("secret\x1c", -signal.SIGQUIT), (None, 143),
], ids=["quit", "Ctrl-D", "Ctrl-C", "Ctrl-backslash", "SIGTERM"])
def test_no_way_of_leaving_leaves_a_hand(keys, status):
    with shared() as game:
        game.type("\n")
        if keys is None:
            game.process.terminate()
        assert game.leave(keys or "") == status and is_usual(game)
        assert_nothing_is_left(game)


def test_another_match_leaves_no_hand_and_has_history_again():
    pytest.importorskip("readline")
    with shared() as game:
        game.type("\n")
        game.type("n alone # secret\n")
        game.type("\x1b[A\x19rules\n")
        assert "no spinner" in game.type("\x1b[A\n")
        assert not re.search("secret|Rosa, your", game.seen.scrollback + game.seen.screen)


def test_ctrl_c_while_the_computer_thinks_leaves_no_hand():
    code = "from dominoes_cli.cli.activities.dealer import Dealer; Dealer.make = think"
    with shared(code=code) as game:
        game.type("\n")
        game.type("auto\n", until="thinking")
        assert "Your tiles" in game.seen.screen
        assert game.leave("\x03") == 130
        assert_nothing_is_left(game)


STOP_AND_GO = '"$@"; echo stopped; read line; echo on the way back; fg >/dev/null'


def test_ctrl_z_takes_the_hand_away_and_the_person_is_called_again():
    with shared(shell=STOP_AND_GO) as game:
        game.type("\n")
        game.type("secret", until="secret")
        game.type("\x1a", until="stopped\n")
        assert_nothing_is_left(game)
        assert is_usual(game)
        game.type("\n", until=CALL)
        assert_nothing_is_left(game)
        assert "Rosa, it is your turn" in game.seen.screen
        game.type("\n")
        assert "Your tiles" in game.seen.screen and "secret" not in game.seen.screen
        assert "on the way back" in game.seen.scrollback


def test_an_answer_that_comes_after_ctrl_z_waits_for_its_reader():
    code = """
from dominoes_cli.cli.commands import evaluate
evaluate.run_line = lambda *given, real=evaluate.run_line, **named: think() or real(*given, **named)
"""
    with shared(shell=STOP_AND_GO, code=code) as game:
        game.type("\n")
        game.type("hand\n", until="thinking")
        game.type("\x1a", until="stopped\n")
        game.type("\n\n", until=CALL)
        assert_nothing_is_left(game)
        assert "Your tiles" in game.type("\n")


@pytest.mark.parametrize("columns, height", [(80, 24), (40, 24), (30, 8)])
def test_nothing_scrolls_off_however_much_is_shown_or_typed(columns, height):
    either = f"{MORE}|> $"
    with shared("--hints", columns=columns, height=height) as game:
        kept = None
        for line in "", "hand", "help all", "secret " * 30, "log", "hand", "secret " * 200, "log":
            game.type(line + "\n", until=either if not line else f"\n(?s:.*)({either})")
            while game.screen.endswith("more> "):
                game.type("\n", until=either)
            kept = kept or game.seen.scrollback
            assert game.seen.scrollback == kept
        assert game.leave() == 0
        assert_nothing_is_left(game)


def test_a_long_answer_is_shown_whole_or_skipped_with_a_command():
    whole = run("--against", "ana", "--seed", 2, script="rules").stdout.split("> rules\n")[1]
    with shared(height=8) as game:
        game.type("\n", until="> $")
        game.type("rules\n", until=MORE)
        pages = [game.seen.screen]
        while "Enter shows more" in pages[-1]:
            game.type("\n", until="> $")
            pages.append(game.seen.screen)
        rows = [row for page in pages for row in page.split("\n")[:-1]]
        assert len(pages) > 1 and rows == whole.split("\n")[:len(rows)]
        assert len(rows) == len(whole.rstrip().split("\n")) - 1
        game.type("rules\n", until=MORE)
        game.type("auto\n", until=CALL)


def test_in_words_nothing_scrolls_off_either():
    with shared("--words", columns=40, height=6) as game:
        for line in "", "rules", "hand":
            game.type(line + "\n", until="(more|move): $")
            while game.screen.endswith("more: "):
                game.type("\n", until="(more|move): $")
        assert game.leave() == 0
        assert_nothing_is_left(game)


def test_what_one_person_erased_cannot_be_brought_back():
    with shared() as game:
        game.type("\n")
        game.type("secret\x15auto # secret\n", until=CALL)
        game.type("\n")
        game.type("\x19\x1b[A\x10\x12x", until="x$")
        assert game.seen.screen.endswith("> x")


def test_a_warning_is_not_erased_unread():
    code = """
from dominoes_cli.cli.keeping.keeper import Keeper
from dominoes_cli.cli.terminal.writing import warn
Keeper.keep = lambda self, game, real=Keeper.keep, **named: (
    real(self, game, **named), game.moved and warn("The disk is full.")
)
"""
    with shared(code=code) as game:
        game.type("\n")
        game.type("auto\n", until=CALL)
        assert "The disk is full." in game.seen.screen


def test_commands_at_the_call_lose_none_of_the_next_persons_news():
    with shared() as game:
        game.type("\n")
        game.type("auto\n", until=CALL)
        game.type("undo\n", until=CALL)
        assert re.search("is taken back(?s:.*)Rosa, it is your turn", game.screen)
        game.type("\n")
        game.type("auto\n", until=CALL)
        game.type("games\n", until=CALL)
        assert re.search("Rosa plays(?s:.*)Your tiles", game.type("\n"))
        game.type("secret\n")
        assert "gives something away" in game.type("quick\n", until=CALL)
        assert_nothing_is_left(game)
        assert "Your tiles" in game.type("\n") and "secret" not in game.screen


def test_a_whole_match_leaves_the_result_and_no_hand():
    with shared("--target", 1) as game:
        while "wins the match" not in game.screen:
            game.type("auto\n" if game.screen.endswith("> ") else "\n", until=f"{CALL}|{PROMPT}")
        assert_nothing_is_left(game)
        assert game.leave() == 0 and is_usual(game)
