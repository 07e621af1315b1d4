"""The layout of a match file: its fields, however loosely they are typed, and their values."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..game.errors import Malformed, Refusal, listed, quoted, suggestion
from ..game.notation import GAPS, Unreadable, read_tiles, tidy
from ..game.rules import Rules
from ..game.seats import SEAT_NAMES, Scores
from ..game.settings import (
    LEVELS, READERS, Options, Settings, game_named, leading_game, whole_number, with_options,
    written,
)
from ..game.tiles import HAND_SIZE, Tile, Tiles
from .match_text import FORMAT

HAND_KEYS = tuple(dict.fromkeys(name for names in SEAT_NAMES.values() for name in names))
LISTS = *HAND_KEYS, "stock", "moves"  # which may run on over several lines
ROUND_KEYS = "round", "leader", *LISTS

_FOREIGN = {
    0xDC96: "-", 0xDC97: "-", 0xDCA0: " ",  # Windows-1252, which UTF-8 sees as stray bytes
    0x0B: "\n", 0x2028: "\n", 0x2029: "\n",  # a word processor's line breaks
    0x1A: "",  # DOS's end mark
}


class Field(NamedTuple):
    key: str
    value: str
    lines: tuple[int, ...]
    starts: tuple[int, ...] = (0,)  # in the value, of each of its lines

    def line_at(self, at: int) -> int:
        return self.lines[bisect_right(self.starts, at) - 1]

    def continued(self, gap: str, more: "Field") -> "Field":
        value = self.value + gap if self.value else ""
        starts = (*self.starts, *[len(value) + start for start in more.starts])
        return Field(self.key, value + more.value, self.lines + more.lines, starts)


Section = dict[str, Field]


class Sheet(NamedTuple):
    settings: Settings
    rounds: list[Section]


def located(line: int, error: Refusal) -> Refusal:
    return type(error)(f"line {line}: ", *error.args)


@contextmanager
def reading(field: Field) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise located(field.line_at(error.at), Malformed(*error.args)) from None
    except Refusal as error:
        raise located(field.lines[0], error) from None


def _read_format(text: str) -> int:
    number = whole_number(text)
    if number is not None and number > FORMAT:
        raise Malformed(f"Format {number} is newer than this game reads: please upgrade.")
    if number != FORMAT:
        raise Malformed(f"{quoted(text)} is not a format: this game reads format {FORMAT}.")
    return number


def _read_score(text: str) -> Scores:
    found = re.fullmatch("([0-9]{1,9})(?: ?(?:[-,:]|to) ?| )([0-9]{1,9})", text)
    if not found:
        raise Malformed(f'{quoted(text)} is not a score: give yours first, like "35 40".')
    return int(found[1]), int(found[2])


HEADER: dict[str, Callable[[str], Any]] = {"format": _read_format, **READERS, "score": _read_score}
KEYS = *HEADER, *ROUND_KEYS


def _is_title(word: str, mark: str, rest: str) -> bool:
    """Of a line above the first field. What might be a mistyped field is not."""
    if word in KEYS and mark or word in ("mode", "level"):
        return False
    is_value = bool(game_named(rest)) or rest in LEVELS or re.fullmatch("[-+]?[0-9 ]*", rest)
    if suggestion(word, HEADER):
        return not (mark or is_value or re.search("[0-9]", rest))
    if word in KEYS or suggestion(word, ["round"]):
        return not mark and bool(re.search("[a-z]", rest))
    return not (mark and rest and is_value)


def _fields(text: str, titles: list[Field]) -> list[Field]:
    fields: list[Field] = []
    rows = (text if text.isascii() else text.translate(_FOREIGN)).split("\n")
    for number, raw in enumerate(rows, 1):
        line = tidy(raw.replace("\x1a", ""))
        if not line.strip("-=_*~" + GAPS):
            continue
        word, mark, rest = re.findall("^([a-z]*) ?([:=]?) ?(.*)", line)[0]
        field = Field(word, rest if word in LISTS else rest.rstrip(GAPS + ":"), (number,))
        with reading(field):
            if not line.isprintable() and re.search("[\0-\x1f]", line):
                raise Malformed("This is binary data, not a match file.")
            if not fields and _is_title(word, mark, field.value):
                titles.append(field._replace(value=line))
            elif word in KEYS:
                if word == "format":
                    _read_format(field.value)  # now, before a newer format's keys are unknown
                fields.append(field)
            elif word and (mark or suggestion(word, KEYS)):
                advice = suggestion(word, KEYS if fields else [*HEADER, "round"])
                advice += ' If the line is a title, put "#" before it.' * (not fields)
                raise Malformed(f"Unknown key {quoted(word)}.{advice}")
            elif fields and fields[-1].key in LISTS:
                fields[-1] = fields[-1].continued(" ", field._replace(value=line))
            else:
                raise Malformed(f'{quoted(line)} is not a "key: value" line.')
    return fields


def _sections(fields: list[Field]) -> list[Section]:
    """The fields above the first round, then those of each round."""
    sections: list[Section] = [{}]
    for field in fields:
        key, section = field.key, sections[-1]
        with reading(field):
            if key == "round":
                if field.value and whole_number(field.value) != len(sections):
                    raise Malformed(f"Round {len(sections)} comes next, not {quoted(field.value)}.")
                sections.append({})
            elif key in HEADER and len(sections) > 1:
                raise Malformed(f'"{key}" belongs above the first round.')
            elif key in ROUND_KEYS and len(sections) == 1:
                raise Malformed(f'"{key}" needs a "round: 1" line above it.')
            elif key == "leader" and len(sections) > 2:
                raise Malformed('"leader" belongs in round 1: later the rules decide.')
            elif key == "moves" and key in section:
                field = section[key].continued(", ", field)
            elif key in section:
                raise Malformed(f'"{key}" is given twice.')
        sections[-1][key] = field
    return sections


def _seat(rules: Rules, name: str, role: str) -> int:
    if name not in rules.seat_names:
        seats = listed(rules.seat_names, "or")
        raise Malformed(f"{quoted(name)} is not a {role} in {rules.name}: choose {seats}.")
    return rules.seat_names.index(name)


def _settings(header: Section, leader: Field | None, flags: Options) -> Settings:
    given = dict(flags)
    for key, field in header.items():
        with reading(field):
            given[key] = HEADER[key](field.value)
            if flags.get(key, given[key]) != given[key]:
                raise Malformed(f"The file's {key} is {written(given[key])}, "
                                f"which contradicts --{key} {written(flags[key])}.")
    given.pop("format", None)
    settings = with_options(Settings(), given)
    if max(settings.score) >= settings.target:
        problem = f"A score of {max(settings.score)} is already at the target of {settings.target}."
        raise located(header["score"].lines[0], Malformed(problem))
    if leader:
        with reading(leader):
            settings = settings._replace(leader=_seat(settings.mode, leader.value, "leader"))
    return settings


def _check_title(title: Field, rules: Rules) -> None:
    """A title sets nothing, so one that names another game is no more than half a `mode`."""
    words = re.findall("[a-z0-9]+", title.value)
    for at in range(min(len(words), 20)):
        named = game_named(" ".join(words[at:at + leading_game(words[at:at + 6])]))
        if named and named != rules:
            problem = f'The title names {named.name}. Add a line "mode: {named.mode}" to play that.'
            raise located(title.lines[0], Malformed(problem))


def read_sheet(text: str, flags: Options) -> Sheet:
    titles: list[Field] = []
    header, *rounds = _sections(_fields(text, titles))
    if not header and not rounds:
        problem = "This is no match file" if titles else "The file is empty"
        raise Malformed(f"line 1: {problem}: there is no match in it.")
    settings = _settings(header, rounds[0].get("leader") if rounds else None, flags)
    for title in titles if "mode" not in {*header, *flags} else ():
        _check_title(title, settings.mode)
    return Sheet(settings, rounds)


def tiles_given(rules: Rules, section: Section) -> dict[str, Tiles]:
    """The hands and the stock that a round lists."""
    given, used = {}, dict[Tile, int]()
    for key, field in section.items():
        if key in (*HAND_KEYS, "stock"):
            with reading(field):
                if key != "stock":
                    _seat(rules, key, "seat")
                tiles = given[key] = tuple(read_tiles(field.value))
                for tile in tiles:
                    if tile in used:
                        raise Malformed(f"{tile} is dealt twice; it is on line {used[tile]} too.")
                    used[tile] = field.lines[0]
                if key != "stock" and len(tiles) != HAND_SIZE:
                    raise Malformed(f"A hand has {HAND_SIZE} tiles, but this has {len(tiles)}.")
    return given
