"""One line of input to one command. Nothing here knows the position."""

import re
from typing import NamedTuple

from ..game.ends import ENDS, End
from ..game.errors import Malformed, quoted, suggestion
from ..game.games import GAMES
from ..game.notation import GAPS, TILE, end_from, end_pattern, tidy, tile_from
from ..game.settings import (
    LEVELS, READERS, Options, game_named, leading_game, read_mode, whole_number,
)
from ..game.tiles import Tile

MAX_LINE = 1000
NAMES = (
    "draw", "pass", "auto", "quick", "new", "resume", "matches", "undo", "hint", "tiles", "review",
    "retry", "log", "hand", "score", "line", "save", "load", "stats", "games", "rules", "help",
    "quit",
)
SHORT = {
    "d": "draw", "p": "pass", "n": "new", "h": "help", "?": "help", "q": "quit", "exit": "quit",
}
PLAY_WORDS = ("play", *ENDS)
HOW_TO_PLAY = 'Type a number from your hand or a tile like "6-4", then "left" or "right".'


class Word(NamedTuple):
    name: str  # "table" for an empty line
    text: str = ""  # a file, a topic, a mode, "on" or "off"; for a draw, the word as typed
    number: int | None = None


class Lay(NamedTuple):
    which: Tile | str | None  # digits are a hand number or a tile; None is "that tile"
    end: End | None


class New(NamedTuple):
    options: Options


class AskReview(NamedTuple):
    round: int | None = None
    match: int | None = None  # its number among those kept
    every_mistake: bool = False


Command = Word | Lay | New | AskReview


def _lay(text: str) -> Lay | None:
    end = end_pattern(ENDS)
    found = re.fullmatch(rf"(?:play ?)?(?:{end} ?)?(?:(-?[0-9]+)|{TILE})?(?: ?{end})?", text)
    if not found or not any(found.groups()) or found[1] and found[5]:
        return None
    which = tile_from(found[3], found[4]) if found[3] else found[2]
    return Lay(which, end_from(found[1] or found[5]))


def _new(words: list[str]) -> New:
    options: Options = {}
    while words:
        size = leading_game(words)
        text, words = " ".join(words[:size or 1]), words[size or 1:]
        if not (size or text in LEVELS or re.fullmatch("[-+]?[0-9]+", text)):
            raise Malformed(
                f"{quoted(text)} is not a mode, level or target."
                + (suggestion(text, [*(rules.mode for rules in GAMES), *LEVELS])
                   or ' Try "n fives hard 250".')
            )
        name = "mode" if size else "level" if text in LEVELS else "target"
        if options.setdefault(name, value := READERS[name](text)) != value:
            raise Malformed(f'Give one {name} only, as in "n fives hard 250".')
    return New(options)


def _file_name(command: str, line: str) -> str:
    """From the line as typed, because a name keeps its case and spaces.

    A # starts a comment only after a space, and not even then in a name like "game #2.txt".
    """
    name = "".join(line.split(None, 1)[1:]).strip()
    quotes = r"""(["'\u201c\u2018])(.*?)(?:\1|[\u201d\u2019])\s*(?:#.*)?"""
    if in_quotes := re.fullmatch(quotes, name):
        name = in_quotes[2]
    elif name.startswith('"'):
        raise Malformed("That name opens a quote, and needs another at its end.")
    else:
        for mark in re.finditer(r"(?:^|\s)#", name):
            before, after = name[:mark.start()].rstrip(), name[mark.end():]
            is_whole = re.search(r"\.[a-zA-Z]\w*$", before)
            if is_whole or not re.match(r"([0-9]+|\S.*\.\w+)(\s+#|$)", after):
                name = before
                break
    if not name:
        what = "where" if command == "save" else "which file"
        raise Malformed(f'Say {what}, like "{command} match.txt".')
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", name):
        raise Malformed(f"{quoted(name)} has characters that do not belong in a file name.")
    return name


def _review(rest: str) -> AskReview:
    number = r"([-+]?[0-9]{1,40})"
    found = re.fullmatch(rf"(?:match ?{number})? ?(?:(?:round ?)?{number}|(all))?", rest)
    if not found:
        raise Malformed('Type "review", "review all", or a round number too, like "review 2".')
    match, round_number = (whole_number(text or "") for text in found.groups()[:2])
    return AskReview(round_number, match, bool(found[3]))


def _word(name: str, typed: str, rest: str) -> Word:
    if name == "help" or name == "quick" and rest in ("on", "off"):
        return Word(name, rest)
    if not rest:
        return Word(name, typed * (name == "draw"))
    if name == "rules":
        return Word(name, read_mode(rest).mode)
    if name == "quick":
        raise Malformed('Type "quick", "quick on" or "quick off".')
    if name not in ("resume", "retry"):
        raise Malformed(f'Type "{name}" with nothing after it.')
    if whole_number(rest) is None:
        raise Malformed(f'Type "{name}", or a number too, like "{name} 2".')
    return Word(name, number=whole_number(rest))


def _unknown(text: str) -> Malformed:
    word = text.split()[0]
    numbered = re.fullmatch(r"([0-9]+)[.):] ?(..+)", text)
    if numbered and (lay := _lay(numbered[2])) and lay.which:
        return Malformed(
            f"{quoted(text)} could mean tile {quoted(numbered[1])} of your hand, or "
            f"{quoted(numbered[2])}. Type just one of them."
        )
    if word in PLAY_WORDS or re.match(r"[-\[(]?[0-9]", word):
        letters = re.sub("[^a-z]", "", text.removeprefix("play"))
        ends = "" if letters in ENDS else suggestion(letters, ENDS)
        return Malformed(f"{quoted(text)} is not a move. {ends.strip() or HOW_TO_PLAY}")
    for name in text, word:
        if game_named(name) or name in LEVELS:
            return Malformed(f'{quoted(text)} is not a command. For a new match, type "n {name}".')
    hint = suggestion(word, [*NAMES, *PLAY_WORDS]) or ' Type "help" for the list.'
    return Malformed(f"{quoted(text)} is not a command.{hint}")


def parse(line: str) -> Command:
    if len(line) > MAX_LINE:
        raise Malformed(f"That line is over {MAX_LINE:,} characters. A command is a few words.")
    text = tidy(line)
    if not text:
        return Word("table")
    # Commas are spaces, and a full stop may end a word; after a number it may number a move.
    words = text.rstrip(GAPS + "!").replace(",", " ").split() or [text]
    text, typed = " ".join(words), words[0].rstrip(GAPS + ":")
    name, rest = SHORT.get(typed, typed), " ".join(words[1:])
    if name == "new":
        return _new(words[1:])
    if name in ("save", "load"):
        return Word(name, _file_name(name, line))
    if name == "review":
        return _review(rest)
    if name in NAMES and not (typed == "d" and rest):
        return _word(name, typed, rest)
    lay = _lay(re.sub(r"\. ?(?=[a-z])", " ", text))
    if lay is None:
        raise _unknown(text)
    return lay
