"""The record: it counts each match once, and survives damage and trouble with files."""

import errno
import json
import os
import shutil
import stat
import subprocess
import time
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_cli.storage import files
from dominoes_cli.storage.record import Result, Tally, with_result
from dominoes_cli.storage.contents import with_language, with_step_done
from support import PROGRAM, ROOT, WHOLE_MATCH, Session, needs_unix, played, run

OLD_FILES = [(ROOT / f"tests/format{number}/dotfile.json").read_bytes() for number in (1, 2)]


def set_aside(dotfile):
    return [path.read_bytes() for path in sorted(dotfile.parent.glob("*.damaged-*"))]


def finish_one(dotfile):
    return Session(dotfile=dotfile, seed=7, target=1).finish_match().quit()


def counted(session):
    draw = session.ask("stats")["stats"]["draw"]
    return draw["wins"] + draw["losses"]


def beside(dotfile, ending):
    return dotfile.with_name(dotfile.name + ending)


@pytest.mark.parametrize("harm", [lambda path: path.write_text('{"format": 3, "re'), os.unlink])
def test_the_record_comes_back_whole_from_its_copy_and_the_game_says_so(harm, dotfile):
    finish_one(dotfile), finish_one(dotfile)
    harm(dotfile)
    assert "last good copy" in run("stats").stderr and not set_aside(dotfile)
    session = Session(dotfile=dotfile)
    assert counted(session) == 2 and ["last good copy" in one for one in session.warnings] == [True]
    assert len(set_aside(dotfile)) == (harm is not os.unlink)
    assert not Session(dotfile=dotfile).warnings


def test_a_damaged_copy_is_set_aside_too(dotfile):
    finish_one(dotfile)
    dotfile.unlink()
    beside(dotfile, ".bak").write_text("torn")
    assert ".bak was damaged" in str(Session(dotfile=dotfile).warnings)
    assert set_aside(dotfile) == [b"torn"]


@pytest.mark.parametrize("data", [
    b"", OLD_FILES[0][:200], b'{"format": 3, "record": 1}', b"[" * 100_000, b"\xff\0\xfe",
    b'{"format": 1, "record": ' + b"9" * 5000 + b"}",
], ids=lambda data: ascii(data[:14]))
def test_a_damaged_file_is_set_aside(data, dotfile):
    for times, outcome in (1, "no good copy"), (2, "last good copy"):
        dotfile.write_bytes(data)
        [warning] = finish_one(dotfile).warnings
        assert f"damaged-{times}" in warning and outcome in warning
        assert set_aside(dotfile) == [data] * times
    assert counted(Session(dotfile=dotfile)) == 2


@pytest.mark.parametrize("name, text", [
    ("notes.txt", "Buy milk\n"), (".dominoes.json", '{"format": "csv"}'), (".dominoes.json", "[]"),
    (".dominoes.json", '{"theme": "dark"}'), (".dominoes.json", '{"format": 6}'),
])
def test_a_file_of_another_program_or_a_newer_version_is_left_alone(name, text, home):
    (home / name).write_text(text)
    session = finish_one(home / name)
    [warning] = session.warnings
    assert "left alone" in warning and "not saved" in str(session.reply.verdict)
    assert os.listdir(home) == [name] and (home / name).read_text() == text


@pytest.mark.parametrize("data", [OLD_FILES[1], OLD_FILES[0][:-20]], ids=["format 2", "damaged"])
def test_commands_that_only_read_write_nothing(data, dotfile):
    dotfile.write_bytes(data)
    run("stats"), run("review"), run("--json", script="stats")
    assert os.listdir(dotfile.parent) == [dotfile.name] and dotfile.read_bytes() == data


def test_what_this_version_does_not_know_is_kept(dotfile):
    finish_one(dotfile)
    data = json.loads(dotfile.read_bytes())
    data["record"]["chicken-foot"] = data["record"]["draw"]
    dotfile.write_text(json.dumps({**data, "theme": "dark"}))
    assert counted(finish_one(dotfile)) == 2
    now = json.loads(dotfile.read_bytes())
    assert (now["theme"], now["record"]["chicken-foot"]) == ("dark", data["record"]["draw"])


@pytest.mark.parametrize("ending, told, is_counted, is_saved", [
    (".bak", "Your record is saved, but its spare copy is not", True, True),
    (".busy", "Nothing is being saved", False, False),
    (".matches", "Your matches are not being saved", True, False),
])
def test_trouble_names_the_right_file_and_says_what_is_lost(
    ending, told, is_counted, is_saved, dotfile, monkeypatch
):
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0)
    obstacle = beside(dotfile, ending)
    obstacle.touch() if ending == ".matches" else obstacle.mkdir()
    session = finish_one(dotfile)
    [warning] = session.warnings
    assert warning.startswith(f"Cannot use {obstacle}: ") and warning.endswith(f"{told}.")
    assert ("Your record in" in str(session.reply.verdict)) == is_counted == dotfile.exists()
    assert session.keeper.shelf.all_saved == is_saved


def test_a_save_waits_for_a_reader_and_syncs_the_folder_after_the_rename(tmp_path, monkeypatch):
    def replace(*names, real=os.replace):
        steps.append("rename")
        if steps.count("rename") == 1:
            raise PermissionError(errno.EACCES, "in use")
        real(*names)

    steps = []
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(os, "fsync", lambda fd: steps.append(stat.S_ISDIR(os.fstat(fd).st_mode)))
    files.replace_file("file", b"new")
    folder_synced = [True] * (os.name == "posix")  # Windows cannot open a folder to sync it.
    assert steps == [False, "rename", "rename", *folder_synced]
    assert (tmp_path / "file").read_bytes() == b"new"


def test_streaks():
    record = {}
    for won in True, True, True, False, False, True, False, False:
        record = with_result(record, Result("id", "draw", "normal", (5, 0, 0 if won else 9)))
    assert record == {("draw", "normal"): Tally(4, 4, -2, 3)}


def test_six_games_finishing_at_once_count_six():
    command = [*PROGRAM, "--json", "--target", "1", "--seed", "7"]
    pipe = subprocess.PIPE
    games = [subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) for _ in range(6)]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"auto\n" * 30)
        game.stdin.flush()
    assert [game.communicate()[1] for game in games] == [b""] * 6
    assert played() == 6


def test_one_match_in_two_terminals_counts_once_even_with_another_finished_in_between(dotfile):
    Session(dotfile=dotfile, seed=7, target=20).play("auto")
    one, other = Session(dotfile=dotfile), Session(dotfile=dotfile)
    one.finish_match()
    finish_one(dotfile)
    assert "already counted" in str(other.finish_match().reply.verdict) and counted(other) == 2


@needs_unix
def test_a_symlink_stays_one_and_permissions_stay_too(tmp_path, dotfile):
    real = tmp_path / "real.json"
    real.write_bytes(OLD_FILES[0])
    real.chmod(0o640)
    dotfile.symlink_to(real)
    finish_one(dotfile)
    assert dotfile.is_symlink() and real.read_bytes() != OLD_FILES[0]
    for path in real, *beside(real, ".matches").iterdir():
        assert path.stat().st_mode & 0o777 == 0o640


def test_dominoes_file_names_another_place(monkeypatch, home):
    monkeypatch.setenv("DOMINOES_FILE", "elsewhere.json")
    run(script=WHOLE_MATCH)
    assert played() == 1 and os.listdir(home) == []


def check_plays_on(**options):
    script = "auto\nn\nresume\n" + WHOLE_MATCH
    done = run("--resume", "--seed", 7, "--target", 1, script=script, **options)
    assert done.returncode == 0 and done.stderr.count("\n") == 1
    assert "Nothing is being saved" in done.stderr and "Your record in" not in done.stdout
    assert "Back to your unfinished match" in done.stdout and "the match, " in done.stdout


@needs_unix
@pytest.mark.parametrize("name, value", [
    ("HOME", "nowhere"), ("HOME", ""), ("DOMINOES_FILE", "home"), ("DOMINOES_FILE", "pipe"),
])
def test_with_nowhere_to_save_play_goes_on(name, value, monkeypatch, tmp_path):
    os.mkfifo("pipe")
    monkeypatch.setenv(name, value)
    check_plays_on()
    assert sorted(os.listdir(tmp_path)) == ["home", "pipe"]


@needs_unix
def test_with_a_read_only_home_play_goes_on(dotfile, monkeypatch):
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root ignores permissions")
        as_a_user = ["setpriv", "--bounding-set=-dac_override"]
        monkeypatch.setattr("support.PROGRAM", [*as_a_user, *PROGRAM])
    dotfile.write_bytes(OLD_FILES[0])
    dotfile.parent.chmod(0o555)
    check_plays_on()
    assert dotfile.read_bytes() == OLD_FILES[0]


def test_with_a_full_disk_play_goes_on(dotfile, monkeypatch):
    resource = pytest.importorskip("resource")
    dotfile.write_bytes(OLD_FILES[0])
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    check_plays_on(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert dotfile.read_bytes() == OLD_FILES[0]
    assert sorted(os.listdir(dotfile.parent)) == [dotfile.name]


def test_what_could_not_be_saved_is_saved_once_it_can_be(dotfile, monkeypatch):
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0)
    with files.locked(f"{dotfile}.busy"):
        session = Session(dotfile=dotfile, seed=7, target=1).finish_match()
    session.send("n")
    later = Session(dotfile=dotfile)
    assert (
        len(session.warnings) == counted(later) == 1 and later.ask("matches")["matches"][1]["over"]
    )


@pytest.mark.parametrize("skew", [-6, 0, 6, -10**6])
def test_a_lock_is_broken_once_it_has_been_watched_to_stay_whatever_its_clock(skew, monkeypatch):
    def wait(seconds):
        clock.append(clock[-1] + 1)
        if clock[-1] <= 4:  # So far, other games take the lock in turn.
            os.utime("lock", (time.time() + skew + clock[-1],) * 2)

    clock = [0]
    monkeypatch.setattr(files, "time", SimpleNamespace(monotonic=lambda: clock[-1], sleep=wait))
    os.mkdir("lock")
    os.utime("lock", (time.time() + skew,) * 2)
    with files.locked("lock"):
        assert clock[-1] == 4 + files.STALE_AFTER + 1


def test_a_name_that_cannot_be_dropped_is_not_said_to_be(dotfile, monkeypatch):
    session = Session(dotfile=dotfile).play("name tue")
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0)
    with files.locked(f"{dotfile}.busy"):
        assert "only until you leave" in session.text("forget tue")


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@st.composite
def damaged(draw, good):
    if draw(st.booleans()):
        at = draw(st.integers(0, len(good)))
        return good[:at] + draw(st.binary(max_size=3)) + good[at + draw(st.integers(0, 9)):]
    data = json.loads(good)
    holder, key = draw(st.sampled_from(list(places(data))))
    holder[key] = draw(st.sampled_from([None, True, -1, 1.5, 10**50, "", "\x1b", [], {}, [[0], 0]]))
    return json.dumps(data).encode()


@settings(max_examples=25)
@given(st.sampled_from(OLD_FILES).flatmap(damaged))
def test_random_damage_never_stops_play_and_what_was_there_is_kept(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("damaged") / ".dominoes.json"
    path.write_bytes(data)
    assert Session(dotfile=path).play("stats", "matches").view.hand
    assert data in [one.read_bytes() for one in path.parent.iterdir() if one.is_file()]


def test_the_course_the_notices_and_the_language_outlast_a_sitting(dotfile):
    one, other = (Session(dotfile=dotfile).keeper.ledger for _ in range(2))
    one.change(lambda contents: with_language(with_step_done(contents, "pips"), "es"))
    other.change(lambda contents: with_step_done(contents, "doubles"))
    assert [ledger.is_first_telling("keys") for ledger in (one, one, other)] == [True, False, False]
    found = Session(dotfile=dotfile).keeper.ledger.read()
    assert (found.steps_done, found.told, found.language) == ({"pips", "doubles"}, {"keys"}, "es")
