"""The tutor, who holds a clear mistake back once."""

from collections.abc import Callable

from ...coach.decisions import Decision, as_listed, clear_mistake
from ...game.errors import Refusal
from ...game.layout import Move, Play
from ...screens.pages.practice import TutorPage
from ...screens.reply import Reply, Scene
from ...screens.wording.decisions import tutors_warning
from ..keeping.keeper import Keeper
from ..ratings.jobs import Answer, Job, Think
from ..ratings.tries import with_first_try


def tutored(keeper: Keeper, scene: Scene, move: Move, make: Callable[[], Reply]) -> Answer:
    view = scene.view
    if not isinstance(move, Play) or len(view.choices()) < 2:
        return make()
    tried = view.moment, str(as_listed(view, move))
    if tried in keeper.game.held_back:
        return make()

    def work(think: Think) -> Decision | None:
        think([view])
        return clear_mistake(view, move)

    def then(mistake: Decision | None) -> Reply:
        if mistake is None:
            return make()
        game = with_first_try(keeper.game, view, move)
        keeper.keep(game._replace(held_back=(*game.held_back, tried)))
        warning = Refusal(tutors_warning(scene.seating, mistake))
        return Reply(scene, page=TutorPage(mistake), error=warning)

    return Job(work, then, view)
