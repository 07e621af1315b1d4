"""What the sections of the benchmark share: the real program on a terminal, and taking turns."""

import os
import pty
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PROMPT = re.compile(rb"(^|\S)> \s*$")  # The arrows in a table have a space before them.


def game_in(checkout: Path) -> list[str]:
    return [sys.executable, str(checkout / "dominoes.py")]


def environment(home: Path) -> dict[str, str]:
    """An installed game is compiled, so bytecode may be written."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return {**kept, "DOMINOES_FILE": str(home / "dotfile")}


class Terminal(NamedTuple):
    fd: int
    process: subprocess.Popen[bytes]

    def to_prompt(self, prompt: re.Pattern[bytes] = PROMPT) -> str:
        seen = b""
        while not prompt.search(seen[-8:]):
            seen += os.read(self.fd, 1 << 16)
        return seen.decode()

    def answer(self, line: str) -> tuple[float, str]:
        """The seconds from a line to the next prompt, and what was shown."""
        started = time.perf_counter()
        os.write(self.fd, f"{line}\n".encode())
        shown = self.to_prompt()
        return time.perf_counter() - started, shown

    def to_exit(self) -> None:
        with suppress(OSError):
            while os.read(self.fd, 1 << 16):
                pass
        self.process.wait()


@contextmanager
def terminal(
    command: list[str], home: Path, prompt: re.Pattern[bytes] | None = PROMPT
) -> Iterator[Terminal]:
    """The program at its first prompt, or with None just launched."""
    near, far = pty.openpty()
    with subprocess.Popen(
        command, stdin=far, stdout=far, stderr=far, env=environment(home)
    ) as process:
        os.close(far)
        try:
            opened = Terminal(near, process)
            if prompt:
                opened.to_prompt(prompt)
            yield opened
        finally:
            process.kill()
            os.close(near)


def emptied(home: Path) -> Path:
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    return home


def launch(command: list[str], home: Path, *, is_emptied: bool = False) -> float:
    """The seconds from a launch at a terminal to the first prompt."""
    home = emptied(home) if is_emptied else home
    started = time.perf_counter()
    with terminal(command, home):
        return time.perf_counter() - started


def compare(title: str, cases: Mapping[str, Callable[[], float]], runs: int) -> None:
    """The cases take turns, and each ratio is within a turn, so a busy spell cancels out."""
    turns = [[case() for case in cases.values()] for _ in range(runs)]
    print(title)
    for at, name in enumerate(cases):
        seconds = median(times[at] for times in turns)
        ratio = median(times[at] / times[0] for times in turns)
        print(f"  {name:46}{1000 * seconds:8.2f} ms   {ratio:.3g} times the first")
