"""The trainer, the baselines and the arena. Nothing is compiled here: that takes too long."""

import random
import shlex

import numpy as np
import pytest

import arena
import baselines
import fit_facts
import luck
import outside
import playouts
import train
from dominoes_cli.game import engine
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.belief.beliefs import ImaginedDeal
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.levels import move_by
from dominoes_cli.players.net import inputs, weights
from dominoes_cli.players.net.evaluator import Evaluator, evaluator_for
from dominoes_cli.players.net.position import first_look, position_of
from matches import stages
from sequential import is_better
from support import (
    MODES, PROGRAM, hands_from, has_choice, parse_seen, random_match, random_states, rules_for_key,
)
from tables import FAMILIES, held_out_rules, is_held_out, training_rules
from training import forward, selfplay
from training.lanes import check_lanes
from training.learner import net_of, new_samples

TABLES = [*MODES, "cuban", "fives players=3 reserve=2 shutout=10"]


def played_out(state, strategy):
    while not state.table.finished:
        state = engine.apply(state, move_by(strategy, state.view()))
    return state


def stock_of(state, seen):
    return [seen.evaluator.index.bits.bit[tile] for tile in state.stock[:seen.state.stock]][::-1]


@pytest.mark.parametrize("mode", TABLES)
def test_self_play_follows_the_engine(mode, monkeypatch):
    def last_option(lookup, net, state, tells, hand, *_):
        return max(fast.options(lookup, state, hand))

    def last_play(view):
        options = position_of(view).options
        return max(options, key=options.get)

    monkeypatch.setattr(selfplay, "_choose", last_option)
    for state in random_states(mode, 6, every=7):
        seen = position_of(state.view())
        dealer = selfplay.Dealer(stock_of(state, seen), hands_from(state), (), 0, False)
        end, _ = selfplay.play_out(
            seen.evaluator.lookup, None, seen.state, seen.tells, dealer, 0, None, 0
        )
        assert fast.needs_of(end, 0) == played_out(state, last_play).table.needs_from(
            seen.view.seat
        )


@pytest.mark.parametrize("mode", ["fives", "partners", "spinner players=3 set=9"])
def test_the_game_rates_a_play_as_the_trainer_does(mode):
    rules = rules_for_key(mode)
    lookup = evaluator_for(rules).lookup
    blocks = inputs.blocks(lookup)
    net = net_of(blocks, weights.load(weights.scope_of(rules), blocks).layers)
    turn, sample = (selfplay.sample_at(new_samples(net, 1), at) for at in (0, 1))
    for state in random_states(mode, 2, every=9, where=has_choice):
        seen = position_of(state.view())
        asked = lookup, net, seen.state, seen.tells, seen.hand
        shared = forward.weigh_turn(*asked, turn)
        for play, value in first_look(seen).items():
            trained = forward.rate_play(*asked, seen.options[play], turn, shared, sample)
            assert value.win == pytest.approx(min(trained, 1), abs=0.004)


def test_training_stops_and_goes_on(monkeypatch, tmp_path):
    for name, value in dict(GENERAL_WIDTHS=(4, 3), TABLES_AT_ONCE=1, ROUNDS_AT_A_TABLE=1).items():
        monkeypatch.setattr(train, name, value)
    monkeypatch.setattr(train, "WARM_UP", 1)
    name, checkpoint, rules = (
        "set6-players3",
        tmp_path / "net.npz",
        rules_for_key("block players=3"),
    )
    monkeypatch.setattr(train, "training_rules", lambda rng, family: rules)

    def learn(rounds):
        return train.learn(name, train.Schedule(rounds, 0.01), 1, checkpoint)

    untrained, stopped = learn(0).layers(), learn(3).layers()
    assert stopped != untrained and learn(3).layers() == stopped
    learner = learn(5)
    assert learner.rounds == 5 and learner.layers() != stopped
    scope, blocks = weights.scope_of(rules), inputs.blocks(evaluator_for(rules).lookup)
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    trained = weights.Weights(train.UNFITTED, learner.layers(), 5)
    weights.path_for(scope).write_bytes(weights.encode(scope, blocks, trained))
    assert 0 < Evaluator(rules, scope).equity.before_deal(100, (50, 50, 50), 1) < 1


def test_rules_that_are_held_out_are_never_trained_on():
    rng = random.Random(1)
    assert not any(is_held_out(training_rules(rng, family)) for family in FAMILIES * 20)
    assert all(is_held_out(held_out_rules(rng, family)) for family in FAMILIES)


@pytest.mark.parametrize("mode", [*TABLES, "jamaican love=yes"])
def test_rollouts_and_play_outs_follow_the_engine(mode):
    def greedy(view):
        seen = position_of(view)
        order = seen.evaluator.lookup.options[seen.state.ends]
        plays = sorted(seen.options, key=lambda play: order.index(seen.options[play]))
        return max(plays, key=lambda play: (view.table.points_for(play), play.tile.pips))

    for state in random_states(mode, 5, every=5, where=has_choice):
        seen, play = position_of(state.view()), state.view().choices()[0]
        deal = ImaginedDeal(hands_from(state), stock_of(state, seen))
        end = baselines.play_out(seen, seen.options[play], deal)
        table = played_out(engine.apply(state, play), greedy).table
        assert fast.needs_of(end, 0) == table.needs_from(seen.view.seat)
        if not state.table.drawable:
            end, = playouts.play_outs_for(table.rules).from_position(state, 1)
            assert fast.needs_of(end, 0) == played_out(state, baselines.network).table.needs_from(0)


@pytest.mark.parametrize("mode, target, score, share", [
    ("block", 300, (299, 0), 1), ("block", 300, (0, 299), 0),
    ("jamaican love=yes", 12, (0, 0), 0.5),
])
def test_play_outs_go_on_to_a_target_that_the_network_cannot_see(mode, target, score, share):
    settings = Settings(rules_for_key(mode), target=target, score=score, seed=1)
    state = next(one.state for one in stages(settings, [baselines.greedy] * 2)
                 if one.table.turn == 0)
    assert playouts.share_won(state, 2, random.Random(1)) == share


@pytest.mark.parametrize("mode", TABLES)
def test_a_player_against_itself_wins_exactly_its_share(mode):
    rules = rules_for_key(mode)
    result = arena.play_turnabout(["normal"] * 2, False, Settings(rules, target=30, seed=1))
    assert result.share == pytest.approx(1 / rules.sides)


@pytest.mark.parametrize("mode", ["fives", "partners", "draw players=3"])
def test_any_seat_can_be_shown_its_round_as_a_one_seat_file(mode):
    for match in list(random_match(1, mode))[3:70:5]:
        if not match.table.finished and not match.table.lead_is_forced:
            view, seen = match.state.view(), parse_seen(outside.seen_round(match)).view
            assert (seen.hand, seen.needs, seen.choices()) == (
                view.hand,
                view.needs,
                view.choices(),
            )


def test_an_outside_program_is_asked_through_hint():
    match = next(one for one in random_match(1) if one.table.moves and has_choice(one.state))
    assert outside.hinted(f"{shlex.join(PROGRAM)} hint", match) in match.state.view().legal_moves()


def test_a_logged_run_goes_on_where_it_stopped(tmp_path, monkeypatch):
    asked = ["easy", "normal"], False, tmp_path / "log", Settings(target=20, seed=5)
    result = arena._logged(*asked)
    monkeypatch.setattr(arena, "play_turnabout", lambda *_: "played again")
    assert arena._logged(*asked) == result
    assert arena._logged(["normal", "easy"], *asked[1:]) == "played again"


def test_taking_luck_out_narrows_the_spread_and_keeps_the_mean():
    shares, lucks = [0, 0.5, 1, 1], [-0.6, -0.1, 0.3, 0.4]
    adjusted = arena.without_luck(shares, lucks)
    assert np.mean(adjusted) == pytest.approx(np.mean(shares))
    assert np.std(adjusted) < np.std(shares) / 4


def test_luck_has_a_stroke_for_each_deal_and_draw_and_favours_side_0_when_positive(monkeypatch):
    def tiles_short(state, play_outs, rng, before_deal=False):
        return -1 if before_deal else state.table.counts[1] - state.table.counts[0]

    monkeypatch.setattr(luck, "chance", tiles_short)
    *_, match = random_match(1, target=30)
    expected = []
    for number, state in enumerate(match.rounds, 1):
        expected.append(((number, 0), 1))
        for made, event in enumerate(state.table.moves, 1):
            if hasattr(event, "count_drawn"):
                expected.append(((number, made), event.count_drawn * (1 if event.by else -1)))
    assert list(luck.strokes(match)) == expected and len(expected) > 3


@pytest.mark.parametrize("share, verdict", [(0.56, True), (0.44, False)])
def test_the_sequential_test_settles_either_way_and_is_seldom_wrong(share, verdict):
    def run(rng):
        surpluses = []
        while (found := is_better(surpluses, 0.06)) is None:
            surpluses.append(sum(rng.random() < share for _ in range(2)) / 2 - 0.5)
        return found

    assert [run(random.Random(seed)) for seed in range(40)].count(verdict) >= 37


def test_other_weights_can_play_in_the_arena():
    names = ["network", f"network@{weights.FOLDER}"]
    assert arena.play_turnabout(names, False, Settings(target=30, seed=1)).share == 0.5


def test_the_fit_finds_what_matters_and_gives_no_weight_to_a_false_merit():
    facts = np.random.default_rng(1).normal(size=(500, 3))
    useful, useless, harmful = fit_facts.regression(facts, facts @ [0.02, 0, -0.02])
    assert useful > 5 * useless >= harmful == 0


def test_every_shipped_network_stays_within_its_lanes_and_the_trainer_refuses_one_that_may_not():
    for name, (scope, tables) in train.courses().items():
        blocks = train._blocks(scope, tables)
        trained = weights.load(scope, blocks)
        check_lanes(blocks, trained.layers)
    first, *later = trained.layers
    with pytest.raises(ValueError, match="overflow"):
        train.install(name, trained._replace(layers=[(16 * np.array(first)).tolist(), *later]), 1)
