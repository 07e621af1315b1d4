"""Start-up and the cost of a command, as ratios from one run of the real program."""

import argparse
import os
import pty
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from dominoes_cli.game.settings import Settings
from dominoes_cli.storage.contents import MOST_COUNTED, MOST_MATCHES
from dominoes_cli.storage.entries import Game, new_id
from dominoes_cli.storage.store import Store
from matches import PLAYERS, play_match, stages

GAME = [sys.executable, str(Path(__file__).parent.parent / "dominoes.py")]
ONE_LINER = [sys.executable, "-c", "import typer; typer.run(lambda: print('> '))"]
LAUNCHES, RUNS = 60, 7
PLAIN = [PLAYERS["normal"]] * 2


def _start_with(dotfile: bytes) -> None:
    path = Path(os.environ["DOMINOES_FILE"])
    for old in path.parent.glob(f"{path.name}*"):
        old.unlink()
    if dotfile:
        path.write_bytes(dotfile)


def to_prompt(command: list[str], dotfile: bytes = b"") -> float:
    """Seconds from launch to the first prompt, at a terminal."""
    _start_with(dotfile)
    near, far = pty.openpty()
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=far, stdout=far) as process:
        os.close(far)
        seen = b""
        while not seen.rstrip().endswith(b">"):
            seen += os.read(near, 1 << 16)
        seconds = time.perf_counter() - started
        process.kill()
    os.close(near)
    return seconds


def full_dotfile(path: Path, target: int) -> bytes:
    """As many matches and results as are kept, each a Draw match one move from its end."""
    store, finished = Store(str(path), print), play_match(Settings(), PLAIN)
    for _ in range(MOST_COUNTED):
        store.note_result(Game(new_id(), finished))
    store.flush()
    for seed in range(MOST_MATCHES):
        played = stages(Settings(target=target, seed=seed), PLAIN)
        *_, last = (match for match in played if match.table.turn == 0 and not match.over)
        store.note_match(Game(new_id(), last, moved=True))
    store.flush(closing=True)
    return path.read_bytes()


def script_cost(
    command: list[str], dotfile: bytes = b"", commands: int = 600
) -> tuple[float, float]:
    """Seconds a command and peak megabytes, playing one match after another."""
    _start_with(dotfile)
    pipe = subprocess.PIPE
    with subprocess.Popen([*command, "--json", "--seed=-1"], stdin=pipe, stdout=pipe) as game:
        assert game.stdin and game.stdout
        answer, started = game.stdout.readline(), time.perf_counter()
        for _ in range(commands):
            game.stdin.write(b"auto\n" if b'"winner": null}' in answer else b"n\n")
            game.stdin.flush()
            answer = game.stdout.readline()
        seconds = time.perf_counter() - started
        # Linux only: getrusage would count this process's memory from before the launch.
        status = Path(f"/proc/{game.pid}/status").read_text()
    return seconds / commands, int(status.partition("VmHWM:")[2].split()[0]) / 1000


def compare(title: str, cases: dict[str, Callable[[], float]], runs: int) -> None:
    """The cases take turns, so that a busy spell slows them all alike."""
    rounds = [[case() for case in cases.values()] for _ in range(runs)]
    medians = [median(times) for times in zip(*rounds)]
    print(title)
    for name, seconds in zip(cases, medians):
        print(f"  {name:42}{1000 * seconds:7.2f} ms   {seconds / medians[0]:.2f} times the first")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another checkout, to measure as well")
    other = parser.parse_args().beside
    others = {"the other checkout": [sys.executable, str(other / "dominoes.py")]} if other else {}

    def each(command: list[str], dotfile: bytes = b"") -> Callable[[], float]:
        return lambda: script_cost(command, dotfile)[0]

    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOMINOES_FILE"] = os.path.join(folder, "dotfile")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled
        usual, long = (full_dotfile(Path(folder, str(target)), target) for target in (100, 1000))
        compare("Launch to prompt", {
            "one-line typer program": partial(to_prompt, ONE_LINER),
            "no dotfile": partial(to_prompt, GAME),
            "full dotfile, new match": partial(to_prompt, [*GAME, "--mode=fives"], usual),
            "full dotfile, resuming near the end": partial(to_prompt, GAME, usual),
            **{name: partial(to_prompt, command) for name, command in others.items()},
        }, LAUNCHES)
        compare("A piped command", {
            name: each(command) for name, command in {"this checkout": GAME, **others}.items()
        }, RUNS)
        compare("An autosaved command", {
            "no matches stored": each([*GAME, "--resume"]),
            "20 matches to 1000 stored": each([*GAME, "--resume"], long),
            **{name: each([*command, "--resume"]) for name, command in others.items()},
        }, RUNS)
        short, longer = (script_cost([*GAME, "--resume"], usual, count) for count in (1000, 10_000))
        print("From 1,000 to 10,000 autosaved commands, time for each is "
              f"{longer[0] / short[0]:.2f} "
              f"times and memory {longer[1] / short[1]:.2f} times ({longer[1]:.0f} MB)")


if __name__ == "__main__":
    main()
