"""`host` and `join` for scripts, and under kills and floods, with real processes on loopback."""

import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress

import pytest

from dominoes_cli.cli.hosting.codes import read_code
from dominoes_cli.cli.hosting.wire import Order, encoded
from friends import DEADLINE, Host
from referee import Referee
from support import ROOT, run

TWO = "--against", "ana", "--as", "Rosa"
BLOCK = *TWO, "--mode", "block", "--seed", 2  # Rosa has the first move of her own.


def played_out(player, shown=None, on_answer=lambda: None):
    """Play at random under the referee's eye, until the match or the process ends.

    `shown` has the answers of earlier launches, whose events the first answer must repeat.
    """
    rng, shown = random.Random(1), [] if shown is None else shown
    known = [event for answer in shown for event in answer["events"]]
    state = None
    while not (state and state["winner"]) and (answer := player.read()):
        assert answer["events"][:len(known)] == known
        shown.append({**answer, "events": answer["events"][len(known):]})
        known, state = [], answer["state"]
        on_answer()
        with suppress(OSError):
            state["winner"] or player.type(rng.choice(state["legal"]))
    if state:
        referee = Referee(state["mode"], state["target"], state["rules"])
        list(map(referee.follow, shown))
    return state


def at_once(host, work, *arguments):
    """If one part fails, the host is killed, so that the others do not wait for ever."""
    with ThreadPoolExecutor() as pool:
        parts = [pool.submit(work, *one) for one in zip(*arguments)]
        if wait(parts, DEADLINE, FIRST_EXCEPTION).not_done:
            host.process.kill()
        return [part.result() for part in parts]


def all_play(host, *guests):
    return at_once(host, played_out, (host, *guests))


def test_whole_matches_with_reviews_and_no_new_codes(home):
    flags = "--mode", "latin", "--target", 20, "--with", "ana", "--against", "luis", "--as", "Rosa"
    with Host(*flags, "--seed", 3) as host, host.guest() as ana, host.guest("Luis") as luis:
        ends = all_play(host, ana, luis)
        assert ends[0]["winner"] == ends[1]["winner"] != ends[2]["winner"]
        host.codes = host.ask("invite eva")["codes"]
        eva = host.wire("Eva", is_live=True)
        host.type("n draw 10")
        eva.until("table: Draw")  # Before the deal, an empty line would show the old match.
        assert all_play(host, ana.type(""), luis.type(""))[1]["names"]["you"] == "ana"
        assert host.answer["events"][-1]["seed"] > 10**9  # It does not follow from the first.
        assert "rounds" in ana.ask("review")["review"]
        assert host.leave() == ana.process.wait(DEADLINE) == ana.leave() == luis.leave() == 0
        assert "match is saved" in ana.errors
    stats = json.loads(run("stats", "--json").stdout)
    assert len(stats["people"]) == 2 and stats["draw"]["wins"] + stats["draw"]["losses"] == 0
    stored = "".join(path.read_text() for path in home.rglob("*") if path.is_file())
    for code in host.codes.values():
        assert read_code(code).secret not in stored.replace("-", "")
    if os.name == "posix":
        assert {path.stat().st_mode & 0o777 for path in home.glob("*.matches/*")} == {0o600}


def test_quick_play_is_each_persons_own():
    shown = [], []
    with Host(*BLOCK, "--target", 50) as host, host.guest("Ana", "--quick") as ana:
        at_once(host, played_out, (host, ana), shown)
    assert [["pass"] in [one["state"]["legal"] for one in own] for own in shown] == [True, False]


def test_a_bare_host_goes_on_with_the_same_people_and_target():
    with Host(*TWO, "--target", 5) as host, host.guest() as ana:
        all_play(host, ana)
    with Host() as host:
        first = host.wire(is_live=True, as_json=True).answer().text
    run(script="auto\n")
    with Host() as host:
        again = host.wire(is_live=True, as_json=True).answer().text
    assert json.loads(first)["state"] == json.loads(again)["state"] and '"target": 5,' in again


def test_the_bot_takes_a_seat():
    with Host(*TWO, "--target", 20) as host:
        bot = [sys.executable, ROOT / "docs" / "bot.py", "join"]
        with subprocess.Popen(bot, stdin=-1, stdout=-1, text=True) as ana:
            print(host.codes["Ana"], file=ana.stdin, flush=True)
            winner = played_out(host)["winner"]
            assert ana.stdout.read().startswith("Winner: you") == (winner != "you")
        assert ana.returncode == 0


@pytest.mark.parametrize("seed", range(2))
def test_after_a_kill_the_match_goes_on_from_the_last_move_that_was_shown(seed, home):
    rng, shown = random.Random(seed), ([], [])
    flags = *TWO, "--mode", ("fives", "partners")[seed], "--target", 500, "--seed", seed

    def watch(player, answers):
        count = itertools.count(-rng.randint(3, 12))

        def perhaps_kill():
            if not next(count):
                threading.Timer(rng.random() / 100, host.process.kill).start()

        played_out(player, answers, perhaps_kill)

    for launch in range(4):
        with Host(*(() if launch else flags)) as host, host.guest() as ana:
            at_once(host, watch, (host, ana), shown)
            assert ana.process.wait(DEADLINE) == 1
        assert "link to the table is lost" in ana.errors
        shutil.rmtree(home / ".dominoes.json.busy", ignore_errors=True)  # This saves a wait.
    assert all(len(answers) >= 4 for answers in shown)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_idlers_rubbish_floods_and_a_guest_who_does_not_read_hold_nobody_up():
    import resource

    def capped():
        resource.setrlimit(resource.RLIMIT_DATA, (200 << 20, 200 << 20))

    def kilobytes():
        with open(f"/proc/{host.process.pid}/status") as status:
            return int(re.search(r"VmRSS:\s*(\d+)", status.read())[1])

    with Host(*BLOCK, preexec_fn=capped) as host:
        host.read(), host.ask("help all")
        before = kilobytes()
        idle = [host.connection() for _ in range(200)]
        wrong_types = json.dumps({"kind": "Greeting", "release": 1, "nonce": []}).encode() + b"\n"
        flood = b"x" * (300 << 20)
        for rubbish in b"\x80\x04K.\n", b"[" * 9000 + b"\n", b"7\n", wrong_types, flood:
            with host.connection() as connection, suppress(OSError):
                connection.sendall(rubbish)
        deaf = host.wire(is_live=True)
        deaf.link.connection.settimeout(0.2)
        with suppress(OSError):
            while True:
                deaf.link.connection.sendall(encoded(Order("rules", 0, 80, 24)) * 100)
        assert host.ask("score")["ok"] and kilobytes() < before + 5000
        host.type("auto")
        assert "Rosa plays" in host.wire().answer().text and len(idle) == 200
        assert len(os.listdir(f"/proc/{host.process.pid}/fd")) < 100
