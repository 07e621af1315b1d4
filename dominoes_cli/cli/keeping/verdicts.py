"""What is said at the end of a match that was played here."""

from ...screens.wording import notes
from ...storage.record import rivalry_of
from ...words.messages import Text
from ..terminal.writing import ProgressLine
from .keeper import Keeper

Verdict = tuple[Text, ...]


def _how_it_was_played(keeper: Keeper, progress: ProgressLine) -> Verdict:
    if keeper.game.unrated or not keeper.rates:
        return notes.TRY_REVIEW,
    from ...screens.wording.skill import counts_text, lately_text  # The coach is slow to import.

    try:
        with progress.waiting("Rating"):
            game = keeper.rate()
    except KeyboardInterrupt:
        keeper.put_off_rating()
        return notes.RATING_STOPPED,
    if not (game and game.marks):
        return notes.TRY_REVIEW,
    return counts_text(game), lately_text(keeper.ledger.read(quietly=True).ratings)


def what_it_counts_for(keeper: Keeper) -> Verdict:
    game = keeper.game
    settings = game.match.settings
    if game.practice:
        return f"{notes.PRACTICE_RESULT} The seed was {settings.seed}.",
    if not keeper.ledger.all_saved:
        return notes.UNSAVED_RESULT, notes.replay_flags(settings)
    contents = keeper.ledger.read()
    if settings.is_shared:
        return f"Matches won: {notes.rivalry_text(rivalry_of(contents.people, settings))}.",
    record = contents.record
    standing = notes.standing(record, settings, counted_before=keeper.was_counted_before)
    return standing, *notes.next_step(record, settings), notes.replay_flags(settings)


def verdict(keeper: Keeper, progress: ProgressLine) -> Verdict:
    game = keeper.game
    played = _how_it_was_played(keeper, progress)
    if game.match.settings.is_shared:  # The owner is rated, but everybody may be reading.
        played = notes.whose_review(game.match.settings),
    return *played, *what_it_counts_for(keeper)
