"""The real program through pipes."""

import json
import os
import re
import subprocess
import sys

import pytest

from dominoes_cli import __version__
from support import (
    POSITIONS, PROGRAM, ROOT, WHOLE_MATCH, answers, holds, needs_unix, played, run,
)
from processes import until_blocked

SHOWING = ("hint", "tiles", "review", "log", "stats", "rules", "help", "hand", "score", "line",
           "games", "matches", "house")


def test_one_script_and_one_seed_give_the_same_bytes(monkeypatch, home):
    outputs = set()
    for hash_seed in "1", "2":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        done = run("--seed", 7, "--level", "expert", script="1 left\ndraw\nauto\nn\nq\nhelp\n")
        assert (done.returncode, done.stderr) == (0, "")
        outputs.add(done.stdout)
    [text] = outputs
    assert "\x1b" not in text and max(map(len, text.splitlines())) <= 80
    assert "> 1 left\n" in text and text.endswith("> q\n")
    assert os.listdir(home) == []


def test_a_finished_match_counts_under_its_mode():
    text = run("--mode", "all", "fives", script="auto\n" * 300).stdout
    assert len(re.findall(r"[Ss]eed", text)) == 1 and '"review"' in text
    assert (played("fives"), played("draw")) == (1, 0)
    assert re.search(r"All Fives +(1 +0|0 +1)\n", run("stats").stdout)


def test_practice_stays_out_of_the_record():
    assert "practice" in run("--seed", 1, script="auto\nundo\n" + WHOLE_MATCH).stdout
    assert "practice" in run("--load", POSITIONS / "tied.txt", script=WHOLE_MATCH).stdout
    assert played() == 0


def test_no_save_neither_reads_nor_writes(dotfile):
    dotfile.write_text("damaged")
    assert run("--no-save", script=WHOLE_MATCH + "stats").stderr == ""
    assert dotfile.read_text() == "damaged" and os.listdir(dotfile.parent) == [dotfile.name]


@pytest.mark.parametrize("wishes, mode", [
    ("fives", "fives"), ("draw 3 players", "draw players=3"), ("cuban", "cuban"),
    ("spinner teams", "spinner teams=yes"),
])
def test_a_match_can_be_left_resumed_finished_and_seen_in_the_record(wishes, mode):
    left = answers("--resume", "--seed", 1, script=f"n {wishes}\n" + "auto\n" * 3)[-1]["state"]
    first, *_, last = answers("--resume", script=WHOLE_MATCH + "stats")
    assert first["state"] == left and last["state"]["winner"]
    assert set(last["stats"]) == {"draw", "fives", mode}
    assert last["stats"][mode]["wins"] == (last["state"]["winner"] == "you")


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/released/*")), ids=lambda path: path.stem)
def test_transcripts_of_earlier_releases_still_hold(path):
    """These files are never regenerated. New keys may appear."""
    asked, *released = map(json.loads, path.read_text().splitlines())
    # The changelog gives this step for a script from before partners were `hard` in a pipe.
    partner = released[0]["state"].get("partner_level", "normal")
    upgrade = [] if "--partner" in asked["flags"] else ["--partner", partner]
    # It gives this one for a script that names a game and means to keep its target.
    script = [
        f"{line} {old['state']['target']}" if re.fullmatch("n (draw|fives)[a-z ]*", line) else line
        for line, old in zip(asked["script"], released[1:])
    ]
    now = answers(*asked["flags"], *upgrade, script="\n".join(script))
    for old, new in zip(released, now, strict=True):
        old.pop("notes", None)  # These and errors are sentences, which may be reworded.
        assert type(old.pop("error")) is type(new["error"])
        assert holds(old, new), (old, new)


def test_one_object_for_each_line_but_quit():
    lines = [*SHOWING, "", "# note", "nonsense", "review 1", "quit", "log"]
    first, *rest = answers("--load", POSITIONS / "tied.txt", script="\n".join(lines))
    assert len(rest) == len(lines) - 2
    keys = {"ok", "error", "events", "state"}
    assert [set(answer) - keys for answer in rest] == [
        *({name} for name in SHOWING), set(), set(), set(), {"review"}
    ]
    assert all(answer["state"] == first["state"] and not answer["events"] for answer in rest)
    assert [answer["ok"] for answer in rest[-4:]] == [True, True, False, True]
    assert rest[SHOWING.index("log")]["log"] == first["events"]
    assert sorted(hint["move"] for hint in rest[0]["hint"]) == sorted(first["state"]["legal"])


def test_words_echoes_what_was_typed_as_it_is():
    text = run("--words", script="x [6|4] + 5%\n").stdout
    assert ': x [6|4] + 5%\n"x [6|4] + 5%" is not a command.' in text


def test_words_tells_the_table_in_whole_sentences(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    table = run("--words", "--load", POSITIONS / "same-number.txt").stdout
    assert (
        "\nThe left end is six. The right end is double six.\nThe count is 18.\n"
        "You can play tile 9, six four, left for 0 points, or right for 10 points.\nYou also hold"
    ) in table


@pytest.mark.parametrize("flags", [
    "--mode chess", "--level god", "--target 0", "--target 1001", "--target \u00b2", "--seed x",
    "--json --words", "--resume --no-save", "--\x1b[2J", "nonsense", "--target", "review",
    "--mode fives stats", "review missing.txt", "review --round x", "hint", "hint missing.txt",
    "--quick stats", "--rule tiles=2", "--rule players=3,teams=yes", "--partner god",
    "--seed 1 follow",
], ids=ascii)
def test_a_bad_flag_gets_one_message(flags):
    done = run(*flags.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "\x1b" not in done.stderr


def test_help_and_version():
    assert run("--version").stdout == f"dominoes {__version__}\n"
    assert run("-h").stdout == run("--help").stdout
    assert "--load FILE" in run("-h").stdout


def test_help_fits_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    text = run("--help").stdout
    assert max(map(len, text.splitlines())) <= 40 and "..." not in text


@pytest.mark.parametrize("word, meant", [
    ("fives", "--mode fives"), ("Hard", "--level hard"), ("nonsense", "--help"),
    ("statz", "--help"),
])
def test_a_bare_word_points_to_its_flag(word, meant):
    done = run(word)
    assert done.returncode == 2 and f'Try "dominoes {meant}".' in done.stderr
    assert "?." not in done.stderr


def test_a_misspelt_flag_gets_a_plain_suggestion():
    assert re.search(r"--mdoe.*--mode", message := run("--mdoe").stderr) and "('" not in message


@pytest.mark.parametrize("flags", ["Fives and Threes", "5s and 3s", "THREES", "fives-and-threes"])
def test_a_mode_goes_by_its_names_and_needs_no_quotes(flags):
    state = answers("--mode", *flags.split(), "--level", "easy")[0]["state"]
    assert (state["mode"], state["target"]) == ("threes", 61)


def test_several_house_rules_need_no_quotes():
    rules = answers("--rule", "tiles=9", "reserve=2", "--rule", "Lead = next")[0]["state"]["rules"]
    assert (rules["tiles"], rules["reserve"], rules["lead"]) == (9, 2, "next")


def test_review_from_the_command_line():
    run("--seed", 2, "--mode", "block", "--target", 1, script=WHOLE_MATCH + "save game.txt")
    last = json.loads(run("review", "--json").stdout)
    assert last["winner"] and last == json.loads(run("review", "game.txt", "--json").stdout)
    assert "Not dealt: " in run("review", "--round", 1).stdout


def test_the_example_bot_plays_a_match():
    command = [sys.executable, ROOT / "docs" / "bot.py", "--mode", "fives", "--seed", "7"]
    assert re.match("Winner: (you|computer)", subprocess.check_output(command, text=True))


def test_a_launch_imports_only_what_it_needs():
    code = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); " \
           "from dominoes_cli.__main__ import main; main()"
    loaded = subprocess.check_output([sys.executable, "-c", code], input="", text=True).split()
    assert "dominoes_cli.cli.prompt.loop" in loaded
    heavy = "numpy", "rich", "pydantic", "dominoes_cli.players.fast", "dominoes_cli.coach"
    heavy += "dominoes_cli.storage.migrations",
    assert not set(heavy) & set(loaded)


@needs_unix
def test_a_slow_reader_of_a_pipe_that_does_not_block_gets_everything(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    script, (reader, writer) = "help all\n" * 200, os.pipe()
    os.set_blocking(writer, False)
    with subprocess.Popen([*PROGRAM, "--seed=1"], stdin=subprocess.PIPE, stdout=writer) as game:
        os.close(writer)
        game.stdin.write(script.encode())
        game.stdin.close()
        until_blocked(game)
        with open(reader) as output:
            assert output.read() == run("--seed=1", script=script).stdout


def test_the_flags_at_a_matchs_end_replay_it():
    flags = "--mode", "latin", "--rule", "capicua=25", "--target", 30, "--no-save"
    first = run(*flags, script=WHOLE_MATCH).stdout
    flags = re.search("again: dominoes (.*--seed\\s+[0-9]+)", first, re.S)[1].split()
    again = run(*flags, "--no-save", script=WHOLE_MATCH).stdout
    assert again.partition("Your record")[0] == first.partition("Your record")[0]


def test_only_a_first_launch_points_to_the_course():
    note = "New to dominoes?"
    assert note not in run("--seed", 7).stdout + run("follow").stdout + run("--no-save").stdout
    assert note in run(script="auto\n").stdout
    assert note not in run().stdout
