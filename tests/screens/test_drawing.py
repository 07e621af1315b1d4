"""A drawn table is read back, and compared with the state."""

import re
from collections import Counter

import pytest

from dominoes_cli.game.ends import ENDS
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.table.drawing import drawn
from support import ROOT, Session, position, random_match, rules_for_key

TILE = r"\[(\d)\|(\d)\]"


def tiles_in(text):
    return [(int(one), int(other)) for one, other in re.findall(TILE, text)]


def read_line(rows):
    """The stretches of the line between its gaps. A double has its number in the row above."""
    at = next(at for at, row in enumerate(rows) if re.search(r"(left|L) \d > ", row))
    row = re.sub(r"\[-\]", lambda d: "[{0}|{0}]".format(rows[at - 1][d.start() + 1]), rows[at])
    ends = re.search(r"(\d) > .* < \w+ (\d)", row).groups()
    return [tiles_in(part) for part in row.split("...")], list(map(int, ends))


def read_arm(rows, end):
    """Its tiles from the spinner outward, and the number at its end."""
    label = rf"\b(?:{end}|{end[0].upper()}) (\d)"
    row = next(row for row in rows if re.search(label, row))
    tiles = tiles_in(row)
    runs_left = re.search(label, row).start() < row.index("+")
    return [one[::-1] for one in tiles[::-1]] if runs_left else tiles, int(re.search(label, row)[1])


def check(rules, layout, width):
    rows = drawn(rules, layout, Style(width))
    picture, _, between = "\n".join(rows).partition("between:")
    stretches, ends = read_line(rows)
    line, shown = list(layout.line), sum(stretches, [])
    assert stretches[0] == line[:len(stretches[0])] and stretches[-1] == line[-len(stretches[-1]):]
    assert shown == [tile for tile in line if tile in shown]
    for end in ENDS[2:len(layout.tips)]:
        tiles, number = read_arm(picture.split("\n"), end)
        arm = list(getattr(layout, end))
        assert tiles == arm[len(arm) - len(tiles):]
        shown, ends = shown + tiles, [*ends, number]
    assert ends == [tip.number for tip in layout.tips]
    assert Counter(shown + tiles_in(between)) == Counter(layout.line + layout.up + layout.down)
    if rules.multiples:
        assert re.search(rf"Count ([0-9 +\s]+=\s+)?{sum(layout.halves)}\b", picture)
    return bool(between)


@pytest.mark.parametrize("mode", ["fives", "spinner", "spinner set=9 players=4", "cuban"])
def test_the_picture_holds_every_tile_where_it_lies(mode):
    rules = rules_for_key(mode)
    layouts = {one.table.layout for seed in range(3) for one in random_match(seed, rules, 120)}
    hid = [check(rules, one, width) for one in layouts if one.line for width in (80, 56, 40)]
    assert set(hid) == {True, False}


def test_where_one_end_scores_each_end_has_its_figure():
    session = Session(position("which-end-scores", ROOT / "tests" / "coach_positions"))
    assert "[5|3]  left +0, right +10" in session.text("")
