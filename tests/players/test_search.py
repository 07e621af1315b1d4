"""The search against the engine: its endings, its sums and its fairness."""

import itertools
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest

from baselines import network
from dominoes_cli.coach.review import chance_between
from dominoes_cli.game import engine
from dominoes_cli.game.games import DRAW
from dominoes_cli.game.settings import LEVELS, Settings
from dominoes_cli.players.belief.beliefs import Belief, ImaginedDeal
from dominoes_cli.players.fast import ends_index
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.levels import choose, move_by
from dominoes_cli.players.net.evaluator import Value, evaluator_for
from dominoes_cli.players.net.position import position_of
from dominoes_cli.players.search import search
from dominoes_cli.players.search.lookahead import Lookahead
from dominoes_cli.players.search.race import Race
from dominoes_cli.players.search.search import ALLOWANCE, WORK, Search, analyse
from dominoes_cli.players.search.solver import Solver, Unsolved
from support import (
    MODES, ROOT, Session, chance_at_end, hands_from, has_choice, parse, parse_seen, position,
    random_match, random_states, rules_for_key, some_rules, twin_match,
)

pytestmark = pytest.mark.usefixtures("short_search")

TWO_SEATS = [rules for rules in map(some_rules, range(0, 48, 4)) if rules.target >= 30][:6]


def brute_force(state, side):
    """A side's chance with every hand open, by the engine alone up to the round's end."""
    table = state.table
    if table.finished:
        return chance_at_end(state, side)
    pick, view = max if table.rules.side_of(table.turn) == side else min, state.view()
    moves = view.choices() or view.legal_moves()
    return pick(brute_force(engine.apply(state, move), side) for move in moves)


def brute_force_of_each(state):
    side = state.table.rules.side_of(state.table.turn)
    return {play: brute_force(engine.apply(state, play), side) for play in state.view().choices()}


def tiles_left(state):
    return sum(state.table.counts)


def solved(solver, seen, hands, option):
    return solver.value(fast.step(seen.evaluator.lookup, seen.state, hands, option), hands, 10**6)


@pytest.mark.parametrize("rules", [*map(rules_for_key, MODES[:5]), *TWO_SEATS])
def test_the_solver_agrees_with_brute_force(rules):
    def is_small(state):
        return tiles_left(state) <= 7 and has_choice(state)

    for state in random_states(rules, 12, every=2, where=is_small):
        # Whatever is left of the stock goes out of play, so that every table has such endings.
        state = state._replace(table=state.table._replace(stock=0), stock=())
        seen = position_of(state.view())
        solver = Solver(seen.evaluator, seen.state.needs)
        for play, chance in brute_force_of_each(state).items():
            value = solved(solver, seen, hands_from(state), seen.options[play])
            assert value.win == pytest.approx(chance, abs=1e-5)


def test_what_the_solver_remembers_changes_no_result():
    class Forgetful(dict):
        def __setitem__(self, key, value):
            pass

    def is_early(state):
        return tiles_left(state) >= 11 and has_choice(state)

    for state in random_states("block shutout=5", 40, where=is_early):
        seen, hands = position_of(state.view()), hands_from(state)
        solver, plain = (Solver(seen.evaluator, seen.state.needs) for _ in range(2))
        plain._bounds = Forgetful()
        for option in seen.options.values():
            assert solved(solver, seen, hands, option) == solved(plain, seen, hands, option)


@pytest.mark.parametrize(
    "mode, steps", [("block", 2), ("partners", 10**6), ("block players=3", 10**6)]
)
def test_the_solver_stops_at_its_limit_and_at_choices_that_it_cannot_foresee(mode, steps):
    [state] = random_states(mode, 1, where=has_choice)
    seen = position_of(state.view())
    with pytest.raises(Unsolved):
        Solver(seen.evaluator, seen.state.needs).value(seen.state, hands_from(state), steps)


@pytest.mark.parametrize(
    "mode", ["draw", "fives", "spinner", "threes tiles=14 out=theirs capicua=5"]
)
def test_with_every_tile_known_the_expert_plays_a_move_that_brute_force_finds_best(mode):
    def matters(state):
        is_small = not state.table.stock and tiles_left(state) <= 7 and has_choice(state)
        return is_small and len({round(one, 2) for one in brute_force_of_each(state).values()}) > 1

    for state in random_states(mode, 5, where=matters):
        chances, analysis = brute_force_of_each(state), analyse(state.view())
        assert chances[choose("expert", state.view())] >= max(chances.values()) - 0.005
        assert all(rating.solved for rating in analysis.ratings)
        side = state.table.turn
        for event in analysis.line:
            state = engine.apply(state, getattr(event, "play", "pass"))
        assert chance_at_end(state, side) == pytest.approx(max(chances.values()), abs=0.005)


def over_the_deals(state):
    """Brute force, averaged over the deals that the mover believes in."""
    view, seat, found = state.view(), state.table.turn, []
    evaluator = evaluator_for(view.table.rules)
    deals = Belief(view, evaluator.constants.habits).deals(random.Random(0))
    for masks, _ in itertools.islice(deals, 30):
        hands = list(map(evaluator.index.bits.tiles, masks))
        found.append(brute_force_of_each(state._replace(hands=(*hands[-seat:], *hands[:-seat]))))
    return {play: fmean(one[play] for one in found) for play in found[0]}


@pytest.mark.parametrize("mode, most", [
    ("block", 3), ("threes", 3), ("partners", 6), ("jamaican", 6), ("block players=3", 4),
])
def test_with_hidden_tiles_the_expert_plays_the_last_choice_as_brute_force_does(mode, most):
    """With one tile in the other hands, or nearly, seeing the deal would help no later choice."""
    def is_last_choice(state):
        return len(state.view().hand) == 2 and tiles_left(state) <= most and has_choice(state)

    spreads = lost = 0
    for state in random_states(mode, 8, where=is_last_choice):
        chances = over_the_deals(state)
        spreads += max(chances.values()) - min(chances.values())
        lost += max(chances.values()) - chances[choose("expert", state.view())]
    assert spreads > 0.05 and lost < 0.15 * spreads


@pytest.mark.parametrize("mode", ["threes", "partners", "draw players=3 reserve=2", "cuban"])
def test_an_imagined_deal_goes_as_the_network_would_play_it(mode):
    for state in random_states(mode, 6, every=3, where=has_choice):
        seen, side = position_of(state.view()), state.table.rules.side_of(state.table.turn)
        lookahead, (play, option) = Lookahead(seen), next(iter(seen.options.items()))
        lookahead.visits_to_deepen = 0
        stock = [seen.evaluator.index.bits.bit[tile] for tile in state.stock[:seen.state.stock]]
        imagined = lookahead.follow(option, hands_from(state), stock[::-1])
        before, state = state.table.scores, engine.apply(state, play)
        while not state.table.finished:
            state = engine.apply(state, move_by(network, state.view()))
        assert imagined.win == pytest.approx(chance_at_end(state, side), abs=1e-4)
        gains = [now - was for now, was in zip(state.table.scores, before)]
        assert imagined.points == gains.pop(side) - max(gains)


@pytest.mark.parametrize("noise, best", [(0.0, "true"), (0.45, "first")])
def test_a_race_trusts_steady_results_over_the_first_look_and_noisy_ones_less(noise, best):
    class Planted:
        effort, lookup, turns = 0, evaluator_for(DRAW).lookup, itertools.count()
        work = property(lambda self: self.effort)

        def follow(self, option, hands, stock):
            wobble = noise * (-1) ** (next(self.turns) // 2)
            return Value(0.52 + wobble, 3) if option == "true" else Value(0.5, 1)

    first = {"true": Value(0.45, 0), "first": Value(0.55, 2)}
    race = Race(Planted(), itertools.repeat(ImaginedDeal([], [])), {n: n for n in first}, first, 1)
    race.run(0)
    values = {move: estimate.value for move, estimate in race.estimates().items()}
    assert max(values, key=values.get) == best
    assert noise or values == {"true": pytest.approx((0.52, 3)), "first": pytest.approx((0.5, 1))}


@pytest.mark.parametrize("name", ["slow-hint", "half-a-win"])
def test_the_worst_positions_take_a_few_times_the_usual_effort(name, monkeypatch):
    def work(search):
        return search.lookahead.work + sum(map(work, search._later.values()))

    path = ROOT / "tests" / "coach_positions" / f"{name}.txt"
    if name == "slow-hint":
        view = Session(position(name, path.parent)).view
    else:
        view = parse_seen(path.read_text()).view
    monkeypatch.setattr(search, "WORK", WORK)
    assert work(Search(view, ALLOWANCE)) < 5 * WORK


@pytest.mark.parametrize(
    "rules", [*map(rules_for_key, MODES[1::2]), *map(some_rules, range(300, 308))]
)
def test_exchanging_hidden_tiles_changes_no_move_and_no_advice(rules):
    def is_early(match):
        return match.table.turn == 0 and len(match.table.moves) > 2 and has_choice(match.state)

    early = (match for seed in range(9) for match in random_match(seed, rules) if is_early(match))
    match, twin = next((one, it) for one in early if (it := twin_match(one, random.Random(1))))
    for level in LEVELS:
        assert choose(level, twin.state.view()) == choose(level, match.state.view())
    for command in "hint", "tiles", "log":
        assert Session(twin).text(command) == Session(match).text(command)


@pytest.mark.parametrize("mode", ["spinner", "spinner players=3 set=9"])
def test_the_analysis_does_not_depend_on_what_was_played_before(mode):
    *others, state = random_states(mode, 9, every=4, where=has_choice)
    ends_index._index.cache_clear(), evaluator_for.cache_clear()
    fresh = analyse(state.view())
    ends_index._index.cache_clear(), evaluator_for.cache_clear()
    for other in others[::-1]:
        choose("hard", other.view())
    assert analyse(state.view()) == fresh


def test_two_threads_that_fill_one_index_give_the_analysis_of_one_thread():
    views = [one.view() for one in random_states("spinner set=9", 4, every=9, where=has_choice)]
    alone = list(map(analyse, views))
    ends_index._index.cache_clear(), evaluator_for.cache_clear()
    evaluator_for(views[0].table.rules)
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(2) as pool:
            assert list(pool.map(analyse, views)) == alone
    finally:
        sys.setswitchinterval(usual)


@pytest.mark.parametrize("name", ["same-risk", "half-a-win"])
def test_a_search_heeds_its_caller_all_along_and_finds_the_same(name):
    text = (ROOT / "tests" / "coach_positions" / f"{name}.txt").read_text()
    view = parse(text).state.view() if "computer:" in text else parse_seen(text).view
    calls = itertools.count()
    heeding = Search(view, search.ALLOWANCE, heed=calls.__next__)
    assert heeding.analysis() == Search(view, search.ALLOWANCE).analysis()
    assert heeding.lookahead.work / next(calls) < 200


def test_the_search_keeps_its_own_different_draws_apart():
    """What follows a draw must not depend on what the searcher drew in another deal."""
    def must_draw(state):
        return state.table.stock > 8 and state.view().legal_moves() == ["draw"]

    for state in random_states("draw", 3, where=must_draw):
        seen, hands = position_of(state.view()), hands_from(state)
        bits = [seen.evaluator.index.bits.bit[tile] for tile in state.stock]
        shared = Lookahead(seen)
        shared.visits_to_deepen = len(bits) + 1
        for top in range(len(bits)):
            stock = bits[top:] + bits[:top]
            alone = Lookahead(seen).follow(fast.PASS, hands, stock)
            assert shared.follow(fast.PASS, hands, stock) == alone


def test_a_view_does_not_show_what_the_other_side_drew():
    moves = position("big-hand").state.view(1).table.moves
    assert [event.tiles for event in moves if hasattr(event, "tiles")] == [()]


@pytest.mark.parametrize("mode", ["draw", "latin", "draw players=3", "block players=4 set=9"])
@pytest.mark.parametrize("target", [50, 250, 1000])
def test_chances_follow_the_score_at_any_target(mode, target):
    rules = rules_for_key(mode)
    settings, rest, even = Settings(rules, target=target), [0] * (rules.sides - 1), 1 / rules.sides
    behind, level, ahead = (
        chance_between(settings, 0, scores, None)
        for scores in [(*rest, target * 2 // 3), (0, *rest), (target * 2 // 3, *rest)]
    )
    assert 0 < behind < level < ahead < 1 and level == pytest.approx(even, abs=0.001)
