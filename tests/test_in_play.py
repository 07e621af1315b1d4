"""The small file that holds the match in play."""

import itertools
import json
import os
import random
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest

from dominoes_cli.storage.contents import Contents, with_finished, with_match
from dominoes_cli.storage.disk import Disk
from dominoes_cli.storage.entries import Game, entry_of
from dominoes_cli.storage.store import Store
from support import WHOLE_MATCH, Bot, Session, answers, played, random_match, run


@pytest.fixture
def small(dotfile):
    return dotfile.with_name(f"{dotfile.name}.in-play")


@pytest.fixture
def killed(small):
    """The state of a game that was killed in its second match."""
    run("--resume", "--target", 1, script=WHOLE_MATCH[:200])
    with Bot("--resume", "--seed", 7, "--mode", "fives") as bot:
        bot.send("auto"), bot.send("auto")
        bot.process.kill()
    assert small.exists()
    return bot.state


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_move_writes_only_its_own_match_and_leaving_puts_all_in_the_dotfile(dotfile, small):
    run("--resume", script="auto\nn\n" * 21)
    dotfile.chmod(0o600)
    before = dotfile.read_bytes()
    with Bot("--resume", "--mode", "fives") as bot:
        for _ in range(3):
            bot.send("auto")
            assert dotfile.read_bytes() == before
        assert [one["mode"] for one in json.loads(small.read_bytes())["matches"]] == ["fives"]
        assert small.stat().st_mode & 0o777 == 0o600
    assert not small.exists() and answers("--resume")[0]["state"] == bot.state


def test_commands_that_only_read_leave_it_and_a_script_loses_none_of_it(killed, home, small):
    before = files(home)
    run("stats"), run(script="stats\nauto")
    assert files(home) == before
    run(script=WHOLE_MATCH)
    assert not small.exists() and answers("--resume")[0]["state"] == killed and played() == 2


def test_an_old_copy_undoes_no_moves(dotfile, small):
    session = Session(store=(store := Store(str(dotfile), pytest.fail)), seed=7)
    session.send("auto")
    old = small.read_bytes()
    session.send("auto")
    store.flush(closing=True)
    small.write_bytes(old)
    assert answers("--resume")[0]["state"] == session.answer["state"]


def test_deleting_the_dotfile_starts_afresh(killed, dotfile):
    dotfile.unlink()
    assert [one["mode"] for one in answers("--resume", script="matches")[1]["matches"]] == ["draw"]


def test_the_match_in_play_outlives_damage_to_the_dotfile(killed, dotfile):
    dotfile.write_bytes(dotfile.read_bytes()[:-20])
    dotfile.with_name(f"{dotfile.name}.bak").unlink()
    done = run("--resume", "--json")
    assert json.loads(done.stdout)["state"] == killed and "match in play is whole" in done.stderr


@pytest.mark.parametrize("damage", [
    lambda raw: b"", lambda raw: raw[:-20], lambda raw: raw.replace(b"moves: ", b"moves: 9"),
    lambda raw: raw.replace(b"follows", b"fallows"), lambda raw: raw.replace(b"fives", b"nines"),
], ids=["empty", "cut", "moves", "mark", "unknown game"])
def test_damage_to_it_is_told_and_set_aside_and_costs_nothing_else(damage, killed, home, small):
    small.write_bytes(raw := damage(small.read_bytes()))
    assert ".in-play is damaged" in run("stats").stderr and small.read_bytes() == raw
    with Bot("--resume") as bot:
        assert files(home)[".dominoes.json.damaged-1"] == raw
    assert ".in-play was damaged" in bot.errors
    assert run("--resume").stderr == "" and played() == 1


def test_a_folder_in_its_place_is_named(dotfile, small):
    run("--resume")
    small.mkdir()
    assert "its .in-play file: it is a folder" in run("--resume", script="auto").stderr


def test_a_dotfile_that_is_made_read_only_stops_it_too(dotfile, small, monkeypatch):
    session = Session(store=Store(str(dotfile), (warnings := []).append))
    monkeypatch.setattr(os, "access", lambda path, _: path != str(dotfile))
    session.send("auto")
    assert "read-only" in warnings[0] and not small.exists()


def test_a_dotfile_that_is_put_back_during_play_is_noticed(dotfile):
    run("--resume", "--target", 1, script=WHOLE_MATCH[:200])
    earlier = dotfile.read_bytes()
    dotfile.unlink()
    with Bot("--resume") as bot:
        bot.send("auto")
        dotfile.write_bytes(earlier)
        bot.send("auto")
    assert played() == 1 and answers("--resume")[0]["state"] == bot.state


class Killed(BaseException):
    pass


@pytest.mark.parametrize("seed", range(4))
def test_games_that_share_the_files_and_die_at_any_step_lose_nothing(seed, dotfile, monkeypatch):
    """Against the same changes made in memory, on a disk where no stamp tells files apart."""
    def step(*names, real):
        if next(steps) == fatal:
            raise Killed
        real(*names)

    def stat(path, real=os.stat, **options):
        if path != str(dotfile):
            return real(path, **options)
        return SimpleNamespace(st_mode=real(path).st_mode, st_ino=1, st_size=1, st_mtime_ns=1)

    for name in "replace", "unlink":
        monkeypatch.setattr(os, name, partial(step, real=getattr(os, name)))
    monkeypatch.setattr(os, "stat", stat)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    rng, expected, kills = random.Random(seed), Contents(), 0
    stages = [list(random_match(number, target=1)) for number in range(3)]
    disks, writers = [Disk(str(dotfile)) for _ in range(2)], ["one", "other"]
    for turn in range(300):
        who, number = rng.random() < 0.2, rng.randrange(3) * (rng.random() < 0.2)
        game = Game(str(number), rng.choice(stages[number]), moved=rng.random() < 0.9)
        change = partial(with_match, entry=(entry := entry_of(game, writers[who])))
        changes = [partial(with_finished, entry=entry)] * entry.over + [change]
        after = change(with_finished(expected, entry) if entry.over else expected)
        steps, fatal, allowed = itertools.count(), rng.randrange(20), [expected, after]
        with suppress(Killed):
            disks[who].write(changes, copy=rng.random() < 0.1)
            allowed = [after]
        fatal, found = None, Disk(str(dotfile)).read()
        expected = found.contents._replace(unknown={})
        assert expected in allowed and not found.damage
        if len(allowed) > 1:
            disks, kills = [Disk(str(dotfile)) for _ in range(2)], kills + 1
            writers[who] = str(turn)
        if rng.random() < 0.5:
            assert disks[not who].read().contents._replace(unknown={}) == expected
    assert kills > 20
