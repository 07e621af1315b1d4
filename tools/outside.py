"""Programs from outside the tree as players: through `--json`, or through `hint`."""

import json
import shlex
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dominoes_cli.game.ends import ENDS
from dominoes_cli.game.events import Drew, Moved, move_of
from dominoes_cli.game.layout import Move
from dominoes_cli.game.match import Match, round_events
from dominoes_cli.game.notation import read_moves
from dominoes_cli.game.seats import side_of
from dominoes_cli.storage.match_text import to_text


def _move(text: str) -> Move:
    return read_moves(text, ENDS)[0].move


@contextmanager
def _file_with(text: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.txt")
        path.write_text(text)
        yield str(path)


def seen_round(match: Match) -> str:
    """The round in play as the seat to move saw it, with that seat as `you`."""
    table, number = match.table, len(match.rounds)
    rules, seat = table.rules, table.turn
    scores = match.rounds[-2].table.scores if number > 1 else match.settings.score
    lines = [f"mode: {rules.mode}", f"target: {table.target}"]
    lines += ["score: {} {}".format(*scores[::-1 if side_of(seat) else 1]), "round: 1"]
    if not table.dealt.by_top_tile:
        lines.append(f"leader: {rules.seat_names[table.dealt.leader - seat]}")
    lines.append(f"you: {' '.join(map(str, match.deals[number - 1].hands[seat]))}")
    for event in round_events(match, number, [seat]):
        if isinstance(event, Moved):
            drawn = event.tiles or [event.number] if isinstance(event, Drew) else []
            lines.append(" ".join(map(str, ["moves:", move_of(event), *drawn])))
    return "\n".join(lines) + "\n"


def hinted(command: str, match: Match) -> Move:
    """The first move in what `COMMAND FILE --json` prints."""
    with _file_with(seen_round(match)) as name:
        printed = subprocess.check_output([*shlex.split(command), name, "--json"])
    return _move(json.loads(printed)[0]["move"])


class Opponent:
    """A program that plays `computer` on the same deals. Our engine checks its every move."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process, self._moves, self._seconds = process, deque[Move](), 0.0
        self._listen()

    def _listen(self) -> None:
        assert self._process.stdout
        answer = json.loads(self._process.stdout.readline())
        if not answer["ok"]:
            raise RuntimeError(answer["error"])
        for event in answer["events"]:
            if event.get("by") == "computer":
                text = event["type"]
                if text == "play":
                    text = "{}-{} ".format(*event["tile"]) + (event["end"] or "")
                self._moves.append(_move(text))

    def tell(self, move: Move) -> None:
        started = time.perf_counter()
        print(move, file=self._process.stdin, flush=True)
        self._listen()
        self._seconds = time.perf_counter() - started

    def next_move(self) -> Move:
        return self._moves.popleft()

    def take_seconds(self) -> float:
        """The time of its last answer, once."""
        seconds, self._seconds = self._seconds, 0.0
        return seconds


@contextmanager
def opponent(command: str, match: Match) -> Iterator[Opponent]:
    pipe = subprocess.PIPE
    with _file_with(to_text(match)) as name, subprocess.Popen(
        [*shlex.split(command), "--load", name, "--json", "--no-save"], stdin=pipe, stdout=pipe,
        text=True,
    ) as process:
        yield Opponent(process)
