"""`host` and `join`, with real processes on loopback."""

import itertools
import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress

import pytest

from dominoes_cli.cli.commands.index import COMMANDS
from dominoes_cli.cli.hosting.codes import SECRET_LENGTH, SIGNS, new_code, read_code
from dominoes_cli.cli.hosting.wire import LOOPBACK, Screen
from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.events import move_of
from dominoes_cli.storage import match_file
from friends import LOOKING, PEOPLE, Host, Wire, from_the_deal, twins
from referee import Referee
from support import ROOT, needs_unix, run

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
        if wait(parts, 60, FIRST_EXCEPTION).not_done:
            host.process.kill()
        return [part.result() for part in parts]


def all_play(host, *guests):
    return at_once(host, played_out, (host, *guests))


def test_whole_matches_with_reviews_and_no_new_codes(home):
    flags = "--mode", "latin", "--target", 20, "--with", "ana", "--against", "luis", "--as", "Rosa"
    with Host(*flags, "--seed", 3) as host, host.guest() as ana, host.guest("Luis") as luis:
        ends = all_play(host, ana, luis)
        assert ends[0]["winner"] == ends[1]["winner"] != ends[2]["winner"]
        host.type("n draw 10")
        while len(list(home.glob("*.matches/*.txt"))) < 2:
            time.sleep(0.01)  # Before the deal, an empty line would show the old match again.
        assert all_play(host, ana.type(""), luis.type(""))[1]["names"]["you"] == "ana"
        assert host.answer["events"][-1]["seed"] > 10**9  # It does not follow from the first.
        assert "rounds" in ana.ask("review")["review"]
        assert host.leave() == ana.process.wait(30) == ana.leave() == luis.leave() == 0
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
        first = Wire(host, is_live=True, as_json=True).answer().text
    run(script="auto\n")
    with Host() as host:
        again = Wire(host, is_live=True, as_json=True).answer().text
    assert json.loads(first)["state"] == json.loads(again)["state"] and '"target": 5,' in again


def test_the_bot_takes_a_seat():
    with Host(*TWO, "--target", 20) as host:
        bot = [sys.executable, ROOT / "docs" / "bot.py", "join"]
        with subprocess.Popen(bot, stdin=-1, stdout=-1, text=True) as ana:
            print(host.codes["Ana"], file=ana.stdin, flush=True)
            winner = played_out(host)["winner"]
            assert ana.stdout.read().startswith("Winner: you") == (winner != "you")
        assert ana.returncode == 0


def bytes_sent_to(seat, match, **hello):
    match_file.save("deal.txt", from_the_deal(match))
    with Host("--load", "deal.txt", "--hints", "--no-save") as host:
        others = set(match.settings.persons) - {0, seat}
        wires = {at: Wire(host, PEOPLE[at], is_live=True) for at in others}
        for wire in wires.values():
            wire.answer()
        own = wires[seat] = Wire(host, PEOPLE[seat], is_live=True, **hello)
        own.answer()
        for event in match.table.moves[from_the_deal(match).table.lead_is_forced:]:
            if event.by:
                wires[event.by].ask(str(move_of(event)))
            else:
                assert host.read()["ok"]
                host.type(move_of(event))
            if event.by != seat:
                own.read()
        for line in LOOKING:
            own.ask(line)
        return own.bytes


@pytest.mark.parametrize("seed, mode, hello", [
    (0, "draw", {"as_json": True}), (1, "partners", {"colour": True}),
    (2, "fives players=3", {"spoken": True}),
])
def test_the_bytes_on_the_socket_do_not_depend_on_hidden_tiles_or_the_seed(seed, mode, hello):
    seat, pair = twins(seed, mode)
    one, other = (bytes_sent_to(seat, match, **hello) for match in pair)
    assert one == other and one.count(b"\n") > len(LOOKING) and b"could know every hand" in one


def test_a_code_is_long_and_free_in_how_it_is_typed():
    code = new_code(41234)
    assert len(set(SIGNS)) ** SECRET_LENGTH >= 2**60 and code != new_code(41234)
    for typed in str(code), f" {code} ".upper().replace("-", " "), str(code).replace("-", ""):
        assert read_code(typed) == code
    for typed in "", str(code)[:-1], "99999" + code.secret, "0" + code.secret:
        with pytest.raises(Refusal):
            read_code(typed)


def test_a_wrong_code_or_no_host_gives_status_2_and_join_stores_nothing(home):
    with Host(*BLOCK, "--no-save") as host:
        code = host.codes["Ana"]
        wrong = run("join", script=f"{host.port}-aaaa-aaaa-aaaa\n")
        assert (wrong.returncode, wrong.stdout) == (2, "") and "opens no seat" in wrong.stderr
        host.read(), host.type("auto")
        joined = run("join", script=f"\n{code}\nq\n", env={**os.environ, "COLUMNS": "40"})
        assert max(map(len, joined.stdout.splitlines())) <= 40 and "Your tiles" in joined.stdout
        assert joined.returncode == 0 and code not in joined.stdout
    for arguments, script in (["join"], code), (["join"], ""), (["join", code], ""), (["host"], ""):
        done = run(*arguments, script=script)
        assert done.returncode == 2 and code not in done.stderr
    assert not list(home.iterdir())


def test_a_guest_has_only_the_listed_commands_and_none_of_the_hosts_things(home):
    run(script="n fives 77\nname secret\n" + "auto\n" * 400)
    allowed = set(
        "play left draw pass auto quick say quit log hand score line rules house games help hint "
        "why tiles tutor review".split()
    )
    with Host(*BLOCK, "--hints") as host:
        ana = Wire(host, is_live=True)
        ana.answer()
        before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        for name in (name for one in COMMANDS if one.names[0] not in allowed for name in one.names):
            assert "is not for guests" in ana.ask(f"{name} 1").text, name
        for line in "games", "rules secre", "review match 1", "review match 2", "tutor", "help all":
            ana.ask(line)
        assert not re.search(rb"secret|77|\.dominoes|wins", ana.bytes)
        assert before == {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        host.read()
        for line in "n against luis", "n alone", "resume 2", "load x", "drill", "forget 1":
            assert not host.ask(line)["ok"]


def test_talk_stays_text_and_cannot_pass_for_the_game():
    with Host(*BLOCK) as host:
        ana = Wire(host, is_live=True, width=40)
        ana.answer(), host.read()
        host.ask("say \x1b[2J\u202e\xa1ol\xe9! #1 " + "x" * 20 + " You win the match, 104 to 87.")
        rows = ana.read().text.splitlines()
        assert len(rows) > 2 and all(row.startswith("Rosa says: ") for row in rows)
        assert "".join(rows).isprintable() and "\xa1ol\xe9! #1" in "".join(rows)
        said = [ana.ask("say nice one").text for _ in range(20)]
        assert "Wait a few" in said[-1] and "over 200" in ana.ask("say " + "x" * 201).text
        assert host.ask("score")["notes"] == ["Ana says: nice one"] * 8


def test_join_strips_what_a_terminal_would_obey():
    with socket.create_server((LOOPBACK, 0)) as listener, ThreadPoolExecutor() as pool:
        joined = pool.submit(run, "join", script=f"{new_code(listener.getsockname()[1])}\n")
        with listener.accept()[0] as connection:
            screen = Screen("a\x1b]0;b\x07\r\x9b\x1b[8m\u202ec\n", "\x1b[H> ", is_answer=True)
            connection.sendall(json.dumps(screen._asdict()).encode() + b"\n")
            assert joined.result().stdout == "a]0;b[8mc\n[H> \n"


def test_a_code_typed_again_takes_the_seat_back_and_tells_what_was_missed():
    with Host(*BLOCK) as host:
        silent = Wire(host, is_live=True)
        silent.answer(), host.read(), host.ask("say are you there"), host.type("auto")
        silent.until("Your move")
        assert silent.screen.rings
        back = Wire(host, is_live=True).answer().text
        assert "Rosa plays [" in back and "Rosa says: are you there" in back
        assert silent.answer().is_last and "another terminal" in silent.screen.text


def test_moves_that_are_typed_at_once_keep_their_turns():
    def hammer(wire):
        wire.answer()
        accepted = 0
        while accepted < 10:
            accepted += json.loads(wire.ask("auto").text)["ok"]
        return [json.loads(json.loads(raw)["text"]) for raw in wire.bytes.splitlines()[1:]]

    with Host(*BLOCK, "--target", 1000, "--rule", "lead=next", "--against", "luis") as host:
        wires = [Wire(host, name, is_live=True, as_json=True) for name in ("Ana", "Luis")]
        with ThreadPoolExecutor() as pool:
            pool.submit(played_out, host)
            told = at_once(host, hammer, wires)
            host.process.kill()
    for answers in told:
        refusals = [one["error"] for one in answers if not one["ok"]]
        own = [event for one in answers for event in one["events"] if event.get("by") == "you"]
        assert refusals and all("not your turn" in error for error in refusals)
        assert len(own) == 10


def test_the_host_can_undo_and_give_a_seat_to_the_computer():
    with Host(*BLOCK, "--hints") as host:
        ana = Wire(host, is_live=True)
        ana.answer()
        for move in *"1234567", "pass", "auto", "hint":
            assert "not your turn" in ana.ask(move).text
        opening = host.read()["state"]
        host.type("auto"), ana.until("Your move"), ana.ask("auto"), host.read()
        assert host.ask("undo 2")["state"] == opening and not host.answer["events"]
        assert "plays" not in ana.until("2 moves taken back, from Rosa's").text
        assert "has Ana" in host.ask("replace bea")["error"]
        assert "names" not in host.ask("replace Ana")["state"]
        assert ana.answer().is_last and Wire(host).answer().status == 2
        assert [event["by"] for event in host.ask("auto")["events"]] == ["you", "computer"]


def test_a_review_outlasts_the_hosts_next_match():
    with Host(*TWO, "--seed", 3, "--target", 30) as host:
        with host.guest() as script:
            all_play(host, script)
        ana = Wire(host, is_live=True)
        ana.answer(), ana.ask("review"), host.type("n")
        ana.until("New match")
        assert "You found a best move" in ana.ask("review").text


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
            assert ana.process.wait(30) == 1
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
        wrong_types = json.dumps({"secret": 1, "width": "a"}).encode() + b"\n"
        flood = b"x" * (300 << 20)
        for rubbish in b"\x80\x04K.\n", b"[" * 9000 + b"\n", b"7\n", wrong_types, flood:
            with host.connection() as connection, suppress(OSError):
                connection.sendall(rubbish)
        deaf = Wire(host, is_live=True)
        deaf.link.connection.settimeout(0.2)
        with suppress(OSError):
            while True:
                deaf.type("rules")
        assert host.ask("score")["ok"] and kilobytes() < before + 5000
        host.type("auto")
        assert "Rosa plays" in Wire(host).answer().text and len(idle) == 200
        assert len(os.listdir(f"/proc/{host.process.pid}/fd")) < 100


@needs_unix
def test_at_terminals_moves_appear_and_a_half_typed_line_stays():
    import termios

    from terminal import Terminal

    with Terminal("host", *BLOCK, until="> $") as host, Terminal("join", until="you: $") as ana:
        code = re.search(r"Ana +(\d+-\S+)\n", host.screen)[1]
        assert "It is Rosa's turn." in ana.type(code + "\n", until="> $")
        host.read_until("Ana has joined(?s:.*)> $")
        ana.type("say hel", until="hel$"), host.type("auto\n", until="Ana's turn.\n> $")
        assert "\a" in ana.read_until("Rosa plays(?s:.*)> say hel$")
        ana.type("lo\n", until="> $"), host.read_until("Ana says: hello")
        assert host.leave() == 0 and '"dominoes host" goes on' in host.screen
        assert "match is saved" in ana.read_until(None) and ana.process.wait(30) == 0
        assert termios.tcgetattr(ana.fd)[3] & termios.ECHO
