import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_cli.coach.hints import hints
from dominoes_cli.coach.reasons import facts
from dominoes_cli.coach.review import Decision, Review, review
from dominoes_cli.coach.tracker import track
from dominoes_cli.game import engine, rules
from dominoes_cli.game.rules import MODES, Play
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.view import view_of
from dominoes_cli.players.levels import choose
from dominoes_cli.players.masks import INDEX
from dominoes_cli.players.position import position_of
from dominoes_cli.talking.output.coaching import luck_and_skill
from dominoes_cli.talking.output.jsonlines import JsonLines
from dominoes_cli.talking.output.text import Text
from dominoes_cli.talking.output.words import Words
from dominoes_cli.talking.reply import Shown
from support import Session, position, random_match, random_states, twin_match

OUTPUTS = Text(lambda: 80, False), Words(lambda: 80), JsonLines()


def page(session, command):
    reply = session.send(command)
    assert reply.error is None
    return [output.reply(reply) for output in OUTPUTS]


def test_asking_changes_nothing():
    quiet, curious = (Session(seed=4, mode="fives", level="expert", target=30) for _ in range(2))
    while not quiet.match.over:
        for command in "hint", "tiles", "review", "log":
            curious.send(command)
        assert curious.send("auto").events == quiet.send("auto").events


@pytest.mark.parametrize("mode", MODES)
def test_exchanging_hidden_tiles_changes_nothing_that_is_shown(mode):
    session = Session(seed=6, mode=mode)
    while session.match.state.round < 2 or len(session.match.state.line) < 3:
        session.send("auto")
    twin = twin_match(session.match, random.Random(1))
    for command in "hint", "tiles", "review", "review 1", "log":
        assert page(Session(twin), command) == page(session, command)
    assert "round 1." in session.send("review 2").error


def check_fact(fact, state, play, chances):
    """Judged from the engine's full state, hidden tiles and all."""
    seat, after = state.turn, engine.apply(state, play)
    view, hand = view_of(state, seat), state.hands[seat]
    kept, theirs = after.hands[seat], after.hands[1 - seat]
    numbers = [int(number) for number in re.findall(r"\d+", fact)]

    def fitting(tiles):
        return [tile for tile in tiles if rules.plays_of(tile, after.line)]

    def replies(tiles):
        plays = [reply for tile in tiles for reply in rules.plays_of(tile, after.line)]
        return [rules.play_points(state.mode, after.line, reply) for reply in plays]

    def carrying(tiles):
        return [tile for tile in tiles if set(tile) & set(numbers)]

    points = rules.play_points(state.mode, state.line, play)
    stuck = "draw" if state.stock else "pass"
    end_tiles = state.line[:1], state.line[-1:]
    covered, left_open = end_tiles if play.end == "left" else end_tiles[::-1]
    truths = {
        "covers the double": any(one == other for one, other in covered),
        "leaves the double open": any(one == other for one, other in left_open),
        r"scores \d+": numbers == [points],
        r"scores \d+ and wins the match": numbers == [points] and after.winner == seat,
        "goes out": not kept,
        "no unseen tile fits after it": not fitting(view.unseen),
        f"the computer has no .*, so it must {stuck}": not fitting(theirs) + carrying(theirs),
        f"the computer will probably have to {stuck}":
            sum(chances[INDEX[tile]] for tile in fitting(view.unseen)) < 0.5,
        "the computer has shown it has no .*": not carrying(theirs),
        "the reply cannot score": not any(replies(view.unseen)) and len(theirs) > 1,
        r"only \d unseen tiles? fits? after it": numbers == [len(fitting(view.unseen))],
        r"risks a reply of \d+": bool(set(numbers) & set(replies(view.unseen))),
        r"only you can play on the \d":
            fitting(carrying(kept)) and not carrying(view.unseen),
        "sheds your heaviest double": play.tile == max(hand, key=rules.lead_rank),
        "sheds a double": play.tile.is_double,
        "sheds your heaviest tile": all(play.tile.pips > tile.pips for tile in kept),
        "leaves ends that you cannot follow": not fitting(kept),
        r"\d+ of your tiles fits? after it": numbers == [len(fitting(kept))],
        "gives up your last .*": set(numbers) <= set(play.tile) and not carrying(kept),
        "keeps all your numbers": {n for t in hand for n in t} == {n for t in kept for n in t},
    }
    [truth] = [truths[pattern] for pattern in truths if re.fullmatch(pattern, fact)]
    assert truth, fact


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from(MODES))
def test_every_reason_is_true(seed, mode):
    for match in random_match(seed, mode, target=60):
        state = match.state
        if not state.finished and not state.forced:
            view = view_of(state, state.turn)
            seen = position_of(view)
            for play in view.choices():
                for fact in facts(seen, play):
                    check_fact(fact, state, play, seen.belief.chances)


@pytest.mark.parametrize("mode", MODES)
def test_hints_cover_the_moves_and_lead_with_the_experts(mode):
    for state in random_states(mode, 14, every=9):
        view = view_of(state, state.turn)
        given = hints(view)
        assert {hint.move for hint in given} == set(view.choices() or view.legal_moves())
        assert given[0].move == choose("expert", view) and given[0].close
        chances = [hint.win for hint in given]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        for hint in given:
            if isinstance(hint.move, Play):
                assert set(hint.why.split("; ")) <= set(facts(position_of(view), hint.move))


def test_the_review_names_the_double_that_tells_two_plays_apart():
    session = Session(seed=7, mode="fives")
    while not session.match.over:
        session.send("auto")
    text = page(session, "review")[0]
    assert "ends 5 and double 5" in text and "[5|3] right: covers the double" in text


def test_a_hint_says_when_there_is_no_choice():
    assert "You can only pass" in page(Session(position("long-line")), "hint")[0]


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_tracker_tells_the_truth(level):
    lacking = 0
    for state in random_states("draw", 300):
        tracker, theirs = track(view_of(state, state.turn), level), state.hands[1 - state.turn]
        assert set(tracker.chances) == set(theirs + state.stock)
        assert not any(number in tile for tile in theirs for number in tracker.lacks)
        assert tracker.out[3] == sum(3 in tile for tile in theirs + state.stock)
        lacking += bool(tracker.lacks)
    assert lacking > 50


def test_following_the_hints_is_never_called_a_mistake():
    session = Session(seed=8, mode="fives", target=50)
    while not session.match.over:
        view = session.reply.view
        close = [hint for hint in hints(view) if hint.close]
        session.send(str(close[-1].move))
    found = review(session.match, lambda done, total: None)
    assert found.best_moves == len(found.decisions) > 3 and found.given_away == 0


@pytest.mark.parametrize("mode", MODES)
def test_the_review_of_random_play_finds_mistakes_and_fits_the_screen(mode):
    session = Session(list(random_match(2, mode, target=40 if mode == "draw" else 80))[-1])
    pages = page(session, "review")
    found = session.reply.shown.value
    costs = [decision.cost for decision in found.mistakes]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True) and costs[-1] > 0.01
    assert found.end == (found.winner == 0)
    for text in pages[:2]:
        assert text.count("\n") < 24 and max(map(len, text.split("\n"))) <= 80


@pytest.mark.parametrize("end, luck, told", [
    (1.0, 0.62, "to 100%: your choices cost 20%, the computer's gave you 8%, and luck gave you 62"),
    (0.0, -0.38, "to 0%: your choices cost 20%, the computer's gave you 8%, and luck cost 38"),
])
def test_luck_is_what_the_choices_do_not_explain(end, luck, told):
    decisions = [Decision(None, None, None, "", cost, 0.5) for cost in (0.15, 0.0, 0.05)]
    found = Review(Settings(), (0, 0), None, 0.5, [[0.4], [end]], decisions, gifts=0.08)
    assert found.luck == pytest.approx(luck)
    assert luck_and_skill(found) == f"Your chance went from 50% {told}%."


def test_hints_and_tiles_fit_the_screen_with_the_most_moves():
    states = [state for state in random_states("fives", 3000) if state.turn == 0]
    view = view_of(max(states, key=lambda state: len(engine.legal_moves(state))), 0)
    assert len(view.choices()) >= 8
    for output in OUTPUTS[:2]:
        for shown in Shown("hint", (view, hints(view))), Shown("tiles", track(view, "normal")):
            text = output.shown(shown)
            assert text.count("\n") < 24 and max(map(len, text.split("\n"))) <= 80


def test_a_round_laid_open_shows_the_whole_deal():
    text = page(Session(position("out-with-ends")), "review 1")[0]
    assert "Computer's hand: [1|0] [5|2] [2|1] [5|3] [6|1] [5|4] [5|0]" in text
    assert "order: [6|4] [5|1] [6|5]" in text and "draws [6|5] [2|2] [6|6] [3|0] and" in text
