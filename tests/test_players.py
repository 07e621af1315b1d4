import itertools
import random
from collections import Counter
from math import fsum

import pytest

from dominoes_cli.game import engine, rules
from dominoes_cli.game.events import Drew
from dominoes_cli.game.rules import MODES, Play
from dominoes_cli.game.settings import LEVELS
from dominoes_cli.game.tiles import Tile
from dominoes_cli.game.view import view_of
from dominoes_cli.keeping.match_reader import parse
from dominoes_cli.players.beliefs import belief_of
from dominoes_cli.players.endgame import Solver, TooLarge
from dominoes_cli.players.evaluator import evaluator_for, over_full_match
from dominoes_cli.players.habits import IGNORED, SKILLED
from dominoes_cli.players.levels import choose
from dominoes_cli.players.masks import INDEX, ends_of, mask_of, option_of, table_for
from dominoes_cli.players.network import weights_path
from support import position, random_match, random_states, with_hidden_tiles_exchanged

each_mode = pytest.mark.parametrize("mode", MODES)


def mover_view(state):
    return view_of(state, state.turn)


@each_mode
@pytest.mark.parametrize("level", LEVELS)
def test_exchanging_hidden_tiles_never_changes_a_move(mode, level):
    rng = random.Random(1)
    for state in random_states(mode, 16 if level == "expert" else 80, every=7):
        move = choose(level, mover_view(state))
        assert move in engine.legal_moves(state)
        twin = with_hidden_tiles_exchanged(state, state.turn, rng)
        assert choose(level, mover_view(twin)) == move


def test_a_view_does_not_show_what_the_other_side_drew():
    state = position("big-hand").state
    assert [event.tiles for event in view_of(state, 1).history if isinstance(event, Drew)] == [()]


@each_mode
def test_the_tables_agree_with_the_engine(mode):
    table = table_for(mode)
    for state in random_states(mode, 3000):
        ends, hand = ends_of(mode, state.line), mask_of(state.hands[state.turn])
        moves = engine.legal_moves(state)
        plays = [move for move in moves if isinstance(move, Play)]
        assert set(table.options_for(hand, ends)) == {option_of(mode, state.line, p) for p in plays}
        points = [rules.play_points(mode, state.line, play) for play in plays]
        assert table.best_points(hand, ends) == max(points, default=0)
        if moves == ["draw"]:
            drawn = engine.apply(state, "draw").history[-1].tiles
            assert table.draw([INDEX[tile] for tile in state.stock], ends) == mask_of(drawn)


@each_mode
def test_beliefs_never_rule_out_the_true_hand(mode):
    for state in random_states(mode, 700):
        view, other = mover_view(state), state.hands[1 - state.turn]
        chances = belief_of(view, SKILLED[mode]).chances
        assert all(chances[INDEX[tile]] > 0 for tile in other)
        assert all(chances[INDEX[tile]] < 1 for tile in state.stock)
        assert fsum(chances) == pytest.approx(len(other))


def test_a_forced_lead_rules_out_every_higher_tile():
    view = view_of(position("no-double").state, 0)
    chances = belief_of(view, IGNORED).chances
    ruled_out = {tile for tile in view.unseen if not chances[INDEX[tile]]}
    assert ruled_out == {Tile(6, 5), Tile(6, 4), *(Tile(n, n) for n in range(7))}


def test_a_draw_binds_only_the_tiles_held_at_the_time():
    text = """round: 1
        you: 6-6 6-3 3-2 6-4 4-0 6-2 5-4
        computer: 0-0 1-0 1-1 2-0 2-1 2-2 5-0
        stock: 6-5 4-3 4-1 3-3
        moves: 6-6, draw, 6-5 right, 5-4 right, draw, 4-3 right"""

    def chance_of(tile, more_moves):
        view = view_of(parse((text + more_moves).encode()).state, 0)
        return belief_of(view, IGNORED).chances[INDEX[tile]]

    assert chance_of(Tile(4, 2), "") == 0
    assert 0 < chance_of(Tile(4, 2), ", 6-3 left, draw, 3-3 left") < 0.2


def allowed_hands(view):
    """Count, for every hand, the orders of arrival that the draws and passes allow."""
    slots, line, played = [set()] * 7, (), []
    for before, event, after in zip(view.history, view.history[1:], (*view.history[2:], None)):
        if event.by != view.seat and hasattr(event, "play"):
            if not isinstance(before, Drew):
                played.append((event.play.tile, list(slots)))
        elif event.by != view.seat:
            kept = event.number - hasattr(after, "play") if isinstance(event, Drew) else 0
            slots = [lacks | set(rules.open_numbers(line)) for lacks in slots + [set()] * kept]
        line = rules.lay(line, event.play) if hasattr(event, "play") else line

    def ways(tiles, used):
        if not tiles:
            return 1
        tile, open_slots = tiles[0]
        kinds = {}
        for at, lacks in enumerate(open_slots):
            if at not in used and lacks.isdisjoint(tile):
                kinds.setdefault(tuple(frozenset(s[at]) if at < len(s) else None
                                       for _, s in tiles), []).append(at)
        return sum(len(ats) * ways(tiles[1:], used | {ats[0]}) for ats in kinds.values())

    return {hand: ways(played + [(tile, slots) for tile in hand], set())
            for hand in itertools.combinations(view.unseen, view.other_count)}


def test_beliefs_and_their_samples_agree_with_counting_every_hand():
    views = [view for view in map(mover_view, random_states("draw", 900))
             if view.history[1:] and not view.history[1].forced and view.stock_size
             and len(view.unseen) <= 10 and view.other_count <= 4
             and sum(isinstance(e, Drew) and e.by != view.seat for e in view.history) > 1]
    assert len(views) >= 6
    for view in views[:12]:
        hands, belief, rng = allowed_hands(view), belief_of(view, IGNORED), random.Random(1)
        samples = Counter(belief.sample(rng)[0] for _ in range(1500))
        assert set(samples) <= {mask_of(hand) for hand in hands if hands[hand]}
        for tile in view.unseen:
            share = sum(hands[hand] for hand in hands if tile in hand) / sum(hands.values())
            assert belief.chances[INDEX[tile]] == pytest.approx(share)
            sampled = sum(samples[hand] for hand in samples if hand >> INDEX[tile] & 1) / 1500
            assert sampled == pytest.approx(share, abs=0.06)


def brute_force(state, seat):
    if state.finished:
        need, their_need = view_of(state, seat).needs
        leads = None if state.next_leader is None else state.next_leader == seat
        return evaluator_for(state.mode).between_rounds(need, their_need, leads)
    pick = max if state.turn == seat else min
    return pick(brute_force(engine.apply(state, move), seat) for move in engine.legal_moves(state))


def endings(mode, low, high):
    return [state for state in random_states(mode, 2500)
            if not state.stock and low <= sum(map(len, state.hands)) <= high]


def solve(solver, state):
    hands = mask_of(state.hands[state.turn]), mask_of(state.hands[1 - state.turn])
    return solver.to_move(*hands, ends_of(state.mode, state.line), mover_view(state).needs)


@each_mode
def test_the_solver_agrees_with_brute_force(mode):
    solver, states = Solver(evaluator_for(mode)), endings(mode, 4, 10)[:80]
    solver.allow(10**6)
    assert len(states) == 80
    for state in states:
        assert solve(solver, state) == brute_force(state, state.turn)


def test_the_solver_stops_at_its_limit():
    solver = Solver(evaluator_for("fives"))
    solver.allow(5)
    with pytest.raises(TooLarge):
        for state in endings("fives", 10, 28):
            solve(solver, state)


@pytest.mark.parametrize("mode, level", [
    ("draw", "expert"), ("fives", "expert"), ("fives", "hard"), ("fives", "normal"),
])
def test_a_play_that_wins_at_once_is_taken(mode, level):
    found = 0
    for seed in range(150):
        *_, before, _ = random_match(seed, mode, target=30)
        state = before.state
        if not state.forced and len(mover_view(state).choices()) > 1 and found < 10:
            found += 1
            assert engine.apply(state, choose(level, mover_view(state))).winner == state.turn
    assert found >= 3


@each_mode
def test_chances_stay_sensible_at_any_target(mode):
    for target in 1, 250, 1000:
        for match in itertools.islice(random_match(3, mode, target), 2, 6):
            if not match.over:
                assert choose("expert", mover_view(match.state)) in engine.legal_moves(match.state)
    assert over_full_match(mode, (1000, 1000), 0.5) == pytest.approx(0.5)
    assert 0.5 < over_full_match(mode, (1000, 1000), 0.7) < 0.6
    assert 0.5 < over_full_match(mode, (900, 1000), 0.5) < over_full_match(mode, (200, 300), 0.5)


def test_the_weights_are_small():
    assert sum(weights_path(mode).stat().st_size for mode in MODES) < 300_000
