"""The coach's commands at the prompt."""

from collections.abc import Iterator
from random import Random
from typing import Any

from ..coach import drills
from ..coach import review as reviews
from ..coach.decisions import Decision, as_listed, explain, judge
from ..coach.drills import Drill
from ..coach.hints import advise, analysis_of
from ..coach.reasons import Explainer, Reason
from ..coach.themes import THEMES, Theme, can_arise
from ..coach.tracker import track
from ..game import match as matches
from ..game.deals import next_seed
from ..game.errors import Malformed, Refusal, listed, quoted, suggestion
from ..game.layout import Move, Play
from ..game.match import Match
from ..game.settings import Settings
from ..game.view import View
from ..screens.pages.hint import HintPage
from ..screens.pages.practice import DrillPage, RetryPage
from ..screens.pages.tiles import TilesPage
from ..screens.reply import Reply
from ..screens.style import Page, counted
from ..screens.wording import notes
from ..screens.wording.names import game_name
from ..storage.saved import Game, match_in, new_id
from .commands import AskReview
from .controller import Controller
from .reviewing import review_game, rounds_to_review
from .saved_matches import numbered
from .writing import ProgressLine

MOST_OWN_TRIED = 8  # Only so many old mistakes are analysed for one drill, to keep the wait short.


def _theme_named(text: str) -> Theme | None:
    name = "-".join(text.replace("'", "").replace("_", " ").replace("-", " ").split())
    theme = next((theme for theme in THEMES if theme == name), None)
    if name and not theme:
        known = f"The themes are {listed(THEMES)}."
        if name == "themes":
            raise Malformed(known)
        raise Malformed(f"{quoted(text)} is not a theme.{suggestion(name, THEMES)} {known}")
    return theme


class Coach:
    def __init__(self, controller: Controller, progress: ProgressLine) -> None:
        self._controller, self._progress = controller, progress
        # After `review match 3`, this maps the open match's id to the one that was reviewed.
        self._reviewed: dict[str, Game] = {}
        self._retrying: Decision | None = None
        self.drill: Drill | None = None
        self._is_answered = False
        self._drilled: set[tuple[str, Theme | None]] = set()
        self._rng = Random(f"drill {controller.match.settings.seed or new_id()}")

    def hint(self, view: View, every_move: bool, by_number: bool) -> Page:
        with self._progress.waiting("Hint"):
            return HintPage(advise(view), every_move, by_number)

    def tiles(self, view: View) -> Page:
        return TilesPage(view, track(view, self._controller.match.settings.level))

    def _game_to_review(self) -> Game:
        """In a copy that `retry` made, this is the match that it came from."""
        game = self._controller.game
        origin = game.origin and self._controller.shelf.find(lambda label: label.id == game.origin)
        return origin or game

    def review(self, asked: AskReview) -> Page:
        controller = self._controller
        game = (
            self._game_to_review()
            if asked.match is None
            else numbered(controller.shelf, asked.match)
        )
        page = review_game(game, asked, controller.ledger, self._progress, True)
        self._reviewed = {} if asked.match is None else {controller.game.id: game}
        return page

    def retry(self, number: int) -> Reply:
        controller = self._controller
        game = self._reviewed.get(controller.game.id) or self._game_to_review()
        match = game.match
        mistakes = reviews.review(match, rounds_to_review(match), self._progress).mistakes
        if not 1 <= number <= len(mistakes):
            found = counted(len(mistakes), "mistake") if mistakes else "no mistakes"
            raise Refusal(f"The review finds {found}, so there is no number {number} to try again.")
        mistake = mistakes[number - 1]
        if isinstance(match, Match):
            reply = controller.go_on(_copy_at(game, match, mistake.view), notes.RETRYING)
            self.drill = None
        else:
            # Nobody knows the other hands, so the round cannot be played on from there.
            self.drill, self._is_answered = Drill(mistake.view, None, True), False
            reply = self.drill_reply(table=True)
        self._retrying = mistake
        return reply._replace(page=RetryPage(mistake, None), old_events=len(reply.events))

    def drill_reply(self, **parts: Any) -> Reply:
        assert self.drill
        table, level = self.drill.view.table, self._controller.match.settings.level
        settings = Settings(table.rules, level, table.target)
        return Reply(
            self.drill.view, settings, "drill answered" if self._is_answered else "drill", **parts
        )

    def _own_mistakes(self, theme: Theme | None) -> Iterator[Drill]:
        """Each comes up once in a sitting, from the latest review on."""
        tried = 0
        for lesson in self._controller.ledger.read().lessons:
            for text in lesson.positions if theme is None or theme in lesson.themes else ():
                if {(text, theme), (text, None)} & self._drilled or tried == MOST_OWN_TRIED:
                    continue
                tried, match = tried + 1, match_in(text, followed=True)
                is_drill = match and drills.is_drill(match.view, theme, is_own=True)
                self._drilled.add((text, None if is_drill else theme))
                if match and is_drill:
                    yield Drill(match.view, theme, True)

    def next_drill(self, text: str) -> Reply:
        theme, settings = _theme_named(text), self._controller.match.settings
        with self._progress.waiting("Drill"):
            drill = next(self._own_mistakes(theme), None)
            if not drill and theme and not can_arise(settings.rules, theme):
                raise Refusal(
                    f'The theme "{theme}" does not come up in {game_name(settings.rules)}.'
                )
            drill = drill or drills.generated(settings, theme, self._rng)
        if not drill:
            raise Refusal("No such position turned up this time. Ask again, or try another theme.")
        self.drill, self._is_answered, self._retrying = drill, False, None
        return self.drill_reply(page=DrillPage(drill), table=True)

    def answer(self, move: Move) -> Reply | None:
        """Judge a move in a drill, or at a mistake that is being retried. Otherwise, do nothing."""
        controller, before, drill = self._controller, self._retrying, self.drill
        if not isinstance(move, Play):
            return None
        if drill:
            self._is_answered = True
            explained = explain(judge(drill.view, move), drill.theme)
            if before:
                return self.drill_reply(page=RetryPage(before, explained))
            praise = None if explained.decision.is_mistake else _praise(drill, move)
            return self.drill_reply(page=DrillPage(drill, explained, praise))
        if before and controller.game.origin and before.view == controller.match.view:
            page = RetryPage(before, explain(judge(before.view, move)))
            return controller.move(move, keeps=False)._replace(page=page)
        return None


def _praise(drill: Drill, play: Play) -> Reason:
    analysis, play = analysis_of(drill.view), as_listed(drill.view, play)
    rival = next(one.move for one in analysis.ratings if one.move != play)
    assert isinstance(rival, Play)
    return Explainer(drill.view, analysis).reason(play, rival, drill.theme)


def _copy_at(game: Game, match: Match, view: View) -> Game:
    """The copy has new deals and a new seed from there on, or it would give the real ones away."""
    number = view.table.dealt.round
    earlier = matches.back_to(match, number, len(view.table.moves))
    settings = match.settings._replace(seed=next_seed(match.settings.seed, "retry"))
    copy = Match(settings, match.deals[:number], earlier.rounds)
    return Game(new_id(), copy, practice=True, origin=game.id, chosen_partner=game.chosen_partner)
