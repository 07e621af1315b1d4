"""From the lines of a match file, however loosely they are typed, to its keys and values."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ..game.errors import Malformed, Refusal, asking_if, nearest, quoted
from ..game.house import VALUES
from ..game.settings import LEVELS
from ..words.messages import msg, sentences, with_english_words
from .moves import GAPS, MOVE_WORDS, SEATS, TILE, Unreadable, in_digits, tidy
from .settings import game_named, read_house, whole_number
from .writing import FORMAT

HEADER_KEYS = (
    "format", "mode", "rules", "level", "partner-level", "target", "seed", "seats", "roster",
    "score",
)
LISTS = *SEATS, "stock", "moves"  # These may run on over several lines.
ROUND_KEYS = "round", "leader", "pips", "skipped", *LISTS
KEYS = *HEADER_KEYS, *ROUND_KEYS
MOST_TITLE_LINES = 200

_FOREIGN = {
    0xDC96: "-", 0xDC97: "-", 0xDCA0: " ",  # UTF-8 sees these of Windows-1252 as stray bytes.
    0x0B: "\n", 0x2028: "\n", 0x2029: "\n",  # Word processors break lines with these.
    0x1A: "",  # DOS ends a file with this.
}
_LINE = r"(?:house )?(partner[-_ ]?level|[a-z]*) ?([:=]?) ?(.*)"


class Line(NamedTuple):
    number: int
    text: str
    gap: str = " "  # This joins it to the line before.


class KeyedLines(NamedTuple):
    key: str
    lines: list[Line]

    @property
    def line(self) -> int:
        return self.lines[0].number

    @property
    def value(self) -> str:
        return "".join([line.gap + line.text for line in self.lines])[len(self.lines[0].gap):]

    def starts(self) -> list[int]:
        """Where each of its lines starts in the value."""
        starts, at = [], -len(self.lines[0].gap)
        for line in self.lines:
            starts.append(at + len(line.gap))
            at = starts[-1] + len(line.text)
        return starts

    def line_at(self, at: int) -> int:
        return self.lines[bisect_right(self.starts(), at) - 1].number


def located(line: int, error: Refusal) -> Refusal:
    problem = with_english_words(error.text)
    return type(error)(msg("line {line}: {problem}", line=line, problem=problem))


@contextmanager
def reading(field: KeyedLines) -> Iterator[None]:
    """Whatever is refused inside gets the number of the field's line."""
    try:
        yield
    except Unreadable as error:
        raise located(field.line_at(error.at), Malformed(error.text)) from None
    except Refusal as error:
        raise located(field.line, error) from None


def _check_format(text: str) -> None:
    number = whole_number(text)
    if number is not None and number > FORMAT:
        raise Malformed(
            msg("Format {number} is newer than this game reads: please upgrade.", number=number)
        )
    if number is None or number < 1:
        raise Malformed(msg(
            "{text} is not a format: this game reads 1 to {most}.", text=quoted(text), most=FORMAT
        ))


def _check_is_text(line: str) -> None:
    if re.search(r"\x1b\[[0-9;?]*[a-z]", line):
        raise Malformed(
            msg("This line has a terminal's colour codes in it. Take them out, or copy plain text.")
        )
    if re.search("[\0-\x1f]", line):
        raise Malformed(msg("This is binary data, not a match file."))


def _is_title(word: str, mark: str, rest: str) -> bool:
    """Whether a line above the first field is a title. What might be a mistyped field is not."""
    if word in KEYS and mark or word in ("mode", "level"):
        return False
    if word == "rules":
        with suppress(Refusal):
            return not read_house([rest])
    is_value = bool(game_named(rest)) or rest in LEVELS or re.fullmatch("[-+]?[0-9 ]*", rest)
    if nearest(word, HEADER_KEYS):
        return not (mark or is_value or re.search("[0-9=]", rest))
    if word in KEYS or nearest(word, ["round"]):
        return not mark and bool(re.search("[a-z]", rest))
    return not (mark and rest and is_value)


def _unknown_key(word: str, *, is_first: bool) -> Malformed:
    advice = asking_if(nearest(word, [*HEADER_KEYS, "round"] if is_first else KEYS))
    if word in VALUES:
        advice = msg('A house rule goes in a line like "rules: {rule}=...".', rule=word)
    elif is_first:
        advice = sentences(advice, msg('If the line is a title, put "#" before it.'))
    return Malformed(sentences(msg("Unknown key {key}.", key=quoted(word)), advice))


def _add_line(fields: list[KeyedLines], titles: list[Line], line: Line, raw: str) -> None:
    word, mark, rest = re.findall(_LINE, line.text)[0]
    word = "partner-level" if word.startswith("partner") and word.endswith("level") else word
    value = in_digits(rest) if word in LISTS else rest.rstrip(GAPS + ":")
    if not fields and _is_title(word, mark, rest.rstrip(GAPS + ":")):
        if len(titles) == MOST_TITLE_LINES:
            raise Malformed(
                msg("This is no match file: {lines} lines set nothing.", lines=MOST_TITLE_LINES)
            )
        return titles.append(line)
    if word in ("seats", "roster"):  # Names keep their case.
        value = re.sub(rf"(?i)^\W*{word}\W*", "", raw.partition("#")[0])
    if word in KEYS:
        if word == "format":
            _check_format(value)  # This comes now, before a newer format's keys are unknown.
        return fields.append(KeyedLines(word, [Line(line.number, value, ", ")]))
    text = in_digits(line.text)
    goes_on = not text[0].isalpha() or not mark and word in MOVE_WORDS
    if goes_on and fields and fields[-1].key in LISTS:
        return fields[-1].lines.append(Line(line.number, text))
    if word and (mark or nearest(word, KEYS)):
        raise _unknown_key(word, is_first=not fields)
    raise Malformed(
        msg('{text} is neither a move nor a "key: value" line.', text=quoted(line.text))
    )


def read_fields(text: str) -> tuple[list[KeyedLines], list[Line]]:
    """The fields of a file, and the lines of its title."""
    fields, titles = list[KeyedLines](), list[Line]()
    rows = (text if text.isascii() else text.translate(_FOREIGN)).split("\n")
    for number, raw in enumerate(rows, 1):
        line = tidy(raw.replace("\x1a", ""))
        if line.strip("-=_*~" + GAPS):
            try:
                if not line.isprintable():
                    _check_is_text(line)
                _add_line(fields, titles, Line(number, line), raw)
            except Refusal as error:
                raise located(number, error) from None
    return fields, titles


def is_move_line(field: KeyedLines, *, after_moves: bool) -> bool:
    """Whether a line that starts with a seat, like "west 4-4", is a move and not a hand."""
    first = field.lines[0].text.rstrip(GAPS)
    if field.key not in SEATS:
        return False
    if re.fullmatch(TILE, first):
        return after_moves or len(field.lines) == 1 or field.lines[1].text[0].isalpha()
    word = re.match(f"(?:{TILE})?[{GAPS}]*(?P<word>[a-z]+)", first)
    return bool(word and word["word"] in (*MOVE_WORDS, *SEATS))
