"""The page of `review`: the chart, the worst mistakes, and what to work on."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ...coach.decisions import Decision
from ...coach.habits import habits
from ...coach.rating import level_like
from ...coach.review import Review
from ...game.seating import Seating
from ...game.table import Table
from ...game.vocabulary import level_name, whole_percent
from ...words.messages import (
    Series, Text, all_of, in_quotes, msg, msg_in, plural, sentences, typed,
)
from ..json_forms import PLACES, by_side, chance_json, side_json
from ..style import MAX_WIDTH, Rows, Style
from ..table import line
from ..table.drawing import flat
from ..wording.decisions import (
    INDENT, better_told, decision_json, held, indented, played, verdict,
)
from ..wording.names import game_name, score_text
from ..wording.themes import THEME_FAULTS

MARKS = "_-'"  # These stand low, in the middle and high in a row.
MARGIN = len("100% |")
MOST_ROUNDS_SPOKEN = 6
SHOWN_THEMES = 2
LOWEST_CHART = 3
TALLEST_CHART = 9
# Between equal players luck decides the match, which moves the chance by a half.
SOME_LUCK, GREAT_LUCK = 0.2, 0.7


def _standing(seating: Seating, table: Table) -> Text:
    score = score_text(seating.ours_first(table.scores))
    counts = [table.counts[seat] for seat in seating.seats[1:]]
    if table.rules.players == 2:
        others = msg("{Who} holds {count}.", who=seating.called(seating.seats[1]), count=counts[0])
    else:
        others = msg("The others hold {counts}.", counts=all_of(counts))
    return sentences(
        msg("Round {number}, at {score}.", number=table.dealt.round, score=score), others,
        msg("Stock {count}.", count=table.stock) if table.rules.has_drawing else "",
    )


def _mistake(seating: Seating, number: int, mistake: Decision, style: Style) -> Rows:
    table, hand = mistake.view.table, mistake.view.hand
    rows = style.wrapped(_standing(seating, table), f"{number}. ", INDENT)
    if style.spoken:
        rows += line.open_ends(table.rules, table.layout, style)
    else:
        rows += flat(table.layout, style, INDENT)
    told = sentences(played(seating, mistake), verdict(mistake), *better_told(seating, mistake)[:1])
    return rows + indented(style, held(seating, style.tiles(hand)), told)


class ReviewPage(NamedTuple):
    review: Review  # If its seating is public, the one whose moves these are is named.
    mistakes: Sequence[Decision]  # Only these are shown.
    at_prompt: bool
    understood: Table | None = None  # A file's last line is shown, so that a misreading is seen.
    can_practise: bool = False  # The reader can go on to `retry` and `drill`.
    may_shorten: bool = False  # A mistake may be left out, to fit the screen.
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

    def _result(self) -> Text:
        review, seating = self.review, self.review.seating
        score, who = score_text(seating.ours_first(review.scores)), seating.called(seating.own)
        if review.winner is None:
            return msg("So far {score}.", score=score)
        won, lost = msg("You won {score}.", score=score), msg("You lost {score}.", score=score)
        if seating.is_public:
            won = msg("{Who} won {score}.", who=who, score=score)
            lost = msg("{Who} lost {score}.", who=who, score=score)
        return won if seating.is_ours(review.winner) else lost

    def _heading(self) -> Text:
        review, seating = self.review, self.review.seating
        game, rounds = game_name(review.settings.rules), len(review.chances)
        if review.knows_others and not review.settings.is_shared:
            match = plural(
                "{game} against {level}, {count} round.", "{game} against {level}, {count} rounds.",
                rounds, game=game, level=level_name(review.settings.level),
            )
        else:
            match = plural("{game}, {count} round.", "{game}, {count} rounds.", rounds, game=game)
        whose = msg("For {who}.", who=seating.called(seating.own)) if seating.is_public else ""
        return sentences(whose, match, self._result())

    def _counts(self) -> Text:
        """One match is too few decisions to tell a skill by."""
        seating, total = self.review.seating, len(self.review.decisions)
        found, who = total - len(self.review.mistakes), seating.called(seating.own)
        if not total:
            return msg("There were no choices to make.")
        if seating.is_public:
            return msg(
                "{Who} found a best move in {count} of {total}.", who=who, count=found, total=total
            )
        return msg("You found a best move in {count} of {total}.", count=found, total=total)

    def _luck(self) -> Text:
        luck, seating = self.review.luck, self.review.seating
        who, is_great = seating.called(seating.own), abs(luck) >= GREAT_LUCK
        # Translators: This and the next are the plural subject of "favoured" and "went against".
        cause = msg_in("luck", "the tiles")
        if not self.review.knows_others:
            cause = msg_in("luck", "the tiles and the others' play")
        if abs(luck) < SOME_LUCK:
            return msg("{Cause} favoured neither side much.", cause=cause)
        if seating.is_public:
            good, bad = (
                msg("The tiles favoured {who}.", who=who),
                msg("The tiles went against {who}.", who=who),
            )
        elif is_great:
            good, bad = (
                msg("{Cause} favoured you strongly.", cause=cause),
                msg("{Cause} went against you strongly.", cause=cause),
            )
        else:
            good, bad = (
                msg("{Cause} favoured you.", cause=cause),
                msg("{Cause} went against you.", cause=cause),
            )
        return good if luck > 0 else bad

    def _next_steps(self) -> list[Text]:
        themes = habits(self.review.mistakes)[:SHOWN_THEMES]
        told: list[Text] = []
        if more := len(self.review.mistakes) - len(self.mistakes):
            seating = self.review.seating
            whose = [seating.name(seating.own).lower()] if seating.is_public else []
            words = [typed("review"), *whose, typed("all")] if self.at_prompt else ["--all"]
            told.append(msg("{command} lists {count} more.", command=in_quotes(*words), count=more))
        if self.can_practise and self.mistakes:
            told.append(msg('"retry" goes back to the first.'))
        if themes:
            faults = all_of([THEME_FAULTS[theme] for theme in themes])
            told.append(msg("What cost most: {habits}.", habits=faults))
        if themes and self.can_practise:
            told.append(msg("Try {command}.", command=in_quotes(typed("drill"), typed(themes[0]))))
        return told

    def _chart(self, height: int, style: Style) -> Rows:
        review = self.review
        points = [review.start, *(chance for chances in review.chances for chance in chances)]
        span, steps = min(style.width - MARGIN, 4 * len(points)), max(len(points) - 1, 1)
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
        # Translators: The chart's axis. No more than five letters of it are shown.
        title = style.shown(msg_in("axis", "Round"))[:MARGIN - 1]
        return [*reversed(rows), f"{title:{MARGIN}}{axis}"]

    def _spoken_chances(self) -> Text:
        numbered = enumerate(self.review.chances, self.review.first_round)
        rounds = [(number, chances[-1]) for number, chances in numbered if chances]
        rounds = rounds[::-(len(rounds) // MOST_ROUNDS_SPOKEN + 1)][::-1]
        after = Series(tuple([
            msg("round {number}, {chance}", number=number, chance=whole_percent(chance))
            for number, chance in rounds
        ]), "; ")
        return msg("The chance to win, in percent, after {rounds}.", rounds=after) if after else ""

    def rows(self, style: Style) -> Rows:
        below = style.paragraph(self._luck(), self._counts())
        for number, mistake in enumerate(self.mistakes, 1):
            below += _mistake(self.review.seating, number, mistake, style)
        below += style.paragraph(*steps) if (steps := self._next_steps()) else []
        above: Rows = []
        if table := self.understood:
            number = table.dealt.round
            above += style.lines(msg("Round {number}, as the file leaves it:", number=number))
            above += line.at_a_glance(table.rules, table.layout, style)
        if style.spoken:
            return above + style.lines(self._heading(), self._spoken_chances()) + below
        titled = above + style.paragraph(self._heading(), msg("The chance to win:"))
        spare = style.height - len(titled) - len(below) - 2
        if spare >= LOWEST_CHART:
            return titled + self._chart(min(spare - 1 + spare % 2, TALLEST_CHART), style) + below
        rows = above + style.lines(self._heading()) + below
        if self.may_shorten and style.width == MAX_WIDTH and len(rows) >= style.height:
            return self._replace(mistakes=self.mistakes[:-1], may_shorten=False).rows(style)
        return rows
