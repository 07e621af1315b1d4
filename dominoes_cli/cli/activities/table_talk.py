"""A typed line of a followed game, which may hold several entries."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ...follow.entries import Due, Entry, Hand, Leader, Said, Score, Skip
from ...follow.match import SeenMatch, enter
from ...game.errors import Ambiguous, Malformed, Refusal, listed, quoted
from ...game.layout import Play
from ...game.tiles import Tile, tile_of
from ...notation.moves import GAPS, SEAT, read_seat, read_tiles
from ...notation.names import with_usual_seats
from ...notation.settings import MAX_TARGET, read_leader, read_pips, read_score
from .typed import Lay, NotAMove, ends_to_choose, plain, read_move

LONGEST_RUN = 16  # An entry in the middle of a line has no more commas than this.
LARGEST_OVERSHOOT = MAX_TARGET // 2  # No round takes a score further past the target.


class NeedsEnd(Ambiguous):
    def __init__(self, *parts: object, asked: Lay) -> None:
        super().__init__(*parts)
        self.asked = asked


def _score(match: SeenMatch, text: str) -> Score:
    scores = read_score(match.settings.rules, text)
    rules = match.settings.rules
    target = match.settings.target
    is_in_points = rules.terms.out.theirs or rules.terms.block.theirs or rules.plays_score
    overshoot = 0 if rules.exact else LARGEST_OVERSHOOT if is_in_points else rules.capicua
    if max(scores) > target + overshoot:
        raise Malformed(f"{max(scores)} is no score in a match to {target}.")
    if sorted(scores)[-2] >= target:
        raise Malformed(f"Only one side can have reached {target}: the match ends there.")
    return Score(scores)


def _named_entry(match: SeenMatch, text: str) -> Entry | None:
    """An entry that is no move. Bare numbers stand for the one that is awaited."""
    rules = match.settings.rules
    if isinstance(match.awaited, Due) and re.fullmatch("(?:[^a-z]|to|and)*[0-9][^a-z]*", text):
        text = f"{match.awaited.value} {text}"
    if leads := re.fullmatch(f"{SEAT}leads?", text):
        return Leader(read_seat(rules, leads["seat"]))
    word, rest = re.findall(f"^([a-z]*)[{GAPS}:=]*(.*)", text)[0]
    if word == "skip" and not rest:
        return Skip()
    if word == "deal":
        return Hand(read_tiles(rest))
    if word == "leader":
        return read_leader(rules, rest)
    if word == "pips":
        return read_pips(rest)
    return _score(match, rest) if word == "score" else None


def _without_hand_numbers(lay: Lay, asked: Lay | None) -> Lay:
    """In a followed game two digits are a tile, and one is the end that was asked for."""
    digits = lay.which
    if not isinstance(digits, str):
        return lay
    if len(digits) == 2 and digits.isdigit():
        return lay._replace(which=tile_of(*map(int, digits)))
    if len(digits) == 1 and asked:
        return asked._replace(end=None, on=int(digits))
    raise Malformed('There are no hand numbers here. Give both halves of the tile, like "65".')


def _read(match: SeenMatch, text: str, asked: Lay | None) -> Entry:
    text = re.sub("^(?:me|i) ", "you ", plain(with_usual_seats(match.settings.seating, text)))
    if (entry := _named_entry(match, text)) is not None:
        return entry
    move = read_move(text, match.settings.rules, asked, draws_told=True)
    if isinstance(move, Said):
        return move._replace(is_typed=True)
    lay = _without_hand_numbers(move, asked)
    if not isinstance(lay.which, Tile):
        raise Malformed('Say which tile, like "65".')
    return Said(Play(lay.which, lay.end), lay.seat, lay.on, is_typed=True)


def _is_play(entry: Entry) -> bool:
    return isinstance(entry, Said) and isinstance(entry.move, Play)


def _entered(match: SeenMatch, entry: Entry) -> SeenMatch:
    try:
        return enter(match, entry)
    except Ambiguous as question:
        assert isinstance(entry, Said) and isinstance(entry.move, Play)
        asked = Lay(entry.move.tile, None, entry.on, entry.seat)
        ends = ends_to_choose(match.table, asked, by_number=True)
        by_number = asked.which, f" fits more than one end: on {listed(ends, 'or')}?"
        raise NeedsEnd(*by_number if ends[0].isdigit() else question.args, asked=asked) from None


def _longest_entry(match: SeenMatch, pieces: Sequence[str], asked: Lay | None) -> tuple[Entry, int]:
    """The entry that the first pieces make, and how many of them it takes."""
    for size in len(pieces), *range(min(len(pieces) - 1, LONGEST_RUN), 1, -1):
        with suppress(Malformed):
            return _read(match, ", ".join(pieces[:size]), asked), size
    return _read(match, pieces[0], asked), 1


def _after_pieces(
    match: SeenMatch, entry: Entry, size: int, pieces: Sequence[str], asked: Lay | None
) -> tuple[SeenMatch, int]:
    """In "draw 40, 40" the second tile looks drawn too, until the table shows that it cannot be."""
    try:
        return _entered(match, entry), size
    except Refusal:
        is_draw = isinstance(entry, Said) and entry.move == "draw"
        # A hand with one tile too many is likelier a slip than a hand and a lead.
        for shorter in range(min(size - 1, LONGEST_RUN if is_draw else 1), 0, -1):
            with suppress(Refusal):
                if not _is_play(entry):
                    return _entered(
                        match, _read(match, ", ".join(pieces[:shorter]), asked)
                    ), shorter
        raise


def after_line(match: SeenMatch, text: str, asked: Lay | None) -> SeenMatch:
    """If one entry is refused, none is taken."""
    pieces = [piece.strip() for piece in re.split("[,;]", text) if piece.strip(GAPS)] or [text]
    number = 0
    while pieces:
        number += 1
        size = 1
        try:
            entry, size = _longest_entry(match, pieces, asked)
            match, size = _after_pieces(match, entry, size, pieces, asked)
        except Refusal as refusal:
            if number == 1 and size == len(pieces):
                raise
            raise _blamed(refusal, number, ", ".join(pieces[:size])) from None
        pieces = pieces[size:]
        asked = None
    return match


def _blamed(refusal: Refusal, number: int, typed: str) -> Refusal:
    start = f"Nothing is taken, because of entry {number}, {quoted(typed)}. "
    if isinstance(refusal, NotAMove):
        return Malformed(start, 'That is no move like "65", "65 on 6" or "pass".')
    if isinstance(refusal, NeedsEnd):
        return Malformed(start, *refusal.args, " Give its end too.")
    refusal.args = start, *refusal.args
    return refusal
