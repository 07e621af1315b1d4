"""The one place where the open match is saved, and where a result goes into the record."""

from contextlib import suppress
from functools import partial

from ..game.errors import Refusal
from ..game.house import rules_key
from ..game.view import Moment
from ..screens.wording import notes
from ..storage.contents import Contents, with_counted, with_rating
from ..storage.ledger import Ledger
from ..storage.record import Result
from ..storage.saved import Game, text_of
from ..storage.shelf import Shelf

Verdict = tuple[str, ...]  # This says what a finished match did to the record.


def result_of(game: Game) -> Result:
    settings = game.match.settings
    return Result(game.id, rules_key(settings.rules), settings.level, game.match.table.scores)


def with_help(game: Game, moment: Moment) -> Game:
    return game if moment in game.helped else game._replace(helped=(*game.helped, moment))


class Keeper:
    def __init__(self, shelf: Shelf, ledger: Ledger) -> None:
        self.shelf = shelf
        self.ledger = ledger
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

    def finish(self, game: Game, *, is_opened: bool = False) -> Verdict:
        """The record is written before the match, so a crash in between cannot lose the result."""
        text = text_of(game)
        counted_before = game.id in self.ledger.read(quietly=True).counted

        def change(contents: Contents) -> Contents:
            contents = contents._replace(last_finished=text)
            return contents if game.practice else with_counted(contents, result_of(game))

        self.ledger.change(change)
        self.keep(game, is_opened=is_opened)
        return *self._rate(game), *self.verdict(game, counted_before=counted_before)

    def _rate(self, game: Game) -> Verdict:
        if game.unrated:
            return ()
        from .reviewing import rating_of  # The coach would lengthen the launch.

        with suppress(Refusal):  # The match stands even if the weights cannot be used.
            rated, skill = rating_of(game)
            if skill is not None:
                self.ledger.change(partial(with_rating, rated=rated))
                return notes.skill_text(skill),
        return ()

    def verdict(self, game: Game, *, counted_before: bool = False) -> Verdict:
        settings = game.match.settings
        if game.practice:
            return f"{notes.PRACTICE_RESULT} The seed was {settings.seed}.",
        if not self.ledger.all_saved:
            return notes.UNSAVED_RESULT, notes.replay_flags(settings)
        record = self.ledger.read().record
        standing = notes.standing(record, settings, counted_before=counted_before)
        return standing, notes.replay_flags(settings)

    def close(self, *, on_purpose: bool) -> None:
        """A hang-up may come hours late, so it writes only what could not be saved before."""
        self.ledger.flush()
        if self._game and on_purpose:
            self.shelf.put_on_top(self._game)
        self.shelf.flush()
