"""Read a match file, replaying every move against the rules."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..game import match as matches
from ..game.deals import Deal, deal_from
from ..game.errors import Ambiguous, Illegal, Malformed, Refusal, quoted, suggestion
from ..game.events import SEAT_NAMES, Scores, Seat
from ..game.match import Match
from ..game.notation import read_moves, read_tiles, tidy
from ..game.settings import (
    Settings, Wishes, check_score, read_level, read_mode, read_seed, read_target, whole_number,
)
from ..game.tiles import ALL_TILES, HAND_SIZE, Tile
from .decoding import decoder_for, lines_of
from .files import cause, read_at_most

FORMAT = 1
MAX_BYTES = 1_000_000
ROUND_KEYS = ("round", "leader", *SEAT_NAMES, "stock", "moves")

_FOREIGN = {
    0xDC96: "-", 0xDC97: "-", 0xDCA0: " ",  # Windows-1252, which UTF-8 sees as stray bytes
    0x0B: "\n", 0x2028: "\n", 0x2029: "\n",  # a word processor's line breaks
    0x1A: "",  # DOS's end mark
}


class Field(NamedTuple):
    line: int
    key: str
    value: str


def _read_format(text: str) -> int:
    number = whole_number(text)
    if number is not None and number > FORMAT:
        raise Malformed(f"Format {number} is newer than this game reads: please upgrade.")
    if number != FORMAT:
        raise Malformed(f"{quoted(text)} is not a format: this game reads format {FORMAT}.")
    return number


def _read_score(text: str) -> Scores:
    found = re.fullmatch("([0-9]{1,9})(?: ?[-,:] | |[-,:])([0-9]{1,9})", text)
    if not found:
        raise Malformed(f'{quoted(text)} is not a score: give yours first, like "35 40".')
    return int(found[1]), int(found[2])


def _read_seat(text: str) -> Seat:
    if text not in SEAT_NAMES:
        raise Malformed(f"{quoted(text)} is not a leader: choose you or computer.")
    return SEAT_NAMES.index(text)


HEADER: dict[str, Callable[[str], Any]] = {
    "format": _read_format, "mode": read_mode, "target": read_target, "level": read_level,
    "seed": read_seed, "score": _read_score,
}


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        raise type(error)(f"line {line}: {error}") from None


def _fields(text: str) -> Iterator[Field]:
    for number, raw in enumerate(lines_of(text.translate(_FOREIGN)), 1):
        line = tidy(raw)
        if not line:
            continue
        key, colon, value = (part.strip() for part in line.partition(":"))
        with _at(number):
            if re.search("[\0-\x1f]", line):
                raise Malformed("This is binary data, not a match file.")
            if not colon:
                raise Malformed(f'{quoted(line)} is not a "key: value" line.')
            if key not in HEADER and key not in ROUND_KEYS:
                hint = suggestion(key, [*HEADER, *ROUND_KEYS])
                raise Malformed(f"Unknown key {quoted(key)}.{hint}")
            if key == "format":
                _read_format(value)  # now, before a newer format's keys are called unknown
        yield Field(number, key, value)


def _sections(text: str) -> list[list[Field]]:
    """The fields above the first round, then those of each round."""
    sections: list[list[Field]] = [[]]
    for field in _fields(text):
        with _at(field.line):
            if field.key == "round":
                if whole_number(field.value) != len(sections):
                    raise Malformed(f"Round {len(sections)} comes next, not {quoted(field.value)}.")
                sections.append([])
            elif field.key in HEADER and len(sections) > 1:
                raise Malformed(f'"{field.key}" belongs above the first round.')
            elif field.key in ROUND_KEYS and len(sections) == 1:
                raise Malformed(f'"{field.key}" needs a "round: 1" line above it.')
            elif field.key == "leader" and len(sections) > 2:
                raise Malformed('"leader" belongs in round 1: later the rules decide.')
            elif field.key != "moves" and any(field.key == old.key for old in sections[-1]):
                raise Malformed(f'"{field.key}" is given twice.')
        sections[-1].append(field)
    if sections == [[]]:
        raise Malformed("line 1: The file is empty: there is no match in it.")
    return sections


def _settings(fields: list[Field], wishes: Wishes) -> Settings:
    settings, flags = wishes.over(Settings()), wishes.given()
    for field in sorted(fields, key=lambda field: field.key == "score"):
        with _at(field.line):
            value = HEADER.get(field.key, _read_seat)(field.value)
            if flags.get(field.key, value) != value:
                flag = f"--{field.key} {flags[field.key]}"
                raise Malformed(f"The file's {field.key} is {value}, which contradicts {flag}.")
            if field.key != "format":
                settings = settings._replace(**{field.key: value})
            check_score(settings)
    return settings


def _deal(fields: list[Field]) -> Deal:
    given: dict[str, list[Tile]] = {}
    used: dict[Tile, int] = {}
    for field in fields:
        if field.key in (*SEAT_NAMES, "stock"):
            with _at(field.line):
                tiles = given[field.key] = read_tiles(field.value)
                for tile in tiles:
                    if tile in used:
                        raise Malformed(f"{tile} is dealt twice; it is on line {used[tile]} too.")
                    used[tile] = field.line
                if field.key != "stock" and len(tiles) != HAND_SIZE:
                    raise Malformed(f"A hand has {HAND_SIZE} tiles, but this has {len(tiles)}.")
    for name in SEAT_NAMES:
        if name not in given:
            raise Malformed(f'line {fields[0].line}: This round has no "{name}" hand.')
    rest = [tile for tile in ALL_TILES if tile not in used]
    return deal_from((*given["you"], *given["computer"], *given.get("stock", ()), *rest))


def _play(match: Match, number: int, text: str) -> Match:
    for move in read_moves(text):
        if match.over:
            raise Illegal(f'"{move}" comes after the match is over.')
        if match.state.round > number:
            raise Illegal(f'"{move}" comes after round {number} is over.')
        if match.state.round < number:
            raise Illegal(f"Round {number} has moves, but round {match.state.round} is not over.")
        whose = "the computer's" if match.state.turn else "your"
        try:
            match = matches.advance(match, move)
        except Ambiguous as error:
            raise Ambiguous(f'"{move}" on {whose} turn needs its end. {error}') from None
        except Illegal as error:
            raise Illegal(f'"{move}" is illegal on {whose} turn. {error}') from None
    return match


def parse(data: bytes, wishes: Wishes = Wishes()) -> Match:
    header, *rounds = _sections(decoder_for(data).decode(data, True))
    header += [field for fields in rounds[:1] for field in fields if field.key == "leader"]
    match = matches.start(_settings(header, wishes), tuple(_deal(fields) for fields in rounds))
    for number, fields in enumerate(rounds, 1):
        for field in fields:
            if field.key == "moves":
                with _at(field.line):
                    match = _play(match, number, field.value)
    return match


def load(name: str, wishes: Wishes = Wishes()) -> Match:
    try:
        data = read_at_most(os.path.expanduser(name), MAX_BYTES)
    except IsADirectoryError:
        raise Refusal(f"{name} is a folder, not a match file.") from None
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot read {name}: {cause(error)}.") from None
    if len(data) > MAX_BYTES:
        raise Refusal(f"{name} is over 1 MB, too large for a match file.")
    try:
        return parse(data, wishes)
    except Refusal as error:
        raise Refusal(f"{name}, {error}") from None
