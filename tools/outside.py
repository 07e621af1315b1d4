"""Programs from outside the tree as players: through `hint`."""

import json
import shlex
import subprocess
import tempfile
from pathlib import Path

from dominoes_cli.game.layout import Move
from dominoes_cli.game.match import Match, dealt_and_drawn
from dominoes_cli.notation.moves import read_moves
from dominoes_cli.notation.writing import position_text


def _move(match: Match, text: str) -> Move:
    return read_moves(match.settings.rules, text)[0].said.move


def seen_round(match: Match) -> str:
    """The round in play as the seat to move saw it, with that seat as `you`."""
    view = match.state.view()
    return position_text(view, *dealt_and_drawn(match, len(match.rounds), view.seat))


def hinted(command: str, match: Match) -> Move:
    """The first move in what `COMMAND FILE --json` prints."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.txt")
        path.write_text(seen_round(match))
        printed = subprocess.check_output([*shlex.split(command), path, "--json"])
    return _move(match, json.loads(printed)[0]["move"])
