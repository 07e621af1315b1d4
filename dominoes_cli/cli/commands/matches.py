"""The commands that begin, list, open, write and delete matches, and name a table."""

from functools import partial

from ...game.errors import Illegal, Malformed, quoted
from ...game.house import rules_key
from ...game.named_tables import NamedTable
from ...game.seating import capitalised
from ...game.settings import Options
from ...notation.company import checked_names, read_new_match
from ...notation.names import parted
from ...notation.settings import own_table, read_table_name, read_wishes, whole_number
from ...screens.pages.matches import MatchesPage, described
from ...screens.pages.match import SavedPage
from ...screens.reply import Offer, Reply
from ...screens.wording import notes
from ...screens.wording.names import game_name
from ...storage import match_file
from ...storage.contents import Contents, with_table, without_table
from ...storage.listing import Listing
from ...storage.saved import Game, Label, label_of
from ...words.messages import Text, in_quotes, msg, sentences, typed as as_advised
from ..sitting.own_name import remember
from ..sitting.place import Role
from ..sitting.session import HOSTED_WAITS, Session
from .command import Typed, check_offer, choice_after, file_after, number_after

LISTED = 20
ONLY_FOR_NOW = msg("That is not saved, so it lasts only until you leave.")
NOT_TEXAS = msg("Texas 42 is not offered here, so 42 is taken for the target.")


def own_tables(session: Session) -> tuple[NamedTable, ...]:
    return session.ledger.read(quietly=True).tables


def new(session: Session, typed: Typed) -> Reply:
    reply = session.new(read_new_match(typed.rest_as_typed, own_tables(session)))
    words = typed.rest.split()
    is_bare = "42" in words and not {"to", "target", "="} & {*words}
    return reply._replace(notes=(NOT_TEXAS, *reply.notes)) if is_bare else reply


def again(session: Session, typed: Typed) -> Reply:
    if session.place and session.place.role is not Role.HOST:
        return session.place.ask_for_another()
    if not session.scene.is_over:
        raise Illegal(msg('This match is not over. To leave it for a new one, type "n".'))
    return new(session, typed)


def setting(session: Session, typed: Typed) -> Reply:
    """`level hard` and `mode fives` start a match, as `n` does."""
    options = read_wishes(typed.rest.lstrip("=: "), own_tables(session))
    if getattr(options, typed.name) is None:
        raise Malformed(
            msg('Say which, like "level hard" or "mode fives". That starts a new match.')
        )
    return session.new(options)


def go_by(session: Session, typed: Typed) -> Reply:
    if not (words := parted(typed.rest_as_typed)):
        raise Malformed(msg('Give your name, like "as rosa".'))
    [given] = checked_names([" ".join(words)])
    remember(session.ledger, given)
    told = msg("From the next match with friends on, you are {name}.", name=capitalised(given))
    return session.reply(notes=(told,))


def name(session: Session, typed: Typed) -> Reply:
    settings = session.scene.settings
    given = read_table_name(typed.rest)
    old = own_table(given, own_tables(session))
    table = NamedTable(old.name if old else given, rules_key(settings.rules), settings.target)
    session.ledger.change(partial(with_table, table=table))
    told = [msg(
        "{command} now starts {game} to {target}.", command=in_quotes(as_advised("n"), table.name),
        game=game_name(settings.rules), target=table.target,
    )]
    if old and old != table:
        told.append(msg("It was {game} to {target}.", game=old.key, target=old.target))
    if not session.ledger.all_saved:
        told.append(ONLY_FOR_NOW)
    return session.reply(notes=(sentences(*told),))


def matches(session: Session, typed: Typed) -> Reply:
    shelf = session.shelf
    most = None if choice_after(typed, "all") else LISTED
    session.listing = Listing(shelf)
    entries = session.listing.first(most and most + 1)
    shown = entries[:most]
    return session.reply(page=MatchesPage(shown, shelf.open_name, len(entries) > len(shown)))


def listing(session: Session) -> Listing:
    return session.listing or Listing(session.shelf)


def _left_unfinished(session: Session) -> Game:
    """Before the first move of a sitting, a match of the kind that was asked for comes first."""
    shelf = session.shelf
    game = session.keeper.game

    def is_waiting(label: Label) -> bool:
        return label.is_waiting and label.hosted == session.is_hosted

    def is_alike(label: Label) -> bool:
        return is_waiting(label) and label.followed == session.kind.is_followed

    found = (None if game.moved else shelf.find(is_alike)) or shelf.find(is_waiting)
    if found is None and shelf.find(lambda label: label.is_waiting and label.hosted):
        raise Illegal(HOSTED_WAITS)
    if found is None:
        raise Illegal(
            msg('There is no other unfinished match. Play on, or type "n" for a new one.')
        )
    return found


def resume(session: Session, typed: Typed) -> Reply:
    number = number_after(typed)
    if number is None and session.step_back():
        return session.reply(notes=(msg("Back to your match."),), table=True)
    game = _left_unfinished(session) if number is None else listing(session).game(number)
    return session.open(game, notes.REOPENED if game.match.over else notes.RESUMED)


def _forget_table(session: Session, text: str) -> Reply:
    table = own_table(text, own_tables(session))
    if table is None:
        raise Malformed(sentences(
            text and msg("You have no table named {name}.", name=quoted(text)),
            msg('For a match, give the number that "matches" shows: "forget 2".'),
        ))
    session.ledger.change(partial(without_table, name=table.name))
    told = msg('The name "{name}" is dropped. Its matches are kept.', name=table.name)
    return session.reply(notes=(sentences(told, "" if session.ledger.all_saved else ONLY_FOR_NOW),))


def forget(session: Session, typed: Typed) -> Reply:
    """If it is the open match, a new one takes its place."""
    number = whole_number(typed.rest)
    if number is None:
        return _forget_table(session, typed.rest)
    check_offer(session, typed.name, Offer.MATCH)
    shelf = session.shelf
    ledger = session.ledger
    numbers = listing(session)
    saved = numbers.entry(number)
    if shelf.is_being_hosted(saved.label):
        raise Illegal(msg("Match {number} is being hosted in another terminal.", number=number))
    session.listing = numbers

    def is_last_finished(contents: Contents) -> bool:
        label = label_of(contents.last_finished or "")
        return label is not None and label.id == saved.label.id

    reply = session.new(Options()) if saved.name == shelf.open_name else session.reply()
    is_deleted = shelf.forget(saved)
    if is_last_finished(ledger.read(quietly=True)):
        ledger.change(
            lambda old: old._replace(last_finished=None) if is_last_finished(old) else old
        )
    told = msg(
        "Match {number} is deleted ({match}). Your record stays as it is.",
        number=number, match=described(saved.label),
    )
    if not is_deleted:
        told = msg(
            "Match {number} is off the list, but its file could not be deleted.", number=number
        )
    return reply._replace(notes=(told, *reply.notes[-1:]))


def save(session: Session, typed: Typed) -> Reply:
    file = file_after(typed)
    match = session.keeper.game.match
    match_file.save(file, match)
    is_spoiler = session.scene.is_numbered and not match.over
    return session.reply(page=SavedPage(file, hidden_tiles=is_spoiler))


def load(session: Session, typed: Typed) -> Reply:
    assumed: list[Text] = []
    match = match_file.load_as(file_after(typed), notes=assumed, seen=session.kind.is_followed)
    reply = session.load(match, seeds_the_rest=session.is_seeded)
    return reply._replace(notes=(*reply.notes, *assumed))
