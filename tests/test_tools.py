"""The tools hold faster copies of the rules and features; these keep them honest."""

import random

import numpy as np
import pytest

import arena
import baselines
import train
from dominoes_cli.game import engine
from dominoes_cli.game.deals import deal_from
from dominoes_cli.game.rules import MODES, Play
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.tiles import ALL_TILES
from dominoes_cli.game.view import view_of
from dominoes_cli.players import features, guess, masks, network
from dominoes_cli.players.evaluator import evaluator_for
from dominoes_cli.players.habits import SKILLED, odds_factors
from dominoes_cli.players.position import shown_voids
from support import random_states
from training import arrays
from training.selfplay import Rounds

each_mode = pytest.mark.parametrize("mode", MODES)


def guess_of(rounds, seat):
    held = int(rounds.hands[1 - seat, 0]).bit_count()
    found = guess.Guess(rounds.chances[seat, 0].tolist(), int(rounds.unseen[seat, 0]), held)
    return found if found.stock_size else guess.after_seeing(found, 0)


def inputs_for(state, play, seen):
    view, table = view_of(state, state.turn), masks.table_for(state.mode)
    option = masks.option_of(state.mode, state.line, play)
    hand = masks.mask_of(view.hand) ^ 1 << option.tile
    return [
        *features.score_inputs(table, view.needs[0] - option.points, view.needs[1], False),
        *features.guess_inputs(seen, shown_voids(view.history, view.seat)),
        *features.hand_inputs(hand), *features.ends_inputs(table, hand, seen, option.ends),
    ]


@each_mode
def test_training_plays_by_the_engine_and_sees_what_the_game_sees(mode):
    tables, table, rng = arrays.tables_for(mode), masks.table_for(mode), np.random.default_rng(1)
    for _ in range(25):
        needs = rng.integers(10, 101, (2, 1))
        rounds = Rounds(tables, needs, rng)
        deal = deal_from(tuple(ALL_TILES[int(bit).bit_length() - 1] for bit in rounds.deck[0]))
        state = engine.start_round(mode, 100, 1, tuple(100 - int(n) for n in needs[:, 0]), deal, 0)
        while not state.finished:
            seat, ends, draws = state.turn, masks.ends_of(mode, state.line), 0
            watched = guess_of(rounds, 1 - seat)
            rounds.draw_or_pass(seat)
            if engine.legal_moves(state) == ["draw"]:
                state = engine.apply(state, "draw")
                draws = state.history[-1].number
            if engine.legal_moves(state) == ["pass"]:
                state = engine.apply(state, "pass")
                continue
            choices = rounds.choices(seat)
            row = rng.integers(len(choices.place))
            option = table.options[ends][choices.place[row]]
            play = next(play for play in engine.legal_moves(state)
                        if masks.option_of(mode, state.line, play) == option)
            expected = inputs_for(state, play, guess_of(rounds, seat))
            np.testing.assert_allclose(choices.inputs[row], expected, atol=2e-3)
            rounds.play(seat, choices.round[[row]], choices.place[[row]])
            state = engine.apply(state, play)
            if draws:
                watched = guess.after_draws(watched, table.fits[ends], draws - 1, option.tile)
            else:
                factors = odds_factors(mode, SKILLED[mode], ends, option)
                watched = guess.after_play(watched, option.tile, factors)
            assert guess_of(rounds, 1 - seat).chances == pytest.approx(watched.chances, abs=0.02)
        assert not rounds.live[0] and tuple(100 - rounds.needs[:, 0]) == state.scores
        assert rounds.winner[0] == (-1 if state.next_leader is None else state.next_leader)


def test_the_packed_network_agrees_with_the_trained_one(tmp_path):
    learner = train.train("fives", 1, seed=1, path=tmp_path / "weights.bin")
    packed = network.decode((tmp_path / "weights.bin").read_bytes())
    inputs = np.random.default_rng(1).uniform(-1, 1, (20, train.INPUTS)).astype(np.float32)
    odds = np.array([packed.log_odds(packed.weigh(0, row.tolist())) for row in inputs])
    np.testing.assert_allclose(1 / (1 + np.exp(-odds)), learner.chances(inputs), atol=0.005)


@each_mode
def test_rollouts_play_by_the_engine(mode):
    def greedy_move(view):
        plays = {masks.option_of(mode, view.line, play): play for play in view.choices()}
        best = max(sorted(plays), key=lambda o: (o.points, masks.PIPS[o.tile]), default=None)
        return plays[best] if best else view.legal_moves()[0]

    evaluator, rng = evaluator_for(mode), random.Random(1)
    for start in random_states(mode, 300):
        seat, play = start.turn, rng.choice(engine.legal_moves(start))
        if isinstance(play, Play):
            state = engine.apply(start, play)
            while not state.finished:
                state = engine.apply(state, greedy_move(view_of(state, state.turn)))
            leads = None if state.next_leader is None else state.next_leader == seat
            expected = evaluator.between_rounds(*view_of(state, seat).needs, leads)
            assert expected == baselines.play_out(
                evaluator, masks.option_of(mode, start.line, play),
                masks.mask_of(start.hands[seat]), masks.mask_of(start.hands[1 - seat]),
                [masks.INDEX[tile] for tile in start.stock], view_of(start, seat).needs,
            )


def test_a_player_against_itself_wins_exactly_half_of_each_pair():
    for seed in range(5):
        assert arena.play_pair(["easy", "easy"], Settings("fives", seed=seed)).share == 0.5


def test_the_interval_is_wilsons():
    assert arena.interval([1.0] * 80 + [0.0] * 20) == pytest.approx((0.711, 0.867), abs=0.001)
