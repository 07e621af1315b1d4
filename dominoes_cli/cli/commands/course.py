"""The `learn` command: which step of the course is set next."""

from collections.abc import Iterator
from functools import partial
from random import Random

from ...coach.drills import generated, lesson_in, themes_of
from ...coach.signs import SIGNS_OF, THEMES, Theme
from ...game.engine import State
from ...game.errors import Malformed, did_you_mean, quoted
from ...game.rules import Rules
from ...game.settings import Settings
from ...notation.settings import whole_number
from ...screens.pages.course import Heading, LastStepPage, RareThemePage, StepsPage, ThemePage
from ...screens.reply import Reply
from ...screens.style import Page
from ...screens.wording.first_steps import FIRST_STEPS
from ...storage.contents import Contents, with_step_done
from ...words.messages import msg, sentences
from ..activities.learning import Learning, SetPosition, ThemeDrill
from ..keeping.goal import goal, wins_at_the_goal, with_goal
from ..sitting.session import Session
from .command import Typed

MOST_SEARCHES = 8  # A theme for which so many find no position is too rare to be drilled.
LAST_STEP = "next-level"
FIRST = {step.name: step for step in FIRST_STEPS}
# The names of these two themes would be taken for what one of the first steps has taught.
STEP_OF: dict[Theme, str] = {
    **{theme: theme for theme in THEMES}, "pips": "heavy-tiles", "blocks": "hard-to-answer",
}
THEME_NAMED = {name: theme for theme, name in STEP_OF.items()}
QUESTIONS = "do i play", "do you play", "to play", "to play dominoes", "do i play dominoes"


def _rules(session: Session) -> Rules:
    return session.keeper.game.match.settings.rules


def _names(rules: Rules) -> list[str]:
    return [*FIRST, *[STEP_OF[theme] for theme in themes_of(rules)], LAST_STEP]


def step_words(session: Session) -> list[str]:
    return ["all", *_names(_rules(session))]


def _done(contents: Contents, rules: Rules) -> frozenset[str]:
    has_won = wins_at_the_goal(contents, rules)
    return contents.steps_done | {LAST_STEP} if has_won else contents.steps_done


def _named(text: str, names: list[str]) -> str:
    text = text.removeprefix("step ")
    if (number := whole_number(text)) is not None:
        if 1 <= number <= len(names):
            return names[number - 1]
        raise Malformed(
            msg('The steps go from 1 to {last}. "learn all" lists them.', last=len(names))
        )
    name = "-".join(text.replace("'", "").replace("_", " ").replace("-", " ").split())
    for step in name, *[step for theme, step in STEP_OF.items() if theme == name]:
        if step in names:
            return step
    listing = msg('"learn all" lists the steps.')
    if name in THEME_NAMED:
        raise Malformed(sentences(msg("That theme does not decide moves in this game."), listing))
    unknown = msg("There is no step {word}.", word=quoted(text))
    raise Malformed(sentences(unknown, did_you_mean(name, names, listing)))


def _next_not_done(session: Session, names: list[str], after: str | None) -> str:
    # One script and one seed give the same steps, whatever is stored.
    is_script = session.is_seeded and not session.is_at_terminal
    contents = session.ledger.this_sitting if is_script else session.ledger.read()
    done = _done(contents, _rules(session))
    start = names.index(after) + 1 if after else 0
    # The last step may take many matches, so any that were skipped come before it.
    in_order = *names[start:-1], *names[:start]
    return next((name for name in in_order if name not in done), LAST_STEP)


def _aside(session: Session, activity: Learning) -> Reply:
    session.step_aside(activity)
    return activity.question


def _back_at_the_match(session: Session, page: Page) -> Reply:
    """A step with no position leaves the person at their match."""
    return session.reply(page=page, table=session.step_back())


def _positions(settings: Settings, theme: Theme, rng: Random) -> Iterator[State]:
    """The first search takes only those that the theme's main rule decides."""
    for search in range(MOST_SEARCHES):
        for match in generated(settings, theme, rng, lambda _: True):
            lesson = lesson_in(match.state.view(), theme)
            if search or lesson and lesson.edges[0].fact.sign is SIGNS_OF[theme][0]:
                yield match.state


def _theme_step(session: Session, heading: Heading, *, is_example: bool) -> Reply:
    settings = session.keeper.game.match.settings
    theme = THEME_NAMED[heading.name]
    with session.progress.waiting():
        found = next(_positions(settings, theme, session.drill_rng), None)
    if found is None:
        session.ledger.change(partial(with_step_done, step=heading.name))
        return _back_at_the_match(session, RareThemePage(heading, theme))
    page = ThemePage(heading, theme, found.view(), is_example)
    answers = session.first_answers.setdefault(heading.name, [])
    if page._replace(answers=tuple(answers)).is_done:
        answers.clear()
    return _aside(session, ThemeDrill(page, found, settings, session.ledger, answers))


def _last_step(session: Session, heading: Heading) -> Reply:
    settings = session.keeper.game.match.settings
    session.ledger.change(partial(with_goal, rules=settings.rules))
    contents = session.ledger.read()
    is_done = bool(wins_at_the_goal(contents, settings.rules))
    page = LastStepPage(heading, settings, goal(contents, settings.rules), is_done)
    return _back_at_the_match(session, page)


def _set(session: Session, name: str, names: list[str]) -> Reply:
    heading = Heading(name, names.index(name) + 1, len(names))
    if name in FIRST:
        like = session.keeper.game.match.settings
        return _aside(session, SetPosition(heading, FIRST[name], like, session.ledger))
    if name in THEME_NAMED:
        return _theme_step(session, heading, is_example=True)
    return _last_step(session, heading)


def learn(session: Session, typed: Typed) -> Reply:
    rules = _rules(session)
    names = _names(rules)
    if typed.rest == "all":
        return session.reply(page=StepsPage(names, _done(session.ledger.read(), rules)))
    if typed.rest and typed.rest.rstrip("? ") not in QUESTIONS:
        return _set(session, _named(typed.rest, names), names)
    current = session.activity
    if not isinstance(current, Learning):
        return _set(session, _next_not_done(session, names, None), names)
    if current.is_open:
        return current.question
    if not current.is_finished:
        return _theme_step(session, current.heading, is_example=False)
    return _set(session, _next_not_done(session, names, current.heading.name), names)
