"""A hosted table on two terminals, for the benchmark."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from timing import ROOT, Terminal, emptied, game_in, terminal
from waiting import IDLE, THOUGHT, processor_time

GAME = game_in(ROOT)
MOVES = 60
COMMANDS = 20
PAUSE = 0.02  # This is in seconds. A person's commands never come closer together.
LIVE_PROMPT = re.compile(rb"\n> $")
CODE_PROMPT = re.compile(rb"you: $")
OWN_TURN = re.compile("Your move|No tile fits")


@contextmanager
def table(home: Path, *flags: str) -> Iterator[tuple[Terminal, Terminal, bool]]:
    """The host's terminal, the guest's, and whether the guest is to move."""
    command = [*GAME, "host", "--against", "ana", "--as", "rosa", "--seed", "1", *flags]
    with (
        terminal(command, emptied(home), prompt=None) as host,
        terminal([*GAME, "join"], home, prompt=CODE_PROMPT) as guest,
    ):
        code = re.findall(r"[0-9]+(?:-\w{4}){3}", host.to_prompt(LIVE_PROMPT))[0]
        os.write(guest.fd, f"{code}\n".encode())
        shown = guest.to_prompt(LIVE_PROMPT)
        host.to_prompt(LIVE_PROMPT)
        yield host, guest, bool(OWN_TURN.search(shown))


def _moves(host: Terminal, guest: Terminal, is_guests_turn: bool) -> Iterator[float]:
    """The seconds from each Enter until the other terminal shows the move."""
    shown = ""
    while "the match" not in shown:
        mover, other = (guest, host) if is_guests_turn else (host, guest)
        time.sleep(PAUSE)
        started = time.perf_counter()
        os.write(mover.fd, b"auto\n")
        shown = other.to_prompt(LIVE_PROMPT)
        yield time.perf_counter() - started
        mover.to_prompt(LIVE_PROMPT)
        is_guests_turn ^= bool(OWN_TURN.search(shown))


def move_across(home: Path) -> float:
    with table(home, "--target", "1000") as seats:
        return median([seconds for _, seconds in zip(range(MOVES), _moves(*seats))])


def join_launch(game: list[str], home: Path) -> float:
    started = time.perf_counter()
    with terminal([*game, "join"], home, prompt=CODE_PROMPT):
        return time.perf_counter() - started


def hosts_command(home: Path, *, during_a_review: bool) -> float:
    with table(home) as (host, guest, is_guests_turn):
        list(_moves(host, guest, is_guests_turn))
        if during_a_review:
            os.write(guest.fd, b"review\n")
            time.sleep(PAUSE)  # The moves came too fast for the coach to have thought ahead.
        seconds = []
        for _ in range(COMMANDS):
            time.sleep(PAUSE)
            started = time.perf_counter()
            os.write(host.fd, b"score\n")
            host.to_prompt(LIVE_PROMPT)
            seconds.append(time.perf_counter() - started)
        return median(seconds)


def idle_use(home: Path) -> str:
    with table(home) as (host, guest, _):
        time.sleep(THOUGHT)
        before = processor_time(host) + processor_time(guest)
        time.sleep(IDLE)
        used = processor_time(host) + processor_time(guest) - before
    return f"A waiting table used {1000 * used:.0f} ms of processor in {IDLE:.0f} s"
