"""Pages from the dotfile: the record, and the matches that are kept."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from ..game.games import ALWAYS_IN_STATS, GAMES
from ..game.rules import Rules
from ..storage.entries import Entry
from ..storage.match_text import moves_in
from ..storage.record import Record, Result, by_level, totals
from .json_forms import by_side
from .notes import wins_and_losses
from .style import Rows, Style, counted

SHOWN_RESULTS = 8
LONGEST_BAR = 10
FEWEST_FOR_A_TREND = 4


def _cost(cost: float, style: Style) -> str:
    return style.percent(f"{100 * cost:.1f}")


def _outcome(scores: Sequence[int]) -> str:
    return "won" if scores[0] > scores[1] else "lost"


class StatsPage(NamedTuple):
    record: Record
    recent: Sequence[Result]  # the latest first
    key: str = "stats"

    @property
    def played(self) -> list[Rules]:
        return [rules for rules in GAMES if by_level(self.record, rules.mode)]

    def data(self) -> Any:
        found: dict[str, Any] = {}
        for mode, *_ in (*ALWAYS_IN_STATS, *self.played):
            wins, losses = totals(self.record, mode)
            levels = {level: one._asdict() for level, one in by_level(self.record, mode).items()}
            found[mode] = {"wins": wins, "losses": losses, "levels": levels}
            if recent := [result for result in self.recent if result.mode == mode]:
                found[mode]["recent"] = [
                    {"level": one.level, "won": one.won, "scores": by_side(one.scores),
                     "cost": one.cost}
                    for one in recent
                ]
        return found

    def _tallies(self, style: Style) -> Rows:
        wide = min(max(len(rules.name) for rules in self.played), style.width - 22)
        wide = max(wide, len("  expert"))
        rows = [f"{'':{wide}}{'Won':>5}{'Lost':>5}{'Streak':>7}{'Best':>5}"] * (not style.spoken)
        for rules in self.played:
            wins, losses = totals(self.record, rules.mode)
            name = rules.name if len(rules.name) <= wide else rules.mode.capitalize()
            rows.append(f"{rules.name}: {wins_and_losses(wins, losses)}." if style.spoken
                        else f"{name:{wide}}{wins:5}{losses:5}")
            for level, (wins, losses, streak, best) in by_level(self.record, rules.mode).items():
                run = f"{'W' if streak > 0 else 'L'}{abs(streak)}"
                rows.append(
                    f"Against {level}: {wins_and_losses(wins, losses)}. Now {abs(streak)} "
                    f"{'won' if streak > 0 else 'lost'} in a row. Best run {best}." if style.spoken
                    else f"  {level:{wide - 2}}{wins:5}{losses:5}{run:>7}{best:5}"
                )
        return rows

    def _latest(self, style: Style) -> Rows:
        shown = self.recent[:SHOWN_RESULTS][::-1]
        most = max([result.cost or 0 for result in shown] + [0.01])
        rows = style.lines("", "Latest matches, oldest first, and the cost of a decision:")
        for _, mode, level, scores, cost in shown:
            if style.spoken:
                reviewed = "" if cost is None else f", at a cost of {_cost(cost, style)}"
                result = f"{_outcome(scores)} {scores[0]} to {scores[1]}"
                rows.append(f"{mode}, {level}: {result}{reviewed}.")
                continue
            pieces = [f"{mode:8} {level:6} {_outcome(scores):4} {scores[0]:3}-{scores[1]:<3}"]
            if cost is not None:
                pieces.append(f"{_cost(cost, style):>5} {'#' * round(LONGEST_BAR * cost / most)}")
            rows += [row.rstrip() for row in style.flowed(pieces, " ", "  ", "    ")]
        return rows

    def _trend(self, style: Style) -> Rows:
        costs = [result.cost for result in self.recent if result.cost is not None]
        if len(costs) < FEWEST_FOR_A_TREND:
            return style.lines('"review" after a match adds its cost. Lower is better.')
        half = len(costs) // 2
        late, early = (_cost(fmean(part), style) for part in (costs[:half], costs[half:2 * half]))
        trend = f"Your last {half} reviews average {late}, and the {half} before {early}."
        return style.lines(trend)

    def rows(self, style: Style) -> Rows:
        if not self.played:
            return style.lines("No match is finished yet.")
        latest = self._latest(style) + self._trend(style) if self.recent else []
        return self._tallies(style) + latest


class MatchesPage(NamedTuple):
    entries: Sequence[Entry]
    is_open: Callable[[Entry], bool]
    key: str = "matches"

    def data(self) -> Any:
        return [
            {"number": number, "mode": one.mode, "level": one.level, "target": one.target,
             "round": one.round, "scores": by_side(one.scores), "over": one.over,
             "practice": one.practice}
            for number, one in enumerate(self.entries, 1)
        ]

    def rows(self, style: Style) -> Rows:
        rows, ids = [], [entry.id for entry in self.entries]
        for number, one in enumerate(self.entries, 1):
            stands = _outcome(one.scores) if one.over else f"round {one.round},"
            notes = f", {counted(len(moves_in(one.text)), 'move')}" * (not one.over)
            notes += ", practice" * one.practice + ", played two ways" * (ids.count(one.id) > 1)
            notes += style.aside("open now") * self.is_open(one)
            own, theirs = one.scores
            text = f"{one.mode} to {one.target}, {one.level}: {stands} {own} to {theirs}"
            rows += style.wrapped(text + notes, f"{number:2}: ", "    ")
        how = '"resume 2" opens number 2.', '"review match 2" reviews it.'
        return rows + style.paragraph(*how) * (len(self.entries) > 1)
