"""How well a person has played, and what they should practise next."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ...coach.decisions import Decision
from ...coach.rating import LEVEL_SKILLS, Showing, level_like, together
from ...coach.signs import THEMES, Theme
from ...coach.worth import can_arise
from ...game.rules import Rules
from ...game.vocabulary import level_name
from ...storage.record import Rated
from ...storage.saved import Game
from ...words.messages import Text, in_quotes, msg, plural, sentences, typed
from .decisions import cost_percent
from .themes import THEME_FAULTS

LATELY = 200  # A skill is over about so many decisions, for a standard deviation of about 7.
WIDEST_MARGIN = 25  # With a wider one, a skill could be taken for that of another level.
NEAR = 5  # A skill this near to a level's is not said to lie between two.


def showing(rated: Rated) -> Showing:
    return Showing(rated.decisions, rated.lost, rated.at_stake)


def latest(ratings: Sequence[Rated]) -> Sequence[Rated]:
    """The fewest whole matches that have enough decisions between them, or all."""
    before = accumulate([one.decisions for one in ratings], initial=0)
    return [one for one, count in zip(ratings, before) if count < LATELY]


def settled_skill(ratings: Sequence[Rated]) -> tuple[int, int] | None:
    """The skill of late and its margin, if that is narrow enough for it to be shown."""
    skill, margin = together(list(map(showing, latest(ratings))))
    return None if skill is None or margin is None or margin > WIDEST_MARGIN else (skill, margin)


def among_the_levels(skill: int) -> Text:
    """Nobody is likened to `easy`, which plays at random."""
    levels, like = list(LEVEL_SKILLS), level_like(skill)
    if like != levels[0] and abs(LEVEL_SKILLS[like] - skill) <= NEAR:
        return msg("{skill}, like {level}", skill=skill, level=level_name(like))
    above = next(at for at, level in enumerate(levels) if LEVEL_SKILLS[level] > skill)
    lower, higher = level_name(levels[above - 1]), level_name(levels[above])
    if above == 1:
        return msg("{skill}, on the way to {level}", skill=skill, level=higher)
    return msg("{skill}, between {lower} and {higher}", skill=skill, lower=lower, higher=higher)


def lately_text(ratings: Sequence[Rated]) -> Text:
    """This is empty while the skill is too uncertain."""
    if not (settled := settled_skill(ratings)):
        return ""
    return plural(
        "Your skill over the last {count} decision: {skill}.",
        "Your skill over the last {count} decisions: {skill}.",
        sum([one.decisions for one in latest(ratings)]), skill=among_the_levels(settled[0]),
    )


def counts_text(game: Game, first_tries: Sequence[Decision], mistakes: Sequence[Decision]) -> Text:
    """The `mistakes` are the review's, and lack a first try that was never played."""
    counts = {"best": sum([not one.is_mistake for one in first_tries]), "all": len(first_tries)}
    if game.first_tries:
        found = msg("You found a best move at the first try in {best} of {all}.", **counts)
    elif game.helped:
        found = msg("You found a best move unaided in {best} of {all}.", **counts)
    else:
        found = msg("You found a best move in {best} of {all}.", **counts)
    if not mistakes or mistakes[0].cost < 0.005:
        return sentences(found, msg('"review" goes through the match.'))
    cost = cost_percent(mistakes[0].cost)
    return sentences(found, msg('"review" shows the one that cost {cost}.', cost=cost))


def to_practise(habits: Iterable[str], rules: Rules) -> list[Theme]:
    """Those that `drill` can set in the game."""
    themes = [theme for name in habits for theme in THEMES if theme == name]
    return [theme for theme in themes if can_arise(rules, theme)]


def next_step(habits: Iterable[str], rules: Rules) -> Text:
    """The costliest habit comes first. This is empty if none can be practised."""
    for theme in to_practise(habits, rules):
        return msg(
            "What cost most: {habit}. Try {command}.",
            habit=THEME_FAULTS[theme], command=in_quotes(typed("drill"), typed(theme)),
        )
    return ""
