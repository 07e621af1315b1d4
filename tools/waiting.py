"""How long a player at a terminal waits for the coach, which thinks while the player does.

Every seat plays as `normal` does, so that any release comes to the same positions.
"""

import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import cache, partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

from dominoes_cli.coach.decisions import CLEAR_MISTAKE, judge
from dominoes_cli.game.settings import OWNER, Settings
from dominoes_cli.game.view import View
from dominoes_cli.notation.settings import read_mode
from dominoes_cli.players.levels import choose
from matches import PLAYERS, stages
from timing import ROOT, Terminal, compare, emptied, game_in, launch, terminal

# These are in seconds.
THOUGHT = 1.0
HASTE = 0.06  # By then the analysis has begun, and is not finished.
QUIET = 0.08  # A program that uses no processor for so long has finished its analysis.
IDLE = 2.0

SEED = 1
MODES = "draw", "fives", "partners"
ASKED = 4  # So many hints are timed in each mode, and so many verdicts.
MOVES = 20
LAUNCHES = 40
RUNS = 5
LARGE_ENDING = ROOT / "tests/coach_positions/large-ending.txt"


class Program(NamedTuple):
    command: list[str]
    home: Path

    def opened(self, *flags: str) -> AbstractContextManager[Terminal]:
        return terminal([*self.command, *flags], emptied(self.home))

    def playing(self, mode: str) -> AbstractContextManager[Terminal]:
        return self.opened("--mode", mode, "--seed", str(SEED), "--partner", "normal")


@cache
def turns(mode: str) -> list[tuple[View, str]]:
    """The person's turns in a match, each with the move to type."""
    rules = read_mode(mode)
    played = stages(Settings(rules, target=rules.target, seed=SEED), [PLAYERS["normal"]] * 2)
    views = [match.state.view() for match in played if not match.over]
    return [
        (view, str(choose("normal", view))) for view in views
        if view.seat == OWNER and not view.table.lead_is_forced
    ]


def blunder(view: View, move: str) -> str | None:
    """Another move that the tutor of any release would hold back."""
    others = [play for play in view.choices() if str(play) != move]
    return next((str(one) for one in others if judge(view, one).size > 2 * CLEAR_MISTAKE), None)


def processor_time(game: Terminal) -> float:
    fields = Path(f"/proc/{game.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _think(game: Terminal) -> None:
    """A whole match would take minutes, so a thought is cut short once the program is idle."""
    end, used = time.perf_counter() + THOUGHT, -1.0
    while used < (used := processor_time(game)) and (left := end - time.perf_counter()) > 0:
        time.sleep(min(QUIET, left))


def _answers(
    program: Program, mode: str, question: Callable[[View, str], str | None], tutor: str, sign: str
) -> Iterator[float]:
    """Each answer must have the `sign` in it, or something else was timed."""
    asked = count(1)
    with program.playing(mode) as game:
        game.answer(f"tutor {tutor}")
        for view, move in turns(mode):
            if len(view.choices()) > 1 and (line := question(view, move)):
                time.sleep(THOUGHT)
                seconds, shown = game.answer(line)
                assert sign in shown, shown
                yield seconds
                if next(asked) == ASKED:
                    return
            if "gives away" in game.answer(move)[1]:
                game.answer(move)


def hint(program: Program) -> float:
    return median(
        one for mode in MODES for one in _answers(program, mode, lambda *_: "hint", "off", "%")
    )


def verdict(program: Program) -> float:
    return median(
        one for mode in MODES for one in _answers(program, mode, blunder, "on", "gives away")
    )


def review(mode: str, program: Program) -> float:
    with program.playing(mode) as game:
        for view, move in turns(mode):
            if len(view.choices()) > 1:
                _think(game)
            game.answer(move)
        time.sleep(THOUGHT)
        seconds, shown = game.answer("review")
        assert "you won" in shown.lower() or "you lost" in shown.lower(), shown
        return seconds


def moves(pause: float, program: Program) -> float:
    seconds = []
    with program.playing("draw") as game:
        for _, move in turns("draw")[:MOVES]:
            time.sleep(pause)
            seconds.append(game.answer(move)[0])
    return median(seconds)


def last_move(program: Program) -> float:
    with program.playing("draw") as game:
        return [game.answer(move)[0] for _, move in turns("draw")][-1]


def leaving(how: Callable[[Terminal], object], program: Program) -> float:
    with program.opened("--load", str(LARGE_ENDING)) as game:
        time.sleep(THOUGHT / 2)
        started = time.perf_counter()
        how(game)
        game.to_exit()
        return time.perf_counter() - started


def idle_use(program: Program) -> float:
    with program.playing("draw") as game:
        time.sleep(THOUGHT)
        before = processor_time(game)
        time.sleep(IDLE)
        return processor_time(game) - before


def waiting(folder: Path, other: Path | None) -> None:
    checkouts = {**({"the other checkout": other} if other else {}), "this one": ROOT}
    programs = {name: Program(game_in(path), folder / "home") for name, path in checkouts.items()}
    cases: list[tuple[str, Callable[[Program], float], int]] = [
        ("Launch to prompt", lambda one: launch(*one, is_emptied=True), LAUNCHES),
        ("A hint after a second's thought", hint, 1),
        ("The tutor's verdict after a second's thought", verdict, 1),
        *[
            (f"The review of a {mode} match just played, of {len(turns(mode))} turns",
             partial(review, mode), 1)
            for mode in ("draw", "six-love")
        ],
        ("A move typed at once", partial(moves, 0), RUNS),
        ("A move typed during the analysis", partial(moves, HASTE), RUNS),
        ("The last move, when all were typed at once", last_move, 1),
        ("q during a long analysis", partial(leaving, lambda one: os.write(one.fd, b"q\n")), RUNS),
        ("Ctrl-C during it", partial(leaving, lambda one: one.process.send_signal(signal.SIGINT)),
         RUNS),
    ]
    for title, case, runs in cases:
        compare(title, {name: partial(case, one) for name, one in programs.items()}, runs)
    used = idle_use(programs["this one"])
    print(f"A waiting prompt used {1000 * used:.0f} ms of processor in {IDLE:.0f} s")
