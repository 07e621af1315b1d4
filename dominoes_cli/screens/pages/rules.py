"""The list of games and each one's rules, told from its `Rules` so that they cannot be wrong."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...game.errors import listed
from ...game.house import VALUES, choices_text, house_of, value_text
from ...game.rules import Pays, Rules
from ...game.tiles import NUMBER_NAMES
from ..json_forms import rules_json
from ..style import Rows, Style, counted
from ..wording.names import game_name, seat_name

MEANINGS = {
    "players": "Seats at the table",
    "teams": "Four seats play as two sides",
    "set": "The highest number on a tile",
    "tiles": "Dealt to each seat",
    "reserve": "Tiles that stay in the stock",
    "out": "What going out scores",
    "block": "What winning a block scores",
    "rounding": "Which go to the nearest five",
    "lightest": "Whose pips decide a block",
    "lead": "Who leads the later rounds",
    "capicua": "For going out on either end",
    "shutout": "For making all the others pass",
}


def _deal(rules: Rules) -> Iterator[str]:
    where = "in the stock" if rules.draws else "out of play"
    rest = f", and {rules.undealt} {'stays' if rules.undealt == 1 else 'stay'} {where}"
    dealt = f"each seat is dealt {rules.tiles} of the {len(rules.all_tiles)} tiles"
    yield f"{game_name(rules)}: {dealt}{rest if rules.undealt else ''}."
    if rules.set != 6:
        yield f"The set is double-{NUMBER_NAMES[rules.set]}."
    if rules.teams:
        yield "You and your partner play West and East, and nobody sees another hand."
    elif rules.players > 2:
        others = listed([seat_name(rules, seat) for seat in range(1, rules.players)])
        yield f"You play {others}, and each plays for themselves."
    yield "In turn, add a tile to an end so that the touching numbers match."
    if rules.spinner:
        yield "The first double played is the spinner."
        yield "Once it has tiles left and right, two more ends open from it: up and down."
    else:
        yield "There are only two ends, left and right: no spinner."
    yield "If a tile fits you must play."
    if not rules.draws:
        yield "If none does, pass."
    elif rules.reserve:
        staying = counted(rules.reserve, "tile")
        yield f"If none does, draw until one does, but leave {staying} in the stock."
        yield "When you may draw no more, pass."
    else:
        yield "If none does, draw until one does; with the stock empty, pass."


def _lead(rules: Rules) -> Iterator[str]:
    how = "leads it" if rules.leads_top_tile else "leads any tile"
    yield f"Whoever has the highest double, or failing that the heaviest tile, {how}."
    if rules.lead == "next":
        yield "After a round, the lead moves on a seat, with any tile."
        return
    if rules.teams:
        yield "After a round, the seat that played last leads if its side won, or else the next."
    else:
        yield "After a round, its winner leads the next, with any tile."
    if rules.tie_keeps_leader:
        yield "After a round with no winner, the same seat leads again, with any tile."
    else:
        yield "After a round with no winner, the next opens like the first."


def _payout(rules: Rules, pays: Pays, is_rounded: bool) -> str:
    if pays == "one":
        return "1 point"
    theirs = "the other side's hands" if rules.teams else "the other hands"
    if rules.players == 2:
        theirs = "the other hand"
    pips = {
        "theirs": f"the pips in {theirs}", "all": "the pips in all the hands",
        "difference": f"the difference: the pips in {theirs}, less any on their own side",
    }[pays]
    if pays == "difference" and not rules.teams:
        pips = f"the difference: the pips in {theirs}, less any of their own"
    return f"{pips}, to the nearest five" if is_rounded else pips


def _block(rules: Rules) -> Iterator[str]:
    yield "When every seat passes in a row, the round is blocked."
    if rules.block == "none":
        yield "Nobody scores for that."
        return
    winner = "Whoever has the fewest pips"
    if rules.teams:
        by_hand = rules.lightest == "hand"
        winner = f"The side with {'the lightest single hand' if by_hand else 'fewer pips'}"
    yield f"{winner} then scores {_payout(rules, rules.block, rules.rounding == 'both')}."
    yield "A tie scores nothing."


def _points(rules: Rules) -> Iterator[str]:
    for step, each in rules.multiples:
        name = NUMBER_NAMES[step]
        points = "that many points" if step == each else f"{each} for each {name}"
        yield f"A play that makes the ends add up to a multiple of {name} scores {points}."
    if rules.multiples:
        yield "A double at an end counts both halves, and a lone first tile its pips once."
    if rules.spinner:
        yield "An arm with no tile counts nothing."
    if rules.shutout:
        yield f"A play just after every other seat has passed scores {rules.shutout}: a shutout."
    going_out = _payout(rules, rules.out, rules.rounding != "none")
    yield f"Whoever plays their last tile scores {going_out}."
    if rules.capicua:
        yield "If that tile is no double and each of its halves matches an end, it is a capicua."
        yield f"That scores {rules.capicua} more."
    yield from _block(rules)
    if rules.exact:
        yield f"The first to exactly {rules.target} wins; points that would pass it are void."
    else:
        yield f"The first to reach {rules.target} wins at once."


def _advice(rules: Rules) -> Iterator[str]:
    heavy = " and heavy tiles" if rules.pips_matter else ""
    yield f"Advice: get rid of doubles{heavy} early, and keep a spread of numbers."
    if rules.multiples:
        yield "Take the points on offer, and look at what your ends give away."
    if rules.teams:
        yield "Keep open the numbers that your partner plays."
    if not rules.draws:
        yield "Bring back the numbers on which an opponent has passed."
    yield "Watch what has been played, to work out who holds what."
    yield "Some of it is luck."


class RulesPage(NamedTuple):
    rules: Rules
    target: int
    key: str = "rules"

    @property
    def paragraphs(self) -> list[list[str]]:
        rules = self.rules
        points = _points(rules._replace(target=self.target))
        return [list(part) for part in (_deal(rules), points, _lead(rules), _advice(rules))]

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
            {"rule": name, "value": value, "values": choices_text(name), "means": MEANINGS[name],
             "changed": name in house_of(self.rules)}
            for name, value in rules_json(self.rules).items()
        ]

    def rows(self, style: Style) -> Rows:
        rows = style.lines(f"The house rules of {game_name(self.rules)}:")
        for name in VALUES:
            value, about = value_text(name, getattr(self.rules, name)), MEANINGS[name]
            if style.spoken:
                rows.append(f"{name} is {value}. {about}: {choices_text(name)}.")
            else:
                hang = " " * 18 if style.width >= 60 else "    "
                rows += style.wrapped(
                    f"{about}: {choices_text(name)}", f"{name + '=' + value:18}", hang
                )
        return rows + style.paragraph(
            "Of the pips, theirs are those of the losers, and all adds the winner's.",
            'Change some like "n tiles=9" or "n draw 3 players". "rules" tells the result.',
        )


class GamesPage(NamedTuple):
    games: Sequence[Rules]
    key: str = "games"

    def data(self) -> Any:
        return [
            {"mode": rules.mode, "name": rules.name, "summary": rules.summary,
             "target": rules.target, "seats": rules.players}
            for rules in self.games
        ]

    def rows(self, style: Style) -> Rows:
        rows, wide = [], max(len(rules.mode) for rules in self.games) + 2
        for rules in self.games:
            about = f"{rules.name}, to {rules.target}. {rules.summary}."
            start = f"{rules.mode}: " if style.spoken else f"{rules.mode:{wide}}"
            rows += style.wrapped(about, start, " " * wide)
        return rows + style.paragraph(
            'Start one like "n block".', '"rules block" explains it.',
            '"house" lists the rules that you can change.',
        )
