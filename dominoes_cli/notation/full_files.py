"""From a file that gives every hand to the match, with each move checked against the rules."""

from functools import partial

from ..follow.entries import Said
from ..game import match as matches
from ..game.deals import Deal, deal_from
from ..game.errors import Illegal, Malformed, Refusal
from ..game.match import Match
from ..game.rules import Rules
from ..game.settings import OWNER
from ..game.view import checked
from ..words.messages import Text, msg
from .fields import located, reading
from .moves import read_moves
from .settings import read_leader
from .replay import blamed_on_turn, replay_moves
from .sheet import Section, Sheet, no_hand, tiles_given

ONLY_IF_SEEN = {
    "leader": msg('"leader" belongs in round 1: later the rules decide.'),
    "score": msg('"score" belongs above the first round, and is given once.'),
    "pips": msg('"pips" is only for a file with your hand alone: here they are known.'),
    "skipped": msg('"skipped" is only for a file with your hand alone.'),
}


def _deal(rules: Rules, section: Section) -> Deal:
    given = tiles_given(rules, section)
    for name in rules.seat_names:
        if name not in given:
            raise no_hand(section, name)
    tiles = [tile for key in (*rules.seat_names, "stock") for tile in given.get(key, ())]
    return deal_from(rules, tuple(dict.fromkeys((*tiles, *rules.all_tiles))))


def _advance(number: int, match: Match, said: Said) -> Match:
    move = said.move
    table = match.table
    if match.over:
        raise Illegal(msg('"{move}" comes after the match is over.', move=str(move)))
    if len(match.rounds) > number:
        raise Illegal(
            msg('"{move}" comes after round {number} is over.', move=str(move), number=number)
        )
    if len(match.rounds) < number:
        raise Illegal(msg(
            "Round {number} has moves, but round {earlier} is not over.",
            number=number, earlier=len(match.rounds),
        ))
    try:
        if said.seat not in (None, table.turn):
            seat = table.rules.seat_names[said.seat or 0]
            raise Illegal(msg("It is written for {seat}.", seat=seat))
        if said.on is not None:
            move = checked(match.state.view(), move, said.on)
        return matches.advance(match, move)
    except Refusal as error:
        raise blamed_on_turn(match.settings.seating_for(OWNER), table, said, error) from None


def to_match(sheet: Sheet, notes: list[Text] | None = None) -> Match:
    """Whatever had to be assumed is added to `notes`."""
    settings = sheet.settings
    rules = settings.rules
    for number, section in enumerate(sheet.rounds, 1):
        for key, problem in ONLY_IF_SEEN.items():
            if key in section and (key, number) != ("leader", 1):
                raise located(section[key].line, Malformed(problem))
    if sheet.rounds and (leader := sheet.rounds[0].get("leader")):
        with reading(leader):
            settings = settings._replace(leader=read_leader(rules, leader.value).seat)
    match = matches.start(settings, tuple([_deal(rules, section) for section in sheet.rounds]))
    for number, section in enumerate(sheet.rounds, 1):
        if field := section.get("moves"):
            with reading(field):
                moves = read_moves(rules, field.value)
            match = replay_moves(
                match, field, moves, partial(_advance, number),
                lambda stage: stage.rounds[number - 1].table, [] if notes is None else notes,
            )
    return match
