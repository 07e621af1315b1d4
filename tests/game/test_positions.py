"""Positions that each show a corner of the rules, with the right results."""

import re

import pytest

from dominoes_cli.screens.style import Style
from support import POSITIONS, Session, position

# name: scores, legal moves, and how round 1 ended
CASES = {
    "big-hand": ((0, 0), "3-1 left, 3-1 right", None),
    "dead-line": ((42, 25), "4-0, 1-0, 3-0, 5-4, 4-4, 5-0, 4-2", ("blocked", "you", 32)),
    "long-line": ((0, 0), "pass", None),
    "mid-round": ((105, 90), "", None),
    "no-double": ((0, 0), "6-0 left, 3-2 right, 6-1 left", None),
    "out-for-nothing": ((15, 15), "2-0, 1-1, 5-2, 6-5, 5-0, 6-0, 6-4", ("out", "you", 0)),
    "out-with-ends": ((40, 5), "3-2, 6-0, 2-0, 4-0, 4-4, 3-0, 5-0", ("out", "you", 20)),
    "pass-play-pass": ((0, 0), "4-0 left, 4-0 right", None),
    "same-number": ((0, 0), "6-4 left, 6-4 right", None),
    "tied": ((0, 0), "2-0 left, 2-0 right, 5-2 left, 5-2 right, 6-2 left, 6-2 right, 3-2 left, "
             "3-2 right", ("blocked", None, 0)),
    "block-blocked": ((0, 22), "4-3 left, 5-1 right, 6-1 right", ("blocked", "computer", 22)),
    "partners-blocked-for-the-others":
        ((40, 0), "6-2, 1-0, 4-2, 5-1, 2-1, 3-1, 6-4", ("blocked", "you", 40)),
    "partners-tied": ((0, 0), "3-1, 6-4, 2-2, 4-3, 6-5, 1-0, 5-3", ("blocked", None, 0)),
    "spinner-arms-still-shut": ((20, 0), "5-2 right", None),
    "spinner-blocked": ((60, 25), "4-2, 6-5, 6-2, 1-1, 2-0, 4-0, 6-0", ("blocked", "you", 55)),
    "spinner-four-arms": ((10, 15), "5-5 up, 4-1 right", None),
    "threes-out-one-too-many": ((56, 59), "5-2 right, 2-2 right", ("out", "computer", 0)),
    "threes-overshoot": ((59, 59), "6-5 left, 6-5 right", None),
    "typed-by-hand": ((10, 0), "6-1 left, 4-1 right", None),
}


@pytest.mark.parametrize("name", CASES)
def test_position(name):
    scores, legal, ending = CASES[name]
    answer = Session(position(name)).answer
    assert tuple(answer["state"]["scores"].values()) == scores
    assert ", ".join(answer["state"]["legal"]) == legal
    endings = [(event["reason"], event["winner"], event["points"])
               for event in answer["events"] if event["type"] == "round_over"]
    assert endings == [ending] * bool(ending)


@pytest.mark.parametrize("name", sorted({path.stem for path in POSITIONS.iterdir()} - {*CASES}))
def test_position_under_house_rules(name):
    """The right results stand in each file's opening comment."""
    text, state = (POSITIONS / f"{name}.txt").read_text(), Session(position(name)).answer["state"]
    scores = ", ".join(f"{side} {score}" for side, score in state["scores"].items())
    assert scores == re.search(r"After the last move: (.*)\.", text)[1]
    assert ", ".join(state["legal"]) == re.search(r"Your legal moves: (.*)\.", text)[1]


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("name, tiles", [("big-hand", 9), ("long-line", 26)])
def test_crowded_tables_fit_the_screen_and_line_shows_every_tile(name, tiles, width):
    session = Session(position(name))
    rows = session.screen("", Style(width)).splitlines()
    assert max(map(len, rows)) <= width and len(rows) <= 24
    assert session.text("line", Style(width)).count("[") == tiles
