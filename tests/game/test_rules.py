import doctest
import itertools
import random

import pytest

from dominoes_cli.game import engine
from dominoes_cli.game import match as matches
from dominoes_cli.game.deals import next_seed, seeded_deal
from dominoes_cli.game.ends import ENDS
from dominoes_cli.game.errors import Illegal
from dominoes_cli.game.events import Drew, MatchOver, Played, RoundOver
from dominoes_cli.game.games import DRAW, FIVES, GAMES, SPINNER, THREES
from dominoes_cli.game.house import rules_key
from dominoes_cli.game.layout import Layout, Play, lay
from dominoes_cli.game.settlement import paid
from dominoes_cli.game.tiles import Tile, lead_rank, pips
from dominoes_cli.notation.moves import read_moves
from dominoes_cli.notation.settings import _games_by_name
from dominoes_cli.notation.writing import to_text
from referee import Referee
from support import POSITIONS, Session, each_mode, parse, position, random_match, some_rules


def layouts(rules, plays):
    moves = [written.said.move for written in read_moves(SPINNER, plays)]
    return list(itertools.accumulate(moves, lambda *so: lay(rules, *so), initial=Layout()))[1:]


@pytest.mark.parametrize("plays, total, fives, threes", [
    ("55", 10, 10, 2), ("66", 12, 0, 4), ("32", 5, 5, 1), ("00", 0, 0, 0), ("55 50r", 10, 10, 2),
    ("55 50r 00r", 10, 10, 2), ("66 63r", 15, 15, 8), ("55 53r", 13, 0, 0),
    ("55 51l 53r", 4, 0, 0), ("66 64r 44r", 20, 20, 4),
])
def test_count_of_the_ends(plays, total, fives, threes):
    assert sum(layouts(FIVES, plays)[-1].halves) == total
    assert [rules.count_points(total) for rules in (FIVES, THREES, DRAW)] == [fives, threes, 0]


def test_a_late_spinner_opens_its_arms_once_both_sides_are_covered():
    laid = layouts(SPINNER, "41 11r 44l 43l 21r 51u 55u 50u 31d")
    assert [sum(layout.halves) for layout in laid] == [5, 6, 10, 5, 5, 10, 15, 5, 8]
    assert [len(layout.tips) for layout in laid] == [2] * 4 + [4] * 5
    assert laid[-1][2:] == (((1, 5), (5, 5), (5, 0)), ((1, 3),), (1, 1))


@pytest.mark.parametrize("left, points", [(27, 25), (28, 30), (2, 0), (3, 5), (0, 0)])
def test_going_out(left, points):
    assert (paid(FIVES.terms.out, 0, left), paid(DRAW.terms.out, 0, left)) == (points, left)


def test_lead_ranking():
    best_first = [Tile(6, 6), Tile(0, 0), Tile(6, 5), Tile(6, 3), Tile(5, 4), Tile(6, 2)]
    assert sorted(best_first[::-1], key=lead_rank, reverse=True) == best_first


def check_random_play(rules, seeds):
    """What holds in every game, whatever it scores."""
    for seed in seeds:
        scores, steps = [0] * rules.sides, list(random_match(seed, rules))
        for before, after in zip(steps, steps[1:]):
            table, hands, stock, _ = after.rounds[len(before.rounds) - 1]
            assert sorted(sum(hands, table.layout.tiles + stock)) == list(rules.all_tiles)
            assert (table.counts, table.stock) == (tuple(map(len, hands)), len(stock))
            for row in table.layout[1:4]:
                assert all(one[1] == other[0] for one, other in zip(row, row[1:]))
            assert len(table.moves) < 120  # Every round ends.
            assert not any(isinstance(event, Drew) and event.tiles for event in table.moves)
            for event in matches.events_for(0, after, before):
                if isinstance(event, Played | RoundOver) and event.points:
                    side = event.by % rules.sides if isinstance(event, Played) else event.winner
                    scores[side] += event.points
            assert list(after.table.scores) == scores
            assert after.over == (max(scores) >= rules.target)
        assert not rules.exact or max(scores) == rules.target
        assert parse(to_text(steps[-1])) == steps[-1]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.mode)
def test_random_play_keeps_every_invariant(rules):
    check_random_play(rules, range(5))


def refereed(session, command, rng, most_moves=10**6):
    """Play a new match at random under the referee's eye, and return how its rounds ended."""
    answer, endings = session.ask(command), set()
    referee = Referee(*[answer["state"][key] for key in ("mode", "target", "rules")])
    referee.follow(answer)
    for _ in range(most_moves):
        if referee.winner:
            break
        assert "seed" not in str(answer)
        referee.follow(answer := session.ask(rng.choice(answer["state"]["legal"])))
        endings |= {event.get("reason") for event in answer["events"]}
    return endings


@each_mode
def test_an_outside_referee_agrees_with_every_answer(mode):
    rng, session, endings = random.Random(1), Session(mode=mode, seed=1, level="easy"), set()
    for target in 1, 5, 8, 13, 20, 61, 150, 400:
        endings |= refereed(session, f"n {target}", rng)
    assert endings == {None, "out", "blocked"} or mode == "spinner"


HOUSES = [
    "jamaican 30", "fives out=one 60", "six-love 3", "cut-throat 3", "dominican", "bones", "cuban",
    "draw draws=1", "draw draws=2 3 players shutout=10", "block tiles=3 tie=leader 200",
    "jamaican tiles=3 60", "threes out=none", "block players=3 tiles=9 blank=no", "latin entry=20",
    "block 4 players tiles=3 lightest=blocker", "fives capicua=20 salida=10 entry=15",
    "latin tiles=3 tie=others 500", "block 3 players tiles=3 tie=others 500",
]


@pytest.mark.parametrize("wishes", [*HOUSES, *(rules_key(some_rules(n)) for n in range(300, 324))])
def test_the_referee_agrees_under_house_rules(wishes):
    session = Session(seed=1, level="easy", partner="easy")
    assert refereed(session, f"n {wishes}", random.Random(1), most_moves=150)


def test_another_game_is_one_value_and_one_line_in_the_list(dotfile):
    game = DRAW._replace(mode="whole", name="Whole Hand", block="theirs")
    GAMES.append(game)
    _games_by_name.cache_clear()
    try:
        check_random_play(game, range(2))
        session = Session(dotfile=dotfile, seed=1).play("n whole hand hard 500", "tiles")
        assert "\nwhole " in session.text("games")
        assert "fewest pips then scores the pips in the other hand" in session.ask("rules")["rules"]
        assert Session(dotfile=dotfile, mode="whole").match == session.match
        ends = [state.outcome for state in session.finish_match().match.rounds]
        blocks = [end for end in ends if end.reason == "blocked" and end.points]
        assert blocks and all(end.points == max(map(pips, end.hands)) for end in blocks)
        assert "Whole Hand" in session.text("stats")
    finally:
        GAMES.remove(game)
        _games_by_name.cache_clear()


@each_mode
def test_exactly_the_legal_moves_are_accepted(mode):
    every = ["draw", "pass", *(Play(tile, end) for tile in DRAW.all_tiles for end in ENDS)]
    for match in itertools.islice(random_match(1, mode), 40):
        if match.table.moves:
            for move in set(every) - set(match.state.view().legal_moves()):
                with pytest.raises(Illegal):
                    engine.apply(match.state, move)


def test_the_play_that_goes_out_scores_both_even_past_the_target():
    text = (POSITIONS / "out-with-ends.txt").read_text().replace("fives", "fives\ntarget: 20")
    match = parse(text)
    assert match.table.scores == (40, 5)
    assert list(map(type, matches.events_for(0, match)[-3:])) == [Played, RoundOver, MatchOver]


def test_a_win_in_mid_round_does_not_end_the_round():
    state = position("mid-round").state
    assert (state.table.winner, state.outcome) == (0, None)


def test_in_threes_the_holder_of_the_top_tile_leads_any_tile():
    view = Session(mode="threes", seed=7).match.state.view()
    assert view.seat == 0 and Tile(6, 6) in view.hand and len(view.legal_moves()) == 7


def test_seeds_deal_the_same_in_every_version():
    assert " ".join(map(str, seeded_deal(DRAW, 7, 1).hands[0])) == "5-5 4-4 6-5 6-4 1-1 6-6 5-4"
    assert next_seed(7) == 773349945
    assert len({seeded_deal(DRAW, *asked) for asked in [(5, 1), (-5, 1), (5, 2)]}) == 3


def test_the_example_in_the_engine_runs():
    assert tuple(doctest.testmod(engine)) == (0, 5)
