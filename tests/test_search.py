"""The search against the engine: its tables, its endings and its fairness."""

import itertools
import random
from statistics import fmean

import pytest

from baselines import network
from dominoes_cli.game import engine
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import LEVELS, read_mode
from dominoes_cli.players import public
from dominoes_cli.players.beliefs import Belief
from dominoes_cli.players.evaluator import evaluator_for
from dominoes_cli.players.levels import choose, move_by
from dominoes_cli.players.lookahead import Lookahead
from dominoes_cli.players.lookup import index_for
from dominoes_cli.players.masks import TILES, mask_of, members
from dominoes_cli.players.position import position_of, public_of
from dominoes_cli.players.search import analyse
from dominoes_cli.players.solver import Solver, Unsolved
from support import (
    Session, chance_at_end, each_mode, hands_from, has_choice, parse, position, random_match,
    random_states, twin_match,
)


def brute_force(state, side):
    """A side's chance with every hand open, by the engine alone up to the round's end."""
    table = state.table
    if table.finished:
        return chance_at_end(state, side)
    pick, view = max if side_of(table.turn) == side else min, state.view()
    moves = view.choices() or view.legal_moves()
    return pick(brute_force(engine.apply(state, move), side) for move in moves)


def brute_force_of_each(state):
    side = side_of(state.table.turn)
    return {play: brute_force(engine.apply(state, play), side) for play in state.view().choices()}


def tiles_left(state):
    return sum(state.table.counts)


@each_mode
def test_the_tables_agree_with_the_engine(mode):
    index = index_for(read_mode(mode))
    for state in random_states(mode, 400):
        view, table, seen = state.view(), state.table, public_of(index, state.view())
        options = [one for one in index.lookup.options[seen.ends] if one[0] & mask_of(view.hand)]
        assert sorted(options) == sorted(index.option(table.layout.tips, p) for p in view.choices())
        assert seen.unplayed == mask_of(view.hand + view.unseen)
        assert seen.stock == table.stock * table.rules.draws
        for one, hand in zip(seen.seats, hands_from(state)):
            assert one.held == hand.bit_count()
            assert one is seen.seats[0] or not one.lacks & hand
        for play in view.choices() if len(view.hand) > 1 else ():
            after = public.after_play(index.lookup, seen, index.option(table.layout.tips, play))
            assert seen.need - after.their_need == table.points_for(play)


@pytest.mark.parametrize("mode", ["draw", "fives", "spinner", "block", "threes"])
def test_the_solver_agrees_with_brute_force(mode):
    def is_small(state):
        return not state.table.may_draw and tiles_left(state) <= 7 and has_choice(state)

    for state in random_states(mode, 20, where=is_small):
        seen = position_of(state.view())
        solver = Solver(seen.evaluator, seen.public.led)
        for play, chance in brute_force_of_each(state).items():
            value = solver.value_of(seen.public, 0, hands_from(state), seen.options[play], 10**6)
            assert value.win == pytest.approx(chance, abs=1e-5)


def test_what_the_solver_remembers_changes_no_result():
    class Forgetful(dict):
        def __setitem__(self, key, value):
            pass

    def is_early(state):
        return tiles_left(state) >= 11 and has_choice(state)

    for state in random_states("block", 100, where=is_early):
        seen, hands = position_of(state.view()), hands_from(state)
        solver, plain = (Solver(seen.evaluator, seen.public.led) for _ in range(2))
        plain._bounds = Forgetful()
        for option in seen.options.values():
            asked = seen.public, 0, hands, option, 10**6
            assert solver.value_of(*asked) == plain.value_of(*asked)


def test_the_solver_stops_at_its_limit():
    [state] = random_states("block", 1, where=has_choice)
    seen = position_of(state.view())
    with pytest.raises(Unsolved):
        Solver(seen.evaluator, 1).value(seen.public, 0, hands_from(state), 2)


@pytest.mark.parametrize("mode", ["draw", "fives", "spinner"])
def test_with_every_tile_known_the_expert_plays_a_move_that_brute_force_finds_best(mode):
    def matters(state):
        is_small = not state.table.stock and tiles_left(state) <= 7 and has_choice(state)
        return is_small and len({round(one, 2) for one in brute_force_of_each(state).values()}) > 1

    for state in random_states(mode, 12, where=matters):
        chances = brute_force_of_each(state)
        assert chances[choose("expert", state.view())] >= max(chances.values()) - 0.005
        assert all(rating.solved for rating in analyse(state.view()).ratings)


def over_the_deals(state):
    """Brute force, averaged over the deals that the mover believes in."""
    view, seat, found = state.view(), state.table.turn, []
    belief = Belief(view, evaluator_for(view.table.rules).constants.habits)
    for masks, _ in itertools.islice(belief.deals(random.Random(0)), 30):
        hands = [tuple(TILES[bit] for bit in members(mask)) for mask in masks]
        found.append(brute_force_of_each(state._replace(hands=(*hands[-seat:], *hands[:-seat]))))
    return {play: fmean(one[play] for one in found) for play in found[0]}


@pytest.mark.parametrize("mode", ["block", "threes", "partners"])
def test_with_hidden_tiles_the_expert_plays_the_last_choice_as_brute_force_does(mode):
    """With one tile in the other hands, or nearly, seeing the deal would help no later choice."""
    def is_last_choice(state):
        most = 3 if mode != "partners" else 6
        return len(state.view().hand) == 2 and tiles_left(state) <= most and has_choice(state)

    spreads = lost = 0
    for state in random_states(mode, 12, where=is_last_choice):
        chances = over_the_deals(state)
        spreads += max(chances.values()) - min(chances.values())
        lost += max(chances.values()) - chances[choose("expert", state.view())]
    assert spreads > 0.1 and lost < 0.1 * spreads


@pytest.mark.parametrize("mode", ["block", "threes", "partners"])
def test_an_imagined_deal_goes_as_the_network_would_play_it(mode):
    for state in random_states(mode, 10, where=has_choice):
        seen, side = position_of(state.view()), side_of(state.table.turn)
        lookahead, (play, option) = Lookahead(seen), next(iter(seen.options.items()))
        lookahead.visits_to_deepen = 0
        imagined = lookahead.follow(option, hands_from(state), [])
        state = engine.apply(state, play)
        while not state.table.finished:
            state = engine.apply(state, move_by(network, state.view()))
        assert imagined.win == pytest.approx(chance_at_end(state, side), abs=1e-4)


def test_an_imagined_partner_moves_by_its_own_tiles_and_not_by_the_deal():
    [state] = random_states("partners", 1, every=1, where=has_choice)
    seen = position_of(state.view())
    lookahead, asked = Lookahead(seen), []
    rate = lookahead._rate
    lookahead._rate = lambda turn, hand, options: (
        asked.append((turn.seat, hand)) or rate(turn, hand, options)
    )
    lookahead.visits_to_deepen, hands = 0, hands_from(state)
    lookahead.follow(next(iter(seen.options.values())), hands, [])
    assert 2 in dict(asked) and all(hand & ~hands[seat] == 0 for seat, hand in asked)
    assert lookahead.solver.nodes == 0
    with pytest.raises(Unsolved):
        lookahead.solver.value(seen.public, 0, hands, 10**6)


@each_mode
def test_exchanging_hidden_tiles_changes_no_move_and_no_advice(mode):
    def is_early(match):
        return match.table.turn == 0 and len(match.table.moves) > 3 and has_choice(match.state)

    match = next(filter(is_early, random_match(1, mode)))
    twin = twin_match(match, random.Random(1))
    for level in LEVELS[:-1]:
        assert choose(level, twin.state.view()) == choose(level, match.state.view())
    for command in "hint", "tiles", "log":
        assert Session(twin).text(command) == Session(match).text(command)


def test_the_analysis_does_not_depend_on_what_was_played_before():
    *others, state = random_states("spinner", 9, every=4, where=has_choice)
    index_for.cache_clear(), evaluator_for.cache_clear()
    fresh = analyse(state.view())
    index_for.cache_clear(), evaluator_for.cache_clear()
    for other in others[::-1]:
        choose("hard", other.view())
    assert analyse(state.view()) == fresh


def test_a_view_does_not_show_what_the_other_side_drew():
    moves = position("big-hand").state.view(1).table.moves
    assert [event.tiles for event in moves if hasattr(event, "tiles")] == [()]


@pytest.mark.parametrize("target", [20, 250, 1000])
def test_chances_follow_the_score_at_any_target(target):
    def chance(score):
        view = parse(f"""target: {target}
            score: {score}
            round: 1
            leader: you
            you: 6-4 5-5 6-1 4-2 3-3 2-1 0-0
            computer: 6-6 4-4 6-5 5-4 1-1 3-0 5-2""").state.view()
        evaluator, needs = evaluator_for(view.table.rules), view.needs
        return evaluator.stated(needs, evaluator.between_rounds(*(min(n, 100) for n in needs), -1))

    behind, level, ahead = map(chance, (f"0 {target // 2}", "0 0", f"{target // 2} 0"))
    assert 0 < behind < 0.45 < level < 0.55 < ahead < 1
