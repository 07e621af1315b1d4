"""The page of `stats`: the record, the latest results, and what to work on."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

from ...game.games import ALWAYS_IN_STATS, GAMES
from ...game.house import house_of, house_text, named_game, rules_for_key, rules_key
from ...game.rules import Rules
from ...storage.contents import Contents
from ...storage.record import Lesson, by_level, totals
from ..json_forms import PLACES, by_side
from ..style import Rows, Style, counted
from ..wording.names import game_name, score_text
from ..wording.notes import wins_and_losses

SHOWN_RESULTS, SHOWN_THEMES = 8, 3
LONGEST_BAR = 10
FEWEST_FOR_A_TREND = 4


def _cost(cost: float, style: Style) -> str:
    return style.percent(f"{100 * cost:.1f}")


def _theme_costs(lessons: Iterable[Lesson]) -> dict[str, float]:
    costs: dict[str, float] = {}
    for lesson in lessons:
        for theme, cost in lesson.themes.items():
            costs[theme] = round(costs.get(theme, 0) + cost, PLACES)
    return dict(sorted(costs.items(), key=lambda item: -item[1]))


class StatsPage(NamedTuple):
    contents: Contents
    key: str = "stats"

    @property
    def played(self) -> list[Rules]:
        """Each game comes before its house rules. One that this version lacks is left out."""
        keys = sorted({mode for mode, _ in self.contents.record})
        return sorted(
            filter(None, map(rules_for_key, keys)), key=lambda r: GAMES.index(named_game(r))
        )

    def data(self) -> Any:
        found, contents = dict[str, Any](), self.contents
        for mode in map(rules_key, (*ALWAYS_IN_STATS, *self.played)):
            wins, losses = totals(contents.record, mode)
            levels = {
                level: one._asdict() for level, one in by_level(contents.record, mode).items()
            }
            found[mode] = {"wins": wins, "losses": losses, "levels": levels}
            if recent := [result for result in contents.recent if result.mode == mode]:
                found[mode]["recent"] = [
                    {"level": one.level, "won": one.won, "scores": by_side(one.scores),
                     "cost": one.cost}
                    for one in recent
                ]
            if themes := _theme_costs(one for one in contents.lessons if one.mode == mode):
                found[mode]["themes"] = themes
        return found

    def _spoken_tallies(self) -> Rows:
        rows, record = [], self.contents.record
        for rules in self.played:
            rows.append(
                f"{game_name(rules)}: {wins_and_losses(*totals(record, rules_key(rules)))}."
            )
            for level, (wins, losses, streak, best) in by_level(record, rules_key(rules)).items():
                rows.append(
                    f"Against {level}: {wins_and_losses(wins, losses)}. Now {abs(streak)} "
                    f"{'won' if streak > 0 else 'lost'} in a row. Best run {best}."
                )
        return rows

    def _tallies(self, style: Style) -> Rows:
        record = self.contents.record
        wide = min(max(len(game_name(rules)) for rules in self.played), style.width - 22)
        wide = max(wide, len("  expert"))
        rows = [f"{'':{wide}}{'Won':>5}{'Lost':>5}{'Streak':>7}{'Best':>5}"]
        for rules in self.played:
            wins, losses = totals(record, rules_key(rules))
            fits = len(game_name(rules)) <= wide
            rows.append(
                f"{game_name(rules) if fits else rules.mode.capitalize():{wide}}{wins:5}{losses:5}"
            )
            if house_of(rules) and not fits:
                rows += style.wrapped(f"with {house_text(house_of(rules))}", " ", " ")
            for level, (wins, losses, streak, best) in by_level(record, rules_key(rules)).items():
                run = f"{'W' if streak > 0 else 'L'}{abs(streak)}"
                rows.append(f"  {level:{wide - 2}}{wins:5}{losses:5}{run:>7}{best:5}")
        return rows

    def _latest(self, style: Style) -> Rows:
        shown = self.contents.recent[:SHOWN_RESULTS][::-1]
        most = max([result.cost or 0 for result in shown] + [0.01])
        rows = style.lines("", "Latest matches, oldest first, and the cost of a decision:")
        for result in shown:
            _, mode, level, scores, cost = result
            outcome, (game, *house) = "won" if result.won else "lost", mode.split()
            if style.spoken:
                reviewed = "" if cost is None else f", at a cost of {_cost(cost, style)}"
                rows.append(f"{mode}, {level}: {outcome} {score_text(scores)}{reviewed}.")
                continue
            pieces = [f"{game:8} {level:6} {outcome:4}", f"{'-'.join(map(str, scores)):7}"]
            if cost is not None:
                pieces.append(f"{_cost(cost, style):>5} {'#' * round(LONGEST_BAR * cost / most)}")
            rows += [row.rstrip() for row in style.flowed(pieces + house, " ", "  ", "    ")]
        return rows + self._trend(style)

    def _trend(self, style: Style) -> Rows:
        costs = [result.cost for result in self.contents.recent if result.cost is not None]
        if len(costs) < FEWEST_FOR_A_TREND:
            return style.lines('"review" after a match adds its cost. Lower is better.')
        half = len(costs) // 2
        late, early = (_cost(fmean(part), style) for part in (costs[:half], costs[half:2 * half]))
        return style.lines(
            f"Your last {half} reviews average {late}, and the {half} before {early}."
        )

    def _to_work_on(self, style: Style) -> Rows:
        lessons = self.contents.lessons
        costs = _theme_costs(lessons)
        if not any(costs.values()):
            return []
        from ..wording.reasons import THEME_TITLES

        titles = {str(theme): title for theme, title in THEME_TITLES.items()}
        rows = style.lines("", f"What cost you most in {counted(len(lessons), 'review')}:")
        for theme in list(costs)[:SHOWN_THEMES]:
            share = style.percent(round(100 * costs[theme] / sum(costs.values())))
            told = f'{titles.get(theme, theme)}: {share} of the cost. Try "drill {theme}".'
            rows += style.wrapped(told, "  ", "    ")
        return rows

    def rows(self, style: Style) -> Rows:
        rows = style.lines("No match is finished yet.")
        if self.played:
            rows = self._spoken_tallies() if style.spoken else self._tallies(style)
            rows += self._latest(style) if self.contents.recent else []
        return rows + self._to_work_on(style)
