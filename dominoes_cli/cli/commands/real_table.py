"""The commands of a followed game."""

import re
from itertools import zip_longest

from ...follow.entries import MoveFix, TileFix
from ...follow.match import SeenMatch
from ...follow.mending import round_holding, round_to_mend
from ...game.errors import Ambiguous, Malformed
from ...game.events import Moved, move_of
from ...game.tiles import tile_of
from ...game.vocabulary import typed_move
from ...notation.moves import GAPS, TILE, in_digits, read_moves, tidy
from ...notation.names import read_names, with_usual_seats
from ...screens.reply import Reply
from ...words.messages import Text, all_of, in_quotes, msg, sentences
from ..activities.following import Following
from ..sitting.session import Session
from .command import Typed, choice_after

HOW_TO_FIX = msg(
    'Give the number that "log" shows and the right move, like "fix 7 6-4 left" or "fix 7 none". '
    'For a tile of yours, type "fix 6-4 to 6-5".'
)


def _following(session: Session) -> Following:
    assert isinstance(session.activity, Following), "Nothing else offers entries."
    return session.activity


def redo(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    return _following(session).redo()


def _moves(match: SeenMatch) -> tuple[Moved, ...]:
    return match.rounds[round_to_mend(match)].table.moves


def _is_move_number(match: SeenMatch, word: str) -> bool:
    """In "fix 11 to 40", the 11 may be a move or a tile."""
    if not (re.fullmatch("[1-9][0-9]", word) and int(word) <= len(_moves(match))):
        return False
    tile = tile_of(*map(int, word))
    if round_holding(match, tile) is not None:
        raise Malformed(msg(
            '{number} could be a move or your tile. Type "fix move {number} to ..." or '
            '"fix {tile} to ...".', number=word, tile=str(tile),
        ))
    return True


def _read_fix(text: str, match: SeenMatch) -> MoveFix | TileFix:
    text = in_digits(with_usual_seats(match.seating, text))
    tiles = re.fullmatch(f"{TILE} ?(?:to|->|>|=) ?{TILE}[{GAPS}]*", text)
    if tiles and not _is_move_number(match, text.split()[0]):
        halves = list(map(int, tiles.groups()))
        return TileFix(tile_of(*halves[:2]), tile_of(*halves[2:]))
    found = re.fullmatch(
        f"(?:move )?([0-9]{{1,4}})[{GAPS}:=)]+(?:to )?(.*[^{GAPS}])[{GAPS}]*", text
    )
    if not found:
        raise Malformed(HOW_TO_FIX)
    moves = "" if found[2] == "none" else found[2]
    written = read_moves(match.settings.rules, moves, draws_told=True)
    return MoveFix(int(found[1]), tuple([one.said for one in written]))


def fix(session: Session, typed: Typed) -> Reply:
    activity = _following(session)
    before = activity.events
    change = _read_fix(tidy(typed.line).partition(" ")[2].lstrip(GAPS), activity.match)
    try:
        reply = activity.fix(change)
    except Ambiguous as question:
        advice = msg("Type the fix again, with the end.")
        raise Malformed(sentences(question.text, advice)) from None
    pairs = zip_longest(before, activity.events)
    old = next((old for old, new in pairs if old != new), None)
    told: Text = msg("Mended, and the rest is replayed.")
    if isinstance(old, Moved):
        was = in_quotes(reply.scene.seating.typed_name(old.by), typed_move(move_of(old)))
        told = sentences(told, msg("It was {move}.", move=was))
    return reply._replace(notes=(told,))


def seats(session: Session, typed: Typed) -> Reply:
    activity = _following(session)
    rules = activity.match.settings.rules
    reply = activity.name_seats(read_names(rules, typed.rest_as_typed, typed.commands))
    seating = reply.scene.seating
    seats = all_of(map(seating.label, seating.others))
    return reply._replace(notes=(msg("After you: {seats}.", seats=seats),))
