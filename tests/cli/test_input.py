"""Scripts written on any system, and bytes that are no script at all."""

import os
import subprocess
import tracemalloc

import pytest

from dominoes_cli.cli.terminal.reading import MAX_LINE
from dominoes_cli.cli.terminal.reading import plain_lines
from support import PROGRAM, answers, needs_unix, run
from processes import until_blocked

SCRIPT = "auto # caf\xe9\n\nauto\nlog"
ENCODED = {
    "CRLF": SCRIPT.replace("\n", "\r\n").encode(),
    "CR": SCRIPT.replace("\n", "\r").encode(),
    **{name: SCRIPT.replace("\n", "\r\n").encode(name)
       for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")},
}
RUBBISH = [b"\0", "\u00b2".encode(), b"9" * 20, b"1\0", b"\x1b[A", b"\xff\xfe1", b"\x9b2J",
           b"save \x1b]0;title\x07", b"save \xff", b"n \x1b[2J", b"x" * 100_000]


def test_scripts_read_alike():
    clean = answers("--seed", 7, script=SCRIPT + "\n")
    for name, script in ENCODED.items():
        assert len(clean) == 5 and answers("--seed", 7, script=script) == clean, name


@needs_unix
def test_a_pipe_that_does_not_block_is_waited_for():
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with subprocess.Popen([*PROGRAM, "--json"], stdin=reader, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        until_blocked(game)
        os.write(writer, b"log\n")
        os.close(writer)
        assert b'"log"' in game.stdout.readline()
    os.close(reader)


@pytest.mark.parametrize("environment", [
    {}, {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    {"PYTHONIOENCODING": "ascii"},
], ids=["default", "C", "ascii"])
def test_rubbish_is_refused_and_never_echoed_raw(environment, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    script = b"\n".join([b"rubbish", *RUBBISH])
    first, *rest = answers("--seed", 7, script=script)
    assert len(rest) == 1 + len(RUBBISH)
    assert all(not answer["ok"] and answer["state"] == first["state"] for answer in rest)
    done = run("--seed", 7, script=script + "\nsave caf\xe9".encode())
    rows = done.stdout.split("\n")
    assert done.returncode == 0 and all(row.isprintable() and len(row) <= 80 for row in rows)


def test_a_30_mb_line_takes_little_memory(tmp_path, monkeypatch):
    (tmp_path / "script").write_bytes(b"x" * 30_000_000 + b"\nq\n")
    monkeypatch.setattr("sys.stdin", open(tmp_path / "script"))
    tracemalloc.start()
    lines = list(plain_lines())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == ["x" * (MAX_LINE + 1), "q"] and peak < 2_000_000
