"""The page of `stats`: the record, the latest results, and what to work on."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.rating import together
from ...game.games import ALWAYS_IN_STATS, GAMES
from ...game.house import house_of, house_text, named_game, rules_for_key, rules_key
from ...game.named_tables import name_for
from ...game.rules import Rules
from ...storage.contents import Contents
from ...storage.record import Lesson, Rated, by_level, totals
from ..json_forms import PLACES, by_side
from ..style import Rows, Style
from ..wording.names import game_name, score_text
from ..wording.notes import rivalry_text, wins_and_losses
from ..wording.skill import lately_text, latest, showing
from ..wording.themes import THEME_FAULTS

SHOWN_RESULTS = 6
SHOWN_HABITS = 2
LONGEST_BAR = 20
HABITS_OVER = 20  # Habits go by so many of the latest matches.


def costly_habits(contents: Contents) -> dict[str, float]:
    """The themes that have lost most of late. Before any match is rated, reviews tell."""
    return _theme_costs(contents.ratings[:HABITS_OVER]) or _theme_costs(contents.lessons)


def _theme_costs(lessons: Iterable[Lesson | Rated]) -> dict[str, float]:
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
        found: dict[str, Any] = {}
        contents = self.contents
        for mode in map(rules_key, (*ALWAYS_IN_STATS, *self.played)):
            wins, losses = totals(contents.record, mode)
            levels = {
                level: one._asdict() for level, one in by_level(contents.record, mode).items()
            }
            found[mode] = {"wins": wins, "losses": losses, "levels": levels}
            if recent := [result for result in contents.recent if result.mode == mode]:
                found[mode]["recent"] = [
                    {"level": one.level, "won": one.won, "scores": by_side(one.scores),
                     "cost": one.cost, "skill": self._skill_in(one.id)}
                    for one in recent
                ]
            if themes := _theme_costs(one for one in contents.lessons if one.mode == mode):
                found[mode]["themes"] = themes
            if ratings := latest([one for one in contents.ratings if one.mode == mode]):
                skill, margin = together(list(map(showing, ratings)))
                found[mode]["rating"] = {
                    "skill": skill, "margin": margin, "matches": len(ratings),
                    "habits": list(_theme_costs(ratings))[:SHOWN_HABITS],
                }
        if contents.people:
            found["people"] = [[team._asdict() for team in one] for one in contents.people]
        return found

    def _skill_in(self, id: str) -> int | None:
        return next((showing(one).skill for one in self.contents.ratings if one.id == id), None)

    def _spoken_tallies(self) -> Rows:
        rows = []
        record = self.contents.record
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
        wide = min(max(len(str(game_name(rules))) for rules in self.played), style.width - 22)
        wide = max(wide, len("  expert"))
        rows = [f"{'':{wide}}{'Won':>5}{'Lost':>5}{'Streak':>7}{'Best':>5}"]
        for rules in self.played:
            wins, losses = totals(record, rules_key(rules))
            fits = len(str(game_name(rules))) <= wide
            rows.append(
                f"{game_name(rules) if fits else rules.mode.title()!s:{wide}}{wins:5}{losses:5}"
            )
            if house_of(rules) and not fits:
                rows += style.wrapped(f"with {house_text(house_of(rules))}", " ", " ")
            for level, (wins, losses, streak, best) in by_level(record, rules_key(rules)).items():
                run = f"{'W' if streak > 0 else 'L'}{abs(streak)}"
                rows.append(f"  {level:{wide - 2}}{wins:5}{losses:5}{run:>7}{best:5}")
        return rows

    def _latest(self, style: Style) -> Rows:
        rows = style.lines("", "Latest matches, oldest first, with your skill in the long ones:")
        for result in self.contents.recent[:SHOWN_RESULTS][::-1]:
            id, mode, level, scores, _ = result
            outcome = "won" if result.won else "lost"
            game, *house = (name_for(mode, None) or mode).split()
            skill = self._skill_in(id)
            if style.spoken:
                rated = "" if skill is None else f", skill {skill}"
                rows.append(f"{mode}, {level}: {outcome} {score_text(scores)}{rated}.")
                continue
            pieces = [f"{game:8} {level:6} {outcome:4}", f"{'-'.join(map(str, scores)):7}"]
            if skill is not None:
                pieces.append(f"{skill:3} {'#' * round(LONGEST_BAR * skill / 100)}")
            rows += [row.rstrip() for row in style.flowed(pieces + house, " ", "  ", "    ")]
        return rows

    def _rating(self, style: Style) -> Rows:
        ratings = self.contents.ratings
        if not ratings:
            return []
        now = latest(ratings)
        told = [lately_text(now)]
        if margin := together(list(map(showing, now)))[1]:
            told.append(f"It could be off by {margin}.")
        if (before := together(list(map(showing, latest(ratings[len(now):]))))[0]) is not None:
            told.append(f"Before that it was {before}.")
        return style.lines("") + style.paragraph(*told)

    def _habits(self, style: Style) -> Rows:
        costs = costly_habits(self.contents)
        if not any(costs.values()):
            return []
        titles = {str(theme): title for theme, title in THEME_FAULTS.items()}
        rows = style.lines("What costs you most:")
        for theme in list(costs)[:SHOWN_HABITS]:
            share = style.percent(round(100 * costs[theme] / sum(costs.values())))
            told = f'{titles.get(theme, theme)}, {share}. Try "drill {theme}".'
            rows += style.wrapped(told, "  ", "    ")
        return rows

    def rows(self, style: Style) -> Rows:
        people = self.contents.people
        rows = [] if people else style.lines("No match is finished yet.")
        if self.played:
            rows = self._spoken_tallies() if style.spoken else self._tallies(style)
            rows += self._latest(style) if self.contents.recent else []
        if people:
            rows += style.lines("") if rows else []
            rows += style.lines("Matches won between people:")
            for rivalry in people:
                rows += style.wrapped(rivalry_text(rivalry), "  ", "    ")
        return rows + self._rating(style) + self._habits(style)
