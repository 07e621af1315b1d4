"""The coach's commands, at the prompt and on the command line."""

from collections.abc import Iterable

from ..coach import review as reviews
from ..coach.hints import advise
from ..coach.review import Decision, Progress, Review, explain
from ..coach.tracker import track
from ..game import match as matches
from ..game.deals import Deal, next_seed
from ..game.errors import Refusal
from ..game.layout import Move, Play
from ..game.match import Match
from ..game.settings import Options
from ..players.levels import choose, level_of
from ..screens import notes
from ..screens.advice_pages import HintPage, TilesPage
from ..screens.names import PERSON, in_sentence
from ..screens.reply import Reply
from ..screens.review_pages import RetryPage, ReviewPage, RoundPage
from ..screens.style import Page, counted
from ..storage import match_file
from ..storage.entries import Game, new_id
from ..storage.replay import to_match
from ..storage.seen_round import to_stages
from ..storage.store import Store
from .commands import AskReview
from .controller import Controller

SHOWN_MISTAKES = 3


def _finished_rounds(match: Match) -> int:
    rounds = len(match.rounds) - (not match.over)
    if not rounds:
        raise Refusal("No round is finished yet, so there is nothing to review.")
    return rounds


def _check_round(number: int, rounds: int) -> None:
    if not 1 <= number <= rounds:
        choice = "round 1" if rounds == 1 else f"rounds 1 to {rounds}"
        raise Refusal(f"Only a finished round can be laid open: {choice}.")


def _summary(review: Review, asked: AskReview, at_prompt: bool) -> ReviewPage:
    shown = review.mistakes[:None if asked.every_mistake else SHOWN_MISTAKES]
    return ReviewPage(review, [explain(mistake) for mistake in shown], at_prompt)


def _explained(made: reviews.Made, progress: Progress) -> list[reviews.Explained]:
    return [explain(decision) for decision in reviews.decisions(made, PERSON, progress)]


def _round_page(match: Match, number: int, progress: Progress) -> RoundPage:
    _check_round(number, _finished_rounds(match))
    rules = match.settings.mode
    events = tuple(matches.round_events(match, number, range(rules.seats)))
    decisions = _explained(reviews.moves_made(match, [number]), progress)
    return RoundPage(rules, number, match.deals[number - 1], events, decisions)


def review_game(
    game: Game, asked: AskReview, record: Store, progress: Progress, at_prompt: bool
) -> Page:
    if asked.round is not None:
        return _round_page(game.match, asked.round, progress)
    review = reviews.review(game.match, _finished_rounds(game.match), PERSON, progress)
    if game.match.over and review.decisions:
        record.note_cost(game, review.given_away / len(review.decisions))
        record.flush(closing=True)
    return _summary(review, asked, at_prompt)


def review_file(name: str, flags: Options, asked: AskReview, progress: Progress) -> Page:
    """A first round counts even if it is not finished."""
    with match_file.opened(name, flags) as sheet:
        stages = to_stages(sheet) if match_file.is_seen_round(sheet) else []
        match = None if stages else to_match(sheet)
    if match and asked.round is not None:
        return _round_page(match, asked.round, progress)
    if match:
        is_first = len(match.rounds) == 1 and any(one.by == PERSON for one in match.table.moves)
        review = reviews.review(match, 1 if is_first else _finished_rounds(match), PERSON, progress)
        return _summary(review, asked, False)
    table = stages[-1][0].table
    if asked.round is None:
        review = reviews.review_seen(sheet.settings, stages, table, PERSON, progress)
        return _summary(review, asked, False)
    _check_round(asked.round, 1)
    deal, events = Deal((stages[0][0].hand,), ()), (table.dealt, *table.moves)
    return RoundPage(table.rules, 1, deal, events, _explained(stages, progress))


def hint_file(name: str, flags: Options) -> Page:
    """As after `--load`, the computer makes the moves that are due."""
    with match_file.opened(name, flags) as sheet:
        if match_file.is_seen_round(sheet):
            view, _ = to_stages(sheet)[-1]
        else:
            match = to_match(sheet)
            while not match.over and (match.table.turn != PERSON or match.table.lead_is_forced):
                level = level_of(match.table.turn, sheet.settings.level, PERSON)
                match = matches.advance(match, choose(level, match.state.view()))
            view = match.state.view(PERSON)
    if view.table.finished:
        over = "round" if view.table.winner is None else "match"
        raise Refusal(f'The {over} in {name} is over. Try "dominoes review FILE".')
    if view.table.turn != PERSON:
        mover = in_sentence(view.table.rules, view.table.turn)
        raise Refusal(f"{name} ends with {mover} to move. Add the moves up to your turn.")
    return HintPage(advise(view))


class Coach:
    def __init__(self, controller: Controller, progress: Progress) -> None:
        self._controller, self._progress = controller, progress
        self._reviewed: Game | None = None
        self._reviewed_in: Iterable[str] = ()  # the matches in which `retry` means that review
        self._retrying: Decision | None = None

    def hint(self) -> Page:
        return HintPage(advise(self._controller.view))

    def tiles(self) -> Page:
        view = self._controller.view
        return TilesPage(view, track(view, self._controller.match.settings.level))

    def review(self, asked: AskReview) -> Page:
        controller = self._controller
        game: Game | None = controller.game
        if asked.match is not None:
            game = controller.kept.replayed(controller.entry(asked.match))
        if game is None:
            raise Refusal(f"Match {asked.match} is damaged.")
        page = review_game(game, asked, controller.record, self._progress, True)
        self._reviewed, self._reviewed_in = game, [controller.game.id] * (game != controller.game)
        return page

    def _reviewed_game(self) -> Game | None:
        return self._reviewed if self._controller.game.id in self._reviewed_in else None

    def retry(self, number: int) -> Reply:
        controller = self._controller
        game = self._reviewed_game() or controller.game
        match = game.match
        mistakes = reviews.review(match, _finished_rounds(match), PERSON, self._progress).mistakes
        if not 1 <= number <= len(mistakes):
            found = counted(len(mistakes), "mistake") if mistakes else "no mistakes"
            raise Refusal(f"The review finds {found}, so there is no number {number} to try again.")
        table = mistakes[number - 1].view.table
        match = matches.back_to(match, table.dealt.round, len(table.moves))
        # New deals and a new seed from here on, or the copy would give the real match's away.
        settings = match.settings._replace(seed=next_seed(match.settings.seed, "retry"))
        copy = Game(new_id(), Match(settings, match.deals[:table.dealt.round], match.rounds), True)
        reply = controller.go_on(copy, notes.RETRYING)
        self._reviewed, self._reviewed_in, self._retrying = game, [copy.id], mistakes[number - 1]
        return reply._replace(page=RetryPage(self._retrying, None), old_events=len(reply.events))

    def try_again(self, move: Move) -> Reply | None:
        """Make a move and compare it with the mistake, if that is where the match stands."""
        controller, before = self._controller, self._retrying
        is_there = before and before.view == controller.view and self._reviewed_game()
        if not (before and is_there and isinstance(move, Play)):
            return None
        page = RetryPage(before, explain(reviews.judge(before.view, move)))
        return controller.move(move, keeps=False)._replace(page=page)
