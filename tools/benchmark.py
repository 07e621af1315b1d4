"""Start-up, autosave, and the waits for the coach, as ratios from one run of the real program."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from dominoes_cli.coach.hints import advise, forget_analyses
from dominoes_cli.coach.worth import facts_by_play
from dominoes_cli.follow.match import SeenMatch
from dominoes_cli.game.match import Match
from dominoes_cli.game.settings import Options, Settings
from dominoes_cli.game.view import View
from dominoes_cli.storage import match_file
from dominoes_cli.storage.contents import MOST_COUNTED, Contents, with_counted
from dominoes_cli.storage.dotfile import encode
from dominoes_cli.storage.record import Result
from dominoes_cli.storage.saved import Game, file_name, new_id, text_of
import hosted
from matches import PLAYERS, stages
from timing import ROOT, compare, emptied, environment, game_in, launch
from waiting import waiting

GAME = game_in(ROOT)
ONE_LINER = [sys.executable, "-c", "import typer; typer.run(lambda: print('> '))"]
LAUNCHES = 40
RUNS = 9
SLOW_RUNS = 3
COMMANDS = 200
HINTS = 15
FEW = 100
STORED = 10_000
PLAIN = [PLAYERS["normal"]] * 2
SLOW_POSITIONS = "slow-hint", "half-a-win"


def fill(home: Path, matches: int) -> bytes:
    """Store a full record and many Draw matches, each a move from its end. Returns one's file."""
    contents, folder = Contents(), home / "dotfile.matches"
    for _ in range(MOST_COUNTED):
        contents = with_counted(contents, Result(new_id(), "draw", "normal", (100, 50)))
    folder.mkdir(parents=True)
    (home / "dotfile").write_bytes(encode(contents))
    *_, last = (one for one in stages(Settings(), PLAIN) if one.table.turn == 0 and not one.over)
    first = Game(new_id(), last, moved=True)
    text = text_of(first)
    for order in range(matches):
        game = first._replace(id=new_id())
        (folder / file_name(order, game)).write_text(text.replace(first.id, game.id))
    return text.encode()


def command_cost(command: list[str], home: Path) -> float:
    """The seconds for each move, playing one match after another."""
    pipe, flags = subprocess.PIPE, ["--json", "--seed=-1"]
    with subprocess.Popen(
        [*command, *flags], stdin=pipe, stdout=pipe, env=environment(home)
    ) as game:
        assert game.stdin and game.stdout
        answer, started = game.stdout.readline(), time.perf_counter()
        for _ in range(COMMANDS):
            game.stdin.write(b"auto\n" if b'"winner": null, "rules' in answer else b"n\n")
            game.stdin.flush()
            answer = game.stdout.readline()
        return (time.perf_counter() - started) / COMMANDS


def scripted_hints(command: list[str], home: Path) -> float:
    """The seconds for a run of hints, in positions that `normal` reaches in any release."""
    script = b"hint\nauto\n" * HINTS
    started = time.perf_counter()
    for mode in "draw", "fives", "partners":
        flags = ["--mode", mode, "--seed", "1", "--partner", "normal", "--no-save"]
        subprocess.run(
            [*command, *flags], input=script, capture_output=True, env=environment(home)
        )
    return time.perf_counter() - started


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
        forget_analyses()
        facts_by_play.cache_clear()
        started = time.process_time()
        advise(view)
        seconds.append(time.process_time() - started)
    return median(seconds)


def _view(match: Match | SeenMatch) -> View:
    return match.state.view() if isinstance(match, Match) else match.view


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
        **{name: partial(hint_cost, [_view(match)]) for name, match in slow.items()},
    }, SLOW_RUNS)


def speed(folder: Path, other: Path | None) -> None:
    empty, few, full = (folder / name for name in ("empty", "few", "full"))
    fill(few, FEW)
    data = fill(full, STORED)
    compare("Launch to prompt", {
        "one-line typer program": partial(launch, ONE_LINER, empty, is_emptied=True),
        "nothing stored": partial(launch, GAME, empty, is_emptied=True),
        "the same in Spanish": partial(launch, [*GAME, "--lang", "es"], empty, is_emptied=True),
        f"{FEW} matches stored, resuming near the end": partial(launch, GAME, few),
        f"{STORED} stored, none of the mode asked for": partial(
            launch, [*GAME, "--mode", "fives"], full
        ),
        f"{STORED} matches stored, resuming near the end": partial(
            launch, [*GAME, "--mode", "draw"], full
        ),
    }, LAUNCHES)
    compare("A move", {
        "a bare write and sync of a match file": partial(bare_write, empty / "bare", data),
        f"autosaved among {STORED} matches": partial(command_cost, [*GAME, "--resume"], full),
        "piped, and not saved": partial(command_cost, [*GAME, "--no-save"], empty),
    }, RUNS)
    if other:
        games = {"the other checkout": game_in(other), "this one": GAME}
        cases: list[tuple[str, Callable[[list[str]], float], int]] = [
            ("Launch to prompt", lambda game: launch(game, empty, is_emptied=True), LAUNCHES),
            ("Launch of join", lambda game: hosted.join_launch(game, empty), LAUNCHES),
            ("A piped move", lambda game: command_cost([*game, "--no-save"], empty), 3 * RUNS),
            (f"A script of {HINTS} turns with a hint each, in three games",
             lambda game: scripted_hints(game, empty), RUNS),
        ]
        for title, case, runs in cases:
            compare(title, {name: partial(case, game) for name, game in games.items()}, runs)
    _compare_hints()


def hosting(folder: Path, other: Path | None) -> None:
    home = folder / "home"
    compare("A move", {
        "autosaved, against the computer": lambda: command_cost([*GAME, "--resume"], emptied(home)),
        "from one terminal to the other": partial(hosted.move_across, home),
    }, RUNS)
    compare("Launch to prompt", {
        "the game": partial(launch, GAME, home, is_emptied=True),
        "join": partial(hosted.join_launch, GAME, home),
    }, LAUNCHES)
    compare("The host's command", {
        "at a quiet table": partial(hosted.hosts_command, home, during_a_review=False),
        "during a guest's review": partial(hosted.hosts_command, home, during_a_review=True),
    }, 3)
    print(hosted.idle_use(home))


# Each gets an empty folder, and the checkout to time beside this one, if any.
SECTIONS = {"speed": speed, "waiting": waiting, "hosting": hosting}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("section", nargs="?", choices=SECTIONS, help="default: all of them")
    parser.add_argument("--beside", type=Path, help="another checkout, which is timed too")
    args = parser.parse_args()
    for name in [args.section] if args.section else SECTIONS:
        with tempfile.TemporaryDirectory() as folder:
            SECTIONS[name](Path(folder), args.beside)


if __name__ == "__main__":
    main()
