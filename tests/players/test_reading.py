"""Reading the opponent's choices, against the true hands and against weighing every hand."""

import itertools
import random
from collections import Counter
from math import exp, fsum, log
from threading import Thread

import pytest

from dominoes_cli.coach.tracker import track
from dominoes_cli.game.events import Drew, Played
from dominoes_cli.game.tiles import Tile
from dominoes_cli.players.belief.beliefs import Belief
from dominoes_cli.players.fast.masks import bits_for
from dominoes_cli.players.net.evaluator import evaluator_for
from dominoes_cli.players.net.position import first_look, position_of
from dominoes_cli.players.search import reading
from dominoes_cli.players.search.reading import READ_GAMES, belief_in, choices_in
from dominoes_cli.players.search.search import ALLOWANCE, Search
from processes import DEADLINE
from support import has_choice, parse, random_match, random_states

BITS = bits_for(6)

each_game = pytest.mark.parametrize("mode", READ_GAMES)


def by_habits(view):
    return Belief(view, evaluator_for(view.table.rules).constants.habits)


def has_choices_to_read(state):
    return has_choice(state) and state.table.stock and len(choices_in(state.view())) > 1


def with_their_turns(mode, seed):
    """Each state, with the opponent's true views at its choices since it last kept a drawn tile."""
    states = [match.state for match in random_match(seed, mode)]
    turns = [], []
    for before, state in zip(states, states[1:]):
        if state.table.finished or state.table.dealt != before.table.dealt:
            turns = [], []
            continue
        *_, earlier, last = None, *state.table.moves
        if isinstance(earlier, Drew) and earlier.by == last.by:
            if earlier.count_drawn > isinstance(last, Played):
                turns[last.by].clear()
        elif isinstance(last, Played) and not last.forced:
            turns[last.by].append((before.view(), last.play))
        yield state, turns[1 - state.table.turn][::-1]


@each_game
def test_each_choice_is_read_with_the_hand_and_the_table_of_its_time(mode):
    read = 0
    for state, turns in itertools.chain(*(with_their_turns(mode, seed) for seed in range(2))):
        hand = BITS.mask(state.hands[1 - state.table.turn])
        choices = choices_in(state.view())
        assert len(choices) == len(turns)
        for choice, (view, _) in zip(choices, turns):
            assert choice.position.view.table == view.table
            assert hand | choice.played_since == BITS.mask(view.hand)
        read += len(choices)
    assert read > 100


def likelihood(view, play):
    """This goes by the first look, and so shares no code with the reading."""
    look = first_look(position_of(view))
    likings = {
        one: exp(log(value.win / (1 - value.win)) / reading.TEMPERATURE)
        for one, value in look.items()
    }
    liked = fsum(likings[one] for one in likings if one == play) / fsum(likings.values())
    return (1 - reading.SLIPS) * liked + reading.SLIPS / len(look)


@each_game
def test_deals_come_up_as_bayes_rule_says_and_no_choice_counts_twice(mode, monkeypatch):
    monkeypatch.setattr(reading, "CARELESS", 0)
    monkeypatch.setattr(reading, "READING", 10**9)
    monkeypatch.setattr(reading, "MOST_HANDS", 5000)

    def is_countable(state, turns):
        table = state.table
        never_missed = all(isinstance(one, Played) for one in table.moves if one.by != table.turn)
        return (never_missed and not table.dealt.by_top_tile and max(table.scores) < 75
                and table.counts[1 - table.turn] == 2 and 5 < table.stock < 12
                and all(play in view.choices() for view, play in turns))

    found = (one for seed in range(999) for one in with_their_turns(mode, seed))
    state, turns = next(one for one in found if is_countable(*one))
    view, held = state.view(), state.hands[1 - state.table.turn]
    weights = dict.fromkeys(itertools.combinations(view.unseen, 2), 1.0)
    for hand, (then, play) in itertools.product(weights, turns):
        weights[hand] *= likelihood(then._replace(hand=(*hand, *{*then.hand} - {*held})), play)
    deals = itertools.islice(belief_in(view).deals(random.Random(0)), 5000)
    sampled = Counter(deal.hands[1] for deal in deals)
    total = fsum(weights.values())
    assert max(weights.values()) > 5 * min(weights.values())
    assert fsum(abs(sampled[BITS.mask(one)] / 5000 - weights[one] / total) for one in weights) < 0.1


@each_game
def test_only_what_is_certain_gets_a_chance_of_0_or_1_even_from_one_hand(mode, monkeypatch):
    monkeypatch.setattr(reading, "MOST_HANDS", 1)
    certain = 0
    for state in random_states(mode, 30, every=3, where=has_choices_to_read):
        for read, counted in zip(belief_in(state.view()).chances, by_habits(state.view()).chances):
            for bit, chance in counted.items():
                assert read[bit] == chance if chance in (0, 1) else 0 < read[bit] < 1
                certain += chance in (0, 1)
    assert certain


@each_game
def test_the_search_and_the_tracker_both_read(mode):
    [state] = random_states(mode, 1, where=has_choices_to_read)
    view = state.view()
    [holding] = track(view, "normal").holdings.values()
    tracked = {BITS.bit[tile]: chance for tile, chance in holding.chances.items()}
    assert tracked == belief_in(view).chances[1]
    for chances in tracked, Search(view, ALLOWANCE).belief.chances[1]:
        assert chances != pytest.approx(by_habits(view).chances[1], abs=0.02)


def test_a_play_that_no_careful_player_would_make_leaves_the_tile_possible():
    view = parse("""mode: fives
        round: 1
        leader: you
        you: 6-4 5-5 6-1 4-2 3-3 2-1 0-0
        computer: 6-2 4-1 3-2 1-1 3-0 5-2 2-0
        moves: 6-1, 6-2 left""").state.view()
    deals = itertools.islice(belief_in(view).deals(random.Random(0)), 500)
    assert 10 < sum(bool(deal.hands[1] & BITS.bit[Tile(4, 1)]) for deal in deals) < 100


@pytest.mark.parametrize("mode", ["partners", "draw players=3", "draw reserve=2"])
def test_other_tables_go_by_the_habits_alone(mode):
    view = random_states(mode, 2, every=6)[-1].view()
    assert belief_in(view).chances == by_habits(view).chances


def test_a_reading_that_is_paused_holds_up_no_other():
    [state] = random_states("fives", 1, where=has_choices_to_read)
    view, found = state.view(), []

    def heed():
        if not found:
            other = Thread(target=lambda: found.append(belief_in(view).chances), daemon=True)
            other.start()
            other.join(DEADLINE)
            assert found

    assert [belief_in(view, heed=heed).chances] == found
