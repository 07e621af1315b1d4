"""The page of `review`: the chart, the worst mistakes, and what to work on."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...coach.rating import level_like
from ...coach.review import Review
from ...game.errors import listed
from ...game.seating import Seating
from ...game.table import Table
from ..json_forms import PLACES, by_side, chance_json, side_json
from ..style import Rows, Style, counted, whole_percent
from ..table import line
from ..table.drawing import flat
from ..wording.decisions import (
    INDENT, better_text, choice_text, decision_json, indented,
)
from ..wording.facts import THEME_FAULTS
from ..wording.names import game_name, score_text
from ..wording.skill import among_the_levels

MARKS = "_-'"  # These stand low, in the middle and high in a row.
MARGIN = len("100% |")
MOST_ROUNDS_SPOKEN = 6
SHOWN_THEMES = 2
LOWEST_CHART = 3
TALLEST_CHART = 9
# Between equal players luck decides the match, which moves the chance by a half.
SOME_LUCK, GREAT_LUCK = 0.2, 0.7


def _position(seating: Seating, number: int, decision: Decision, style: Style) -> Rows:
    table = decision.view.table
    others = listed([table.counts[seat] for seat in seating.others])
    who = f"{seating.called(seating.others[0])} holds"
    held = f"{who if table.rules.players == 2 else 'the others hold'} {others}"
    stock = f", stock {table.stock}" if table.rules.has_drawing else ""
    score = score_text(seating.ours_first(table.scores))
    start = f"Round {table.dealt.round}, at {score}; {held}{stock}."
    rows = style.wrapped(start, f"{number}. ", INDENT)
    if style.spoken:
        rows += line.open_ends(table.rules, table.layout, style)
        return rows + [f"You held {style.tiles(decision.view.hand)}."]
    rows += flat(table.layout, style, INDENT)
    hand = style.flowed(map(style.tile, decision.view.hand), " ", f"{INDENT}Yours: ", INDENT)
    return rows + hand


class ReviewPage(NamedTuple):
    review: Review
    mistakes: Sequence[Decision]  # Only these are shown.
    at_prompt: bool
    understood: Table | None = None  # A file's last line is shown, so that a misreading is seen.
    can_practise: bool = False  # The reader can go on to `retry` and `drill`.
    key: str = "review"

    def data(self) -> Any:
        review = self.review
        seating = review.seating
        skill = review.showing.skill
        return {
            "rounds": len(review.chances), "scores": by_side(seating.ours_first(review.scores)),
            "winner": side_json(seating, review.winner),
            "skill": skill, "rated": review.showing.decisions,
            "played_like": None if skill is None else level_like(skill),
            "start": chance_json(review.start),
            "chances": [[chance_json(chance) for chance in chances] for chances in review.chances],
            "decisions": len(review.decisions),
            "best_moves": len(review.decisions) - len(review.mistakes),
            "mistakes": [decision_json(seating, mistake) for mistake in self.mistakes],
            "given_away": round(review.given_away, PLACES), "gifts": round(review.gifts, PLACES),
            "luck": round(review.luck, PLACES),
            "themes": {theme: round(cost, PLACES) for theme, cost in review.theme_costs.items()},
        }

    def _heading(self) -> str:
        review = self.review
        game = game_name(review.settings.rules)
        if review.settings.is_shared:
            game = f"For {review.seating._replace(is_public=True).name(review.seating.own)}. {game}"
        elif review.knows_others:
            game += f" against {review.settings.level}"
        seating = review.seating
        result = "so far"
        if review.winner is not None:
            result = "you won" if seating.is_ours(review.winner) else "you lost"
        rounds = counted(len(review.chances), "round")
        return f"{game}, {rounds}: {result} {score_text(seating.ours_first(review.scores))}."

    def _skill(self) -> list[str]:
        review = self.review
        total = len(review.decisions)
        if not total:
            return ["You had no choices to make."]
        found = f"You found a best move in {total - len(review.mistakes)} of {total}."
        if review.showing.skill is None:
            return [found]
        return [found, f"Your skill in this match: {among_the_levels(review.showing.skill)}."]

    def _luck(self) -> str:
        luck = self.review.luck
        cause = "The tiles" if self.review.knows_others else "The tiles and the others' play"
        if abs(luck) < SOME_LUCK:
            return f"{cause} favoured neither side much."
        way = "favoured you" if luck > 0 else "went against you"
        return f"{cause} {way}{' strongly' if abs(luck) >= GREAT_LUCK else ''}."

    def _next_steps(self) -> list[str]:
        themes = list(self.review.theme_costs)[:SHOWN_THEMES]
        told = []
        if more := len(self.review.mistakes) - len(self.mistakes):
            told.append(f'"{"review all" if self.at_prompt else "--all"}" lists {more} more.')
        if self.can_practise and self.mistakes:
            told.append('"retry" puts you back at the first.')
        if themes:
            titles = listed([THEME_FAULTS[theme] for theme in themes])
            told.append(f"What cost you most: {titles}.")
        if themes and self.can_practise:
            told.append(f'Try "drill {themes[0]}".')
        return told

    def _chart(self, width: int, height: int) -> Rows:
        review = self.review
        points = [review.start, *(chance for chances in review.chances for chance in chances)]
        span, steps = min(width - MARGIN, 4 * len(points)), max(len(points) - 1, 1)
        grid = [[" "] * span for _ in range(height)]
        for column in range(span):
            chance = points[round(column * (len(points) - 1) / (span - 1))]
            row, mark = divmod(round(chance * (height - 1) * len(MARKS)) + 1, len(MARKS))
            grid[row][column] = MARKS[mark]
        labels = {height - 1: "100%", height // 2: "50%", 0: "0%"}
        rows = [f"{labels.get(at, ''):>4} |{''.join(grid[at])}".rstrip() for at in range(height)]
        axis, starts = "", accumulate(map(len, review.chances[:-1]), initial=0)
        for number, start in enumerate(starts, review.first_round):
            column = round(start * (span - 1) / steps)
            if (not axis or column > len(axis)) and column + len(str(number)) <= span:
                axis = axis.ljust(column) + str(number)
        return [*reversed(rows), f"Round {axis}"]

    def _spoken_chances(self) -> Rows:
        numbered = enumerate(self.review.chances, self.review.first_round)
        rounds = [(number, chances[-1]) for number, chances in numbered if chances]
        rounds = rounds[::-(len(rounds) // MOST_ROUNDS_SPOKEN + 1)][::-1]
        after = "; ".join(f"round {number}, {whole_percent(chance)}" for number, chance in rounds)
        return [f"Your chance in percent after {after}."] if rounds else []

    def rows(self, style: Style) -> Rows:
        seating = self.review.seating
        below = style.paragraph(self._luck(), *self._skill())
        for number, mistake in enumerate(self.mistakes, 1):
            played = f"You played {choice_text(seating, mistake, style)}"
            below += _position(seating, number, mistake, style)
            below += indented(style, played, better_text(seating, mistake, style)[0])
        below += style.paragraph(*steps) if (steps := self._next_steps()) else []
        above: Rows = []
        if table := self.understood:
            above += style.lines(f"Round {table.dealt.round}, as the file leaves it:")
            above += line.at_a_glance(table.rules, table.layout, style)
        if style.spoken:
            return [*above, self._heading(), *self._spoken_chances(), *below]
        titled = above + style.lines(f"{self._heading()} Your chance to win:")
        spare = style.height - len(titled) - len(below) - 2
        if spare < LOWEST_CHART:
            return above + style.lines(self._heading()) + below
        return titled + self._chart(style.width, min(spare - 1 + spare % 2, TALLEST_CHART)) + below
