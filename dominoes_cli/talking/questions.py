"""Commands that leave the match as it is. What they need is imported when first asked for."""

from collections.abc import Callable

from ..game.events import YOU
from ..game.match import Match
from ..game.view import seen_by, view_of
from .moves import check_playing
from .reply import Shown


def save(match: Match, name: str) -> Shown:
    from ..keeping import match_writer

    match_writer.save(name, match)
    return Shown("save", {"file": name, "hidden_tiles": not match.over})


def review(match: Match, number: int | None, progress: Callable[[int, int], None]) -> Shown:
    from ..coach import review

    if number is None:
        return Shown("review", review.review(match, progress))
    return Shown("round", review.open_round(match, number))


def answer(name: str, match: Match, progress: Callable[[int, int], None]) -> Shown:
    if name == "review":
        return review(match, None, progress)
    if name == "log":
        return Shown(name, seen_by(YOU, match.events()))
    if name in ("help", "rules"):
        return Shown(name, None)
    check_playing(match.state)
    view = view_of(match.state, YOU)
    if name == "hint":
        from ..coach.hints import hints

        return Shown(name, (view, hints(view)))
    from ..coach.tracker import track

    return Shown(name, track(view, match.settings.level))
