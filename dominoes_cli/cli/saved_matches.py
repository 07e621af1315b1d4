"""The commands that go by the list of saved matches."""

from itertools import islice

from ..game.errors import Illegal, Refusal
from ..game.settings import Options
from ..screens.pages.matches import MatchesPage
from ..screens.reply import Reply
from ..screens.wording import notes
from ..storage.contents import Contents
from ..storage.saved import Game, label_of
from ..storage.shelf import Saved, Shelf
from .controller import Controller

LISTED = 20


def listing(shelf: Shelf, every_one: bool) -> MatchesPage:
    entries = list(islice(shelf.entries(), None if every_one else LISTED + 1))
    shown = entries if every_one else entries[:LISTED]
    return MatchesPage(shown, shelf.open_name, len(entries) > len(shown))


def _entry(shelf: Shelf, number: int) -> Saved:
    count = 0
    for count, saved in enumerate(shelf.entries(), 1):
        if count == number:
            return saved
    raise Illegal(f'There is no match {number}: "matches all" lists {count}.')


def numbered(shelf: Shelf, number: int) -> Game:
    game = shelf.replayed(_entry(shelf, number))
    if game is None:
        raise Refusal(f"Match {number} is damaged.")
    return game


def resume(controller: Controller, number: int | None) -> Reply:
    if number is not None:
        game = numbered(controller.shelf, number)
    elif found := controller.shelf.find(lambda label: label.moved and not label.over):
        game = found
    else:
        raise Illegal('There is no other unfinished match. Play on, or type "n" for a new one.')
    return controller.go_on(game, notes.REOPENED if game.match.over else notes.RESUMED)


def forget(controller: Controller, number: int) -> Reply:
    """If it is the open match, a new one takes its place."""
    shelf, ledger = controller.shelf, controller.ledger
    saved = _entry(shelf, number)

    def is_last_finished(contents: Contents) -> bool:
        label = label_of(contents.last_finished or "")
        return label is not None and label.id == saved.label.id

    reply = controller.new(Options()) if saved.name == shelf.open_name else controller.reply()
    is_deleted = shelf.forget(saved)
    if is_last_finished(ledger.read(quietly=True)):
        ledger.change(
            lambda old: old._replace(last_finished=None) if is_last_finished(old) else old
        )
    told = f"Match {number} is deleted. Your record stays as it is."
    if not is_deleted:
        told = f"Match {number} is off the list, but its file could not be deleted."
    return reply._replace(notes=(told, *reply.notes[-1:]))
