"""What is said at the end of a match that was played here."""

from functools import partial

from ...game.errors import Refusal
from ...game.settings import OWNER
from ...screens.wording import notes
from ...storage.contents import with_rating
from ...storage.people import rivalry_of
from ...words.messages import Text
from ..ratings.jobs import thinker
from ..terminal.progress import ProgressLine, Stopped
from .keeper import Keeper

Verdict = tuple[Text, ...]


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


def verdict(keeper: Keeper) -> Verdict:
    """This comes at once. If the match is to be rated, `rating` follows it."""
    settings = keeper.game.match.settings
    if settings.is_shared:
        return notes.whose_review(settings), *what_it_counts_for(keeper)
    return *([] if keeper.to_be_rated else [notes.TRY_REVIEW]), *what_it_counts_for(keeper)


def rating(keeper: Keeper, progress: ProgressLine) -> Verdict:
    """Rate the match that has just finished, if that is due, and say how it was played."""
    if not (game := keeper.to_be_rated):
        return ()
    # The coach would lengthen the launch.
    from ...screens.wording.skill import counts_text, lately_text
    from ..ratings.marks import marks_of
    from ..ratings.reviewing import review_of

    said: Verdict = notes.TRY_REVIEW,
    try:
        with progress.waiting():
            marks = marks_of(game, thinker(progress.count))
            mistakes = review_of(game, OWNER, thinker(progress.count)).mistakes
    except Stopped:
        said = notes.RATING_STOPPED,
    except Refusal:  # The match stands even if the weights cannot be used.
        pass
    else:
        keeper.ledger.change(partial(with_rating, rated=marks.rated))
        if marks.decisions:
            ratings = keeper.ledger.read(quietly=True).ratings
            said = counts_text(game, marks.decisions, mistakes), lately_text(ratings)
    keeper.to_be_rated = None
    return () if game.match.settings.is_shared else said  # Everybody may be reading.
