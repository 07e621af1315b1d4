"""Scripts written on any system, and bytes that are no script at all."""

import tracemalloc

import pytest

from dominoes_cli.talking.commands import MAX_LINE
from dominoes_cli.talking.reading import split_lines
from support import answers, run

SCRIPT = "auto # caf\xe9\n\nauto\nlog"
ENCODED = {
    "CRLF": SCRIPT.replace("\n", "\r\n").encode(),
    "CR": SCRIPT.replace("\n", "\r").encode(),
    **{name: SCRIPT.replace("\n", "\r\n").encode(name)
       for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")},
}
RUBBISH = [b"\0", "\u00b2".encode(), b"9" * 20, b"1\0", b"\x1b[A", b"\xff\xfe1", b"\x9b2J",
           b"save \x1b]0;title\x07", b"save \xff", b"n \x1b[2J", b"x" * 100_000]


@pytest.mark.parametrize("name", ENCODED)
def test_scripts_read_alike(name):
    clean = answers("--seed", 7, script=SCRIPT + "\n")
    assert len(clean) == 5 and answers("--seed", 7, script=ENCODED[name]) == clean


@pytest.mark.parametrize("name", ["CRLF", "CR", "utf-8-sig", "utf-16", "utf-32"])
def test_input_may_arrive_a_byte_at_a_time(name):
    assert list(split_lines(bytes([byte]) for byte in ENCODED[name])) == SCRIPT.split("\n")


@pytest.mark.parametrize("environment", [
    {}, {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    {"PYTHONIOENCODING": "ascii"},
], ids=["default", "C", "ascii"])
def test_rubbish_is_refused_and_never_echoed_raw(environment, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    script = b"\n".join(RUBBISH)
    first, *rest = answers("--seed", 7, script=script)
    assert len(rest) == len(RUBBISH)
    assert all(not answer["ok"] and answer["state"] == first["state"] for answer in rest)
    done = run("--seed", 7, script=script + "\nsave caf\xe9".encode())
    rows = done.stdout.split("\n")
    assert done.returncode == 0 and all(row.isprintable() and len(row) <= 80 for row in rows)


@pytest.mark.parametrize("line", RUBBISH[:7], ids=ascii)
def test_rubbish_on_the_first_line_is_not_taken_for_an_encoding(line):
    assert list(split_lines(iter([line + b"\nlog\n"])))[1:] == ["log"]


def test_a_100_mb_line_takes_little_memory():
    chunks = (b"x" * 100_000 if at < 1000 else b"\nq\n" for at in range(1001))
    tracemalloc.start()
    lines = list(split_lines(chunks))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == ["x" * (MAX_LINE + 1), "q"] and peak < 2_000_000
