"""The commands of a followed game."""

import re
from collections.abc import Container
from functools import partial

from ...follow.match import SeenMatch, with_names
from ...follow.mending import with_move_mended, with_tile_mended
from ...game.errors import Ambiguous, Malformed, listed
from ...game.tiles import tile_of
from ...notation.moves import GAPS, TILE, in_digits, read_moves, tidy
from ...notation.names import read_names, with_usual_seats
from ...screens.reply import Reply
from ..activities.activity import only_at_a_real_table
from ..session import Session
from .command import Typed
from .turns import move

HOW_TO_FIX = (
    'Give the number that "log" shows and the right move, like "fix 7 6-4 left" or "fix 7 none". '
    'For a tile of yours, type "fix 6-4 to 6-5".'
)


def entry(session: Session, typed: Typed) -> Reply:
    if not session.scene.is_followed:
        raise only_at_a_real_table(typed.name)
    return move(session, typed)


def _mended(text: str, match: SeenMatch) -> SeenMatch:
    text = in_digits(with_usual_seats(match.settings.seating, text))
    if tiles := re.fullmatch(f"{TILE} ?(?:to|->|>|=) ?{TILE}[{GAPS}]*", text):
        halves = list(map(int, tiles.groups()))
        return with_tile_mended(match, tile_of(*halves[:2]), tile_of(*halves[2:]))
    found = re.fullmatch(
        f"(?:move )?([0-9]{{1,4}})[{GAPS}:=)]+(?:to )?(.*[^{GAPS}])[{GAPS}]*", text
    )
    if not found:
        raise Malformed(HOW_TO_FIX)
    moves = "" if found[2] == "none" else found[2]
    written = read_moves(match.settings.rules, moves, draws_told=True)
    try:
        said = [one.said._replace(is_typed=True) for one in written]
        return with_move_mended(match, int(found[1]), said)
    except Ambiguous as question:
        raise Malformed(*question.args, " Type the fix again, with the end.") from None


def fix(session: Session, typed: Typed) -> Reply:
    text = tidy(typed.line).partition(" ")[2].lstrip(GAPS)
    reply = session.activity.amend(typed.name, partial(_mended, text))
    return reply._replace(notes=("Mended, and the rest is replayed.",))


def seats(commands: Container[str], session: Session, typed: Typed) -> Reply:
    """A name must not be one of the `commands`."""
    def named(match: SeenMatch) -> SeenMatch:
        text = "".join(typed.line.partition("#")[0].split(None, 1)[1:])
        return with_names(match, read_names(match.settings.rules, text, commands))

    reply = session.activity.amend(typed.name, named)
    seating = reply.scene.seating
    return reply._replace(notes=(f"After you: {listed(map(seating.name, seating.others))}.",))
