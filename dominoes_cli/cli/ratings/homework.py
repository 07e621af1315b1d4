"""What is worth working out ahead: the next hint, the rating, and then the review."""

from collections.abc import Iterator

from ...coach.decisions import judge
from ...coach.hints import advise, analysis_of
from ...coach.rating import Choice
from ...coach.review import played_rounds, slip
from ...game.view import View
from ...players.search.solver import Heed
from ...screens.reply import Scene
from ..keeping.keeper import Keeper
from .marking import mark_for, unmarked


class Homework:
    def __init__(self, keeper: Keeper, heed: Heed) -> None:
        self._keeper = keeper
        self._heed = heed
        self._game_id = ""
        self._done: set[Choice] = set()

    def steps(self, scene: Scene) -> Iterator[object]:
        """The work can be dropped after any step, and what was done is not done again."""
        game = self._keeper.game
        if game.id != self._game_id:
            self._game_id, self._done = game.id, set()
        if scene.legal_moves:
            yield self._analyse(scene.view)
            yield advise(scene.view)
        for moment, choice in ({} if game.unrated else unmarked(game)).items():
            yield self._analyse(choice[0])
            self._keeper.note_mark(game.id, mark_for(moment, choice))
        for one in played_rounds(game.match, len(game.match.rounds)):
            for view, play in set(one.choices) - self._done:
                if view.seat in game.match.settings.persons:
                    yield self._analyse(view)
                    yield judge(view, play).theme
                yield slip(view, play)
                self._done.add((view, play))

    def _analyse(self, view: View) -> object:
        return analysis_of(view, self._heed)
