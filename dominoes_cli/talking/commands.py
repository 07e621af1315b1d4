"""One line of input to one command. Nothing here knows the position."""

import re
from typing import NamedTuple

from ..game.errors import Malformed, quoted, suggestion
from ..game.notation import END, TILE, end_from, tidy, tile_from, without_comment
from ..game.rules import End
from ..game.settings import (
    LEVELS, MODE_SPELLINGS, Wishes, read_level, read_mode, read_target, whole_number,
)
from ..game.tiles import Tile

MAX_LINE = 1000
NAMES = (
    "draw", "pass", "auto", "new", "resume", "undo", "hint", "tiles", "review", "log", "save",
    "stats", "rules", "help", "quit",
)
SHORT = {
    "d": "draw", "p": "pass", "n": "new", "h": "help", "?": "help", "q": "quit", "exit": "quit",
}
PLAY_WORDS = ("play", "left", "right")
HOW_TO_PLAY = 'Type a number from your hand or a tile like "6-4", then "left" or "right".'


class Word(NamedTuple):
    name: str  # "table" for an empty line


class Lay(NamedTuple):
    which: Tile | str | None  # digits are a hand number or a tile; None is "that tile"
    end: End | None


class New(NamedTuple):
    wishes: Wishes


class Save(NamedTuple):
    name: str


class LayOpen(NamedTuple):
    round: int


Command = Word | Lay | New | Save | LayOpen


def _lay(text: str) -> Lay | None:
    found = re.fullmatch(
        rf"(?:play ?)?(?:{END} ?)?(?:(-?[0-9]+)|{TILE})?(?: ?{END})?", text.replace(",", " ")
    )
    if not found or not any(found.groups()) or found[1] and found[5]:
        return None
    which = tile_from(found[3], found[4]) if found[3] else found[2]
    return Lay(which, end_from(found[1] or found[5]))


def _new(text: str) -> New:
    wishes = Wishes()
    for word in re.sub("all[- _]?fives", "fives", text).split():
        if word in MODE_SPELLINGS:
            wish = Wishes(mode=read_mode(word))
        elif word in LEVELS:
            wish = Wishes(level=read_level(word))
        elif re.fullmatch("[-+]?[0-9]+", word):
            wish = Wishes(target=read_target(word))
        else:
            raise Malformed(
                f"{quoted(word)} is not a mode, level or target."
                + (suggestion(word, ["draw", "fives", *LEVELS]) or ' Try "n fives hard 250".')
            )
        for name, value in wish.given().items():
            if wishes.given().get(name, value) != value:
                raise Malformed(f'Give one {name} only, as in "n fives hard 250".')
            wishes = wishes._replace(**{name: value})  # type: ignore[arg-type]
    return New(wishes)


def _save(line: str) -> Save:
    """From the line as typed, because a file name keeps its case and spaces."""
    name = "".join(without_comment(line).split(None, 1)[1:]).strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'":
        name = name[1:-1]
    if not name:
        raise Malformed('Say where, like "save match.txt".')
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", name):
        raise Malformed(f"{quoted(name)} has characters that do not belong in a file name.")
    return Save(name)


def _unknown(text: str) -> Malformed:
    word = text.split()[0]
    if word in PLAY_WORDS or re.match(r"[-\[(]?[0-9]", word):
        ends = suggestion(re.sub("[^a-z]", "", text.removeprefix("play")), ["left", "right"])
        return Malformed(f"{quoted(text)} is not a move. {ends.strip() or HOW_TO_PLAY}")
    if word in MODE_SPELLINGS or word in LEVELS:
        return Malformed(f'{quoted(text)} is not a command. For a new match, type "n {word}".')
    if word == "load":
        return Malformed('To load a match file, start the game with "--load FILE".')
    hint = suggestion(word, [*NAMES, *PLAY_WORDS]) or ' Type "help" for the list.'
    return Malformed(f"{quoted(text)} is not a command.{hint}")


def parse(line: str) -> Command:
    if len(line) > MAX_LINE:
        raise Malformed(f"That line is over {MAX_LINE:,} characters. A command is a few words.")
    text = tidy(line)
    if not text:
        return Word("table")
    word, _, rest = text.partition(" ")
    name = SHORT.get(word, word)
    if name == "new":
        return _new(rest)
    if name == "save":
        return _save(line)
    if name == "review" and rest:
        number = whole_number(rest.removeprefix("round"))
        if number is None:
            raise Malformed('Type "review", or a round number too, like "review 2".')
        return LayOpen(number)
    if name in NAMES:
        if rest and name != "help":
            raise Malformed(f'Type "{name}" with nothing after it.')
        return Word(name)
    lay = _lay(text)
    if lay is None:
        raise _unknown(text)
    return lay
