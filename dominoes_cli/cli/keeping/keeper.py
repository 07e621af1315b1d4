"""The one place where the open match is saved, and where a result goes into the record."""

from ...storage.contents import Contents, with_counted, with_counted_among_people
from ...storage.ledger import Ledger
from ...storage.saved import Game, text_of
from ...storage.shelf import Shelf


def _with_result(contents: Contents, game: Game) -> Contents:
    settings, winner = game.match.settings, game.match.table.winner
    if settings.is_shared and winner is not None:
        return with_counted_among_people(contents, game.id, settings, winner)
    return with_counted(contents, game.result)


class Keeper:
    def __init__(self, shelf: Shelf, ledger: Ledger, *, rates: bool) -> None:
        """Unless it `rates`, a match is rated only when it is reviewed."""
        self.shelf = shelf
        self.ledger = ledger
        self.rates = rates
        self.was_counted_before = False  # Another terminal finished the open match first.
        self.to_be_rated: Game | None = None  # It has just finished.
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        assert self._game, "A sitting opens a match before anything else."
        return self._game

    def keep(self, game: Game, *, is_opened: bool = False) -> None:
        """Make it the open match, and save it."""
        self._game = game
        self.ledger.flush()
        self.shelf.keep(game, is_opened=is_opened)

    def finish(self, game: Game, *, is_opened: bool = False) -> None:
        """The record is written before the match, so a crash in between cannot lose the result."""
        self._game = game
        self.to_be_rated = game if self.rates and not game.unrated else None
        text = text_of(game)
        self.was_counted_before = game.id in self.ledger.read(quietly=True).counted

        def change(contents: Contents) -> Contents:
            contents = contents._replace(last_finished=text)
            return contents if game.practice else _with_result(contents, game)

        self.ledger.change(change)
        self.keep(game, is_opened=is_opened)

    def close(self, *, on_purpose: bool) -> None:
        """A hang-up may come hours late, so it writes only what could not be saved before."""
        self.ledger.flush()
        if self._game and on_purpose:
            self.shelf.put_on_top(self._game)
        self.shelf.flush()
        if self.to_be_rated and not on_purpose:  # Nobody is waiting any more.
            from ..ratings.marks import rate_unseen  # The coach would lengthen the launch.

            rate_unseen(self.to_be_rated, self.ledger)
