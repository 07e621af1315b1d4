"""The page of `tiles`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...coach.tracker import Tracked
from ...game.seating import Seating
from ...game.tiles import Tile
from ...game.view import View
from ...game.vocabulary import NUMBERS, Percent, Suit, whole_percent
from ...words.messages import Text, any_of, commas, msg, msg_in
from ..json_forms import chance_json
from ..style import Rows, Style, seen_length

GUTTER = " " * 4
LONGEST_NAME = 9  # Three columns of this width fit the narrowest screen.


def _either(numbers: Iterable[int]) -> Text:
    return any_of(map(Suit, numbers))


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

        # Translators: A tile in the reader's hand, in at most three letters, and then in two.
        own = style.shown(msg_in("cell", "you") if is_roomy else msg_in("narrow cell", "me"))
        # Translators: The row that counts unseen tiles, in at most six letters, and then in three.
        unseen = style.shown(msg_in("row", "Unseen") if is_roomy else msg_in("narrow row", "Out"))

        def row(label: str, cells: Iterable[object]) -> str:
            return f"{label:>{margin}}" + "".join(f"{cell!s:>{wide}}" for cell in cells)

        def cell(tile: Tile) -> object:
            if tile in chances:
                return "**" if chances[tile] == 1 and not is_roomy else whole_percent(chances[tile])
            if tile not in self.view.table.rules.all_tiles:
                return ""
            return own if tile in self.view.hand else "."

        who = self.seating.called(self.seating.others[0])
        title = msg('Chance in % that {who} holds each tile; "." is played.', who=who)
        certain = "" if is_roomy else msg('"**" is certain.')
        key = msg(
            '"{own}" is in your hand. The last row counts the unseen tiles of each number.', own=own
        )
        return [
            *style.paragraph(title, certain, key),
            *[row(f"{high} |", [cell(Tile(high, n)) for n in range(high + 1)]) for high in numbers],
            row("+", ["-" * wide] * len(numbers)), row("", numbers),
            row(unseen, self._unseen()),
        ]

    def _by_seat(self, style: Style) -> Rows:
        holdings = self.tracked.holdings
        names = [_heading(style.shown(self.seating.label(seat))) for seat in holdings]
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
        return style.lines(msg("Chance in % that each seat holds each unseen tile.")) + rows

    def _spoken(self, style: Style) -> Rows:
        rows = []
        for seat, holding in self.tracked.holdings.items():
            alike: dict[int, list[Tile]] = {}
            for tile, chance in holding.chances.items():
                alike.setdefault(whole_percent(chance), []).append(tile)
            who = self.seating.called(seat)
            rows += style.lines(msg("The chance that {who} holds each unseen tile.", who=who))
            groups = sorted(alike.items(), reverse=True)
            said = [
                msg("{chance}: {tiles}.", chance=Percent(number), tiles=commas(tiles))
                for number, tiles in groups
            ]
            rows += style.flowed(map(style.shown, said), " ")
        counts = [
            msg("{count} with {number}", count=count, number=name)
            for name, count in zip(NUMBERS, self._unseen())
        ]
        return rows + style.lines(msg("Still unseen: {counts}.", counts=commas(counts)))

    def rows(self, style: Style) -> Rows:
        told = []
        for seat, (_, lacks, lacked) in self.tracked.holdings.items():
            who = self.seating.label(seat)
            if lacks:
                told.append(msg("{Who} can hold no {suits}.", who=who, suits=_either(lacks)))
            if lacked:
                told.append(msg(
                    "{Who} had no {suits} earlier, but has drawn since.",
                    who=who, suits=_either(lacked),
                ))
        if style.spoken:
            rows = self._spoken(style)
        else:
            rows = self._by_seat(style) if len(self.tracked.holdings) > 1 else self._triangle(style)
        return rows + style.lines(*told or [msg("No draw or pass has given anything away yet.")])
