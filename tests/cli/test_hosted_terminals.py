"""`host` and `join` on pseudo-terminals."""

import re
import signal

import pytest

from friends import Host
from support import ROOT, needs_unix

pytestmark = needs_unix
termios = pytest.importorskip("termios")
from terminal import Terminal, patched  # noqa: E402

STALE_MOVE = "--load", ROOT / "tests/hosted_positions/stale-move.txt", "--hints"
PEOPLE = "--against", "ana", "--as", "Rosa"
BLOCK = *PEOPLE, "--mode", "block", "--seed", 2  # Rosa has the first move of her own.
LIVE = "\n> $"
CODE = "(you: |\n> )$"


def guest_of(host, **options):
    code = re.search(r"Ana +(\d+-\S+)\n", host.screen)[1]
    ana = Terminal("join", until=CODE, **options)
    ana.type(code + "\n", until="turn.\n> $")
    host.read_until("Ana has joined(?s:.*)> $")
    return ana


def shown(terminal):
    return terminal.seen.scrollback + "\n" + terminal.seen.screen


def test_moves_appear_and_a_half_typed_line_stays_also_when_it_wraps():
    talk = "say " + "hello " * 9 + "x"
    with Terminal("host", *BLOCK, until=LIVE) as host, guest_of(host, columns=40) as ana:
        ana.type(talk + "y\x7f", until="(?s)xy.*x$"), host.type("auto\n", until="Ana's turn.\n> $")
        assert "\a" in ana.read_until("Rosa plays(?s:.*)hello x$")
        assert shown(ana).replace("\n", "").replace(" ", "").count("hello") == 9
        ana.type("\n", until=LIVE), host.read_until("hello x")
        assert host.leave() == 0 and '"dominoes host" goes on' in host.screen
        assert "host has left" in ana.read_until(None) and ana.process.wait(30) == 0
        assert termios.tcgetattr(ana.fd)[3] & termios.ECHO


def test_undo_drops_a_half_typed_move_and_the_enter_for_it_but_not_talk():
    with Terminal("host", *PEOPLE, *STALE_MOVE, until=LIVE) as host, guest_of(host) as ana:
        host.type("6-6\n", until=LIVE), ana.read_until("Your move.*" + LIVE)
        ana.type("3", until="3$")
        host.type("undo\n", until=LIVE), host.type("0-0\n", until=LIVE)
        assert "dropped" in ana.read_until("Enter plays.*" + LIVE)
        assert "nothing was done" in ana.type("\n", until="Rosa holds(?s:.*)" + LIVE)
        ana.type("say oo", until="oo$"), host.type("undo\n", until=LIVE)
        assert "dropped" not in ana.read_until("used undo(?s:.*)> say oo$")
        assert "Ana plays" not in shown(host)


@pytest.mark.parametrize("who", ["host", "guest"])
def test_ctrl_c_stops_the_coach_and_not_the_table(who):
    program = patched("""
        from dominoes_cli.coach import hints
        hints.analyse = lambda view, heed: any(heed() or time.sleep(0.01) for _ in iter(int, 1))
    """)
    with (
        Terminal("host", *BLOCK, "--hints", program=program, until=LIVE) as host,
        guest_of(host) as ana,
    ):
        asker = host if who == "host" else ana
        if asker is ana:
            host.type("auto\n", until=LIVE), ana.read_until("Rosa plays(?s:.*)" + LIVE)
        asker.type("hint\n", until="Ctrl-C stops")
        assert "has stopped" in asker.type("\x03", until=LIVE)
        ana.type("say still here\n", until=LIVE), host.read_until("still here")


def test_a_ctrl_c_that_comes_just_after_the_coach_has_answered_closes_nothing():
    program = patched("""
        from dominoes_cli.cli.hosting import console, link
        def send(self, packet, real=link.Link.send):
            real(self, packet)
            print("stop sent\\n" * isinstance(packet, console.Stop), end="", flush=True)
        console.GRACE, link.Link.send = 10**6, send
    """)
    with Terminal("host", *BLOCK, "--hints", program=program, until=LIVE) as host:
        host.type("hint\n", until="to win(?s:.*)" + LIVE)
        host.type("\x03", until="stop sent")
        assert host.leave("\x03") == 130


def test_a_guest_is_told_while_the_host_is_suspended():
    program = patched("from dominoes_cli.cli.hosting import console; console.QUIET = 0.05")
    with Host(*BLOCK) as host, Terminal("join", program=program, until=CODE) as ana:
        ana.type(host.codes["Ana"] + "\n", until="turn.\n> ")
        host.process.send_signal(signal.SIGSTOP)
        while shown(ana).rfind("does not answer") <= shown(ana).rfind("is back"):
            ana.read_until("(?s).")
        host.process.send_signal(signal.SIGCONT)
        while "is back" not in shown(ana).rpartition("does not answer")[2]:
            ana.read_until("(?s).")


def test_the_prompt_for_the_code_asks_five_times_and_shows_nothing_of_the_table():
    with Host(*BLOCK) as host, Terminal("join", "--port", host.port, until=CODE) as stranger:
        for typed in "hello", "\x1bxbind -v\x1bv", f"{host.port}-aaaa-aaaa-aaaa", "load x.txt":
            stranger.type(typed + "\n", until="\n.*\n.*you: $")
        assert stranger.leave("1-aaaa-aaaa-aaaa\n") == 2
        assert not re.search("Rosa|Ana|Block", shown(stranger))


def test_the_prompt_for_the_code_gives_up_on_silence():
    program = patched("from dominoes_cli.cli.hosting import join; join.LONGEST_SILENCE = 0.05")
    with Terminal("join", program=program, until=None) as stranger:
        assert stranger.process.wait(30) == 2 and "No code" in stranger.screen


def test_ctrl_backslash_at_join_leaves_no_core():
    with Terminal("join", until=CODE) as stranger:
        assert stranger.leave("\x1c") == 128 + signal.SIGQUIT


def test_neither_side_loads_readline_and_a_guest_no_more_than_it_needs():
    def refusing(*modules):
        return patched(f"""
            import os, sys
            def audit(event, details):
                if event == "import" and details[0] in {modules}:
                    os._exit(9)
            sys.addaudithook(audit)
        """)

    with (
        Terminal("host", *BLOCK, program=refusing("readline"), until=LIVE) as host,
        guest_of(host, program=refusing("readline", "asyncio")) as ana,
    ):
        host.type("auto\n", until=LIVE)
        assert ana.leave() == host.leave() == 0
