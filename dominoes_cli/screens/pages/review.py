"""The page of `review`: the chart, the worst mistakes, and what to work on."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ...coach.decisions import Explained
from ...coach.review import Review
from ...game.errors import listed
from ...game.table import Table
from ..json_forms import PLACES, by_side, chance_json, side_json
from ..style import Rows, Style, counted, whole_percent
from ..table import line
from ..wording.decisions import (
    INDENT, better_text, choice_text, cost_text, decision_json, indented, situation,
)
from ..wording.names import game_name, score_text
from ..wording.reasons import THEME_TITLES

MARKS = "_-'"  # These stand low, in the middle and high in a row.
MARGIN = len("100% |")
MOST_ROUNDS_SPOKEN = 6
SHOWN_THEMES = 2
NOTABLE = 0.1  # A smaller sum of swings in the chance is not worth a sentence.


class ReviewPage(NamedTuple):
    review: Review
    mistakes: Sequence[Explained]  # Only these are shown.
    at_prompt: bool
    understood: Table | None = None  # A file's last line is shown, so that a misreading is seen.
    key: str = "review"

    def data(self) -> Any:
        review = self.review
        return {
            "rounds": len(review.chances), "scores": by_side(review.scores),
            "winner": side_json(review.settings.rules, review.winner),
            "start": chance_json(review.start),
            "chances": [[chance_json(chance) for chance in chances] for chances in review.chances],
            "decisions": len(review.decisions),
            "best_moves": len(review.decisions) - len(review.mistakes),
            "mistakes": [decision_json(mistake) for mistake in self.mistakes],
            "given_away": round(review.given_away, PLACES), "gifts": round(review.gifts, PLACES),
            "luck": round(review.luck, PLACES),
            "themes": {theme: round(cost, PLACES) for theme, cost in review.theme_costs.items()},
        }

    def _heading(self) -> str:
        review = self.review
        game = game_name(review.settings.rules)
        if not review.is_followed:
            game += f" against {review.settings.level}"
        result = "so far" if review.winner is None else "you lost" if review.winner else "you won"
        rounds = counted(len(review.chances), "round")
        return f"{game}, {rounds}: {result} {score_text(review.scores)}."

    def _accuracy(self, style: Style) -> str:
        total, wrong = len(self.review.decisions), len(self.review.mistakes)
        if not total:
            return "You had no choices to make."
        rate = f"{total - wrong} of {counted(total, 'decision')}, {style.chance(1 - wrong / total)}"
        return f"You found a best move in {rate}.{' The costliest:' if wrong else ''}"

    def _luck_and_skill(self, style: Style) -> list[str]:
        review = self.review
        told = [
            f"Your chance went from {style.chance(review.start)} to {style.chance(review.end)}."
        ]
        if review.mistakes:
            average = cost_text(review.given_away / len(review.decisions), style)
            told.append(f"On average, a decision of yours cost {average}.")
        if review.gifts >= NOTABLE:
            more = "more" if review.gifts > review.given_away else "less"
            told.append(f"The computer's mistakes gave you {more} than yours cost.")
        elif review.gifts <= -NOTABLE:
            told.append("Your partner's mistakes cost more than the opponents' gave you.")
        what = "The tiles and the others' play" if review.is_followed else "The tiles"
        if abs(review.luck) < NOTABLE:
            return [*told, f"{what} favoured nobody."]
        return [*told, f"{what} went {'your way' if review.luck > 0 else 'against you'}."]

    def _next_steps(self) -> list[str]:
        themes, told = list(self.review.theme_costs)[:SHOWN_THEMES], []
        if more := len(self.review.mistakes) - len(self.mistakes):
            told.append(f'"{"review all" if self.at_prompt else "--all"}" lists {more} more.')
        if self.at_prompt and self.mistakes:
            told.append('"retry" puts you back at the first.')
        if themes:
            titles = listed([THEME_TITLES[theme] for theme in themes])
            told.append(f"What cost you most: {titles}.")
        if themes and self.at_prompt:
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
        below = style.lines(self._accuracy(style))
        for number, mistake in enumerate(self.mistakes, 1):
            decision = mistake.decision
            hand = decision.view.hand
            held = style.tiles(hand) if style.spoken else " ".join(map(str, hand))
            below += style.wrapped(situation(decision, style), f"{number}. ", INDENT)
            played = f"From {held} you played {choice_text(decision, style)}"
            below += indented(style, played, *better_text(mistake, style))
        below += style.paragraph(*self._luck_and_skill(style), *self._next_steps())
        above: Rows = []
        if table := self.understood:
            above += style.lines(f"Round {table.dealt.round}, as the file leaves it:")
            above += line.at_a_glance(table.rules, table.layout, style)
        if style.spoken:
            return [*above, self._heading(), *self._spoken_chances(), *below]
        above += style.lines(f"{self._heading()} Your chance to win:")
        spare = style.height - len(above) - len(below) - 2
        return above + self._chart(style.width, min(max(spare - 1 + spare % 2, 3), 9)) + below
