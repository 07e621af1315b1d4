"""The numbers of `hint` and `review`, and learning from them at the prompt."""

import re

import pytest

from dominoes_cli.coach.decisions import judge
from dominoes_cli.coach.hints import analysis_of, forget_analyses
from dominoes_cli.coach.reasons import reason_for
from dominoes_cli.coach.review import chance_between, review
from dominoes_cli.coach.tracker import track
from dominoes_cli.game import engine
from dominoes_cli.game.layout import Play
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.tiles import Tile
from dominoes_cli.players.net.position import first_look, position_of
from dominoes_cli.players.search.search import (
    ALLOWANCE, COACHS_ALLOWANCE, analyse, certain_next_turn,
)
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.wording.decisions import tutors_warning
from dominoes_cli.screens.wording.reasons import Teller
from matches import PLAYERS, play_match, stages
from support import (
    ROOT, WORDS, Session, each_mode, has_choice, parse, position, random_match, random_states,
    rules_for_key,
)

pytestmark = pytest.mark.usefixtures("short_search")


def coached(name):
    return Session(position(name, ROOT / "tests" / "coach_positions"))


def by_move(session):
    return {hint["move"]: hint for hint in session.ask("hint")["hint"]}


def blundered(mode="fives", target=60):
    return Session(list(random_match(2, mode, target))[-1])


def test_asking_changes_nothing():
    quiet, curious = (Session(seed=4, mode="fives", level="expert", target=20) for _ in range(2))
    while not quiet.match.over:
        for command in "hint", "tiles", "review", "log":
            curious.send(command)
        assert curious.send("auto").events == quiet.send("auto").events


# With half the set undealt, as in Block, such a play hardly ever comes up.
@pytest.mark.parametrize("mode", ["draw", "fives", "spinner", "partners"])
def test_after_a_play_that_nothing_can_answer_the_next_hint_agrees(mode, monkeypatch):
    def shut_outs(state):
        view = state.view()
        return [(play, turn) for play in view.choices() if (turn := certain_next_turn(view, play))]

    def can_shut_out(state):
        return has_choice(state) and shut_outs(state)

    # Agreement depends on how large an ending can be solved, so this needs the real allowance.
    monkeypatch.setattr("dominoes_cli.players.search.search.ALLOWANCE", ALLOWANCE)
    forget_analyses()
    for state in random_states(mode, 3, where=can_shut_out):
        for play, later in shut_outs(state):
            now, then = analysis_of(state.view()).rating(play), analysis_of(later).ratings[0]
            assert now.win == pytest.approx(then.win, abs=0.02)


def test_a_large_ending_is_solved_for_the_hint_before_it(monkeypatch):
    view = coached("large-ending").view
    play = Play(Tile(3, 1), "right")
    # The other shut-out would take as long again, and show nothing more.
    monkeypatch.setattr(
        "dominoes_cli.players.search.search.certain_next_turn",
        lambda seen, one: certain_next_turn(seen, one) if one == play else None,
    )
    monkeypatch.setattr("dominoes_cli.players.search.search.COACHS_ALLOWANCE", COACHS_ALLOWANCE)
    analysis = analyse(view)
    assert not analysis.is_guess and analysis.close_moves == [play]
    assert analysis.rating(play).win == pytest.approx(0.798, abs=0.001)


def test_an_ending_that_is_too_large_is_a_guess_by_which_nothing_is_a_mistake():
    session = coached("large-ending")
    assert analysis_of(session.view).is_guess and "only a guess" in session.text("hint")
    assert not any(judge(session.view, play).is_mistake for play in session.view.choices())


def test_a_shut_out_that_scores_counts_its_own_points():
    def scoring_shut_outs(state):
        view = state.view()
        scoring = filter(state.table.points_for, view.choices())
        return [(play, turn) for play in scoring if (turn := certain_next_turn(view, play))]

    for state in random_states("fives", 2, where=lambda s: s.table.stock and scoring_shut_outs(s)):
        play, later = scoring_shut_outs(state)[0]
        expected = state.table.points_for(play) + analysis_of(later).ratings[0].points
        assert analysis_of(state.view()).rating(play).points == pytest.approx(expected, abs=2)


@pytest.mark.parametrize("mode", ["block", "latin", "block players=3"])
def test_going_out_is_a_certain_win_only_if_it_pays_enough(mode):
    def can_go_out(state):
        return len(state.view().hand) == 1 and state.view().choices()

    told = []
    for state in random_states(mode, 25, where=can_go_out):
        best = analysis_of(state.view()).ratings[0]
        told.append(best.win == 1)
        assert best.win < 1 or engine.apply(state, best.move).table.winner is not None
    assert set(told) == {True, False}


def test_a_shut_out_that_loses_the_match_is_seen_through():
    hints = by_move(coached("shut-out-lost"))
    assert hints["5-0 right"]["win"] == 0
    assert next(iter(hints)) != "5-0 right"


def test_a_shut_out_that_wins_is_found_whatever_the_first_look_says():
    assert next(iter(by_move(coached("shut-out-missed")))) in ("1-0 right", "6-1 right")


def test_only_a_certain_win_is_100_and_nothing_uncertain_is_close_to_it():
    session = coached("sure-win")
    for move, hint in by_move(session).items():
        assert (hint["win"] == 1) == hint["close"] == (move in ("5-5", "6-4"))
    assert session.text("hint all").count("100%") == 2
    session.send("0-0")
    [mistake] = review(session.match, 0, 1, print).mistakes
    assert mistake.made.move == Play(Tile(0, 0)) and mistake.best.win == 1


@each_mode
def test_a_chance_of_1_or_0_comes_true_in_the_real_deal(mode):
    def is_near_the_end(state):
        return min(state.view().needs) <= 10 and has_choice(state)

    def can_be_held_to(state, side, result):
        if state.table.finished:
            return state.table.winner == (side if result else 1 - side)
        view = state.view()
        moves = view.choices() or view.legal_moves()
        some = any if (view.seat % 2 == side) == result else all
        return some(can_be_held_to(engine.apply(state, move), side, result) for move in moves)

    for state in random_states(mode, 4, 2, is_near_the_end):
        for move, win, *_ in analysis_of(state.view()).ratings:
            assert 0 <= win <= 1
            if win in (0, 1) and sum(state.table.counts) < 12:
                assert can_be_held_to(engine.apply(state, move), state.table.turn % 2, win == 1)


def test_a_match_that_is_nearly_decided_is_ranked_by_points():
    session = Session(parse("""mode: fives
        target: 1000
        score: 0 990
        round: 1
        leader: you
        you: 6-4 5-5 6-1 4-2 3-3 2-1 0-0
        computer: 6-6 4-4 6-5 5-4 1-1 3-0 5-2"""))
    hints = session.ask("hint")["hint"]
    points = [hint["points"] for hint in hints]
    assert points == sorted(points, reverse=True) and not hints[-1]["close"]
    assert all(0 < hint["win"] < 0.01 for hint in hints)
    assert "nearly decided" in session.text("hint all")


@each_mode
def test_a_review_gives_the_numbers_of_the_hints_and_no_blame_for_following_them(mode):
    session, told = Session(seed=8, mode=mode), []
    while len(session.match.rounds) < 2 and not session.match.over:
        hint = [hint for hint in session.ask("hint")["hint"] if hint["close"]][-1]
        told += [hint["win"]] * has_choice(session.match.state)
        session.send(hint["move"])
    forget_analyses()
    decisions = session.ask("review 1")["review"]["decisions"]
    assert [one["win"] for one in decisions] == told != []
    assert not any(one["cost"] for one in decisions)


def test_a_review_lists_three_mistakes_or_all_and_is_not_worked_out_twice(monkeypatch):
    session = blundered(target=100)
    three = session.ask("review")["review"]
    monkeypatch.delattr("dominoes_cli.coach.hints.analyse")
    every = session.ask("review all")["review"]
    assert every["mistakes"][:3] == three["mistakes"]
    assert len(every["mistakes"]) == every["decisions"] - every["best_moves"] > 3
    costs = [mistake["cost"] for mistake in every["mistakes"]]
    assert sum(costs) == pytest.approx(every["given_away"], abs=0.01)
    change = (every["winner"] == "you") - every["start"]
    assert every["luck"] + every["gifts"] - every["given_away"] == pytest.approx(change, abs=0.01)
    assert session.text("review").count("left") >= 3


def test_a_round_laid_open_shows_the_whole_deal_and_each_decision():
    session = Session(position("out-with-ends"))
    text, decisions = session.text("review 1"), session.answer["review"]["decisions"]
    assert "Computer's hand: [1|0] [5|2] [2|1] [5|3] [6|1] [5|4] [5|0]" in text
    assert "order: [6|4] [5|1] [6|5]" in text
    assert text.count("You played") == text.count("You held") == len(decisions) > 0


def worst(view):
    values = first_look(position_of(view))
    return min(values, key=values.get)


@pytest.mark.parametrize("blunderer", [0, 1])
def test_one_planted_blunder_is_the_only_cost_and_counts_for_the_right_side(blunderer):
    def spread(view):
        chances = [value.win for value in first_look(position_of(view)).values()]
        return max(chances) - min(chances)

    def plant(view):
        if not planted and spread(view) > 0.1:
            planted.append(view)
            return worst(view)
        return best[view.seat](view)

    best = [lambda view: analysis_of(view).ratings[0].move, PLAYERS["network"]]
    players, planted = [plant if seat == blunderer else best[seat] for seat in (0, 1)], []
    match = play_match(Settings(rules_for_key("fives"), target=40, seed=5), players)
    found = review(match, 0, len(match.rounds), print)
    assert [mistake.view for mistake in found.mistakes] == ([] if blunderer else planted)
    if blunderer:
        assert (found.given_away, found.gifts) == (0, pytest.approx(spread(planted[0]), abs=0.02))
    else:
        assert (found.given_away > 0.05, found.gifts) == (True, 0)
    assert found.end == (match.table.winner == 0)


def test_a_partners_slips_count_against_you():
    def play(view):
        return worst(view) if view.seat == 2 else PLAYERS["network"](view)

    match = play_match(Settings(rules_for_key("partners"), target=1, seed=1), [play] * 2)
    assert review(match, 0, 1, print).gifts < -0.02


@pytest.mark.parametrize("mode", ["block", "block players=3"])
def test_the_chance_after_a_round_is_your_own(mode):
    settings = Settings(rules_for_key(mode), seed=2)
    match = next(one for one in stages(settings, [PLAYERS["normal"]] * 2) if len(one.rounds) == 2)
    found, first = review(match, 0, 1, print), match.rounds[0]
    assert (found.end > found.start) == (first.outcome.winner == 0) and first.outcome.points > 5
    assert found.end == chance_between(settings, 0, first.table.scores, first.next_leader)


def test_in_partners_tiles_gives_each_seat():
    session = Session(position("partners-blocked-for-the-others"))
    session.send("undo")
    tiles = {tuple(one["tile"]): one for one in session.ask("tiles")["tiles"]}
    assert len(tiles) == 6
    for one in tiles.values():
        assert sum(one["seats"].values()) == pytest.approx(1, abs=0.002)
        assert one["chance"] == pytest.approx(1 - one["seats"]["partner"], abs=0.002)


def test_a_hint_says_when_there_is_no_choice():
    assert re.match(r"Pass\. .*\n  No tile fits", Session(position("long-line")).text("hint"))


@pytest.mark.parametrize("mode", ["draw", "partners", "cuban", "draw draws=1 players=3"])
def test_tiles_never_rules_out_the_truth_nor_allows_what_a_pass_has_shown(mode):
    for state in random_states(mode, 12, every=5):
        table = state.table
        for seat, holding in track(state.view(), "normal").holdings.items():
            assert sum(holding.chances.values()) == pytest.approx(table.counts[seat], abs=0.05)
            assert all(holding.chances[tile] > 0 for tile in state.hands[seat])
            lacked = set() if table.rules.has_drawing else table.missed_by(seat)
            assert not any(chance for tile, chance in holding.chances.items() if lacked & {*tile})


@pytest.mark.parametrize("mode", ["partners", "cuban"])
def test_a_choice_of_play_moves_the_chances(mode):
    view = random_states(mode, 1, where=lambda state: len(state.table.moves) == 3)[0].view()
    skilled = track(view, "normal").holdings[view.seat_after(3)].chances
    assert max(skilled.values()) - min(filter(None, skilled.values())) > 0.05


def test_a_move_that_goes_against_the_rules_of_thumb_is_said_to():
    session = Session(seed=7, mode="fives").play("3")
    view = session.view
    reason = reason_for(view, Play(Tile(5, 5), "left"), Play(Tile(5, 4), "left"))
    assert Style().said(Teller(session.reply.scene.seating, view).why(reason)).endswith(
        "In trial games [5|5] wins more often than [5|4], so this is an exception to the usual "
        'advice: "Take the most points on offer."'
    )


def test_the_tutor_says_why_and_keeps_the_better_move_back():
    session = Session(seed=7, mode="fives").play("3")
    decision, seating = judge(session.view, Play(Tile(5, 5), "left")), session.reply.scene.seating
    warning = Style().said(tutors_warning(seating, decision))
    assert re.fullmatch(
        r"That gives away \d+%. Another play scores 10. Type it again to play it.", warning
    )
    assert "%" not in WORDS.said(tutors_warning(seating, decision))
