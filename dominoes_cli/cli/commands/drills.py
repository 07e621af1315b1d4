"""The `drill` command: which position is set next."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from ...coach.drills import generated, lesson_in
from ...coach.signs import THEMES, Theme
from ...coach.worth import can_arise
from ...follow.match import SeenMatch
from ...game.errors import Malformed, Refusal, did_you_mean, quoted
from ...game.match import Match, dealt_and_drawn
from ...notation.writing import position_text
from ...screens.pages.practice import ThemesPage
from ...screens.pages.stats import costly_habits
from ...screens.reply import Reply
from ...screens.wording.names import game_name
from ...screens.wording.skill import to_practise
from ...storage.contents import Contents, is_known, with_drill_dropped
from ...storage.saved import match_in
from ...words.messages import all_of, msg, sentences
from ...words.messages import typed as as_typed
from ..activities.drilling import Drill, Drilling
from ..sitting.session import Session
from .command import Typed

MOST_STORED_TRIED = 8  # Only so many are analysed for one drill, to keep the wait short.
HABIT_SHARE = 0.6  # So many of the new drills are on one of the player's costliest habits.
HABITS = 2


def _theme_named(text: str) -> Theme | None:
    name = "-".join(text.replace("'", "").replace("_", " ").replace("-", " ").split())
    theme = next((theme for theme in THEMES if theme == name), None)
    if name and not theme:
        raise Malformed(sentences(
            msg("{word} is not a theme.", word=quoted(text)), did_you_mean(name, THEMES),
            msg("The themes are {themes}.", themes=all_of(map(as_typed, THEMES))),
        ))
    return theme


def _stored(session: Session, contents: Contents, theme: Theme | None) -> Iterator[Drill]:
    """Missed drills that are due, and then the person's mistakes from the latest review on."""
    drills = contents.drills
    # A drill that was passed over does not come back before another has been answered.
    passed_over = session.drills_set.get(drills.answered, [])
    cards = sorted(drills.cards, key=lambda card: card.due)
    due = [card.position for card in cards if card.due <= drills.answered]
    lessons = [one for one in contents.lessons if theme is None or theme in one.themes]
    own = [text for one in lessons for text in one.positions if not is_known(drills, text)]
    fresh = (text for text in due + own if text not in passed_over)
    for text in islice(fresh, MOST_STORED_TRIED):
        match = match_in(text, followed=True)
        if not (isinstance(match, SeenMatch) and lesson_in(match.view, None)):
            session.keeper.ledger.change(partial(with_drill_dropped, position=text))
        elif lesson_in(match.view, theme):
            yield Drill(text, match.view, theme, is_own=True)


def _position(match: Match) -> str:
    return position_text(match.state.view(), *dealt_and_drawn(match, len(match.rounds), 0))


def _new(session: Session, contents: Contents, theme: Theme | None) -> Iterator[Drill]:
    def is_new(match: Match) -> bool:
        return not is_known(contents.drills, _position(match))

    settings = session.keeper.game.match.settings
    rng = session.drill_rng
    habits = to_practise(costly_habits(contents), settings.rules)[:HABITS]
    themes = [theme]
    if theme is None and habits and rng.random() < HABIT_SHARE:
        themes.insert(0, habits[int(rng.random() * len(habits))])
    for wanted in themes:
        for match in generated(settings, wanted, rng, is_new):
            yield Drill(_position(match), match.state.view(), wanted, is_own=False)


def drill(session: Session, typed: Typed) -> Reply:
    if typed.rest == "themes":
        return session.reply(page=ThemesPage(session.keeper.game.match.settings.rules))
    theme = _theme_named(typed.rest)
    ledger = session.keeper.ledger
    settings = session.keeper.game.match.settings
    # One script and one seed give the same drills, whatever is stored.
    contents = ledger.this_sitting if session.is_seeded else ledger.read()
    is_possible = theme is None or can_arise(settings.rules, theme)
    with session.progress.waiting():
        new = _new(session, contents, theme) if is_possible else ()
        found = next(chain(_stored(session, contents, theme), new), None)
    if theme and found is None and not is_possible:
        raise Refusal(msg(
            'The theme "{theme}" does not decide moves in {game}.',
            theme=as_typed(theme), game=game_name(settings.rules),
        ))
    if found is None:
        raise Refusal(msg("No such position turned up this time. Ask again, or try another theme."))
    session.drills_set.setdefault(contents.drills.answered, []).append(found.position)
    activity = Drilling(found, settings, ledger)
    session.step_aside(activity)
    return session.reply(page=activity.page, table=True)
