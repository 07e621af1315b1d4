"""The coach's work, as a value that can be done here or on another thread, and can be stopped."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...game.view import View
from ...screens.reply import Reply
from ..terminal.progress import ProgressLine

Think = Callable[[Sequence[View]], object]


class Job(NamedTuple):
    work: Callable[[Think], Any]  # It reads only immutable values, and changes nothing.
    then: Callable[[Any], Reply]  # Whoever owns the match calls this with what the work found.
    turn: View | None = None  # The answer is worthless once the person has another in front.


Answer = Reply | Job


def thinker(count: Callable[[int, int], None], heed: Callable[[], object] = lambda: None) -> Think:
    """`count` hears how many positions are done, of how many. `heed` may wait, or raise to stop."""
    def think(views: Sequence[View]) -> None:
        from ...coach.hints import analysis_of  # The coach would lengthen the launch.

        for done, view in enumerate(views):
            count(done, len(views))
            analysis_of(view, heed)

    return think


def done_here(answer: Answer, progress: ProgressLine) -> Reply:
    if isinstance(answer, Reply):
        return answer
    with progress.waiting():
        found = answer.work(thinker(progress.count))
    return answer.then(found)
