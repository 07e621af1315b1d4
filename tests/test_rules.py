import pytest

from dominoes_cli.game import engine, rules
from dominoes_cli.game import match as matches
from dominoes_cli.game.deals import next_seed, seeded_deal
from dominoes_cli.game.errors import Illegal
from dominoes_cli.game.events import COMPUTER, YOU, MatchOver, Played, RoundOver
from dominoes_cli.game.rules import Play
from dominoes_cli.game.tiles import ALL_TILES, Tile, tile_of
from dominoes_cli.keeping import match_reader
from referee import count, pips
from support import POSITIONS, position, random_match


@pytest.mark.parametrize("tiles, total, points", [
    ("55", 10, 10), ("64", 10, 10), ("32", 5, 5), ("00", 0, 0), ("55 50", 10, 10),
    ("55 50 00", 10, 10), ("34 42", 5, 5), ("44 42", 10, 10), ("55 53", 13, 0),
    ("15 55 53", 4, 0), ("66 64 44", 20, 20),
])
def test_count_of_the_ends(tiles, total, points):
    line = tuple((int(one), int(other)) for one, other in tiles.split())
    assert sum(rules.counted_halves(line)) == total
    assert rules.count_points("fives", total) == points
    assert rules.count_points("draw", total) == 0


@pytest.mark.parametrize("left, points", [(27, 25), (28, 30), (2, 0), (3, 5), (0, 0)])
def test_going_out(left, points):
    assert rules.going_out_points("fives", left) == points
    assert rules.going_out_points("draw", left) == left


def test_lead_ranking():
    best_first = [Tile(6, 6), Tile(0, 0), Tile(6, 5), Tile(6, 3), Tile(5, 4), Tile(6, 2)]
    assert sorted(best_first[::-1], key=rules.lead_rank, reverse=True) == best_first


def points_due(mode, event):
    if isinstance(event, RoundOver):
        margin = abs(pips(event.hands[YOU]) - pips(event.hands[COMPUTER]))
        return 5 * round(margin / 5) if mode == "fives" and event.reason == "out" else margin
    return 0


@pytest.mark.parametrize("mode", rules.MODES)
def test_random_play_keeps_every_invariant(mode):
    for seed in range(60):
        scores, steps = [0, 0], list(random_match(seed, mode))
        for before, after in zip(steps, steps[1:]):
            state = after.rounds[before.state.round - 1]
            laid = tuple(tile_of(*halves) for halves in state.line)
            assert sorted(laid + state.hands[0] + state.hands[1] + state.stock) == list(ALL_TILES)
            assert all(one[1] == other[0] for one, other in zip(state.line, state.line[1:]))
            assert len(state.history) < 80  # every round ends
            for event in matches.events_between(before, after):
                if isinstance(event, Played) and mode == "fives" and count(state.line) % 5 == 0:
                    scores[event.by] += count(state.line)
                if points_due(mode, event):
                    scores[event.winner] += points_due(mode, event)
            assert list(after.state.scores) == scores
            assert after.over == (max(scores) >= 100)


@pytest.mark.parametrize("mode", rules.MODES)
def test_exactly_the_legal_moves_are_accepted(mode):
    every = ["draw", "pass", *(Play(tile, end) for tile in ALL_TILES for end in rules.ENDS)]
    for match in random_match(1, mode):
        if match.state.line:
            for move in set(every) - set(engine.legal_moves(match.state)):
                with pytest.raises(Illegal):
                    engine.apply(match.state, move)


def test_the_play_that_goes_out_scores_both_even_past_the_target():
    text = (POSITIONS / "out-with-ends.txt").read_text().replace("fives", "fives\ntarget: 20")
    state = match_reader.parse(text.encode()).state
    assert state.scores == (40, 5)
    assert [type(event) for event in state.history[-3:]] == [Played, RoundOver, MatchOver]


def test_a_win_in_mid_round_does_not_end_the_round():
    state = position("mid-round").state
    assert (state.winner, state.outcome) == (YOU, None)


def test_seeds_deal_the_same_in_every_version():
    assert " ".join(map(str, seeded_deal(7, 1).hands[YOU])) == "5-5 4-4 6-5 6-4 1-1 6-6 5-4"
    assert next_seed(7) == 773349945
    assert len({seeded_deal(5, 1), seeded_deal(-5, 1), seeded_deal(5, 2)}) == 3
