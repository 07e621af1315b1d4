"""The layout of a match file: its settings, and the fields of each round."""

from typing import Any, NamedTuple

from ..game.errors import Malformed, Refusal, quoted
from ..game.house import House, check_scores, house_of, named_game, value_text
from ..game.rules import Rules
from ..game.settings import Options, Settings, with_options
from ..game.tiles import Tile, Tiles
from ..game.view import check_hand_size, check_in_set
from ..words.messages import msg
from .fields import (
    HEADER_KEYS, ROUND_KEYS, KeyedLines, Line, is_move_line, located, read_fields, reading,
)
from .moves import SEATS, read_seat, read_tiles
from .names import read_names, read_roster
from .settings import READERS, game_named, read_house, read_score, whole_number
from .titles import games_in

MAX_ROUND = 9999

Section = dict[str, KeyedLines]


class Sheet(NamedTuple):
    """A match file that has been sorted into its parts, but not yet replayed."""

    settings: Settings
    rounds: list[Section]
    first_round: int = 1

    @property
    def is_seen(self) -> bool:
        """Whether it is a match as one player saw it, with no hand but theirs."""
        is_told = any("you" in section or "skipped" in section for section in self.rounds)
        return is_told and not hidden_tiles(self.rounds)


def hidden_tiles(rounds: list[Section]) -> list[KeyedLines]:
    """The fields that give tiles which the person could not have seen."""
    keys = {*SEATS, "stock"} - {"you"}
    return [field for section in rounds for field in section.values() if field.key in keys]


def no_hand(section: Section, seat: str) -> Refusal:
    problem = msg('This round has no "{key}" hand.', key=seat)
    return located(section["round"].line, Malformed(problem))


def _twice(key: str) -> Malformed:
    return Malformed(msg('"{key}" is given twice.', key=key))


def _add_to_round(section: Section, field: KeyedLines) -> None:
    if is_move_line(field, after_moves="moves" in section):
        (number, text, gap), *more = field.lines
        field = KeyedLines("moves", [Line(number, f"{field.key} {text}", gap), *more])
    if field.key == "moves" and "moves" in section:
        section["moves"].lines.extend(field.lines)
    elif section.setdefault(field.key, field) is not field:
        raise _twice(field.key)


def _sections(fields: list[KeyedLines]) -> list[Section]:
    """The fields above the first round, and then those of each round."""
    sections: list[Section] = [{}]
    for field in fields:
        key = field.key
        try:
            if key == "round":
                sections.append({})
            elif key in HEADER_KEYS and key != "score" and len(sections) > 1:
                raise Malformed(msg('"{key}" belongs above the first round.', key=key))
            elif key in ROUND_KEYS and len(sections) == 1:
                raise Malformed(msg('"{key}" needs a "round: 1" line above it.', key=key))
            _add_to_round(sections[-1], field)
        except Malformed as error:
            raise located(field.line, error) from None
    return sections


def _first_round(rounds: list[Section]) -> int:
    """Only a match as one player saw it may start at a later round."""
    first = whole_number(rounds[0]["round"].value) if rounds and not hidden_tiles(rounds) else None
    first = first if first and 0 < first <= MAX_ROUND else 1
    for number, section in enumerate(rounds, first):
        field = section["round"]
        if field.value and whole_number(field.value) != number:
            raise located(field.line, Malformed(msg(
                "Round {number} comes next, not {text}.", number=number, text=quoted(field.value)
            )))
    return first


def _contradiction(what: str, value: object, flag: str) -> Malformed:
    return Malformed(msg(
        "The file's {key} is {value}, which contradicts {flag}.", key=what, value=value, flag=flag
    ))


def _house(field: KeyedLines | None, flags: House) -> House:
    if not field:
        return flags
    with reading(field):
        house = read_house([field.value] if field.value != "none" else [])
        for name, value in house.items():
            if flags.get(name, value) != value:
                flag = f"--rule {name}={value_text(name, flags[name])}"
                raise _contradiction(name, value_text(name, value), flag)
    return {**flags, **house}


def _options(header: Section, flags: Options) -> Options:
    given: dict[str, Any] = {}
    for name, read in READERS.items():
        if field := header.get("partner-level" if name == "partner" else name):
            with reading(field):
                given[name], flag = read(field.value), getattr(flags, name)
                ours, theirs = (getattr(one, "mode", one) for one in (given[name], flag))
                if theirs not in (None, ours):
                    raise _contradiction(field.key, ours, f"--{name} {theirs}")
    # A named table in a flag brings its house rules, also to a file that names only its game.
    asked = {**(house_of(flags.mode) if flags.mode else {}), **flags.house}
    return flags._replace(house=_house(header.get("rules"), asked), **given)


def _settings(header: Section, flags: Options) -> Settings:
    options = _options(header, flags)
    with reading(header.get("rules") or KeyedLines("rules", [Line(1, "")])):
        settings = with_options(Settings(), options)
    if field := header.get("seats"):
        with reading(field):
            settings = settings._replace(people=("", *read_names(settings.rules, field.value)))
    if field := header.get("roster"):
        with reading(field):
            settings = settings._replace(people=read_roster(settings.rules, field.value))
    if field := header.get("score"):
        with reading(field):
            score = read_score(settings.rules, field.value)
            check_scores(settings.rules, score)
            if max(score) >= settings.target:
                raise Malformed(msg(
                    "A score of {score} is already at the target of {target}.",
                    score=max(score), target=settings.target,
                ))
        settings = settings._replace(score=score if any(score) else ())
    return settings


def _check_title(title: Line, rules: Rules) -> None:
    """A title sets nothing, so one that names another game must not pass in silence."""
    for name in games_in(title.text):
        if game_named(name) != named_game(rules):
            problem = msg(
                'The title names the game "{name}". Add a line "mode: {name}" to play that, or '
                '"mode: {mode}".', name=name, mode=rules.mode,
            )
            raise located(title.number, Malformed(problem))


def read_sheet(text: str, flags: Options = Options()) -> Sheet:
    fields, titles = read_fields(text)
    header, *rounds = _sections(fields)
    if not header and not rounds:
        raise located(1, Malformed(
            msg("This is no match file: there is no match in it.") if titles
            else msg("The file is empty: there is no match in it.")
        ))
    if hidden_tiles(rounds) and "score" in rounds[0] and "score" not in header:
        header["score"] = rounds[0].pop("score")
    sheet = Sheet(_settings(header, flags), rounds)
    if "mode" not in header and flags.mode is None:
        for title in titles:
            _check_title(title, sheet.settings.rules)
    return sheet._replace(first_round=_first_round(rounds))


def tiles_given(rules: Rules, section: Section) -> dict[str, Tiles]:
    """The stock and the hands that a round lists, under the names that the rules give the seats."""
    given = {}
    used: dict[Tile, int] = {}
    for key, field in section.items():
        if key in (*SEATS, "stock"):
            with reading(field):
                name = key if key == "stock" else rules.seat_names[read_seat(rules, key)]
                if name in given:
                    raise _twice(name)
                tiles = given[name] = read_tiles(field.value)
                for tile in tiles:
                    check_in_set(rules, tile)
                    if tile in used:
                        raise Malformed(msg(
                            "{tile} is dealt twice; it is on line {line} too.",
                            tile=str(tile), line=used[tile],
                        ))
                    used[tile] = field.line
                if key != "stock":
                    check_hand_size(rules, tiles)
    return given
