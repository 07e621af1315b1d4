"""Start-up, autosave and the slowest hints, as ratios from one run of the real program."""

import argparse
import os
import pty
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from statistics import median

from dominoes_cli.coach.hints import advise, analysis_of
from dominoes_cli.game.settings import Options, Settings
from dominoes_cli.game.view import View
from dominoes_cli.storage import match_file
from dominoes_cli.storage.contents import MOST_COUNTED, Contents, with_counted
from dominoes_cli.storage.dotfile import encode
from dominoes_cli.storage.record import Result
from dominoes_cli.storage.saved import Game, file_name, new_id, text_of
from matches import PLAYERS, stages

ROOT = Path(__file__).parent.parent
GAME = [sys.executable, str(ROOT / "dominoes.py")]
ONE_LINER = [sys.executable, "-c", "import typer; typer.run(lambda: print('> '))"]
LAUNCHES, RUNS, COMMANDS, STORED = 60, 9, 300, 1000
PLAIN = [PLAYERS["normal"]] * 2
SLOW_POSITIONS = "slow-hint", "half-a-win"


def _environment(home: Path) -> dict[str, str]:
    """An installed game is compiled, so bytecode may be written."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return {**kept, "DOMINOES_FILE": str(home / "dotfile")}


def to_prompt(command: list[str], home: Path, is_emptied: bool = False) -> float:
    """The seconds from a launch at a terminal to the first prompt."""
    if is_emptied:
        shutil.rmtree(home)
        home.mkdir()
    near, far = pty.openpty()
    started = time.perf_counter()
    with subprocess.Popen(
        command, stdin=far, stdout=far, stderr=far, env=_environment(home)
    ) as game:
        os.close(far)
        seen = b""
        while not seen.rstrip().endswith(b">"):
            seen += os.read(near, 1 << 16)
        seconds = time.perf_counter() - started
        game.kill()
    os.close(near)
    return seconds


def fill(home: Path) -> bytes:
    """Store a full record and many Draw matches, each a move from its end. Returns one's file."""
    contents, folder = Contents(), home / "dotfile.matches"
    for _ in range(MOST_COUNTED):
        contents = with_counted(contents, Result(new_id(), "draw", "normal", (100, 50)))
    folder.mkdir(parents=True)
    (home / "dotfile").write_bytes(encode(contents))
    *_, last = (one for one in stages(Settings(), PLAIN) if one.table.turn == 0 and not one.over)
    for order in range(STORED):
        game = Game(new_id(), last, moved=True)
        (folder / file_name(order, game)).write_text(text_of(game))
    return text_of(game).encode()


def command_cost(command: list[str], home: Path) -> float:
    """The seconds for each command, playing one match after another."""
    pipe, flags = subprocess.PIPE, ["--json", "--seed=-1"]
    with subprocess.Popen(
        [*command, *flags], stdin=pipe, stdout=pipe, env=_environment(home)
    ) as game:
        assert game.stdin and game.stdout
        answer, started = game.stdout.readline(), time.perf_counter()
        for _ in range(COMMANDS):
            game.stdin.write(b"auto\n" if b'"winner": null, "rules' in answer else b"n\n")
            game.stdin.flush()
            answer = game.stdout.readline()
        return (time.perf_counter() - started) / COMMANDS


def bare_write(path: Path, data: bytes) -> float:
    started = time.perf_counter()
    for _ in range(COMMANDS):
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    return (time.perf_counter() - started) / COMMANDS


def hint_cost(views: list[View]) -> float:
    seconds = []
    for view in views:
        analysis_of.cache_clear()
        started = time.process_time()
        advise(view)
        seconds.append(time.process_time() - started)
    return median(seconds)


def compare(title: str, cases: Mapping[str, Callable[[], float]], runs: int) -> None:
    """The cases take turns, so that a busy spell slows them all alike."""
    rounds = [[case() for case in cases.values()] for _ in range(runs)]
    medians = [median(times) for times in zip(*rounds)]
    print(title)
    for name, seconds in zip(cases, medians):
        print(f"  {name:46}{1000 * seconds:8.2f} ms   {seconds / medians[0]:.2f} times the first")


def _compare_hints() -> None:
    slow = {
        name: match_file.load_either(
            str(ROOT / f"tests/coach_positions/{name}.txt"), Options(), []
        )[0]
        for name in SLOW_POSITIONS
    }
    settings = slow[SLOW_POSITIONS[0]].settings
    views = [match.state.view() for match in stages(settings, PLAIN)]
    compare("A hint", {
        "the usual one": partial(hint_cost, [view for view in views if view.choices()[1:]][:15]),
        **{name: partial(hint_cost, [match.view]) for name, match in slow.items()},
    }, RUNS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another checkout, whose launch is timed too")
    other = parser.parse_args().beside
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        empty.mkdir()
        data = fill(full)
        launches = {
            "one-line typer program": partial(to_prompt, ONE_LINER, empty),
            "nothing stored": partial(to_prompt, GAME, empty, True),
            f"{STORED} matches stored, resuming near the end": partial(to_prompt, GAME, full),
        }
        if other:
            command = [sys.executable, str(other / "dominoes.py")]
            launches["the other checkout, nothing stored"] = partial(
                to_prompt, command, empty, True
            )
        compare("Launch to prompt", launches, LAUNCHES)
        compare("A move", {
            "a bare write and sync of a match file": partial(bare_write, empty / "bare", data),
            f"autosaved among {STORED} matches": partial(command_cost, [*GAME, "--resume"], full),
            "piped, and not saved": partial(command_cost, [*GAME, "--no-save"], empty),
        }, RUNS)
    _compare_hints()


if __name__ == "__main__":
    main()
