"""The one place where the open match is saved, and where a result goes into the record."""

from contextlib import suppress
from functools import partial

from ...game.errors import Refusal
from ...game.house import rules_key
from ...game.view import Moment
from ...storage.contents import Contents, with_counted, with_counted_among_people, with_rating
from ...storage.ledger import Ledger
from ...storage.record import Mark, Result, rated
from ...storage.saved import Game, text_of
from ...storage.shelf import Shelf


def result_of(game: Game) -> Result:
    settings = game.match.settings
    return Result(game.id, rules_key(settings.rules), settings.level, game.match.table.scores)


def with_help(game: Game, moment: Moment) -> Game:
    """Help after a first try comes too late to matter."""
    is_settled = moment in game.helped or any(one.moment == moment for one in game.first_tries)
    return game if is_settled else game._replace(helped=(*game.helped, moment))


def with_rating_of(game: Game, contents: Contents) -> Contents:
    return with_rating(contents, rated(game.id, result_of(game).mode, game.marks))


def _with_result(contents: Contents, game: Game) -> Contents:
    settings, winner = game.match.settings, game.match.table.winner
    if settings.is_shared and winner is not None:
        return with_counted_among_people(contents, game.id, settings, winner)
    return with_counted(contents, result_of(game))


class Keeper:
    def __init__(self, shelf: Shelf, ledger: Ledger, *, rates: bool) -> None:
        """Unless it `rates`, a match is rated only when it is reviewed."""
        self.shelf = shelf
        self.ledger = ledger
        self.rates = rates
        self.was_counted_before = False  # Another terminal finished the open match first.
        self._game: Game | None = None
        self._new_marks: list[tuple[str, Mark]] = []
        self._rating_is_due = False

    @property
    def game(self) -> Game:
        assert self._game, "A sitting opens a match before anything else."
        return self._game

    def note_mark(self, id: str, mark: Mark) -> None:
        """Another thread may call this. The mark is saved with the next move."""
        self._new_marks.append((id, mark))

    def _with_new_marks(self, game: Game) -> Game:
        while self._new_marks:
            id, mark = self._new_marks.pop()
            if id == game.id and all(old.moment != mark.moment for old in game.marks):
                game = game._replace(marks=(*game.marks, mark))
        return game

    def keep(self, game: Game, *, is_opened: bool = False) -> None:
        """Make it the open match, and save it."""
        self._game = game = self._with_new_marks(game)
        self.ledger.flush()
        self.shelf.keep(game, is_opened=is_opened)

    def finish(self, game: Game, *, is_opened: bool = False) -> None:
        """The record is written before the match, so a crash in between cannot lose the result."""
        self._game = game = self._with_new_marks(game)
        self._rating_is_due = self.rates and not game.unrated
        text = text_of(game)
        self.was_counted_before = game.id in self.ledger.read(quietly=True).counted

        def change(contents: Contents) -> Contents:
            contents = contents._replace(last_finished=text)
            contents = contents if game.unrated else with_rating_of(game, contents)
            return contents if game.practice else _with_result(contents, game)

        self.ledger.change(change)
        self.keep(game, is_opened=is_opened)

    def rate(self) -> Game | None:
        """Judge what is left of the match that has just finished, if it is to be rated."""
        if not (self._rating_is_due and self.game.match.over):
            return None
        from ..ratings.marking import fully_marked  # The coach would lengthen the launch.

        with suppress(Refusal):  # The match stands even if the weights cannot be used.
            game = fully_marked(self.game)
            self.ledger.change(partial(with_rating_of, game))
            self._rating_is_due = False
            return game
        return None

    def put_off_rating(self) -> None:
        self._rating_is_due = False

    def close(self, *, on_purpose: bool) -> None:
        """A hang-up may come hours late, so it writes only what could not be saved before."""
        self.ledger.flush()
        if self._game and on_purpose:
            self.shelf.put_on_top(self._game)
        self.shelf.flush()
        if not on_purpose:
            self.rate()  # Nobody is waiting any more.
