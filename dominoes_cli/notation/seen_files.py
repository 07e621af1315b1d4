"""From a file that gives only the person's hand to the match as they saw it."""

from functools import partial

from ..follow import match as following
from ..follow.entries import Due, Hand, Leader, Said, Score, Skip
from ..follow.journal import as_if_typed
from ..follow.match import SeenMatch, enter
from ..follow.rounds import SeenRound, out_of_turn
from ..game.errors import Illegal, Malformed, Refusal
from ..game.layout import Play
from ..game.rules import Seat
from ..game.seating import Seating
from ..words.messages import Text, msg
from .names import with_usual_seats
from .fields import located, reading
from .moves import Written, read_moves
from .replay import blamed_on_turn, replay_moves
from .settings import read_leader, read_pips, read_score
from .sheet import Section, Sheet, no_hand, tiles_given


def _leader(seen: SeenRound, moves: list[Written]) -> Seat:
    """Count back from the first move that names its seat, or that plays one of your tiles."""
    own = seen.view.seat
    players = seen.table.rules.players
    turns = 0
    for _, said, _ in moves:
        is_own = isinstance(said.move, Play) and said.move.tile in seen.hand
        if players == 2 and not is_own:
            return seen.view.seat_after(1)
        if is_own or said.seat is not None:
            return ((own if said.seat is None else said.seat) - turns) % players
        if said.move != "draw":
            turns += 1
    return (own - turns) % players


def _with_lead_placed(seen: SeenRound, moves: list[Written]) -> list[Written]:
    if not moves or moves[0].said.seat is not None or seen.leader is not None:
        return moves
    lead = moves[0].said._replace(seat=_leader(seen, moves), must_be_top=True)
    return [moves[0]._replace(said=lead), *moves[1:]]


def _advance(rounds: int, match: SeenMatch, said: Said) -> SeenMatch:
    table = match.table
    named_leader = match.rounds[-1].has(Leader) and match.rounds[-1].leader is not None
    if len(match.rounds) > rounds or table.finished:
        raise Illegal(msg('"{move}" comes after the round is over.', move=str(said.move)))
    try:
        if named_leader and not table.moves and said.seat not in (None, table.turn):
            raise Illegal(msg('The "leader" line names another seat.'))
        if table.moves and said.seat is not None and said.seat != table.turn:
            raise Illegal(out_of_turn(match.seating, table.turn, said.seat))
        return enter(match, said)
    except Refusal as error:
        if not table.moves and said.seat is not None and not named_leader:
            table = table._replace(turn=said.seat)
        raise blamed_on_turn(match.seating, table, said, error) from None


def _in_usual_seats(seating: Seating, section: Section) -> Section:
    return {
        key: field._replace(lines=[
            line._replace(text=with_usual_seats(seating, line.text)) for line in field.lines
        ]) if key in ("leader", "moves") else field
        for key, field in section.items()
    }


def _set_up(match: SeenMatch, section: Section) -> SeenMatch:
    rules = match.settings.rules
    if field := section.get("score"):
        with reading(field):
            match = enter(match, Score(read_score(rules, field.value)))
    if field := section.get("leader"):
        with reading(field):
            match = enter(match, read_leader(rules, field.value))
    if field := section.get("you"):
        hand = tiles_given(rules, section)["you"]
        with reading(field):
            match = enter(match, Hand(hand))
    return match


def _played(match: SeenMatch, section: Section, notes: list[Text]) -> SeenMatch:
    rounds = len(match.rounds)
    if field := section.get("moves"):
        with reading(field):
            moves = read_moves(match.settings.rules, field.value, draws_told=True)
        match = replay_moves(
            match, field, _with_lead_placed(match.rounds[-1], moves),
            partial(_advance, rounds),
            lambda stage: stage.rounds[rounds - 1].table, notes,
        )
    if field := section.get("pips"):
        with reading(field):
            match = enter(match, read_pips(field.value))
    if field := section.get("skipped"):
        with reading(field):
            if field.value not in ("", "yes"):
                raise Malformed(msg('Write "skipped: yes", or leave the line out.'))
            match = enter(match, Skip())
    return match


def to_seen_match(sheet: Sheet, notes: list[Text] | None = None) -> SeenMatch:
    """Whatever had to be assumed is added to `notes`."""
    if sheet.settings.is_shared:
        problem = msg('"roster" is for a file with every hand. Here it is "seats".')
        raise located(1, Malformed(problem))
    match = following.start(sheet.settings, sheet.first_round)
    for count, section in enumerate(sheet.rounds, 1):
        line = section["round"].line
        if match.over:
            raise located(line, Illegal(msg("This round comes after the match is over.")))
        if len(match.rounds) < count:
            if "score" not in section:
                problem = msg('The round before has no "pips", so this one needs a "score" line.')
                raise located(line, Malformed(problem))
            if match.awaited is not Due.PIPS:
                match = enter(match, Skip())
        is_followed_by_another = count < len(sheet.rounds) and "skipped" not in section
        if "you" not in section and (is_followed_by_another or "moves" in section):
            raise no_hand(section, "you")
        section = _in_usual_seats(match.seating, section)
        match = _played(_set_up(match, section), section, [] if notes is None else notes)
    return as_if_typed(match)
