"""What the host can do about the people of a table and its matches."""

from collections.abc import Sequence

from ...game.company import Company
from ...game.errors import Illegal, Refusal
from ...game.match import Match
from ...game.seating import as_typed, capitalised
from ...game.settings import OWNER
from ...game.view import View
from ...screens.pages.people import CodesPage
from ...screens.wording import hosting as words, notes
from ...storage.saved import Game
from ...words.messages import Text, msg
from ..activities.dealer import Dealer
from ..activities.news import wound_back
from .party import Party

Said = tuple[Text, ...]


def dealer_for(party: Party) -> Dealer:
    def is_made_for(match: Match, view: View) -> bool:
        chairs = [one for one in party.chairs if party.seat_of(one, match.settings) == view.seat]
        is_forced = len(view.choices()) < 2
        return any(one.has_stand_in or one.switches.quick and is_forced for one in chairs)

    return Dealer(party.keeper, is_made_for)


def company_for(party: Party, asked: Company | None, last: Company) -> Company | None:
    """Somebody who has been uninvited does not come back with the next match."""
    if asked is not None:
        return Company(*map(party.spellings, asked))
    left = Company(*[tuple(filter(party.chair_of, names)) for names in last])
    return None if left == last or not (left.names or party.how) else left


def open_match(party: Party, game: Game, how: Text) -> CodesPage | None:
    """Returns the codes of those whom it has invited."""
    settings = game.match.settings
    if not (isinstance(game.match, Match) and settings.is_shared):
        raise Illegal(words.NOBODY_TO_PLAY if party.how else words.NOBODY_TO_HOST)
    own_name = capitalised(settings.people[OWNER] or "")
    if party.chair_of(own_name):
        raise Illegal(msg("{who} is a guest here, so that cannot be your name.", who=own_name))
    newcomers = party.newcomers(settings.company.names)
    if not party.claim.move_to(game.id):
        raise Refusal(words.HOSTED_ELSEWHERE)
    last = party.keeper.game if party.how else None
    # A deal that guests may have seen is kept even if nobody moves.
    dealer_for(party).run_on(game._replace(moved=True), is_opened=True)
    party.invite(newcomers)
    party.how, party.host.name = how, own_name
    party.as_opened = game.match
    for chair in party.chairs:
        chair.has_seen_the_match = False
    party.disturb(party.guests)
    if last and isinstance(last.match, Match) and last.id != game.id:
        if last.match.over:
            party.finished = last
            for chair in party.guests:
                chair.unconfirmed.append(words.last_result(last.match))
        else:
            told = words.left_behind(party.host.name, last.match, is_new=how == notes.NEW)
            party.tell(told, but=party.host)
    return CodesPage(party.codes, newcomers) if last and newcomers else None


def undo(party: Party, count: int) -> Said:
    said = dealer_for(party).undo(count)
    for chair in party.chairs:
        chair.told = chair.told and wound_back(chair.told, party.match)
    party.disturb(party.guests)
    party.tell(words.used_undo(party.host.name), but=party.host)
    party.tell(said, but=party.host)
    return said,


def invite(party: Party, typed: Sequence[str]) -> CodesPage:
    names = party.spellings(typed)
    if as_typed(party.host.name) in map(as_typed, names):
        raise Illegal(msg("You are the host, and need no code."))
    party.invite(names)
    asked = [chair.name for chair in party.guests if chair in map(party.chair_of, names)]
    return CodesPage(party.codes, asked or list(party.codes))


def uninvite(party: Party, typed: str) -> Said:
    """Somebody who is not at this table may still have a code from an earlier one."""
    [name] = party.spellings([typed])
    name = capitalised(name) if party.has_code(name) else party.guest_named(typed).name
    match, chair = party.match, party.chair_of(name)
    seat = party.seat_of(chair) if chair and not match.over else None
    party.uninvite(name)
    said: Said = words.uninvited(name, had_a_seat=seat is not None),
    if chair:
        party.tell(said[0], but=party.host)
    if seat is not None:
        game, people = party.keeper.game, match.settings.people
        settings = match.settings._replace(people=(*people[:seat], None, *people[seat + 1:]))
        changed = game._replace(match=match._replace(settings=settings), practice=True)
        dealer_for(party).run_on(changed)
        said += () if game.practice else (notes.NOW_PRACTICE,)
    return said


def replace(party: Party, typed: str) -> Said:
    chair = party.guest_named(typed)
    if party.seat_of(chair) is None:
        raise Illegal(msg("{who} has no seat in this match.", who=chair.name))
    if chair.has_stand_in:
        raise Illegal(msg("The computer already plays for {who}.", who=chair.name))
    chair.has_stand_in = True
    party.disturb([chair])
    chair.untold.append(words.YOU_ARE_REPLACED)
    for other in party.guests:
        if other is not chair:
            other.hear(words.replaced(chair.name))
    dealer_for(party).make_due_moves()
    return words.replaced(chair.name),
