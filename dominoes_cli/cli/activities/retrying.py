"""A practice copy of a match, which starts where the person made a mistake."""

from ...coach.decisions import judge
from ...game import match as matches
from ...game.deals import next_seed
from ...game.layout import Move, Play
from ...game.match import Match
from ...game.view import View
from ...screens.pages.practice import RetryPage
from ...storage.saved import Game, new_id
from ..ratings.jobs import Answer
from .playing import Playing


def copy_at(game: Game, match: Match, view: View, mistake: Move) -> Game:
    """The copy has new deals and a new seed from there on, or it would give the real ones away."""
    number = view.table.dealt.round
    earlier = matches.back_to(match, number, len(view.table.moves))
    settings = match.settings._replace(seed=next_seed(match.settings.seed, "retry"))
    return Game(
        new_id(), Match(settings, match.deals[:number], earlier.rounds), practice=True,
        origin=game.id, chosen_partner=game.chosen_partner, unrated=True,
        retried=(view.moment, str(mistake)),
    )


class Retrying(Playing):
    def make(self, move: Move, *, is_own: bool = True) -> Answer:
        """The new move is set beside the old, and does not yet make the copy worth keeping."""
        game = self._keeper.game
        scene = self.scene
        first = [
            play for play in scene.view.choices() if game.retried == (scene.view.moment, str(play))
        ]
        if not (first and isinstance(move, Play)):
            return super().make(move, is_own=is_own)
        page = RetryPage(scene.seating, judge(scene.view, first[0]), judge(scene.view, move))
        self._dealer.run_on(game._replace(undone=False), move)
        return self._news()._replace(page=page)
