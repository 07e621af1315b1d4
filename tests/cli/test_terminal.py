"""The real program at a terminal."""

import os
import re
import signal

import pytest

from dominoes_cli.notation.writing import to_text
from support import POSITIONS, WHOLE_MATCH, answers, played, random_match, run
from processes import until_blocked

pytest.importorskip("termios")
from terminal import PROMPT, Terminal, patched  # noqa: E402


def table(screen):
    return screen[screen.rindex(", first to"):]


@pytest.mark.parametrize("keys, status", [("q\n", 0), ("\x04", 0), ("\x03", 130)], ids=ascii)
def test_leave_and_come_back(keys, status):
    with Terminal("--mode", "fives") as game:
        assert '"games"' in game.screen and "piped" not in game.screen
        left = table(game.type("auto\n"))
        until_blocked(game.process)  # Readline misses a signal between its prompt and its wait.
        assert game.leave(keys) == status
    with Terminal() as game:
        assert "Back to your unfinished match" in game.screen and table(game.screen) == left


@pytest.mark.parametrize("flags, advice", [((), "again"), (("--seed", 7), "again without --seed")])
def test_the_farewell_says_how_to_come_back(flags, advice):
    with Terminal(*flags) as game:
        game.leave()
        assert f"Saved. Start {advice} to go on." in game.screen


@pytest.mark.parametrize("sends_sighup", [True, False])
def test_a_dropped_line_ends_the_game_and_loses_nothing(sends_sighup):
    with Terminal(controlling=sends_sighup) as game:
        left = table(game.type("auto\n"))
        os.close(game.fd)
        game.fd = None
        assert game.process.wait(30) in (0, 129, -signal.SIGHUP)
    with Terminal() as game:
        assert table(game.screen) == left


def test_after_a_finished_match_the_mode_and_level_carry_on():
    with Terminal("--mode", "fives", "--level", "easy", "--target", 30) as game:
        while "the match, " not in game.screen:
            game.type("auto\n")
    with Terminal() as game:
        assert "New match: All Fives to 100, level easy." in game.screen
    assert played("fives") == 1


def test_a_terminal_started_with_load_deals_the_next_match_afresh():
    def next_table():
        with Terminal("--load", POSITIONS / "no-double.txt") as game:
            return table(game.type("n\n"))

    assert next_table() != next_table()


def test_flags_pick_the_match_to_resume_and_scripts_leave_it_alone():
    with Terminal("--seed", 7) as game:
        left = table(game.type("auto\n"))
        game.type("n fives\n")
        game.type("auto\n")
    run("--level", "easy", "--json", script=(WHOLE_MATCH[:300] + "n 5\n") * 3)
    assert answers("--resume")[0]["state"]["mode"] == "fives"
    with Terminal("--mode", "draw") as game:
        assert table(game.screen) == left
    with Terminal("--seed", 7) as game:
        assert "New match" in game.screen


@pytest.mark.parametrize("name, value, coloured", [
    ("TERM", "xterm", True), ("TERM", "dumb", False), ("NO_COLOR", "1", False),
])
def test_colour(name, value, coloured, monkeypatch):
    monkeypatch.setenv(name, value)
    with Terminal("--seed", 7, columns=40) as game:
        assert bool(re.search("\x1b\\[[0-9;]*m", game.screen)) == coloured
        assert max(map(len, re.sub("\x1b\\[[0-9;?]*[a-z]", "", game.screen).split("\n"))) <= 40


def test_a_terminal_that_reports_no_size_gets_the_full_width():
    with Terminal("--seed", 7, columns=0) as game:
        assert "Draw, first to 100 | Round 1 | You 0  Computer 0" in game.screen


def test_quick_is_remembered_at_a_terminal_and_never_in_a_pipe():
    with Terminal() as game:
        game.type("quick\n")
    assert "Quick play" not in run("--resume").stdout
    run("--resume", script="quick off")
    with Terminal() as game:
        assert "Quick play is on" in game.screen
        game.type("quick off\n")
    with Terminal() as game:
        assert "Quick play" not in game.screen


def test_a_line_editor_that_never_returns_is_ended_with_its_terminal():
    """As libedit does after a hang-up. An ignored SIGHUP stays ignored."""
    code = """
        import builtins, readline, signal
        readline.__doc__ = "libedit"
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        builtins.input = lambda prompt: print(prompt, end="", flush=True) or for_ever()
    """
    pytest.importorskip("readline")
    with Terminal(program=patched(code)) as game:
        os.close(game.fd)
        game.fd = None
        assert game.process.wait(30) == 0


def test_completion_history_and_stray_bytes():
    pytest.importorskip("readline")
    with Terminal("--seed", 7) as game:
        assert "no spinner" in game.type("ru\t\n")
        assert "no spinner" in game.type("\x1b[A\n")
        assert "All Fives to 100" in game.type("n fi\t\n")
        assert "not a command" in game.type("x\xff\xfey\n")


def test_tab_completes_a_name():
    pytest.importorskip("readline")
    with Terminal("follow", "--mode", "latin", until="> $") as game:
        game.type("seats ana luis marta\n64 55 61 42 33 21 00\n", until="The lead.*> $")
        assert "Marta leads" in game.type("mar\t 66\n", until='"hint"\\)> $')


def test_without_readline_and_fcntl(dotfile):
    program = patched("import sys; sys.modules.update(readline=None, fcntl=None)")
    with Terminal("--target", 10, program=program) as game:
        while "the match, " not in game.screen:
            game.type("auto\n")
        assert game.leave() == 0
    assert sorted(os.listdir(dotfile.parent)) == [
        dotfile.name + end for end in ("", ".bak", ".matches")
    ]
    assert played() == 1


def test_ctrl_c_in_a_review_returns_to_the_prompt(tmp_path):
    (tmp_path / "long.txt").write_text(to_text(list(random_match(1, target=1000))[-1]))
    endless = patched("from dominoes_cli.coach import hints; hints.analyse = for_ever")
    with Terminal("--load", "long.txt", program=endless) as game:
        game.type("review\n", until=r"Reviewing \d+ of \d+")
        assert "has stopped" in game.type("\x03")
        assert game.leave() == 0


def test_a_slow_hint_shows_progress_and_ctrl_c_stops_only_the_hint():
    endless = patched("from dominoes_cli.coach import hints; hints.analyse = for_ever")
    with Terminal("--seed", 7, program=endless) as game:
        game.type("hint\n", until="Ctrl-C stops")
        assert "has stopped" in game.type("\x03")
        assert game.leave() == 0


def test_the_result_comes_before_the_rating_which_ctrl_c_stops():
    program = patched("from dominoes_cli.coach import hints; hints.analyse = for_ever")
    with Terminal("--seed", 7, "--target", 1, program=program) as game:
        while "Ctrl-C" not in (shown := game.screen):
            example = re.search(r'like "(.*?)".*$', shown)
            game.type(f"{example[1] if example else ''}\n", until=f"{PROMPT}|Ctrl-C stops")
        assert shown.index("the match") < shown.index("Your record") < shown.index("Ctrl-C")
        assert "rating was stopped" in game.type("\x03") and game.leave() == 0


def test_enter_makes_the_only_move_and_otherwise_shows_the_table():
    with Terminal("--seed", 7) as game:
        assert "You play" not in game.type("\n")
        while "(Enter" not in game.screen:
            game.type("auto\n")
        assert re.search("You (play|draw)", game.type("\n"))
    assert run("--seed", 7, script="auto\n\n" * 9).stdout.count("You play") <= 9


def test_ctrl_d_ends_the_first_prompt_without_line_editing():
    with Terminal(program=patched("import sys; sys.modules.update(readline=None)")) as game:
        assert game.leave("\x04") == 0
