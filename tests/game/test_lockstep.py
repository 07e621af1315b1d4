"""The round is written twice, in the engine and for search, and the two must never differ."""

import random
from collections import defaultdict
from functools import cache

import pytest

from dominoes_cli.game import engine
from dominoes_cli.game.deals import seeded_deal
from dominoes_cli.game.house import VALUES, rules_for_key, rules_key, with_changes
from dominoes_cli.game.layout import Play
from dominoes_cli.game.settlement import NOBODY
from dominoes_cli.game.table import Start
from dominoes_cli.notation.writing import to_text
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast.ends_index import index_for
from dominoes_cli.players.fast.lookup import lookup_of
from dominoes_cli.players.net.position import round_of
from support import parse, random_match, some_rules

# At these tables the rule soon makes a difference. Any other rule is tried in Draw.
TABLES = {
    "teams": "block players=4", "out": "fives teams=yes", "block": "block tiles=3",
    "rounding": "block", "lightest": "latin tiles=3", "tie": "block players=3 tiles=3",
    "lead": "block tiles=3", "capicua": "block tiles=3", "shutout": "block tiles=3",
    "salida": "latin tiles=3", "entry": "block tiles=3 block=difference", "love": "jamaican",
}
SAME_AS_ANOTHER = {("entry", 1)}  # No score is less than 1.


@cache
def lookup_for(rules):
    return lookup_of(rules, index_for(rules), is_general=True)


def check_lockstep(state, rng):
    """Play a round at random in the engine and in the fast state, and compare them at each move."""
    rules = state.table.rules
    index = index_for(rules)
    lookup, bits = lookup_for(rules), index.bits
    now, hands = round_of(index, state.view(0)), list(map(bits.mask, state.hands))
    stock = [bits.bit[tile] for tile in reversed(state.stock[:state.table.drawable])]
    while not state.table.finished:
        view, tips = state.view(), state.table.layout.tips
        assert now == round_of(index, state.view(0))
        assert [hand & now.unplayed for hand in hands] == list(map(bits.mask, state.hands))
        if not state.table.lead_is_forced:
            expected = sorted(index.option(tips, play) for play in view.choices())
            assert sorted(fast.options(lookup, now, hands[now.turn])) == expected
        move = rng.choice(view.legal_moves())
        state = engine.apply(state, move)
        if move == "draw":
            now = fast.draw(lookup, now, hands, stock)
        else:
            option = index.option(tips, move) if isinstance(move, Play) else fast.PASS
            now = fast.step(lookup, now, hands, option)
    assert now.outcome != fast.IN_PLAY and fast.needs_of(now, 0) == state.table.needs_from(0)
    if outcome := state.outcome:
        assert [None if one == NOBODY else one for one in (now.outcome, now.leader)] == [
            outcome.winner, outcome.next_leader]
    return state


@pytest.mark.parametrize("seed", range(32))
def test_at_any_table_the_engine_and_the_fast_state_keep_in_step(seed):
    rules, rng = some_rules(seed), random.Random(seed)
    stages = list(random_match(seed, rules, min(rules.target, 40) if rules.out != "one" else 3))
    for match in stages:
        if not match.table.moves:
            check_lockstep(match.state, rng)
    assert parse(to_text(stages[-1])) == stages[-1]
    assert rules_for_key(rules_key(rules)) == rules


def first_state(rules, seed):
    scores = (0, *[seed % 2] * (rules.sides - 1))
    return engine.start_round(rules, 1000, Start(1, scores, leader=0), seeded_deal(rules, seed, 1))


def result(state):
    return state.table.moves, state.table.scores, state.next_leader


def played_out(rules, seed):
    state, rng = first_state(rules, seed), random.Random(seed)
    while not state.table.finished:
        state = engine.apply(state, rng.choice(state.view().legal_moves()))
    return result(state)


@pytest.mark.parametrize("name", VALUES)
def test_every_value_of_every_rule_is_played_in_step_where_it_makes_a_difference(name):
    """Each round that tells some values apart is played with them all, until all are told apart."""
    table = rules_for_key(TABLES.get(name, "draw"))
    values = [value for value in VALUES[name].values() if (name, value) not in SAME_AS_ANOTHER]
    alike = [[with_changes(table, {name: value}) for value in values]]
    for seed in range(1000):
        groups = defaultdict(list)
        for at, group in enumerate(alike):
            differ = played_out(group[0], seed) != played_out(group[-1], seed)
            for rules in group:
                start, rng = first_state(rules, seed), random.Random(seed)
                end = differ and result(check_lockstep(start, rng))
                groups[at, end].append(rules)
        if not (alike := [group for group in groups.values() if len(group) > 1]):
            break
    assert not alike
