"""What is believed of the hidden tiles, against the true hands and against counting."""

import itertools
import random
from collections import Counter
from math import fsum

import pytest

from dominoes_cli.coach.tracker import track
from dominoes_cli.game.ends import open_numbers
from dominoes_cli.game.events import Drew, Played
from dominoes_cli.game.tiles import Tile
from dominoes_cli.players.belief import beliefs
from dominoes_cli.players.belief.beliefs import Belief, is_possible
from dominoes_cli.players.belief.evidence import STOCK
from dominoes_cli.players.belief.habits import IGNORED
from dominoes_cli.players.fast.masks import bits_for
from support import MODES, parse, position, random_states

BITS, mask_of = bits_for(6).bit, bits_for(6).mask


@pytest.mark.parametrize("mode", [*MODES, "cuban", "draw players=3 set=9 reserve=2"])
def test_the_true_hands_are_never_ruled_out(mode):
    lacking = 0
    for state in random_states(mode, 35, every=6):
        holdings = track(state.view(), "expert").holdings
        assert is_possible(state.view())
        assert len(holdings) == len(state.hands) - 1
        for seat, (chances, lacks, _) in holdings.items():
            hand = state.hands[seat]
            assert all(chances[tile] > 0 if tile in hand else chances[tile] < 1 for tile in chances)
            assert fsum(chances.values()) == pytest.approx(len(hand), abs=0.1)
            assert not any(number in tile for tile in hand for number in lacks)
            lacking += bool(lacks)
    assert lacking > 1


def test_any_tile_of_an_imagined_stock_may_be_drawn_first():
    [state] = random_states("draw", 1)
    belief = Belief(state.view(), IGNORED)
    deals = itertools.islice(belief.deals(random.Random(0)), 1000)
    first = Counter(deal.stock[-1] for deal in deals)
    for bit, chance in belief.chances[STOCK].items():
        assert first[bit] / 1000 == pytest.approx(chance / state.table.stock, abs=0.03)


def test_a_forced_lead_rules_out_every_higher_tile():
    view = position("no-double").state.view(0)
    chances = Belief(view, IGNORED).chances[1]
    ruled_out = {tile for tile in view.unseen if not chances[BITS[tile]]}
    assert ruled_out == {Tile(6, 5), Tile(6, 4), *(Tile(n, n) for n in range(7))}


def test_a_draw_binds_only_the_tiles_held_at_the_time():
    text = """round: 1
        you: 6-6 6-3 3-2 6-4 4-0 6-2 5-4
        computer: 0-0 1-0 1-1 2-0 2-1 2-2 5-0
        stock: 6-5 4-3 4-1 3-3
        moves: 6-6, draw, 6-5 right, 5-4 right, draw, 4-3 right"""

    def chance_of(tile, more_moves):
        return Belief(parse(text + more_moves).state.view(0), IGNORED).chances[1][BITS[tile]]

    assert chance_of(Tile(4, 2), "") == 0
    assert 0 < chance_of(Tile(4, 2), ", 6-3 left, draw, 3-3 left") < 0.2


def test_a_skilled_player_who_does_not_score_probably_could_not():
    view = parse("""mode: fives
        round: 1
        leader: you
        you: 6-4 5-5 6-1 4-2 3-3 2-1 0-0
        computer: 6-2 5-4 3-2 1-1 3-0 5-2 2-0
        moves: 6-1, 6-2 left""").state.view()
    skilled, blind = (track(view, level).holdings[1].chances for level in ("expert", "easy"))
    # 4-1 on the 1 would have scored 10.
    assert skilled[Tile(4, 1)] < 0.6 * blind[Tile(4, 1)]


def orders_of_arrival(view, seat):
    """A function that counts, for a hand, the orders that the seat's draws and passes allow."""
    moves, slots, played = view.table.moves, [set()] * 7, []
    for before, event, after in zip((None, *moves), moves, (*moves[1:], None)):
        if event.by == seat and not isinstance(event, Played):
            kept = event.count_drawn - isinstance(after, Played) if isinstance(event, Drew) else 0
            slots = [lacks | open_numbers(event.tips) for lacks in slots + [set()] * kept]
        elif event.by == seat and not isinstance(before, Drew):
            played.append((event.play.tile, slots))

    def ways(tiles, used):
        if not tiles:
            return 1
        (tile, open_slots), kinds = tiles[0], {}
        for at, lacks in enumerate(open_slots):
            if at not in used and lacks.isdisjoint(tile):
                kind = tuple(frozenset(s[at]) if at < len(s) else None for _, s in tiles)
                kinds.setdefault(kind, []).append(at)
        return sum(len(ats) * ways(tiles[1:], used | {ats[0]}) for ats in kinds.values())

    return lambda hand: ways(played + [(tile, slots) for tile in hand], set())


def deals_with_weights(view, seats, tiles):
    if not seats:
        yield (), 1
        return
    orders = orders_of_arrival(view, seats[0])
    for hand in itertools.combinations(tiles, view.table.counts[seats[0]]):
        if weight := orders(hand):
            rest = [tile for tile in tiles if tile not in hand]
            for others, more in deals_with_weights(view, seats[1:], rest):
                yield (mask_of(hand), *others), weight * more


@pytest.mark.parametrize("by_shuffling", [False, True])
@pytest.mark.parametrize("mode, most_unseen", [("draw", 9), ("block", 16), ("partners", 6)])
def test_chances_and_sampled_deals_agree_with_counting_every_deal(
    mode, most_unseen, by_shuffling, monkeypatch
):
    """Shuffling stands in where there are too many deals to count, and need only come close."""
    if by_shuffling:
        monkeypatch.setattr(beliefs, "MOST_COUNTING", 0)
    near = 0.15 if by_shuffling else 1e-9

    def is_countable(state):
        table, view = state.table, state.view()
        misses = sum(one.by != view.seat and not isinstance(one, Played) for one in table.moves)
        return (misses > 1 and not table.dealt.by_top_tile and len(view.unseen) <= most_unseen
                and len(view.unseen) > max(table.counts) and max(table.counts) <= 4)

    for state in random_states(mode, 3, every=2, where=is_countable):
        view, count = state.view(), len(state.hands)
        seats = [(view.seat + turns) % count for turns in range(1, count)]
        deals, belief = dict(deals_with_weights(view, seats, view.unseen)), Belief(view, IGNORED)
        sampled = itertools.islice(belief.deals(random.Random(1)), 1500)
        samples = Counter(tuple(hands[1:]) for hands, _ in sampled)
        assert set(samples) <= set(deals)

        def share(weights, holder, tiles):
            held = sum(weights[deal] for deal in weights if deal[holder - 1] & tiles)
            return held / sum(weights.values())

        for holder in range(1, count):
            for bit, chance in belief.chances[holder].items():
                assert chance == pytest.approx(share(deals, holder, bit), abs=near)
                assert share(deals, holder, bit) == pytest.approx(
                    share(samples, holder, bit), abs=0.07
                )
