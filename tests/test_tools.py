"""The trainer, the baselines and the arena. Nothing is compiled here: that takes too long."""

import shlex

import numpy as np
import pytest

import arena
import baselines
import luck
import train
from dominoes_cli.game import engine
from dominoes_cli.game.rules import Payout
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import Settings, read_mode
from dominoes_cli.players import inputs, weights
from dominoes_cli.players.evaluator import Evaluator, evaluator_for
from dominoes_cli.players.levels import move_by
from dominoes_cli.players.masks import BITS
from dominoes_cli.players.position import first_look, position_of
from support import (
    PROGRAM, chance_at_end, each_mode, hands_from, has_choice, random_states,
)
from training import forward, selfplay
from training.judge import Judge
from training.learner import net_of, new_batch


def played_out(state, strategy):
    while not state.table.finished:
        state = engine.apply(state, move_by(strategy, state.view()))
    return state


@pytest.fixture
def tiny(monkeypatch):
    monkeypatch.setattr(train, "WIDTHS", (4, 3))
    monkeypatch.setattr(train, "ROUNDS_AT_ONCE", 1)
    monkeypatch.setattr(train, "WARM_UP", 1)


@each_mode
def test_self_play_follows_the_engine(mode, monkeypatch):
    def last_option(lookup, net, public, hand, *_):
        return max(one for one in lookup.options[public.ends] if one[0] & hand)

    def last_play(view):
        options = position_of(view).options
        return max(options, key=options.get)

    monkeypatch.setattr(selfplay, "_choose", last_option)
    batch = selfplay.Batch(*[np.zeros((1, 3))] * 7)
    for state in random_states(mode, 12, every=7):
        seen, side = position_of(state.view()), side_of(state.table.turn)
        need, their_need, _, _ = selfplay.play_out(
            seen.evaluator.lookup, None, seen.public, np.array(hands_from(state)), 0,
            [BITS[tile] for tile in state.stock], 0, batch, 0,
        )
        table = played_out(state, last_play).table
        assert (need, their_need) == (table.need(side), table.need(1 - side))


@pytest.mark.parametrize("mode", ["fives", "partners"])
def test_the_game_rates_a_play_as_the_trainer_does(mode):
    rules = read_mode(mode)
    lookup = evaluator_for(rules).lookup
    net = net_of(inputs.blocks(lookup, rules.seats), weights.load(rules).layers)
    turn, sample = (selfplay.sample_at(new_batch(net, 1), at) for at in (0, 1))
    for state in random_states(mode, 3, every=9, where=has_choice):
        seen = position_of(state.view())
        shared = forward.weigh_turn(net, seen.public, seen.hand, turn)
        for play, value in first_look(seen).items():
            option = seen.options[play]
            trained = forward.rate_play(
                lookup, net, seen.public, seen.hand, option, turn, shared, sample
            )
            assert value.win == pytest.approx(min(trained, 1), abs=0.003)


def test_a_new_game_trains_stops_and_goes_on(tiny, tmp_path):
    rules = read_mode("draw")._replace(mode="seventh", block=Payout(theirs=1))
    checkpoint = tmp_path / "seventh.npz"
    untrained = train.learn(rules, 0, 1, checkpoint).layers()
    stopped = train.learn(rules, 3, 1, checkpoint).layers()
    assert stopped != untrained and train.learn(rules, 3, 1, checkpoint).layers() == stopped
    learner = train.learn(rules, 5, 1, checkpoint)
    assert learner.rounds == 5 and learner.layers() != stopped
    data = weights.encode(rules, weights.Weights(train.UNFITTED, learner.layers(), 5))
    assert 0 < Evaluator(rules, weights.decode(rules, data)).between_rounds(50, 50, 1) < 1


@each_mode
def test_rollouts_follow_the_engine(mode):
    def greedy(view):
        seen = position_of(view)
        order = seen.evaluator.lookup.options[seen.public.ends]
        plays = sorted(seen.options, key=lambda play: order.index(seen.options[play]))
        return max(plays, key=lambda play: (view.table.points_for(play), play.tile.pips))

    for state in random_states(mode, 10, every=5, where=has_choice):
        seen, stock = position_of(state.view()), [BITS[tile] for tile in state.stock]
        play = state.view().choices()[0]
        chance = baselines.play_out(
            seen, seen.options[play], hands_from(state), stock * state.table.rules.draws
        )
        end = played_out(engine.apply(state, play), greedy)
        assert chance == pytest.approx(chance_at_end(end, side_of(state.table.turn)), abs=1e-5)


@each_mode
def test_a_player_against_itself_wins_one_match_of_each_pair(mode):
    rules = read_mode(mode)
    for seed in range(2):
        pair = arena.play_pair(["normal"] * 2, None, Settings(rules, target=30, seed=seed))
        assert arena.share(pair) == 0.5


def test_an_outside_program_plays_as_it_does_inside():
    settings = Settings(level="normal", target=40, seed=3)
    inside, outside = (
        arena.play_pair(["easy", name], None, settings).texts
        for name in ("normal", f"json:{shlex.join(PROGRAM)}")
    )
    assert inside == outside


def test_a_logged_run_goes_on_where_it_stopped(tmp_path):
    names, log, settings = ["easy", "normal"], tmp_path / "log", Settings(target=20, seed=5)
    pair = arena.play_pair(names, log, settings)
    log.write_text(log.read_text() + '[["cut off')
    assert arena._logged(log, names, settings) == {5: pair}
    assert arena._logged(log, names[::-1], settings) == {}


def test_taking_luck_out_narrows_the_spread_and_keeps_the_mean():
    shares, lucks = [0, 0.5, 1, 1], [-0.6, -0.1, 0.3, 0.4]
    adjusted = arena.without_luck(shares, lucks)
    assert np.mean(adjusted) == pytest.approx(np.mean(shares))
    assert np.std(adjusted) < np.std(shares) / 4


def test_luck_has_a_stroke_for_each_deal_and_draw_and_favours_side_0_when_positive(monkeypatch):
    def tiles_short(judge, state, play_outs, before_deal=False):
        return -1 if before_deal else state.table.counts[1] - state.table.counts[0]

    monkeypatch.setattr(Judge, "chance", tiles_short)
    match = arena._matches(arena.play_pair(["normal"] * 2, None, Settings(target=30)))[0]
    expected = []
    for number, state in enumerate(match.rounds, 1):
        expected.append(((number, 0), 1))
        for made, event in enumerate(state.table.moves, 1):
            if hasattr(event, "number"):
                expected.append(((number, made), event.number * (1 if event.by else -1)))
    assert list(luck.strokes(match)) == expected and len(expected) > 3
