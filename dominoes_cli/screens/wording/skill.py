"""A skill in words, set among the levels."""

from collections.abc import Sequence
from itertools import accumulate

from ...coach.decisions import Decision
from ...coach.rating import FEWEST_DECISIONS, LEVEL_SKILLS, Showing, added, level_like
from ...storage.record import Rated
from ...storage.saved import Game
from ..style import whole_percent

LATELY = 200  # A skill is over about so many decisions, for a standard deviation of about 7.
NEAR = 5  # A skill this near to a level's is not said to lie between two.


def showing(rated: Rated) -> Showing:
    return Showing(rated.decisions, rated.lost, rated.at_stake)


def latest(ratings: Sequence[Rated]) -> Sequence[Rated]:
    """The fewest whole matches that have enough decisions between them, or all."""
    before = accumulate([one.decisions for one in ratings], initial=0)
    return [one for one, count in zip(ratings, before) if count < LATELY]


def among_the_levels(skill: int) -> str:
    like = level_like(skill)
    if abs(LEVEL_SKILLS[like] - skill) <= NEAR:
        return f"{skill}, like {like}"
    below = [level for level, usual in LEVEL_SKILLS.items() if usual < skill]
    return f"{skill}, between {below[-1]} and {list(LEVEL_SKILLS)[len(below)]}"


def lately_text(ratings: Sequence[Rated]) -> str:
    total = added(list(map(showing, latest(ratings))))
    if total.skill is None:
        return (
            f"It is too early to tell your skill: that takes {FEWEST_DECISIONS} decisions, and you "
            f"have made {total.decisions}."
        )
    return f"Your skill over the last {total.decisions} decisions: {among_the_levels(total.skill)}."


def counts_text(game: Game, first_tries: Sequence[Decision], mistakes: Sequence[Decision]) -> str:
    """The `mistakes` are the review's, and lack a first try that was never played."""
    how = " at the first try" if game.first_tries else " unaided" if game.helped else ""
    best = sum([not one.is_mistake for one in first_tries])
    told = f"You found a best move{how} in {best} of {len(first_tries)}."
    if not mistakes or mistakes[0].cost < 0.005:
        return f'{told} "review" goes through the match.'
    return f'{told} "review" shows the one that cost {whole_percent(mistakes[0].cost)}%.'
