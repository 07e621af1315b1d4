"""The page of `tiles`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.tracker import Tracked
from ...game.errors import listed
from ...game.seating import Seating
from ...game.tiles import NUMBER_NAMES, Tile
from ...game.view import View
from ..json_forms import chance_json
from ..style import Rows, Style, seen_length, whole_percent

GUTTER = " " * 4
LONGEST_NAME = 9  # Three columns of this width fit the narrowest screen.


def _either(numbers: Iterable[int]) -> str:
    return listed([f"{number}s" for number in numbers], "or")


def _heading(name: str) -> str:
    while seen_length(name) > LONGEST_NAME:
        name = name[:-1]
    return " " * (len("100") - seen_length(name)) + name


class TilesPage(NamedTuple):
    seating: Seating
    view: View
    tracked: Tracked
    key: str = "tiles"

    def data(self) -> Any:
        holdings, opposed = self.tracked
        found = []
        for tile, chance in opposed.items():
            found.append({"tile": tile, "chance": chance_json(chance)})
            if len(holdings) > 1:
                found[-1]["seats"] = {
                    self.seating.key(seat): chance_json(one.chances[tile])
                    for seat, one in holdings.items()
                }
        return found

    def _unseen(self) -> list[int]:
        unseen = self.view.unseen
        return [sum(number in tile for tile in unseen) for number in self.view.table.rules.numbers]

    def _triangle(self, style: Style) -> Rows:
        chances = self.tracked.opposed
        numbers = self.view.table.rules.numbers
        is_roomy = 6 + 4 * len(numbers) <= style.width
        margin, wide = (6, 4) if is_roomy else (3, 3)

        def row(label: str, cells: Iterable[object]) -> str:
            return f"{label:>{margin}}" + "".join(f"{cell!s:>{wide}}" for cell in cells)

        def cell(tile: Tile) -> object:
            if tile in chances:
                return "**" if chances[tile] == 1 and not is_roomy else whole_percent(chances[tile])
            if tile not in self.view.table.rules.all_tiles:
                return ""
            return ("you" if is_roomy else "me") if tile in self.view.hand else "."

        other = self.seating.called(self.seating.others[0])
        key = '"." is played' if is_roomy else '"." is played and "**" is certain'
        return [
            *style.lines(f"Chance in % that {other} holds each tile; {key}."),
            *[row(f"{high} |", [cell(Tile(high, n)) for n in range(high + 1)]) for high in numbers],
            row("+", ["-" * wide] * len(numbers)), row("", numbers),
            row("Unseen" if is_roomy else "Out", self._unseen()),
        ]

    def _by_seat(self, style: Style) -> Rows:
        holdings = self.tracked.holdings
        names = [_heading(style.shown(self.seating.name(seat))) for seat in holdings]
        title = " " * 5 + "".join([f" {name}" for name in names])
        cells = [
            style.tile(tile) + "".join([
                f"{whole_percent(one.chances[tile]):{seen_length(name) + 1}}"
                for name, one in zip(names, holdings.values())
            ]) for tile in self.tracked.opposed
        ]
        across = max((style.width + len(GUTTER)) // seen_length(title + GUTTER), 1)
        height = max(-(-len(cells) // across), 1)
        columns = [[title, *cells[at:at + height]] for at in range(0, len(cells), height)]
        rows = [
            GUTTER.join([one[at] for one in columns if at < len(one)]) for at in range(height + 1)
        ]
        return style.lines("Chance in % that each seat holds each unseen tile.") + rows

    def _spoken(self, style: Style) -> Rows:
        rows = []
        for seat, holding in self.tracked.holdings.items():
            alike: dict[int, list[Tile]] = {}
            for tile, chance in holding.chances.items():
                alike.setdefault(whole_percent(chance), []).append(tile)
            name = self.seating.called(seat)
            rows += style.lines(f"The chance that {name} holds each unseen tile.")
            groups = sorted(alike.items(), reverse=True)
            said = [f"{style.percent(number)}: {style.tiles(tiles)}." for number, tiles in groups]
            rows += style.flowed(said, " ")
        counts = [f"{count} with {name}" for name, count in zip(NUMBER_NAMES, self._unseen())]
        return rows + [f"Still unseen: {', '.join(counts)}."]

    def rows(self, style: Style) -> Rows:
        told = []
        for seat, (_, lacks, lacked) in self.tracked.holdings.items():
            name = self.seating.name(seat)
            if lacks:
                told.append(f"{name} can hold no {_either(lacks)}.")
            if lacked:
                told.append(f"{name} had no {_either(lacked)} earlier, but has drawn since.")
        if style.spoken:
            rows = self._spoken(style)
        else:
            rows = self._by_seat(style) if len(self.tracked.holdings) > 1 else self._triangle(style)
        return rows + style.lines(*told or ["No draw or pass has given anything away yet."])
