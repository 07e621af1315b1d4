"""The commands that ask the coach about a turn or a match."""

import re
from collections.abc import Callable
from functools import partial

from ...coach.decisions import as_listed
from ...coach.hints import Advice, advise
from ...coach.review import Review
from ...coach.tracker import track
from ...follow.entries import Due
from ...game.errors import Ambiguous, Illegal, Malformed, Refusal
from ...game.layout import Move, Play
from ...game.match import Match
from ...game.rules import Seat
from ...game.seating import person_meant
from ...game.settings import OWNER
from ...game.tiles import tile_of
from ...notation.settings import whole_number
from ...screens.pages.hint import EveryMovePage, HintPage
from ...screens.pages.practice import RetryPage
from ...screens.pages.tiles import TilesPage
from ...screens.pages.why import WhyPage
from ...screens.reply import Reply, Scene
from ...screens.style import Page
from ...screens.wording import notes
from ...storage.ledger import Change
from ...storage.saved import Game
from ...words.messages import msg, plural, sentences
from ..activities.drilling import SecondLook
from ..activities.own_moves import check_playing, legal, tile_meant
from ..activities.retrying import copy_at
from ..activities.typed import plain, read_lay
from ..ratings.jobs import Job, Think
from ..ratings.reviewing import AskReview, review_game, review_of
from ..sitting.session import Session
from .command import Typed, choice_after, number_after
from .matches import listing
from .turns import own_turn


def _advised(session: Session, page: Callable[[Advice], Page]) -> Job:
    view = own_turn(session)

    def work(think: Think) -> Advice:
        think([view])
        return advise(view)

    def then(advice: Advice) -> Reply:
        session.activity.note_help()
        return session.reply(page=page(advice))

    return Job(work, then, view)


def hint(session: Session, typed: Typed) -> Job:
    page = EveryMovePage if choice_after(typed, "all") else HintPage
    return _advised(session, partial(page, session.scene))


def _play_named(scene: Scene, text: str) -> Move:
    view = scene.view
    lay = read_lay(plain(text.removeprefix("not ")), view.table.rules)
    if lay is None:
        raise Malformed(msg('Type "why", or a move too, like "why 6-4 left".'))
    which = lay.which
    if not scene.is_numbered and isinstance(which, str) and re.fullmatch("[0-9]{2}", which):
        which = tile_of(*map(int, which))
    try:
        move = legal(view, Play(tile_meant(view, which), lay.end), lay.on)
    except Ambiguous as question:
        again = msg('Type "why" again, with the end.')
        raise Malformed(sentences(question.text, again)) from None
    return as_listed(view, move) if isinstance(move, Play) else move


def why(session: Session, typed: Typed) -> Job:
    own_turn(session)
    move = _play_named(session.scene, typed.rest) if typed.rest else None

    def page(advice: Advice) -> Page:
        other = next((one for one in advice.hints[1:] if one.move == move), advice.rival)
        return WhyPage(session.scene, advice, other)

    return _advised(session, page)


def tiles(session: Session, typed: Typed) -> Reply:
    choice_after(typed)
    scene = session.scene
    if isinstance(scene.awaited, Due):
        raise Illegal(msg("No round is being played, so there are no tiles to track."))
    check_playing(scene.view)
    tracked = track(scene.view, scene.settings.level)
    return session.reply(page=TilesPage(scene.seating, scene.view, tracked))


def _person_named(game: Game, text: str) -> tuple[Seat | None, str]:
    """The seat of the person whom the text names, if any, and the rest of the text."""
    settings = game.match.settings
    words = text.split()
    name = [word for word in words if not re.fullmatch("all|round|(round)?[-+]?[0-9]+", word)]
    meant = person_meant(" ".join(name), filter(None, settings.people))
    seat = settings.seat_of(meant) if meant and settings.is_shared else None
    return seat, " ".join([word for word in words if seat is None or word not in name])


def review(session: Session, typed: Typed) -> Job:
    number = r"([-+]?[0-9]{1,40})"
    of_match = re.search(rf"\bmatch ?{number}", typed.rest)
    game = listing(session).game(int(of_match[1])) if of_match else session.game_to_review
    seat, rest = _person_named(game, re.sub(rf"\bmatch ?{number}", "", typed.rest, count=1))
    found = re.fullmatch(rf"(?:(?:round ?)?{number}|(all)|match)?", rest)
    if not found:
        raise Malformed(msg('Type "review", "review all", or a round number too, like "review 2".'))
    own = game.match.settings.seat_of(session.match_activity.scene.own_name)
    if seat is None:
        seat = OWNER if of_match else own or OWNER
    asked = AskReview(
        whole_number(found[1] or ""), bool(found[2]), seat, can_practise=not session.is_hosted,
        is_own=session.is_hosted and seat == own,
    )

    def then(reviewed: tuple[Page, list[Change]]) -> Reply:
        page, findings = reviewed
        for change in findings:
            session.ledger.change(change)
        session.reviewed = (game, asked.seat) if of_match or asked.seat != OWNER else None
        return session.reply(page=page)

    return Job(partial(review_game, game, asked, at_prompt=True), then)


def retry(session: Session, typed: Typed) -> Job:
    number = 1 if (given := number_after(typed)) is None else given
    game, seat = session.reviewed or (session.game_to_review, OWNER)
    return Job(partial(review_of, game, seat), partial(_back_at_a_mistake, session, game, number))


def _back_at_a_mistake(session: Session, game: Game, number: int, review: Review) -> Reply:
    match, mistakes = game.match, review.mistakes
    if not mistakes:
        raise Refusal(msg("The review finds no mistakes, so there is none to try again."))
    if not 1 <= number <= len(mistakes):
        raise Refusal(plural(
            "The review finds {count} mistake, so there is no number {number} to try again.",
            "The review finds {count} mistakes, so there is no number {number} to try again.",
            len(mistakes), number=number,
        ))
    mistake = mistakes[number - 1]
    if isinstance(match, Match) and not match.settings.is_shared:
        reply = session.open(copy_at(game, match, mistake.view, mistake.made.move), notes.RETRYING)
    else:
        session.step_aside(SecondLook(mistake, match.settings))
        reply = session.reply(table=True)
    page = RetryPage(reply.scene.seating, mistake)
    return reply._replace(page=page, old_events=len(reply.events))
