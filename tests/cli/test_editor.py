"""The prompt that has no readline."""

import sys

import pytest

pytest.importorskip("termios")
from terminal import Terminal  # noqa: E402

ECHO = [sys.executable, "-c", """
from dominoes_cli.cli.terminal.editor import read_line
while (line := read_line("ask> ")) is not None:
    print(ascii(line))
"""]


def typing(keys):
    return keys.encode().decode("latin-1")


@pytest.mark.parametrize("keys, line", [
    ("abd\x7fc", "abc"), ("\x7f\b\x15a", "a"), ("wrong\x15right", "right"), ("a\tb", "a b"),
    ("a\x1b[A\x1b[1;5C\x1bOHb", "ab"), ("a\x1bb\x04\x19\x00", "ab"),
    ("Jos\xe9e\x7f", "Jos\xe9"), ("\u5065\u5065\x7f", "\u5065"), ("e\u0301\x7f", "e"),
    ("x" * 40 + "\x7f" * 30, "x" * 10), ("x" * 16 + "\x7f\x7fy", "x" * 14 + "y"),
    ("x" * 14 + "\u5065\x7fy", "x" * 14 + "y"), ("x" * 50 + "\x15y", "y"),
], ids=ascii)
def test_the_line_is_what_the_screen_shows(keys, line):
    with Terminal(program=ECHO, columns=20, until="> $") as terminal:
        terminal.type(typing(keys + "\r"), until="'\nask> $")
        assert terminal.seen.screen.replace("\n", "") == f"ask> {line}{ascii(line)}ask>"
        assert terminal.leave("\x04") == 0


def test_lines_that_are_typed_ahead_are_all_read():
    with Terminal(program=ECHO, until="> $") as terminal:
        terminal.type("one\ntwo\n\xff\n", until="fffd'\nask> $")
        assert "'one'" in terminal.screen and "'two'" in terminal.screen
