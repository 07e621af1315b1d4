"""From the fields of a match file to the match, replaying every move against the rules."""

from ..game import match as matches
from ..game.deals import Deal, deal_from
from ..game.ends import ends_of
from ..game.errors import Ambiguous, Illegal, Malformed, Refusal
from ..game.layout import Move
from ..game.match import Match
from ..game.notation import read_moves
from ..game.rules import Rules
from ..game.table import Table
from ..game.tiles import ALL_TILES
from .sheet import Section, Sheet, located, reading, tiles_given


def _deal(rules: Rules, section: Section) -> Deal:
    given = tiles_given(rules, section)
    for name in rules.seat_names:
        if name not in given:
            raise located(section["round"].lines[0], Malformed(f'This round has no "{name}" hand.'))
    tiles = [tile for key in (*rules.seat_names, "stock") for tile in given.get(key, ())]
    return deal_from(tuple(dict.fromkeys((*tiles, *ALL_TILES))), rules.seats)


def out_of_turn(table: Table, move: Move, error: Refusal) -> Refusal:
    """Name the move and whose turn it was, since a file's reader cannot see the table."""
    name = table.rules.seat_names[table.turn]
    whose = {"you": "your", "computer": "the computer's"}.get(name, f"{name}'s")
    if isinstance(error, Ambiguous):
        return Ambiguous(f'"{move}" on {whose} turn needs its end. ', *error.args)
    return Illegal(f'"{move}" is illegal on {whose} turn. ', *error.args)


def _advance(match: Match, number: int, move: Move) -> Match:
    if len(match.rounds) > number:
        raise Illegal(f'"{move}" comes after round {number} is over.')
    if len(match.rounds) < number and not match.over:
        raise Illegal(f"Round {number} has moves, but round {len(match.rounds)} is not over.")
    try:
        return matches.advance(match, move)
    except Refusal as error:
        if match.over:
            raise Illegal(f'"{move}" comes after the match is over.') from None
        raise out_of_turn(match.table, move, error) from None


def to_match(sheet: Sheet) -> Match:
    rules = sheet.settings.mode
    match = matches.start(sheet.settings, tuple([_deal(rules, one) for one in sheet.rounds]))
    for number, section in enumerate(sheet.rounds, 1):
        if field := section.get("moves"):
            with reading(field):
                moves = read_moves(field.value, ends_of(rules))
            for at, move, _ in moves:
                try:
                    match = _advance(match, number, move)
                except Refusal as error:
                    raise located(field.line_at(at), error) from None
    return match
