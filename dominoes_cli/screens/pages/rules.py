"""The pages of `rules`, `house` and `games`."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...coach.signs import THEME_OF, Sign
from ...coach.worth import can_arise, kind_of, weights_for
from ...game.games import GAMES
from ...game.house import VALUES, choices_text, house_of, value_text
from ...game.named_tables import WELL_KNOWN, NamedTable
from ...game.rules import Rules
from ..json_forms import rules_json
from ..style import Rows, Style
from ..wording.names import game_name
from ..wording.rules import dealing, leading, scoring
from ..wording.themes import RULES

NAME_COLUMN = 14
MOST_DESCRIBED = 3  # More tables of the player's own would not fit the screen.
MEANINGS = {
    "players": "Seats at the table",
    "teams": "Four seats play as two sides",
    "set": "The highest number on a tile",
    "tiles": "Dealt to each seat",
    "reserve": "Tiles that stay in the stock",
    "blank": "The double blank is in the set",
    "draws": "The most that a turn may draw",
    "out": "Going out scores",
    "block": "A block scores",
    "rounding": "Which go to the nearest five",
    "lightest": "Whose pips decide a block",
    "tie": "Who gets a tied block",
    "lead": "Who leads the later rounds",
    "capicua": "For going out on either end",
    "shutout": "For making all the others pass",
    "salida": "For a lead that the next seat passes on",
    "entry": "The least that gets a side off zero",
    "love": "Scores are wiped when nobody is on zero",
}
# A tip is given only in a kind of game where its fact has earned a weight.
TIPS = (
    Sign.SCORES, Sign.BIG_REPLY, Sign.FEW_FIT, Sign.LAYS_DOUBLE, Sign.LONG_SUIT,
    Sign.PARTNERS_NUMBER, Sign.SHEDS,
)


def _advice(rules: Rules) -> Iterator[str]:
    yield "Advice:"
    for sign in TIPS:
        if sign in weights_for(kind_of(rules)) and can_arise(rules, THEME_OF[sign]):
            yield str(RULES[sign])
    yield "Some of it is luck."


class RulesPage(NamedTuple):
    rules: Rules
    target: int
    key: str = "rules"

    @property
    def paragraphs(self) -> list[list[str]]:
        rules = self.rules
        points = scoring(rules._replace(target=self.target))
        return [list(part) for part in (dealing(rules), points, leading(rules), _advice(rules))]

    def data(self) -> Any:
        return "\n\n".join(map(" ".join, self.paragraphs))

    def rows(self, style: Style) -> Rows:
        rows: Rows = []
        for sentences in self.paragraphs:
            rows += style.lines("") if rows else []
            rows += style.paragraph(*sentences)
        return rows


class HousePage(NamedTuple):
    rules: Rules
    key: str = "house"

    def data(self) -> Any:
        return [
            {"rule": name, "value": value, "values": str(choices_text(name)),
             "means": MEANINGS[name],
             "changed": name in house_of(self.rules)}
            for name, value in rules_json(self.rules).items()
        ]

    def rows(self, style: Style) -> Rows:
        rows = style.lines(f"The house rules of {game_name(self.rules)}:")
        for name in VALUES:
            value = value_text(name, getattr(self.rules, name))
            about = MEANINGS[name]
            if style.spoken:
                rows.append(f"{name} is {value}. {about}: {choices_text(name)}.")
            else:
                hang = " " * 18 if style.width >= 60 else "    "
                rows += style.wrapped(
                    f"{about}: {choices_text(name)}", f"{name + '=' + value:18}", hang
                )
        return rows + style.paragraph(
            "Of the pips, theirs are those of the losers, and all adds the winner's.",
            'Change some like "n tiles=9". "name tuesday" keeps them under that name.',
        )


def _named(rules: Rules) -> str:
    return "" if rules.name.lower() == rules.mode else f"{rules.name}. "


class GamesPage(NamedTuple):
    own: Sequence[NamedTable]
    key: str = "games"

    @property
    def tables(self) -> list[tuple[NamedTable, Rules]]:
        return [(one, rules) for one in (*WELL_KNOWN, *self.own) if (rules := one.rules)]

    def data(self) -> Any:
        games = [
            {"mode": rules.mode, "name": rules.name, "summary": rules.summary,
             "target": rules.target, "seats": rules.players}
            for rules in GAMES
        ]
        return games + [
            {"mode": table.name, "name": table.name.title(), "summary": table.summary or table.key,
             "target": table.target, "seats": rules.players, "table": table.key}
            for table, rules in self.tables
        ]

    def rows(self, style: Style) -> Rows:
        def listing(name: str, about: str) -> Rows:
            start = f"{name}: " if style.spoken else f"{name:{NAME_COLUMN - 1}} "
            return style.wrapped(about, start, " " * NAME_COLUMN)

        rows: Rows = []
        for rules in GAMES:
            rows += listing(rules.mode, f"{_named(rules)}{rules.summary}. To {rules.target}.")
        for table in WELL_KNOWN:
            rows += listing(table.name, f"{table.summary}. To {table.target}.")
        if len(self.own) > MOST_DESCRIBED and not style.spoken:
            rows += listing("yours", ", ".join([table.name for table in self.own]))
        else:
            for table in self.own:
                rows += listing(table.name, f"Yours: {table.key}. To {table.target}.")
        return rows + style.paragraph(
            'Start one like "n block".', '"rules block" explains it.',
            '"house" lists the rules that you can change.',
            '"n against ana" or "n partners with ana" plays with friends.',
        )
