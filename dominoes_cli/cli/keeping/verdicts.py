"""What is said at the end of a match that was played here."""

from functools import partial

from ...game.errors import Refusal
from ...game.settings import OWNER
from ...screens.wording import notes
from ...storage.contents import with_rating
from ...storage.people import rivalry_of
from ...words.messages import Text, msg, sentences
from ..ratings.jobs import thinker
from ..terminal.progress import ProgressLine, Stopped
from .goal import is_first_win_at_the_goal
from .keeper import Keeper

Verdict = tuple[Text, ...]

COURSE_WON = msg("That win is the last step of the course. Well played!")


def what_it_counts_for(keeper: Keeper) -> Verdict:
    game = keeper.game
    settings = game.match.settings
    if game.practice:
        return sentences(notes.PRACTICE_RESULT, msg("The seed was {seed}.", seed=settings.seed)),
    if not keeper.ledger.all_saved:
        return notes.UNSAVED_RESULT, notes.replay_flags(settings)
    contents = keeper.ledger.read()
    if settings.is_shared:
        tally = notes.rivalry_text(rivalry_of(contents.people, settings))
        return msg("Matches won: {tally}.", tally=tally),
    record = contents.record
    standing = notes.standing(record, settings, counted_before=keeper.was_counted_before)
    if game.match.table.winner == OWNER and is_first_win_at_the_goal(contents, settings):
        return standing, COURSE_WON, notes.replay_flags(settings)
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
    from ...coach.habits import habits
    from ...screens.wording.skill import counts_text, lately_text, next_step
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
            said = tuple(filter(None, (
                counts_text(game, marks.decisions, mistakes), lately_text(ratings),
                next_step(habits(mistakes), game.match.settings.rules),
            )))
    keeper.to_be_rated = None
    return () if game.match.settings.is_shared else said  # Everybody may be reading.
