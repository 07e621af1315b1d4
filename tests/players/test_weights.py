"""Weights are used whole or refused."""

import json

import pytest

from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.games import BLOCK, DRAW, GAMES
from dominoes_cli.players.net import inputs, weights
from dominoes_cli.players.net.evaluator import evaluator_for
from support import some_rules

SCOPE, BLOCKS = weights.scope_of(DRAW), inputs.blocks(evaluator_for(DRAW).lookup)
LINE, _, BODY = weights.path_for(SCOPE).read_bytes().partition(b"\n")
HEADER = json.loads(LINE)


def with_header(**changes):
    return json.dumps({**HEADER, **changes}).encode() + b"\n" + BODY


def test_a_file_reads_back_as_it_was_written():
    loaded = weights.load(SCOPE, BLOCKS)
    assert weights.decode(SCOPE, BLOCKS, weights.encode(SCOPE, BLOCKS, loaded)) == loaded


@pytest.mark.parametrize("data, cause", [
    (weights.path_for(weights.scope_of(BLOCK)).read_bytes(), '"serves" in the header'),
    (with_header(serves={**HEADER["serves"], "tiles": 8}), '"serves" in the header'),
    (with_header(inputs=HEADER["inputs"][::-1]), '"inputs" in the header'),
    (with_header(traits=HEADER["traits"][1:]), '"traits" in the header'),
    (with_header(layers=HEADER["layers"][::-1]), "the layers do not fit"),
    (with_header(constants={}), "habits"),
    (with_header()[:-2], "wrong length"), (with_header() + b"00", "wrong length"), (b"", "line 1"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_weights_that_do_not_match_are_refused(data, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    weights.path_for(SCOPE).write_bytes(data)
    with pytest.raises(Refusal, match=f"The weights in draw.bin cannot be used: .*{cause}"):
        weights.load(SCOPE, BLOCKS)


def test_a_house_rule_that_is_newer_than_a_file_does_not_void_it():
    later = SCOPE._replace(fixed={**SCOPE.fixed, "newer": 0})
    assert weights.load(later, BLOCKS) == weights.load(SCOPE, BLOCKS)


def test_every_table_has_weights_with_fitted_constants():
    tables = [*GAMES[:6], *map(some_rules, range(8, 16))]
    constants = [evaluator_for(rules).constants for rules in tables]
    assert all(one.habits != one.blind_habits and one.slack > 0 for one in constants)
    assert len({weights.scope_of(rules).name for rules in tables}) == len(set(constants)) == 14
