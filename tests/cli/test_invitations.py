"""Codes and ports: what opens a place at a table, and how long that lasts."""

import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from dominoes_cli import __version__
from dominoes_cli.cli.hosting.codes import SECRET_LENGTH, SIGNS, Code, new_secret, proof, read_code
from dominoes_cli.cli.hosting.link import Link
from dominoes_cli.cli.hosting.wire import LOOPBACK, Greeting, Hello, Screen, Welcome
from dominoes_cli.game.errors import Malformed, Refusal
from friends import DEADLINE, Host, wire_to
from support import Session, answers, run

BLOCK = "--against", "ana", "--as", "Rosa", "--mode", "block", "--seed", 2  # Rosa moves first.


def joined_to(impostor, *flags):
    """What `join` does when this function answers at the code's port."""
    with socket.create_server((LOOPBACK, 0)) as listener, ThreadPoolExecutor() as pool:
        code = Code(listener.getsockname()[1], new_secret())
        joined = pool.submit(run, "join", *flags, script=f"{code}\n")
        listener.settimeout(DEADLINE)
        link = Link(listener.accept()[0])
        impostor(link, code.secret)
        done = joined.result()
        link.close()
        return done


def greeted(link):
    nonces = link.read(Greeting).nonce, "n"
    link.send(Greeting(__version__, "n"))
    return nonces, link.line()


def test_a_code_is_long_and_free_in_how_it_is_typed():
    code = Code(21234, new_secret())
    assert len(set(SIGNS)) ** SECRET_LENGTH >= 2**60 and code.secret != new_secret()
    for typed in (
        str(code), f" {code} ".upper().replace("-", " "), str(code).replace("-", ""),
        f"  Ana María  {code}", f'Oli: "{code}".',
    ):
        assert read_code(typed) == code
    for typed in "", str(code)[:-1], "99999" + code.secret, "0" + code.secret:
        with pytest.raises(Refusal):
            read_code(typed)


def test_a_wrong_code_or_no_host_gives_status_2_and_join_stores_nothing(home):
    with Host(*BLOCK, "--no-save") as host:
        code = host.codes["Ana"]
        wrong = run("join", script=f"{host.port}-aaaa-aaaa-aaaa\n{code}\n")
        assert wrong.returncode == 2 and "opens nothing" in wrong.stderr
        assert wrong.stdout == "Type the code that your host gave you: \n"
        host.read(), host.type("auto")
        joined = run("join", script=f"\n{code}\nq\n", env={**os.environ, "COLUMNS": "40"})
        assert max(map(len, joined.stdout.splitlines())) <= 40 and "Your tiles" in joined.stdout
        assert joined.returncode == 0 and code not in joined.stdout
    for arguments, script in (["join"], code), (["join"], ""), (["join", code], ""), (["host"], ""):
        done = run(*arguments, script=script)
        assert done.returncode == 2 and code not in done.stderr
    assert not list(home.iterdir())


def test_whoever_else_listens_on_the_port_learns_no_secret_and_is_not_shown():
    def impostor(link, secret):
        _, hello = greeted(link)
        assert secret.encode() not in hello.replace(b"-", b"")
        link.send(Welcome(json.loads(hello)["proof"]))
        link.send(Screen("Type your password", is_answer=True))

    done = joined_to(impostor)
    assert done.returncode == 2 and "password" not in done.stdout


def test_a_proof_that_was_overheard_opens_nothing():
    def hello_with(given):
        link = Link(host.connection())
        link.send(Greeting(__version__, "n"))
        nonces = "n", link.read(Greeting).nonce
        given = given or proof(read_code(host.codes["Ana"]).secret, "guest", nonces)
        link.send(Hello(given))
        return given, link.read(Welcome).proof

    with Host(*BLOCK) as host:
        overheard, welcome = hello_with(None)
        assert welcome and not hello_with(overheard)[1] and not hello_with("\xe9\ud800")[1]


def test_join_strips_what_a_terminal_would_obey():
    def host(link, secret):
        link.send(Welcome(proof(secret, "host", greeted(link)[0])))
        link.send(Screen("a\x1b]0;b\x07\r\x9b\x1b[8m\u202ec\n", "\x1b[H> ", is_answer=True))

    assert joined_to(host).stdout.endswith("\na]0;b[8mc\n[H> \n")


def test_different_releases_are_told_so_whichever_is_the_host():
    later = joined_to(lambda link, _: link.send(Greeting("9.0.0\x1b[2J", "n")))
    assert later.returncode == 2 and "9.0.0" in later.stderr and "\x1b" not in later.stderr
    older = joined_to(lambda link, _: link.connection.sendall(b'{"text": "", "is_last": true}\n'))
    assert older.returncode == 2 and "upgrade" in older.stderr
    with Host(*BLOCK) as host, host.connection() as connection:
        connection.sendall(b'{"secret": "aaaaaaaaaaaa", "width": 80}\n')  # Release 1.4 starts so.
        told = json.loads(connection.makefile().readline())
        assert told["is_last"] and told["status"] == 2 and __version__ in told["text"]


def test_join_with_a_port_goes_there_whatever_the_code_says():
    with Host(*BLOCK) as host, socket.create_server((LOOPBACK, 0)) as other:
        other.setblocking(False)
        code = read_code(host.codes["Ana"])._replace(port=other.getsockname()[1])
        host.read(), host.type("auto")
        assert answers("join", "--port", host.port, script=f"{code}\n")[0]["state"]["legal"]
        with pytest.raises(BlockingIOError):
            other.accept()


def codes_of(*flags, lines=()):
    with Host(*flags) as host:
        host.read()
        for line in lines:
            assert host.ask(line)["ok"]
        assert host.leave() == 0
        return host.codes


def test_the_same_codes_work_next_week_for_those_who_are_invited(home):
    first = codes_of(*BLOCK, "--resume", lines=["invite luis, eva", "uninvite eva"])
    assert 20000 <= read_code(first["Ana"]).port < 32768
    [file] = home.glob("*.table")
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600
    kept = file.read_bytes()
    assert read_code(codes_of()["Ana"]).secret != read_code(first["Ana"]).secret
    assert file.read_bytes() == kept
    again = codes_of("--resume")
    assert list(again) == ["Ana", "Luis"] and again["Ana"] == first["Ana"]
    with Host(*BLOCK[2:], "--against", "luis", "--resume") as host:
        assert host.codes == {"Luis": again["Luis"]}
        with pytest.raises(Malformed):
            wire_to(first["Ana"])
        assert host.read() and host.ask("invite ana")["codes"]["Ana"] == first["Ana"]


def test_a_code_from_an_earlier_table_can_be_ended():
    first = codes_of(*BLOCK, "--resume")
    codes_of(*BLOCK[2:], "--against", "luis", "--resume", lines=["uninvite ana"])
    assert codes_of(*BLOCK, "--resume")["Ana"] != first["Ana"]


def test_a_damaged_file_of_codes_is_left_alone(dotfile):
    (file := dotfile.with_name(dotfile.name + ".table")).write_text("{")
    done = run("host", *BLOCK, "--resume")
    assert done.returncode == 0 and "is damaged" in done.stderr and file.read_text() == "{"


@pytest.mark.parametrize("first, second, why", [
    (["--resume"], ["--resume"], "may be open in another terminal"),
    (["--resume"], [], "being hosted in another terminal"),
    ([], ["--resume"], "being hosted in another terminal"),
])
def test_a_second_host_does_not_fork_the_match(first, second, why, home):
    with Host(*BLOCK, *first) as host:
        host.read()
        saved = list(home.glob("*.matches/*"))
        done = run("host", *second)
        assert done.returncode == 2 and why in done.stderr
        assert list(home.glob("*.matches/*")) == saved


def test_a_match_cannot_be_forgotten_while_it_is_hosted(dotfile):
    with Host(*BLOCK) as host:
        host.read()
        assert "being hosted" in Session(dotfile=dotfile).ask("forget 2")["error"]
    assert Session(dotfile=dotfile).ask("forget 2")["ok"]


def test_a_chosen_port_is_remembered():
    with Host(*BLOCK, "--resume") as host:
        port = host.port
    with Host("--port", port) as host:
        assert host.port == port


def test_playing_alone_neither_opens_a_hosted_match_nor_takes_it_from_its_host(dotfile):
    codes_of(*BLOCK)
    alone = Session(dotfile=dotfile)
    assert '"dominoes host"' in " ".join(alone.answer["notes"])
    assert [one["hosted"] for one in alone.ask("matches")["matches"]] == [False, True]
    assert "hosted" in alone.text("matches")
    for line in "resume 2", "resume":
        assert '"dominoes host"' in alone.ask(line)["error"]
    with Host() as host:
        assert host.read()["state"]["mode"] == "block"
