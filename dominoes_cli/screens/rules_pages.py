"""The list of games and each one's rules, told from its `Rules` so that they cannot be wrong."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..game.rules import Lead, Payout, Rules
from ..game.tiles import ALL_TILES, HAND_SIZE
from .style import HALVES, Rows, Style, counted

LEADS: dict[Lead, str] = {
    "winner": "its winner leads the next, with any tile",
    "same": "the same seat leads again, with any tile",
    "next": "the lead moves on a seat, with any tile",
    "top": "the next opens like the first",
}


def _deal(rules: Rules) -> Iterator[str]:
    stock = len(ALL_TILES) - rules.seats * HAND_SIZE
    rest = f", and {stock} stay {'in the stock' if rules.draws else 'out of play'}" * bool(stock)
    yield f"{rules.name}: each seat is dealt {HAND_SIZE} of the {len(ALL_TILES)} tiles{rest}."
    if rules.seats > 2:
        yield "You and your partner play West and East, and nobody sees another hand."
    yield "In turn, add a tile to an end so that the touching numbers match."
    if rules.spinner:
        yield "The first double played is the spinner."
        yield "Once it has tiles left and right, two more ends open from it: up and down."
    else:
        yield "There are only two ends, left and right: no spinner."
    yield "If a tile fits you must play."
    drawing = "draw until one does; with the stock empty, " * rules.draws
    yield f"If none does, {drawing}pass."


def _lead(rules: Rules) -> Iterator[str]:
    how = "leads it" if rules.leads_top_tile else "leads any tile"
    yield f"Whoever has the highest double, or failing that the heaviest tile, {how}."
    after_win = LEADS[rules.after_win]
    if rules.after_win == "winner" and rules.seats > 2:
        after_win = "the seat that played last leads if its side won, or else the next seat"
    yield f"After a round, {after_win}."
    if rules.after_tie != rules.after_win:
        yield f"After a tie, {LEADS[rules.after_tie]}."


def _payout(rules: Rules, payout: Payout) -> str:
    if not payout.theirs:
        return counted(payout.flat, "point")
    other = "the other hand" if rules.seats == 2 else "the other side's hands"
    pips = {-1: "the difference in pips", 1: "the pips in all the hands"}.get(
        payout.own, f"the pips in {other}"
    )
    return pips + f", to the nearest {HALVES[payout.nearest]}" * (payout.nearest > 1)


def _points(rules: Rules) -> Iterator[str]:
    for step, each in rules.multiples:
        points = "that many points" if step == each else f"{each} for each {HALVES[step]}"
        yield f"A play that makes the ends add up to a multiple of {HALVES[step]} scores {points}."
    if rules.multiples:
        yield "A double at an end counts both halves, and a lone first tile its pips once."
    if rules.spinner:
        yield "An arm with no tile counts nothing."
    yield f"Play your last tile and you score {_payout(rules, rules.going_out)}."
    yield "When every seat passes in a row, the round is blocked."
    if rules.block == Payout():
        yield "Nobody scores for that."
    else:
        yield f"The side with fewer pips then scores {_payout(rules, rules.block)}."
    if rules.exact:
        yield f"The first to exactly {rules.target} wins; a play that would pass it scores nothing."
    else:
        yield f"The first to reach {rules.target} wins at once."


def _advice(rules: Rules) -> Iterator[str]:
    heavy = " and heavy tiles" * bool(rules.going_out.theirs)
    yield f"Advice: get rid of doubles{heavy} early, and keep a spread of numbers."
    if rules.multiples:
        yield "Take the points on offer, and look at what your ends give away."
    if rules.seats > 2:
        yield "Keep open the numbers that your partner plays."
    if not rules.draws:
        yield "Bring back the numbers on which an opponent has passed."
    yield "Watch what has been played, to work out who holds what."
    yield "Some of it is luck."


class RulesPage(NamedTuple):
    rules: Rules
    key: str = "rules"

    @property
    def paragraphs(self) -> list[list[str]]:
        return [list(part(self.rules)) for part in (_deal, _points, _lead, _advice)]

    def data(self) -> Any:
        return "\n\n".join(map(" ".join, self.paragraphs))

    def rows(self, style: Style) -> Rows:
        parts = [style.lines("") + style.paragraph(*sentences) for sentences in self.paragraphs]
        return [row for part in parts for row in part][not style.spoken:]


class GamesPage(NamedTuple):
    games: Sequence[Rules]
    key: str = "games"

    def data(self) -> Any:
        keys = "mode", "name", "summary", "target", "seats"
        return [{key: getattr(rules, key) for key in keys} for rules in self.games]

    def rows(self, style: Style) -> Rows:
        rows, wide = [], max(len(rules.mode) for rules in self.games) + 2
        for rules in self.games:
            about = f"{rules.name}, to {rules.target}. {rules.summary}."
            start = f"{rules.mode}: " if style.spoken else f"{rules.mode:{wide}}"
            rows += style.wrapped(about, start, " " * wide)
        return rows + style.paragraph('Start one like "n block".', '"rules block" explains it.')
