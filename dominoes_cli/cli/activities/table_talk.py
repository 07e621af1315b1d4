"""A typed line of a followed game, which may hold several entries."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...follow.entries import Conflict, Due, Entry, Hand, Leader, Said, Score, Skip
from ...follow.journal import changed
from ...follow.match import SeenMatch
from ...game.errors import Ambiguous, Illegal, Malformed, Refusal, quoted
from ...game.layout import Play
from ...game.tiles import Tile, tile_of
from ...notation.moves import GAPS, SEAT, read_seat, read_tiles
from ...notation.names import with_usual_seats
from ...notation.settings import MAX_TARGET, read_leader, read_pips, read_score
from ...words.messages import Text, any_of, msg, sentences
from .typed import Lay, NotAMove, ends_to_choose, plain, read_move

LONGEST_RUN = 16  # An entry in the middle of a line has no more commas than this.
LARGEST_OVERSHOOT = MAX_TARGET // 2  # No round takes a score further past the target.


class Question(NamedTuple):
    """A line that waits for the end of one of its tiles."""

    stage: SeenMatch  # This has the entries before that tile.
    asked: Lay
    rest: tuple[str, ...] = ()
    line: str = ""  # This is empty if the tile was all that was typed.

    @property
    def ends(self) -> tuple[str, ...]:
        return ends_to_choose(self.stage.table, self.asked, by_number=True)


class NeedsEnd(Ambiguous):
    def __init__(self, text: Text, question: Question) -> None:
        super().__init__(text)
        self.question = question


def _score(match: SeenMatch, text: str) -> Score:
    scores = read_score(match.settings.rules, text)
    rules = match.settings.rules
    target = match.settings.target
    is_in_points = rules.terms.out.theirs or rules.terms.block.theirs or rules.plays_score
    overshoot = 0 if rules.exact else LARGEST_OVERSHOOT if is_in_points else rules.capicua
    if max(scores) > target + overshoot:
        raise Malformed(
            msg("{score} is no score in a match to {target}.", score=max(scores), target=target)
        )
    if sorted(scores)[-2] >= target:
        raise Malformed(
            msg("Only one side can have reached {target}: the match ends there.", target=target)
        )
    return Score(scores)


def _named_entry(match: SeenMatch, text: str) -> Entry | None:
    """An entry that is no move. Bare numbers stand for the one that is awaited."""
    rules = match.settings.rules
    if isinstance(match.awaited, Due) and re.fullmatch("(?:[^a-z]|to|and)*[0-9][^a-z]*", text):
        text = f"{match.awaited.value} {text}"
    if leads := re.fullmatch(f"{SEAT}leads?", text) or re.fullmatch(f"leads {SEAT}", text):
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
    raise Malformed(msg('There are no hand numbers here. Give both halves of the tile, like "65".'))


def _read(match: SeenMatch, text: str, asked: Lay | None) -> Entry:
    text = re.sub("^(?:me|i) ", "you ", plain(with_usual_seats(match.seating, text)))
    if (entry := _named_entry(match, text)) is not None:
        return entry
    move = read_move(text, match.settings.rules, asked, draws_told=True)
    if isinstance(move, Said):
        return move
    lay = _without_hand_numbers(move, asked)
    if not isinstance(lay.which, Tile):
        raise Malformed(msg('Say which tile, like "65".'))
    return Said(Play(lay.which, lay.end), lay.seat, lay.on)


def _is_play(entry: Entry) -> bool:
    return isinstance(entry, Said) and isinstance(entry.move, Play)


def _entered(match: SeenMatch, entry: Entry) -> SeenMatch:
    try:
        return changed(match, entry)
    except Ambiguous as refusal:
        assert isinstance(entry, Said) and isinstance(entry.move, Play)
        question = Question(match, Lay(entry.move.tile, None, entry.on, entry.seat))
        ends = question.ends
        by_number = msg(
            "{Tile} fits more than one end: on {numbers}?",
            tile=entry.move.tile, numbers=any_of(ends),
        )
        raise NeedsEnd(by_number if ends[0].isdigit() else refusal.text, question) from None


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


def _pieces(text: str) -> list[str]:
    return [piece.strip() for piece in re.split("[,;]", text) if piece.strip(GAPS)] or [text]


def answers(text: str, question: Question) -> bool:
    """Whether a line starts with the end that was asked for, with or without its tile."""
    with suppress(Refusal):
        entry, _ = _longest_entry(question.stage, _pieces(text), question.asked)
        move = entry.move if isinstance(entry, Said) else None
        return isinstance(move, Play) and move.tile == question.asked.which
    return False


def after_line(match: SeenMatch, text: str, question: Question | None) -> SeenMatch:
    """If one entry is refused, none is taken. If one needs its end, all wait for that."""
    stage, asked, rest, line = match, None, list[str](), text
    if question and answers(text, question):
        stage, asked, rest, line = question.stage, question.asked, [*question.rest], question.line
    pieces = _pieces(text)
    while pieces:
        entry, size = None, 1
        is_first = stage is match and not rest
        try:
            entry, size = _longest_entry(stage, pieces, asked)
            stage, size = _after_pieces(stage, entry, size, pieces, asked)
        except NeedsEnd as refusal:
            waiting = *rest, *pieces[size:]
            held = "" if is_first and not waiting else line
            refusal.question = refusal.question._replace(rest=waiting, line=held)
            raise
        except Refusal as refusal:
            if isinstance(refusal, Illegal) and isinstance(entry, Said):
                refusal.text = sentences(refusal.text, *_ways_on(match, stage, refusal))
            if is_first and size == len(pieces):
                raise
            number = len(stage.journal) - len(match.journal) + 1
            raise _blamed(refusal, number, ", ".join(pieces[:size])) from None
        pieces, asked, rest = [*rest, *pieces[size:]], None, []
    return stage


def _ways_on(kept: SeenMatch, stage: SeenMatch, refusal: Illegal) -> list[Text]:
    """A move was refused at `stage`. What `kept` does not have yet cannot be mended by `fix`."""
    can_skip = stage.table.moves and not stage.table.finished
    skip = msg('If it really happened, "skip" gives the round up.') if can_skip else ""
    if not isinstance(refusal, Conflict):
        return [skip]
    mend = refusal.mend
    was, now = kept.rounds[-1], stage.rounds[-1]
    if isinstance(mend, int):
        is_kept = mend <= len(was.table.moves)
        advice = msg('If move {number} was wrong, type "fix {number}" and the right one.')
        advice = advice.with_values(number=mend)
    else:
        advice = msg('If your hand was wrong, "{fix}".', fix=mend)
        is_kept = (was.hand, was.drawn) == (now.hand, now.drawn)
    if not (is_kept and was.opening == now.opening):
        advice = msg("If the slip was earlier on the line, type it all again.")
    return [advice, skip]


def _blamed(refusal: Refusal, number: int, typed: str) -> Refusal:
    start = msg(
        "Nothing is taken, because of entry {number}, {text}.", number=number, text=quoted(typed)
    )
    if isinstance(refusal, NotAMove):
        return Malformed(sentences(start, msg('That is no move like "65", "65 on 6" or "pass".')))
    refusal.text = sentences(start, refusal.text)
    return refusal
