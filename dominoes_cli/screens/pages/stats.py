"""The page of `stats`: the record, the latest results, and what to work on."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.rating import together
from ...game.games import ALWAYS_IN_STATS, DEFAULT_GAME, GAMES
from ...game.house import house_of, house_text, named_game, rules_for_key, rules_key
from ...game.named_tables import name_for
from ...game.rules import Rules
from ...game.settings import LEVELS
from ...game.vocabulary import level_name
from ...storage.contents import Contents
from ...storage.record import Lesson, Rated, Result, Tally, by_level, totals
from ...words.messages import Text, msg, msg_in, plural, sentences, spaced, typed
from ..json_forms import PLACES, by_side
from ..style import Rows, Style, padded, seen_length
from ..wording.names import game_name, score_text
from ..wording.notes import rivalry_text, wins_and_losses
from ..wording.skill import lately_text, latest, next_step, settled_skill, showing

SHOWN_RESULTS = 6
SHOWN_HABITS = 2
HABITS_OVER = 20  # Habits go by so many of the latest matches.
HEADINGS = (
    msg_in("matches", "Won"), msg_in("matches", "Lost"), msg_in("heading", "Streak"),
    msg_in("streak", "Best"),
)


def costly_habits(contents: Contents) -> dict[str, float]:
    """The themes that have lost most of late. Before any match is rated, reviews tell."""
    return _theme_costs(contents.ratings[:HABITS_OVER]) or _theme_costs(contents.lessons)


def _theme_costs(lessons: Iterable[Lesson | Rated]) -> dict[str, float]:
    costs: dict[str, float] = {}
    for lesson in lessons:
        for theme, cost in lesson.themes.items():
            costs[theme] = round(costs.get(theme, 0) + cost, PLACES)
    return dict(sorted(costs.items(), key=lambda item: -item[1]))


def _spoken_tally(level: str, tally: Tally) -> Text:
    wins, losses, streak, best = tally
    results = wins_and_losses(wins, losses)
    won = plural("Now {count} won in a row.", "Now {count} won in a row.", abs(streak))
    lost = plural("Now {count} lost in a row.", "Now {count} lost in a row.", abs(streak))
    return sentences(
        msg("Against {level}: {results}.", level=level_name(level), results=results),
        won if streak > 0 else lost, msg("Best run {best}.", best=best),
    )


def _streak(streak: int) -> Text:
    # Translators: So many matches were won in a row. The next is for those that were lost.
    won = msg_in("streak", "W{matches}", matches=streak)
    return won if streak > 0 else msg_in("streak", "L{matches}", matches=-streak)


def _game_words(result: Result) -> tuple[Text, list[str]]:
    """The word that starts the game, and its house rules."""
    game, *house = (name_for(result.mode, None) or result.mode).split()
    return typed(game), house


def _spoken_result(result: Result) -> Text:
    game, house = _game_words(result)
    values = {
        "game": spaced(game, *house), "level": level_name(result.level),
        "score": score_text(result.scores),
    }
    if result.won:
        return msg("{game}, {level}: won {score}.", **values)
    return msg("{game}, {level}: lost {score}.", **values)


class StatsPage(NamedTuple):
    contents: Contents
    in_play: Rules | None = None  # A drill would be set in this game.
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

    def _spoken_tallies(self, style: Style) -> Rows:
        told: list[Text] = []
        record = self.contents.record
        for rules in self.played:
            results = wins_and_losses(*totals(record, rules_key(rules)))
            told.append(msg("{game}: {results}.", game=game_name(rules), results=results))
            told += [_spoken_tally(*one) for one in by_level(record, rules_key(rules)).items()]
        return style.lines(*told)

    def _tallies(self, style: Style) -> Rows:
        def row(label: Text, *cells: Text) -> str:
            shown = map(style.shown, cells)
            return padded(style.shown(label), wide) + "".join(map(str.rjust, shown, columns))

        record = self.contents.record
        columns = [max(seen_length(style.shown(one)), 4) + 1 for one in HEADINGS]
        names = {rules: seen_length(style.shown(game_name(rules))) for rules in self.played}
        levels = {level: f"  {style.shown(level_name(level))}" for level in LEVELS}
        wide = min(max(names.values()), style.width - sum(columns))
        wide = max(wide, *map(seen_length, levels.values()))
        rows = [row("", *HEADINGS)]
        for rules in self.played:
            fits = names[rules] <= wide
            name = game_name(rules) if fits else style.said(typed(rules.mode)).capitalize()
            rows.append(row(name, *map(str, totals(record, rules_key(rules)))))
            if house_of(rules) and not fits:
                house = msg("with {house_rules}", house_rules=house_text(house_of(rules)))
                rows += style.wrapped(house, " ", " ")
            for level, (wins, losses, streak, best) in by_level(record, rules_key(rules)).items():
                rows.append(row(levels[level], str(wins), str(losses), _streak(streak), str(best)))
        return rows

    def _latest(self, style: Style) -> Rows:
        rows = style.lines("", msg("Latest matches, oldest first:"))
        results = self.contents.recent[:SHOWN_RESULTS][::-1]
        if style.spoken:
            return rows + style.lines(*map(_spoken_result, results))
        won, lost = msg_in("a match", "won"), msg_in("a match", "lost")
        cells = [
            [style.shown(cell) for cell in (
                _game_words(one)[0], level_name(one.level), won if one.won else lost
            )]
            for one in results
        ]
        widths = [max(map(seen_length, column)) for column in zip(*cells)]
        for result, words in zip(results, cells):
            pieces = [" ".join(map(padded, words, widths)), "-".join(map(str, result.scores))]
            rows += style.flowed(pieces + _game_words(result)[1], " ", "  ", "    ")
        return rows

    def _rating(self) -> list[Text]:
        ratings = self.contents.ratings
        now = latest(ratings)
        if not (settled := settled_skill(now)):
            return [plural(
                "Your skill is not clear yet, from {count} decision.",
                "Your skill is not clear yet, from your last {count} decisions.",
                sum([one.decisions for one in now]),
            )] if now else []
        told = [lately_text(now), msg("It could be off by {margin}.", margin=settled[1])]
        if before := settled_skill(ratings[len(now):]):
            told.append(msg("Before that it was {skill}.", skill=before[0]))
        return told

    def _next_step(self) -> Text:
        """From the shell, the game is the one that was last rated."""
        contents = self.contents
        modes = [one.mode for one in contents.ratings] + [one.mode for one in contents.lessons]
        rules = self.in_play or next(filter(None, map(rules_for_key, modes)), DEFAULT_GAME)
        habits = [theme for theme, cost in costly_habits(contents).items() if cost]
        return next_step(habits, rules) or msg('"learn" has a course, from the first tile on.')

    def rows(self, style: Style) -> Rows:
        people = self.contents.people
        rows = [] if people else style.lines(msg("No match is finished yet."))
        if self.played:
            rows = self._spoken_tallies(style) if style.spoken else self._tallies(style)
            rows += self._latest(style) if self.contents.recent else []
        if people:
            rows += style.lines("") if rows else []
            rows += style.lines(msg("Matches won between people:"))
            for rivalry in people:
                rows += style.wrapped(rivalry_text(rivalry), "  ", "    ")
        rating = style.paragraph(*told) if (told := self._rating()) else []
        return rows + style.lines("") + rating + style.lines(self._next_step())
