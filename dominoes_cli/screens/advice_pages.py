"""The pages of `hint` and `tiles`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..coach.hints import Advice, Hint
from ..coach.tracker import Holding
from ..game.errors import listed
from ..game.layout import Move, Play, twins
from ..game.seats import Seat, side_of
from ..game.tiles import NUMBERS, Tile
from ..game.view import View
from .json_forms import chance_json, events_json
from .names import in_sentence, seat_name
from .reasons import best_play, needs_end, why
from .style import HALVES, Rows, Style, whole_percent

ROOMY = 70  # columns
CROWD = 7  # from so many moves on, reasons run under the figures, to keep to one screen


class HintPage(NamedTuple):
    advice: Advice
    key: str = "hint"

    def _why(self, hint: Hint, style: Style) -> str:
        return why(self.advice.view, hint.move, hint.reason, style)

    def _spellings(self, move: Move) -> Iterable[Move]:
        """Every end that gives the same game, so that a hint covers all of `legal`."""
        table = self.advice.view.table
        return twins(table.rules, table.layout, move) if isinstance(move, Play) else [move]

    def data(self) -> Any:
        view, hints, _, line = self.advice
        return [
            {"move": str(move), "win": chance_json(hint.win), "points": round(hint.points, 1) + 0.0,
             "why": self._why(hint, Style()), "close": hint.close,
             **({"line": events_json(view.table.rules, line)} if line and hint is hints[0] else {})}
            for hint in hints for move in self._spellings(hint.move)
        ]

    def _row(self, hint: Hint, play: Play, style: Style) -> Rows:
        view, tile, reason = self.advice.view, style.tile(play.tile), self._why(hint, style)
        typed = f"{view.hand.index(play.tile) + 1}" + f" {play.end}" * needs_end(view, play)
        win, points = style.chance(hint.win), style.signed(hint.points)
        if style.spoken:
            return [f"Tile {typed}, {tile}, {win}, {points} points.", f"Why: {reason}."]
        start = f"{typed:9}{tile:6}{win:>4}{points:>8}  "
        if style.width < ROOMY:
            return [start.rstrip(), *style.wrapped(reason, "  ", "  ")]
        indent = len(start) if len(self.advice.hints) < CROWD else 11
        return style.wrapped(reason, start, " " * indent)

    def rows(self, style: Style) -> Rows:
        view, hints, by_points, line = self.advice
        rows = [f"{'Move':9}{'Tile':6}{'Win':>4}{'Points':>8}  Why"]
        if style.spoken:
            rows = ["Best first, with your chance in the match and your points in this round."]
        for hint in hints:
            if not isinstance(hint.move, Play):
                chance = f"Your chance of winning the match is {style.chance(hint.win)}."
                only = f"You can only {hint.move}: {self._why(hint, style)}."
                return style.paragraph(only, chance)
            rows += self._row(hint, hint.move, style)
        close = [hint.close for hint in hints] + [False]
        foot = [f"The first {close.index(False)} are too close to call."] * (close.index(False) > 1)
        if by_points and len(hints) > 1:
            foot.append("The match is nearly decided, so points count too.")
        if not style.spoken:
            foot.append("Win is for the match; Points is for this round, yours less theirs.")
        if len(line) > 1:
            rows += style.lines(best_play(view, line, style))
        return rows + style.paragraph(*foot)


def _plural(numbers: Iterable[int]) -> str:
    return listed([f"{number}s" for number in numbers], "or")


class TilesPage(NamedTuple):
    view: View
    holdings: dict[Seat, Holding]
    key: str = "tiles"

    def data(self) -> Any:
        found, names = [], self.view.table.rules.seat_names
        for tile in reversed(self.view.unseen):
            chances = {seat: holding.chances[tile] for seat, holding in self.holdings.items()}
            ours = [chances[seat] for seat in chances if side_of(seat) == side_of(self.view.seat)]
            # With four seats there is no stock, and this way round a certainty stays exact.
            theirs = 1 - ours[0] if ours else chances[1 - self.view.seat]
            found.append({"tile": tile, "chance": chance_json(theirs)})
            if ours:
                found[-1]["seats"] = {names[seat]: chance_json(chances[seat]) for seat in chances}
        return found

    def _unseen(self) -> list[int]:
        return [sum(number in tile for tile in self.view.unseen) for number in NUMBERS]

    def _triangle(self, chances: dict[Tile, float], style: Style) -> Rows:
        def row(label: str, cells: Iterable[object]) -> str:
            return f"{label:>6}" + "".join(f"{cell!s:>4}" for cell in cells)

        def cell(tile: Tile) -> object:
            held = "you" if tile in self.view.hand else "."
            return whole_percent(chances[tile]) if tile in chances else held

        return [
            *style.lines('Chance in % that the computer holds each tile; "." is played.'),
            *[row(f"{high} |", [cell(Tile(high, n)) for n in range(high + 1)]) for high in NUMBERS],
            row("+", ["----"] * len(NUMBERS)), row("", NUMBERS), row("Unseen", self._unseen()),
        ]

    def _by_seat(self, style: Style) -> Rows:
        rules, holdings = self.view.table.rules, self.holdings.values()
        title = " " * 5 + "".join(f"{seat_name(rules, seat):>8}" for seat in self.holdings)
        cells = [
            style.tile(tile) + "".join(f"{whole_percent(one.chances[tile]):8}" for one in holdings)
            for tile in reversed(self.view.unseen)
        ]
        height = -(-len(cells) // (2 if style.width >= ROOMY else 1))
        columns = [[title, *cells[at:at + height], ""] for at in range(0, len(cells), height)]
        rows = ["      ".join(parts).rstrip() for parts in zip(*columns)][:height + 1]
        return style.lines("Chance in % that each seat holds each unseen tile.") + rows

    def _spoken(self, style: Style) -> Rows:
        rows = []
        for seat, holding in self.holdings.items():
            alike: dict[int, list[Tile]] = {}
            for tile, chance in holding.chances.items():
                alike.setdefault(whole_percent(chance), []).append(tile)
            name = in_sentence(self.view.table.rules, seat)
            rows.append(f"The chance that {name} holds each unseen tile.")
            groups = sorted(alike.items(), reverse=True)
            said = [f"{style.percent(number)}: {style.tiles(tiles)}." for number, tiles in groups]
            rows += style.flowed(said, " ")
        counts = zip(HALVES, self._unseen())
        return rows + [f"Still unseen: {', '.join(f'{n} with a {half}' for half, n in counts)}."]

    def rows(self, style: Style) -> Rows:
        told, holdings = [], list(self.holdings.values())
        for seat, (_, lacks, lacked) in self.holdings.items():
            name = seat_name(self.view.table.rules, seat)
            told += [f"{name} has shown that it holds no {_plural(lacks)}."] if lacks else []
            if lacked:
                told.append(f"{name} had no {_plural(lacked)} earlier, but has drawn since.")
        if style.spoken:
            rows = self._spoken(style)
        elif len(holdings) > 1:
            rows = self._by_seat(style)
        else:
            rows = self._triangle(holdings[0].chances, style)
        return rows + style.lines(*told or ["No draw or pass has given anything away yet."])
