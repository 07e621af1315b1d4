"""Programs from outside the tree as players: through `hint`, or a checkout of release 1.1."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from dominoes_cli.game.events import Drew
from dominoes_cli.game.layout import Move
from dominoes_cli.game.match import Match, round_events
from dominoes_cli.notation.moves import read_moves
from dominoes_cli.notation.writing import position_text, to_text

# This runs inside the other checkout. It answers each match with the expert's move and its time.
RELEASED_EXPERT = """
import json, sys, time
from dominoes_cli.players.levels import choose
from dominoes_cli.storage.entries import match_in
for line in sys.stdin:
    view = match_in(json.loads(line)).state.view()
    started = time.process_time()
    print(json.dumps([str(choose("expert", view)), time.process_time() - started]), flush=True)
"""


def _move(match: Match, text: str) -> Move:
    return read_moves(match.settings.rules, text)[0].said.move


def seen_round(match: Match) -> str:
    """The round in play as the seat to move saw it, with that seat as `you`."""
    view, number = match.state.view(), len(match.rounds)
    events = round_events(match, number, [view.seat])
    drawn = [tile for event in events if isinstance(event, Drew) for tile in event.tiles]
    return position_text(view, match.deals[number - 1].hands[view.seat], tuple(drawn))


def hinted(command: str, match: Match) -> Move:
    """The first move in what `COMMAND FILE --json` prints."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.txt")
        path.write_text(seen_round(match))
        printed = subprocess.check_output([*shlex.split(command), path, "--json"])
    return _move(match, json.loads(printed)[0]["move"])


@cache
def _release(checkout: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-c", RELEASED_EXPERT], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        text=True, cwd=checkout, env={**os.environ, "PYTHONPATH": os.path.abspath(checkout)},
    )


def released_expert(checkout: str, match: Match) -> tuple[Move, float]:
    """The move of the `expert` in a checkout of release 1.1, and the seconds that it took."""
    process = _release(checkout)
    assert process.stdout
    played = match._replace(deals=match.deals[:len(match.rounds)])
    print(json.dumps(to_text(played)), file=process.stdin, flush=True)
    text, seconds = json.loads(process.stdout.readline())
    return _move(match, text), seconds
