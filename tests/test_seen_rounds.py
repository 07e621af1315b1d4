"""Files that hold a round as one player saw it."""

import json

import pytest

from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.match import back_to
from dominoes_cli.storage.match_text import to_text
from dominoes_cli.storage.seen_round import to_stages
from dominoes_cli.storage.sheet import read_sheet
from outside import seen_round
from support import each_mode, random_match, run

ROUND = """mode: fives
score: 35 40
round: 1
leader: you
you: 6-4 5-5 6-1 4-2 3-3 2-1 0-0
moves: 6-1, draw 2, 6-5 left
"""


def last_view(text):
    return to_stages(read_sheet(text, {}))[-1][0]


@each_mode
def test_the_view_is_that_of_the_full_file(mode):
    for seed in range(3):
        for match in random_match(seed, mode):
            if len(match.rounds) > 1:
                break
            if match.table.turn == 0 and match.table.moves:
                assert last_view(seen_round(match)) == match.state.view()


def test_the_advice_and_the_review_are_those_of_the_full_file(tmp_path):
    *_, match = random_match(3, "draw", 1)
    turns = [at for at, event in enumerate(match.table.moves) if event.by == 0]
    match = back_to(match, 1, turns[3])
    (tmp_path / "full").write_text(to_text(match))
    (tmp_path / "seen").write_text(seen_round(match))
    assert run("hint", "seen").stdout == run("hint", "full").stdout != ""
    seen, full = (json.loads(run("review", name, "--json").stdout) for name in ("seen", "full"))
    assert seen["decisions"] > 0
    assert (seen["chances"], seen["mistakes"]) == (full["chances"], full["mistakes"])


@pytest.mark.parametrize("moves, cause", [
    ("6-5 left", "[6|5] is not in the hand"),
    ("5-5 left, 4-2 left", "[4|2] is in your hand already"),
    ("5-5 left, 6-1 right", "[6|1] is on the table already"),
    ("5-5 left, 4-3 left", "[4|3] does not fit: the ends are 5 and 1"),
    ("5-5 left, 4-1 right", "drew when 1 was open, so it cannot hold [4|1]"),
    ("5-5 left, pass", "No pass is allowed while the stock has tiles"),
    ("5-5 left, draw 13", "The stock has 12"),
    ("draw 5-4", "No draw is allowed while a tile fits"),
])
def test_an_impossible_move_gets_its_line_and_the_cause(moves, cause):
    with pytest.raises(Refusal) as refusal:
        last_view(f"{ROUND}moves: {moves}\n")
    assert str(refusal.value).startswith("line 7: ") and cause in str(refusal.value)


def test_load_names_the_command_that_reads_such_a_file(tmp_path):
    (tmp_path / "seen").write_text(ROUND)
    done = run("--load", "seen")
    assert done.returncode == 2 and "dominoes hint" in done.stderr
