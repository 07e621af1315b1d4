import base64
import errno
import json
import os
import resource
import shutil
import stat
import subprocess
import sys
import zlib
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_cli.cli.controller import Controller
from dominoes_cli.storage import files
from dominoes_cli.storage.dotfile import decode, encode
from dominoes_cli.storage.record import Result, Tally, with_result
from dominoes_cli.storage.store import Store
from support import PROGRAM, ROOT, WHOLE_MATCH, Bot, Session, answers, played, run

FORMAT_1 = ROOT / "tests" / "format1"
GOOD = (FORMAT_1 / "dotfile.json").read_bytes()
FORMAT_2 = encode(decode(GOOD)[0]._replace(recent=(Result("id", "draw", "easy", (100, 5), 0.1),)))


def set_aside(dotfile):
    return [path.read_bytes() for path in sorted(dotfile.parent.glob("*.damaged-*"))]


def test_format_1_opens_whole(dotfile):
    """These files are never regenerated: every later version must open them."""
    dotfile.write_bytes(GOOD)
    expected = json.loads((FORMAT_1 / "expected.json").read_text())
    assert json.loads(run("stats", "--json").stdout) == expected["stats"]
    assert json.loads(run("review", "--json").stdout)["scores"] == expected["last_finished"]
    states = [answer["state"] for answer in answers("--resume", script="resume")]
    assert states == expected["unfinished"]
    assert answers("--load", FORMAT_1 / "match.txt")[0]["state"] == expected["unfinished"][0]
    assert not set_aside(dotfile) and json.loads(dotfile.read_text())["format"] == 2
    assert (dotfile.parent / ".dominoes.json.format-1").read_bytes() == GOOD
    assert json.loads(run("stats", "--json").stdout) == expected["stats"]
    listed = answers("--resume", script="matches")[-1]["matches"]
    assert [(one["over"], one["practice"]) for one in listed] == [
        (False, True), (False, False), (True, False), (True, False)]


def test_a_migration_that_cannot_be_written_leaves_the_old_file(dotfile, monkeypatch):
    def replace(draft, path, real=os.replace):
        if path == str(dotfile):
            raise OSError(errno.ENOSPC, "No space left on device")
        real(draft, path)

    dotfile.write_bytes(GOOD)
    monkeypatch.setattr(os, "replace", replace)
    Session(store=Store(str(dotfile), (warnings := []).append)).send("auto")
    assert len(warnings) == 1 and dotfile.read_bytes() == GOOD


@pytest.mark.parametrize("migrated", [False, True])
def test_the_parts_of_a_game_that_this_version_lacks_are_kept_as_they_are(migrated, dotfile):
    dotfile.write_bytes(GOOD)
    if migrated:
        run("--resume")
    data, match = json.loads(dotfile.read_bytes()), {"mode": "chicken foot", "hands": [1, 2]}
    data["record"]["chicken foot"] = {"easy": {"wins": 2, "draws": 1}}
    dotfile.write_text(json.dumps({**data, "matches": [match, *data["matches"]], "theme": "dark"}))
    assert run("--resume", script=WHOLE_MATCH + "stats\nmatches").stderr == ""
    now = json.loads(dotfile.read_bytes())
    assert match in now["matches"] and now["theme"] == "dark" and played("fives") == 2
    assert now["record"]["chicken foot"] == data["record"]["chicken foot"]


def test_a_packed_match_is_read_and_damage_to_one_costs_only_that_one():
    data, matches = json.loads(FORMAT_2), decode(FORMAT_2)[0].matches
    packed = base64.b64encode(zlib.compress(data["matches"][1].pop("text").encode())).decode()
    data["matches"][1]["packed"] = packed
    assert decode(json.dumps(data).encode()) == decode(FORMAT_2)
    for damaged in (packed[:-40], packed[::-1], "\xe9", 7):
        data["matches"][1]["packed"] = damaged
        assert decode(json.dumps(data).encode())[0].matches == matches[:1] + matches[2:]


def test_a_file_cut_short_falls_back_on_its_last_good_copy(dotfile):
    state = answers("--resume", script=WHOLE_MATCH + "n fives\nauto")[-1]["state"]
    dotfile.write_bytes(cut := dotfile.read_bytes()[:-20])
    assert "last good copy" in run("stats").stderr and played() == 1
    assert dotfile.read_bytes() == cut and not set_aside(dotfile)
    done = run("--resume", "--json")
    assert json.loads(done.stdout)["state"] == state and set_aside(dotfile) == [cut]
    assert "last good copy" in done.stderr and done.stderr.count("\n") == 1
    assert played() == 1 and run("--resume").stderr == ""


@pytest.mark.parametrize("arguments", [["stats"], ["review"], [], ["--resume"]], ids=str)
@pytest.mark.parametrize("notes", ["Buy milk\n", '{"format": "csv"}'])
def test_a_file_that_is_not_the_games_is_left_alone(arguments, notes, monkeypatch, tmp_path):
    for name in "notes.txt", "notes.txt.bak":
        (tmp_path / name).write_text(notes)
    monkeypatch.setenv("DOMINOES_FILE", "notes.txt")
    assert "left alone" in run(*arguments, script=WHOLE_MATCH + "stats").stderr
    assert (tmp_path / "notes.txt").read_text() == notes
    assert sorted(os.listdir(tmp_path)) == ["home", "notes.txt", "notes.txt.bak"]


@pytest.mark.parametrize("data", [GOOD, GOOD[:-20]], ids=["format 1", "damaged"])
def test_commands_that_only_read_write_nothing(data, dotfile):
    dotfile.write_bytes(data)
    run("stats"), run("review", "--round", 1), run(script="stats")
    assert os.listdir(dotfile.parent) == [dotfile.name] and dotfile.read_bytes() == data


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS])
def test_matches_are_saved_where_flock_does_not_work(code, dotfile, monkeypatch):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", flock)
    session = Session(store=Store(str(dotfile), pytest.fail))
    assert session.ask("auto")["state"] == answers("--resume")[0]["state"]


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
    assert steps == [False, "rename", "rename", True] and (tmp_path / "file").read_bytes() == b"new"


def test_streaks():
    record = {}
    for won in True, True, True, False, False, True, False, False:
        record = with_result(record, Result("id", "draw", "normal", (won, not won)))
    assert record == {("draw", "normal"): Tally(4, 4, -2, 3)}


@pytest.mark.parametrize("missing", ["nothing", "fcntl"])
def test_ten_games_finishing_at_once_count_ten(missing):
    code = f"import sys; sys.modules['{missing}'] = None; " \
           "from dominoes_cli.__main__ import main; main()"
    command = [sys.executable, "-c", code, "--json", "--target", "1", "--seed", "7"]
    pipe = subprocess.PIPE
    games = [subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) for _ in range(10)]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"auto\n" * 30)
        game.stdin.flush()
    assert [game.communicate()[1] for game in games] == [b""] * 10
    assert played() == 10


def test_one_match_in_two_terminals_counts_once():
    run("--resume", "--seed", 7, script="auto")
    with Bot("--resume") as one, Bot("--resume") as other:
        one.finish_match()
        other.finish_match()
    assert played() == 1


def test_one_match_played_two_ways_keeps_both():
    with Bot("--resume", "--seed", 7) as one, Bot("--resume") as other:
        legal = one.state["legal"]
        one.send(legal[0])
        other.send(legal[1])
    launches = [answers("--resume", script="resume\nresume"), answers("--resume")]
    assert ["different ways" in str(launch[0]["notes"]) for launch in launches] == [True, False]
    states = [answer["state"] for answer in launches[0]]
    assert states == [other.state, one.state, other.state] and one.state != other.state


def test_two_matches_in_two_terminals_are_both_kept():
    with ExitStack() as stack:
        bots = [stack.enter_context(Bot("--resume", "--seed", seed)) for seed in (1, 2)]
        for bot in bots * 2:
            bot.send("auto")
    states = [answer["state"] for answer in answers("--resume", script="resume")]
    assert states == [bots[1].state, bots[0].state]


def test_the_last_twenty_are_kept_and_finished_ones_go_first():
    session = Session(seed=1)
    session.send("auto")
    first = session.controller.game.id
    for _ in range(25):
        session.send("n 1")
        while not session.match.over:
            session.send("auto")
    entries = session.controller.kept.contents().matches
    assert len(entries) == 20 and entries[-1].id == first


@pytest.mark.parametrize("data", [
    b"", GOOD[:200], b"[]", b'{"format": 1}', b'{"format": "1"}', b"[" * 100_000, b"\xff\0\xfe",
    b'{"format": 1, "record": ' + b"9" * 5000 + b"}",
], ids=lambda data: ascii(data[:14]))
def test_a_damaged_file_is_set_aside(data, dotfile):
    for times in 1, 2:
        dotfile.write_bytes(data)
        done = run("--resume", "--target", 1, script=WHOLE_MATCH[:200])
        assert done.stderr.count("\n") == 1 and f"damaged-{times}" in done.stderr
        assert set_aside(dotfile) == [data] * times
        assert ("no good copy", "last good copy")[times - 1] in done.stderr
    assert played() == 2


@pytest.mark.parametrize("key, value", [("moves", "66 66r"), ("deals", "00"), ("target", None)])
def test_one_damaged_match_costs_nothing_else(key, value, dotfile):
    data = json.loads(GOOD)
    data["matches"][0][key] = value
    dotfile.write_text(json.dumps(data))
    expected = json.loads((FORMAT_1 / "expected.json").read_text())
    done = run("--resume", "--json")
    assert "damaged" in done.stderr
    assert json.loads(done.stdout)["state"] == expected["unfinished"][1]
    assert json.loads(run("stats", "--json").stdout) == expected["stats"]


@pytest.mark.parametrize("good, bad", [("moves: ", "moves: 9"), ('"seed"', '"sead"')])
def test_a_damaged_match_comes_back_from_the_last_good_copy(good, bad, dotfile):
    first = answers("--resume", "--seed", 7, script="auto\nn fives\nauto")[1]["state"]
    dotfile.write_text(bad.join(dotfile.read_text().rsplit(good, 1)))
    assert "last good copy" in run("--resume").stderr and len(set_aside(dotfile)) == 1
    assert answers("--resume", script="resume")[-1]["state"] == first


def test_a_newer_format_is_left_untouched(dotfile):
    dotfile.write_text('{"format": 3}')
    done = run("--resume", script=WHOLE_MATCH)
    assert "newer version" in done.stderr and done.stderr.count("\n") == 1
    assert "the match, " in done.stdout and dotfile.read_text() == '{"format": 3}'


def test_a_symlink_stays_one_and_permissions_stay_too(tmp_path, dotfile):
    real = tmp_path / "real.json"
    real.write_bytes(GOOD)
    real.chmod(0o640)
    dotfile.symlink_to(real)
    run("--resume", script="auto")
    assert dotfile.is_symlink() and real.read_bytes() != GOOD
    assert real.stat().st_mode & 0o777 == 0o640


def test_dominoes_file_names_another_place(monkeypatch, home):
    monkeypatch.setenv("DOMINOES_FILE", "elsewhere.json")
    run(script=WHOLE_MATCH)
    assert played() == 1 and os.listdir(home) == []


def check_plays_on(**options):
    done = run("--resume", "--seed", 7, script="auto\nn\nresume\n" + WHOLE_MATCH, **options)
    assert done.returncode == 0 and done.stderr.count("\n") == 1
    assert "Nothing is being saved" in done.stderr
    assert "Back to your unfinished match" in done.stdout and "the match, " in done.stdout


@pytest.mark.parametrize("name, value", [
    ("HOME", "nowhere"), ("HOME", ""), ("DOMINOES_FILE", "home"), ("DOMINOES_FILE", "pipe"),
])
def test_with_nowhere_to_save_play_goes_on(name, value, monkeypatch, tmp_path):
    os.mkfifo("pipe")
    monkeypatch.setenv(name, value)
    check_plays_on()
    assert sorted(os.listdir(tmp_path)) == ["home", "pipe"]


@pytest.mark.parametrize("read_only", [".", ".dominoes.json"])
def test_with_a_read_only_home_play_goes_on(read_only, dotfile, monkeypatch):
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root ignores permissions")
        as_a_user = ["setpriv", "--bounding-set=-dac_override"]
        monkeypatch.setattr("support.PROGRAM", [*as_a_user, *PROGRAM])
    dotfile.write_bytes(GOOD)
    (dotfile.parent / read_only).chmod(0o555)
    check_plays_on()
    assert dotfile.read_bytes() == GOOD


def test_with_a_full_disk_play_goes_on(dotfile, monkeypatch):
    dotfile.write_bytes(GOOD)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    check_plays_on(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
    assert dotfile.read_bytes() == GOOD
    assert sorted(os.listdir(dotfile.parent)) == [dotfile.name, dotfile.name + ".lock"]


def test_what_could_not_be_saved_is_saved_once_it_can_be(dotfile, monkeypatch):
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0)
    session, warnings = Session(seed=7, target=1), []
    session.controller.record = Store(str(dotfile), warnings.append)
    with files.locked(str(dotfile)):
        while not session.match.over:
            session.send("auto")
    session.send("n")
    assert len(warnings) == 1 and played() == 1


def test_a_lock_left_by_a_killed_game_is_broken(dotfile, monkeypatch):
    monkeypatch.setitem(sys.modules, "fcntl", None)
    os.mkdir(f"{dotfile}.busy")
    os.utime(f"{dotfile}.busy", (0, 0))
    with files.locked(str(dotfile)):
        assert os.stat(f"{dotfile}.busy").st_mtime > 0


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@st.composite
def damaged_files(draw):
    good = draw(st.sampled_from([GOOD, FORMAT_2]))
    if draw(st.booleans()):
        at = draw(st.integers(0, len(good)))
        return good[:at] + draw(st.binary(max_size=3)) + good[at + draw(st.integers(0, 9)):]
    data = json.loads(good)
    holder, key = draw(st.sampled_from(list(places(data))))
    holder[key] = draw(st.sampled_from([None, True, -1, 1.5, 10**50, "", "\x1b", [], {}, [[0], 0]]))
    return json.dumps(data).encode()


@settings(max_examples=70)
@given(damaged_files())
def test_random_damage_never_stops_play_or_loses_the_record(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("damaged") / ".dominoes.json"
    path.write_bytes(data)
    keeper = Store(str(path), lambda message: None)
    assert Controller(keeper, keeper).start({}, True).view.hand
    if set_aside(path) != [data] and path.read_bytes() != data:
        assert json.loads(path.read_bytes())["record"] == {
            mode: levels for mode, levels in json.loads(data)["record"].items() if levels != {}}
