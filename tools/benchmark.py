"""Start-up, and how time and memory grow, as ratios from one run of the real program."""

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
from dominoes_cli.keeping.contents import MOST_COUNTED, MOST_MATCHES
from dominoes_cli.keeping.entries import Game, new_id
from dominoes_cli.keeping.keeper import Keeper
from matches import PLAYERS, moves_of_match, play_match

GAME = [sys.executable, str(Path(__file__).parent.parent / "dominoes.py")]
ONE_LINER = [sys.executable, "-c", "import typer; typer.run(lambda: print('> '))"]
LAUNCHES = 40
PLAIN = [PLAYERS["normal"]] * 2


def to_prompt(command: list[str], dotfile: bytes | None = None) -> float:
    """Seconds from launch to the first prompt, at a terminal."""
    path = Path(os.environ["DOMINOES_FILE"])
    path.unlink(missing_ok=True)
    if dotfile:
        path.write_bytes(dotfile)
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


def full_dotfile(path: Path) -> bytes:
    """As many matches and results as are kept, each a Draw match one move from its end."""
    keeper = Keeper(str(path), print)
    finished = play_match(Settings(), PLAIN)
    for _ in range(MOST_COUNTED):
        keeper.note_result(Game(new_id(), finished, False))
    keeper.flush()
    for seed in range(MOST_MATCHES):
        yours = [m for m in moves_of_match(Settings(seed=seed), PLAIN) if m.state.turn == 0]
        keeper.note_match(Game(new_id(), [m for m in yours if not m.over][-1], False))
    keeper.flush()
    return path.read_bytes()


def start_up(folder: Path) -> None:
    full = full_dotfile(folder / "full")
    launches: dict[str, Callable[[], float]] = {
        "one-line typer program": partial(to_prompt, ONE_LINER),
        "dominoes": partial(to_prompt, GAME),
        "dominoes, full dotfile": partial(to_prompt, [*GAME, "--mode=fives"], full),
        "and resuming a long match": partial(to_prompt, GAME, full),
    }
    turns = [[launch() for launch in launches.values()] for _ in range(LAUNCHES)]
    medians = [median(seconds) for seconds in zip(*turns)]
    for name, seconds in zip(launches, medians):
        print(f"{name:30}{1000 * seconds:7.1f} ms   {seconds / medians[0]:.2f} times the first")


def script_cost(flags: list[str], commands: int) -> tuple[float, float]:
    """Seconds a command and peak megabytes, playing one match after another."""
    Path(os.environ["DOMINOES_FILE"]).unlink(missing_ok=True)
    pipe = subprocess.PIPE
    with subprocess.Popen([*GAME, "--json", "--seed=1", *flags], stdin=pipe, stdout=pipe) as game:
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


def compare(title: str, small: tuple[list[str], int], large: tuple[list[str], int]) -> None:
    runs = [(*script_cost(*small), *script_cost(*large)) for _ in range(3)]
    seconds, memory, more_seconds, more_memory = map(median, zip(*runs))
    print(f"{title}: {1000 * seconds:.2f} to {1000 * more_seconds:.2f} ms a command "
          f"({more_seconds / seconds:.2f} times), {memory:.1f} to {more_memory:.1f} MB "
          f"({more_memory / memory:.2f} times)")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOMINOES_FILE"] = os.path.join(folder, "dotfile")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled
        start_up(Path(folder))
        for name, flags in ("piped", []), ("autosaved", ["--resume"]):
            for few, many in (1000, 10_000), (10_000, 30_000):
                compare(f"{few:,} to {many:,} commands, {name}", (flags, few), (flags, many))
            compare(f"target 100 to 1000, {name}", (flags, 1000), ([*flags, "--target=1000"], 1000))


if __name__ == "__main__":
    main()
