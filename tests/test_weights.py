"""Weights are used whole or refused."""

import json

import pytest

from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.games import GAMES
from dominoes_cli.game.settings import read_mode
from dominoes_cli.players import weights

DRAW = read_mode("draw")
LINE, _, BODY = weights.path_for(DRAW).read_bytes().partition(b"\n")
HEADER = json.loads(LINE)


def with_header(**changes):
    return json.dumps({**HEADER, **changes}).encode() + b"\n" + BODY


def test_a_file_reads_back_as_it_was_written():
    assert weights.encode(DRAW, weights.load(DRAW)) == weights.path_for(DRAW).read_bytes()


@pytest.mark.parametrize("data, cause", [
    (weights.path_for(read_mode("block")).read_bytes(), '"game" in the header'),
    (with_header(game={**HEADER["game"], "target": 101}), '"game" in the header'),
    (with_header(inputs=HEADER["inputs"][::-1]), '"inputs" in the header'),
    (with_header(traits=HEADER["traits"][1:]), '"traits" in the header'),
    (with_header(layers=HEADER["layers"][::-1]), "the layers do not fit"),
    (with_header(constants={}), "habits"),
    (with_header()[:-2], "wrong length"), (with_header() + b"00", "wrong length"), (b"", "line 1"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_weights_that_do_not_match_are_refused(data, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    weights.path_for(DRAW).write_bytes(data)
    with pytest.raises(Refusal, match=f"The weights for Draw cannot be used: .*{cause}"):
        weights.load(DRAW)


def test_every_game_has_weights_with_fitted_constants():
    for rules in GAMES:
        habits, blind, lead_worth, slack, *_ = weights.load(rules).constants
        assert habits != blind and lead_worth > 0 and slack > 0
