"""The pages of `review`, `review N` and `retry`."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ..coach.review import Decision, Explained, Review
from ..game.deals import Deal
from ..game.errors import listed
from ..game.events import Events
from ..game.rules import Rules
from ..players.search import Rating
from . import line
from .json_forms import PLACES, Json, by_side, chance_json, events_json, side_json, view_json
from .names import in_sentence, seat_name
from .narration import narrated
from .reasons import best_play, short_name, why
from .style import Rows, Style, counted, whole_percent

SCREEN_ROWS = 23  # and the prompt
MARKS = "_-'"  # low, middle and high in a row
MARGIN = len("100% |")
MOST_ROUNDS = 6  # to speak the chance after
INDENT = "   "


def _why(explained: Explained, style: Style) -> str:
    decision, reason, _ = explained
    return why(decision.view, decision.best.move, reason, style) if reason else ""


def _decision_json(explained: Explained) -> Json:
    decision = explained.decision
    better = decision.best if decision.is_mistake else decision.made
    return {
        **view_json(decision.view), "played": str(decision.made.move), "better": str(better.move),
        "why": _why(explained, Style()), "cost": round(decision.cost, PLACES),
        "points_cost": round(decision.points_cost, 1), "win": chance_json(decision.made.win),
        "better_win": chance_json(better.win),
    }


def _cost(decision: Decision, style: Style) -> str:
    if decision.by_points and decision.cost < 0.01 and decision.points_cost >= 0.05:
        return f"{decision.points_cost:.1f} points"
    return style.percent(f"{max(100 * decision.cost, 0.1):.1f}")


def _named(decision: Decision, rating: Rating, style: Style) -> str:
    return f"{short_name(decision.view, rating.move, style)}, {style.chance(rating.win)}"


def _choice(decision: Decision, style: Style) -> str:
    verdict = f"it cost {_cost(decision, style)}" if decision.is_mistake else "a best move"
    return f"{_named(decision, decision.made, style)} to win: {verdict}."


def _better(explained: Explained, style: Style) -> list[str]:
    decision, _, moves = explained
    if not decision.is_mistake:
        return []
    best = _named(decision, decision.best, style)
    solved = [best_play(decision.view, moves, style)] * (len(moves) > 1)
    return [f"Better {best}: {_why(explained, style)}.", *solved]


def _situation(decision: Decision, style: Style) -> str:
    table = decision.view.table
    ends = f"ends {listed(line.end_names(table.rules, table.layout, style))}" if table.moves else ""
    held = listed([count for seat, count in enumerate(table.counts) if seat != decision.view.seat])
    stock = f", stock {table.stock}" * table.rules.draws
    return (f"Round {table.dealt.round}, at {table.scores[0]} to {table.scores[1]}, "
            f"{ends or 'your lead'}, {'it holds' if table.rules.seats == 2 else 'the others hold'} "
            f"{held}{stock}.")


def _indented(style: Style, *texts: str) -> Rows:
    return [row for text in texts for row in style.wrapped(text, INDENT, INDENT)]


class ReviewPage(NamedTuple):
    review: Review
    mistakes: Sequence[Explained]  # those to show
    at_prompt: bool
    key: str = "review"

    def data(self) -> Any:
        review = self.review
        return {
            "rounds": len(review.chances), "scores": by_side(review.scores),
            "winner": side_json(review.winner), "start": chance_json(review.start),
            "chances": [[chance_json(chance) for chance in chances] for chances in review.chances],
            "decisions": len(review.decisions),
            "best_moves": len(review.decisions) - len(review.mistakes),
            "mistakes": [_decision_json(mistake) for mistake in self.mistakes],
            "given_away": round(review.given_away, PLACES), "gifts": round(review.gifts, PLACES),
            "luck": round(review.luck, PLACES),
        }

    def _heading(self) -> str:
        settings, (own, theirs), winner, _, chances, _, _ = self.review
        result = {0: "you won", 1: "you lost", None: "so far"}[winner]
        return (f"{settings.mode.name} against {settings.level}, {counted(len(chances), 'round')}: "
                f"{result} {own} to {theirs}.")

    def _accuracy(self, style: Style) -> str:
        total, wrong = len(self.review.decisions), len(self.review.mistakes)
        if not total:
            return "You had no choices to make."
        rate = f"{total - wrong} of {counted(total, 'decision')}, {style.chance(1 - wrong / total)}"
        return f"You found a best move in {rate}." + " The costliest:" * bool(wrong)

    def _luck_and_skill(self, style: Style) -> str:
        review, percent = self.review, style.percent
        start, end = whole_percent(review.start), whole_percent(review.end)
        cost, gifts = round(100 * review.given_away), round(100 * review.gifts)
        luck = end - start + cost - gifts  # from the rounded parts, so that the sentence adds up
        theirs, fate = (
            f"{'gave you' if part >= 0 else 'cost'} {percent(abs(part))}" for part in (gifts, luck)
        )
        others = f", the computer's {theirs}," if gifts else ""
        return (f"Your chance went from {percent(start)} to {percent(end)}: your choices cost "
                f"{percent(cost)}{others} and luck {fate}.")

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
        axis = ""
        for number, start in enumerate(accumulate(map(len, review.chances[:-1]), initial=0), 1):
            column = round(start * (span - 1) / steps)
            if (not axis or column > len(axis)) and column + len(str(number)) <= span:
                axis = axis.ljust(column) + str(number)
        return [*reversed(rows), f"Round {axis}"]

    def _spoken_chances(self) -> Rows:
        rounds = [(number, one[-1]) for number, one in enumerate(self.review.chances, 1) if one]
        rounds = rounds[::-(len(rounds) // MOST_ROUNDS + 1)][::-1]
        after = "; ".join(f"round {number}, {whole_percent(chance)}" for number, chance in rounds)
        return [f"Your chance in percent after {after}."] * bool(rounds)

    def rows(self, style: Style) -> Rows:
        below = style.lines(self._accuracy(style))
        for number, mistake in enumerate(self.mistakes, 1):
            decision = mistake.decision
            hand = decision.view.hand
            held = style.tiles(hand) if style.spoken else " ".join(map(str, hand))
            below += style.wrapped(_situation(decision, style), f"{number}. ", INDENT)
            played = f"From {held} you played {_choice(decision, style)}"
            below += _indented(style, played, *_better(mistake, style))
        below += style.lines(self._luck_and_skill(style))
        more = len(self.review.mistakes) - len(self.mistakes)
        command = "review all" if self.at_prompt else "--all"
        next_steps = [f'"{command}" lists {more} more.'] * bool(more)
        if self.at_prompt and self.mistakes:
            next_steps.append('"retry" puts you back at the first.')
        below += style.paragraph(*next_steps) if next_steps else []
        if style.spoken:
            return [self._heading(), *self._spoken_chances(), *below]
        above = style.lines(f"{self._heading()} Your chance to win:")
        spare = SCREEN_ROWS - len(above) - len(below) - 1
        return above + self._chart(style.width, min(max(spare - 1 + spare % 2, 3), 9)) + below


class RoundPage(NamedTuple):
    rules: Rules
    number: int
    deal: Deal  # with as much of it as is known
    events: Events
    decisions: Sequence[Explained]
    key: str = "review"

    def data(self) -> Any:
        return {
            "round": self.number, "hands": dict(zip(self.rules.seat_names, self.deal.hands)),
            "stock": self.deal.stock, "events": events_json(self.rules, self.events),
            "decisions": [_decision_json(decision) for decision in self.decisions],
        }

    def rows(self, style: Style) -> Rows:
        rules, (hands, stock), told = self.rules, self.deal, 1
        rows = style.lines(f"Round {self.number}{', with nothing hidden' * (len(hands) > 1)}.")
        for seat, hand in enumerate(hands):
            whose = "Your" if in_sentence(rules, seat) == "you" else f"{seat_name(rules, seat)}'s"
            rows += style.lines(f"{whose} hand: {style.tiles(hand)}")
        if stock:
            title = "Stock, in drawing order" if rules.draws else "Not dealt"
            rows += style.lines(f"{title}: {style.tiles(stock)}")
        for explained in self.decisions:
            view = explained.decision.view
            rows += narrated(rules, self.events[told:1 + len(view.table.moves)], style)
            told = 1 + len(view.table.moves)
            draw = line.open_ends if style.spoken else line.drawn
            rows += style.lines("") + draw(rules, view.table.layout, style)
            choice = f"You chose {_choice(explained.decision, style)}"
            held = f"You held {style.tiles(view.hand)}."
            rows += _indented(style, held, choice, *_better(explained, style))
        return rows + narrated(rules, self.events[told:], style)


class RetryPage(NamedTuple):
    """The choice made at a mistake the first time, and once there is one, the new choice."""

    before: Decision
    now: Explained | None
    key: str = "retry"

    def data(self) -> Any:
        made = self.before.made
        before = {"played": str(made.move), "win": chance_json(made.win)}
        before["cost"] = round(self.before.cost, PLACES)
        return {"before": before, "now": self.now and _decision_json(self.now)}

    def rows(self, style: Style) -> Rows:
        before = f"The first time you played {_choice(self.before, style)}"
        if self.now is None:
            return style.lines(before, "Try another move.")
        now = f"This time you played {_choice(self.now.decision, style)}"
        return style.lines(before, now, *_better(self.now, style), "")
