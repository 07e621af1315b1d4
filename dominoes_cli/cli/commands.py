"""One line of input to one command. Nothing here knows the position."""

import re
from typing import NamedTuple

from ..follow.entries import Entry, Hand, Leader, Said, Score
from ..follow.match import Awaited
from ..game.ends import ENDS, End, ends_of
from ..game.errors import Malformed, quoted, suggestion
from ..game.games import DEFAULT_GAME
from ..game.rules import Rules, Seat
from ..game.settings import LEVELS, Options
from ..game.tiles import Tile, tile_of
from ..notation.moves import (
    DRAW_WORDS, GAPS, ON_NUMBER, PASS_WORDS, SEAT, SEATS, TILE, VERB, end_from, end_pattern,
    in_digits, read_moves, read_seat, read_tiles, tidy,
)
from ..notation.settings import (
    game_named, read_mode, read_pips, read_score, read_wishes, whole_number,
)

MAX_LINE = 1000
NAMES = (
    "draw", "pass", "auto", "quick", "new", "resume", "matches", "forget", "undo", "hint", "tiles",
    "review", "retry", "drill", "log", "hand", "score", "line", "save", "load", "stats", "games",
    "rules", "house", "help", "quit",
)
FOLLOW_NAMES = "deal", "leader", "pips"
SHORT = {"n": "new", "h": "help", "?": "help", "q": "quit", "exit": "quit"}
HOW_TO_PLAY = 'Type a number from your hand or a tile like "6-4", then "left" or "right".'
HOW_TO_FOLLOW = 'Type one move, like "65", "65 on 6" or "pass".'


class Word(NamedTuple):
    name: str  # An empty line is "table".
    text: str = ""  # This is a file, a topic, a mode, a theme, "all", "on" or "off".
    number: int | None = None


class Lay(NamedTuple):
    which: Tile | str | None  # Digits are a hand number or a tile, and None is "that tile".
    end: End | None = None
    on: int | None = None
    seat: Seat | None = None


class Miss(NamedTuple):
    """A draw or a pass."""

    said: Said
    is_just_d: bool = False  # When an end has been asked for, "d" means "down".


class Enter(NamedTuple):
    entry: Entry


class New(NamedTuple):
    options: Options


class AskReview(NamedTuple):
    round: int | None = None
    match: int | None = None  # This is its number in the list of matches.
    every_mistake: bool = False


Command = Word | Lay | Miss | Enter | New | AskReview


class Context(NamedTuple):
    """The little that parsing needs to know about the game in hand."""

    rules: Rules = DEFAULT_GAME
    is_following: bool = False
    awaited: Awaited = None


def _lay(text: str, rules: Rules) -> Lay | None:
    where = f"(?(before)|(?: ?{end_pattern(ENDS, 'after')}| ?{ON_NUMBER})?)"
    which = f"(?:(?P<number>-?[0-9]+)|(?P<tile>{TILE}))?"
    found = re.fullmatch(
        f"(?:{SEAT})?{VERB}(?:{end_pattern(ENDS, 'before')} ?)?{which}{where}", text
    )
    if not found:
        return None
    tile = tile_of(*map(int, re.findall("[0-9]", found["tile"]))) if found["tile"] else None
    lay = Lay(
        tile or found["number"], end_from(found["before"] or found["after"]),
        int(found["on"]) if found["on"] else None,
    )
    if lay == Lay(None):
        return None
    return lay._replace(seat=read_seat(rules, found["seat"])) if found["seat"] else lay


def _miss(text: str, context: Context) -> Miss | None:
    found = re.match(f"(?:{SEAT})?(?P<word>{'|'.join(PASS_WORDS + DRAW_WORDS)})(?![a-z])", text)
    if not found or found["word"] == "d" and text != "d" and not context.is_following:
        return None
    if not text[found.end():].strip(GAPS + ":"):
        text = found[0]
    elif not (context.is_following and found["word"] in DRAW_WORDS):
        raise Malformed(f'Type "{found["word"]}" with nothing after it.')
    first, *more = read_moves(context.rules, text, draws_told=True)
    if more:
        raise Malformed(HOW_TO_FOLLOW)
    return Miss(first.said, text == "d")


def _entry(name: str, rest: str, context: Context) -> Entry:
    rules = context.rules
    if not context.is_following:
        raise Malformed(f'"{name}" with more after it is for a real table: see "dominoes follow".')
    if name == "deal":
        return Hand(read_tiles(in_digits(rest)))
    if name == "leader":
        return Leader(read_seat(rules, rest))
    return read_pips(rest) if name == "pips" else Score(read_score(rules, rest))


def _file_name(command: str, line: str) -> str:
    """The name is taken from the line as typed, because it keeps its case and spaces.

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


def _word(name: str, rest: str) -> Word:
    choices = {"quick": ("on", "off"), "hint": ("all",), "matches": ("all",), "house": ("rules",)}
    if name == "forget" and whole_number(rest) is None:
        raise Malformed('Give the number that "matches" shows, like "forget 2".')
    if name in ("help", "drill") or not rest or rest in choices.get(name, ()):
        return Word(name, rest)
    if name == "rules":
        return Word(name, read_mode(rest).mode)
    if name == "house":
        raise Malformed(
            f'"house" only lists the rules. To change them, type {quoted(f"n {rest}")}.'
        )
    if name in choices:
        others = " or ".join([f'"{name} {choice}"' for choice in choices[name]])
        raise Malformed(f'Type "{name}", or {others}.')
    if name not in ("resume", "retry", "forget"):
        raise Malformed(f'Type "{name}" with nothing after it.')
    if whole_number(rest) is None:
        raise Malformed(f'Type "{name}", or a number too, like "{name} 2".')
    return Word(name, number=whole_number(rest))


def _unknown(text: str, context: Context) -> Malformed:
    word, ends = in_digits(text).split()[0], ends_of(context.rules)
    numbered = re.fullmatch(r"([0-9]+)[.):] ?(..+)", text)
    if numbered and (lay := _lay(numbered[2], context.rules)) and lay.which:
        return Malformed(
            f"{quoted(text)} could mean tile {quoted(numbered[1])} of your hand, or "
            f"{quoted(numbered[2])}. Type just one of them."
        )
    if word in ("play", *ENDS, *SEATS) or re.match(r"[-\[(]?[0-9]", word):
        letters = re.sub("[^a-z]", "", text.removeprefix("play"))
        how = HOW_TO_FOLLOW if context.is_following else HOW_TO_PLAY
        advice = "" if letters in ENDS else suggestion(letters, ends).strip()
        return Malformed(f"{quoted(text)} is not a move. {advice or how}")
    for name in text, word:
        if game_named(name) or name in LEVELS or re.match("[a-z]+ ?=", name):
            advice = quoted(f"n {name}")
            return Malformed(f"{quoted(text)} is not a command. For a new match, type {advice}.")
    known = [*NAMES, "play", *ends, *(FOLLOW_NAMES if context.is_following else ())]
    if not context.rules.draws:
        known.remove("draw")
    advice = suggestion(word, known) or ' Type "help" for the list.'
    return Malformed(f"{quoted(text)} is not a command.{advice}")


def _move(text: str, context: Context) -> Command:
    # A full stop may end a word. After a number it may number a move, so there it stays.
    plain = in_digits(re.sub(r"\. ?(?=[a-z])", " ", text))
    if context.awaited in ("deal", "pips") and re.fullmatch("[^a-z]*[0-9][^a-z]*", plain):
        return Enter(_entry(str(context.awaited), plain, context))
    if context.is_following and (leads := re.fullmatch(f"{SEAT}leads?", plain)):
        return Enter(Leader(read_seat(context.rules, leads["seat"])))
    move = _miss(plain, context) or _lay(plain, context.rules)
    if move is None:
        raise _unknown(text, context)
    return move


def parse(line: str, context: Context = Context()) -> Command:
    if len(line) > MAX_LINE:
        raise Malformed(f"That line is over {MAX_LINE:,} characters. A command is a few words.")
    text = tidy(line)
    if not text:
        return Word("table")
    words = text.rstrip(GAPS + "!").replace(",", " ").split() or [text]
    text, typed = " ".join(words), words[0].rstrip(GAPS + ":")
    name, rest = SHORT.get(typed, typed), " ".join(words[1:])
    if name == "new":
        return New(read_wishes(rest))
    if name in ("save", "load"):
        return Word(name, _file_name(name, line))
    if name == "review":
        return _review(rest)
    if name in FOLLOW_NAMES and (rest or context.is_following) or name == "score" and rest:
        return Enter(_entry(name, rest.lstrip(":= "), context))
    if name in NAMES and name not in ("draw", "pass"):
        return _word(name, rest)
    return _move(text, context)
