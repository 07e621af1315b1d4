"""The pages of `rules`, `house` and `games`."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...coach.signs import THEME_OF, Sign
from ...coach.worth import can_arise, kind_of, weights_for
from ...game.games import GAMES
from ...game.house import VALUES, choices_text, house_of, value_text
from ...game.named_tables import WELL_KNOWN, NamedTable
from ...game.rules import Rules
from ...words.messages import Series, Text, commas, msg, msg_in, sentences, typed
from ..json_forms import rules_json
from ..style import Rows, Style, padded
from ..wording.names import game_name
from ..wording.rules import dealing, leading, scoring
from ..wording.themes import RULES

NAME_COLUMN = 14
MOST_DESCRIBED = 3  # More tables of the player's own would not fit the screen.
MEANINGS = {
    "players": msg("Seats at the table"),
    "teams": msg("Four seats play as two sides"),
    "set": msg("The highest number on a tile"),
    "tiles": msg("Dealt to each seat"),
    "reserve": msg("Tiles that stay in the stock"),
    "blank": msg("The double blank is in the set"),
    "draws": msg("The most that a turn may draw"),
    "out": msg("Going out scores"),
    "block": msg("A block scores"),
    "rounding": msg("Which go to the nearest five"),
    "lightest": msg("Whose pips decide a block"),
    "tie": msg("Who gets a tied block"),
    "lead": msg("Who leads the later rounds"),
    "capicua": msg("For going out on either end"),
    "shutout": msg("For making all the others pass"),
    "salida": msg("For a lead that the next seat passes on"),
    "entry": msg("The least that gets a side off zero"),
    "love": msg("Scores are wiped when nobody is on zero"),
}
# A tip is given only in a kind of game where its fact has earned a weight.
TIPS = (
    Sign.SCORES, Sign.BIG_REPLY, Sign.FEW_FIT, Sign.LAYS_DOUBLE, Sign.LONG_SUIT,
    Sign.PARTNERS_NUMBER, Sign.SHEDS,
)


def _advice(rules: Rules) -> Iterator[Text]:
    yield msg("Advice:")
    for sign in TIPS:
        if sign in weights_for(kind_of(rules)) and can_arise(rules, THEME_OF[sign]):
            yield RULES[sign]
    yield msg("Some of it is luck.")


class RulesPage(NamedTuple):
    rules: Rules
    target: int
    key: str = "rules"

    @property
    def paragraphs(self) -> list[list[Text]]:
        rules = self.rules
        points = scoring(rules._replace(target=self.target))
        return [list(part) for part in (dealing(rules), points, leading(rules), _advice(rules))]

    def data(self) -> Any:
        return Series(tuple([sentences(*told) for told in self.paragraphs]), "\n\n")

    def rows(self, style: Style) -> Rows:
        rows: Rows = []
        for told in self.paragraphs:
            rows += style.lines("") if rows else []
            rows += style.paragraph(*told)
        return rows


def house_rule_text(name: str) -> Text:
    return msg("{meaning}: {values}", meaning=MEANINGS[name], values=choices_text(name))


class HousePage(NamedTuple):
    rules: Rules
    key: str = "house"

    def data(self) -> Any:
        return [
            {"rule": name, "value": value, "values": str(choices_text(name)),
             "means": MEANINGS[name], "changed": name in house_of(self.rules)}
            for name, value in rules_json(self.rules).items()
        ]

    def rows(self, style: Style) -> Rows:
        rows = style.lines(msg("The house rules of {game}:", game=game_name(self.rules)))
        for name in VALUES:
            value = value_text(name, getattr(self.rules, name))
            about = house_rule_text(name)
            if style.spoken:
                told = msg("{rule} is {value}. {about}.", rule=name, value=value, about=about)
                rows += style.lines(told)
            else:
                hang = " " * 18 if style.width >= 60 else "    "
                rows += style.wrapped(about, f"{name + '=' + value:18}", hang)
        return rows + style.lines(msg(
            "Of the pips, theirs are those of the losers, and all adds the winner's. Change some "
            'like "n tiles=9". "name tuesday" keeps them under that name.'
        ))


def _summary(rules: Rules, style: Style) -> Text:
    if style.said(rules.title).lower() == style.said(typed(rules.mode)):
        return msg("{summary}. To {target}.", summary=rules.about, target=rules.target)
    return msg(
        "{game}. {summary}. To {target}.",
        game=rules.title, summary=rules.about, target=rules.target
    )


class GamesPage(NamedTuple):
    own: Sequence[NamedTable]
    key: str = "games"

    @property
    def tables(self) -> list[tuple[NamedTable, Rules]]:
        return [(one, rules) for one in (*WELL_KNOWN, *self.own) if (rules := one.rules)]

    def data(self) -> Any:
        games = [
            {"mode": rules.mode, "name": rules.name, "summary": rules.about,
             "target": rules.target, "seats": rules.players}
            for rules in GAMES
        ]
        return games + [
            {"mode": table.name, "name": table.name.title(), "summary": table.about or table.key,
             "target": table.target, "seats": rules.players, "table": table.key}
            for table, rules in self.tables
        ]

    def rows(self, style: Style) -> Rows:
        def listing(name: Text, about: Text) -> Rows:
            shown = style.shown(name)
            start = f"{shown}: " if style.spoken else padded(f"{shown} ", NAME_COLUMN)
            return style.wrapped(about, start, " " * NAME_COLUMN)

        rows: Rows = []
        for rules in GAMES:
            rows += listing(typed(rules.mode), _summary(rules, style))
        for table in WELL_KNOWN:
            about = msg("{summary}. To {target}.", summary=table.about, target=table.target)
            rows += listing(typed(table.name), about)
        if len(self.own) > MOST_DESCRIBED and not style.spoken:
            rows += listing(msg_in("tables", "yours"), commas([one.name for one in self.own]))
        else:
            for table in self.own:
                about = msg("Yours: {rules}. To {target}.", rules=table.key, target=table.target)
                rows += listing(table.name, about)
        return rows + style.lines(msg(
            'Start one like "n block". "rules block" explains it. "house" lists the rules that you '
            'can change. "n against ana" or "n partners with ana" plays with friends.'
        ))
