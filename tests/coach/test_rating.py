"""The rating, what is left out of it, and the tutor."""

import pytest

from dominoes_cli.coach import hints
from dominoes_cli.coach.decisions import first_gaps
from dominoes_cli.coach.rating import level_like, showing_of, together
from dominoes_cli.coach.review import own_choices, played_rounds
from dominoes_cli.game.settings import Settings
from matches import PLAYERS, play_match
from support import Session, rules_for_key

pytestmark = pytest.mark.usefixtures("short_search")


def choices_of(player, seed, score=()):
    settings = Settings(rules_for_key("draw"), seed=seed, score=score)
    match = play_match(settings, [PLAYERS[player], PLAYERS["normal"]])
    return own_choices(0, played_rounds(match, len(match.rounds)))


def move_of(session, pick=min):
    gaps = first_gaps(session.view)
    return str(pick(gaps, key=gaps.get) if gaps else session.view.legal_moves()[0])


def played_out(session, *first):
    while not session.match.over:
        session.play(*first, move_of(session))
    return session


def up_to_a_blunder(session):
    while max(first_gaps(session.view).values(), default=0) < 0.12:
        session.play(move_of(session))
    return move_of(session, max)


def test_the_levels_rate_in_order_whatever_the_score():
    for score in (), (0, 70):
        easy, normal, hard = (
            together([showing_of(choices_of(level, seed, score)) for seed in range(10)])[0]
            for level in ("easy", "normal", "hard")
        )
        assert easy < 25 < 40 < normal < 75 < hard


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_level_plays_like_itself(level):
    assert level_like(choices_of(level, 1)) == level


def test_a_finished_match_gets_one_figure_in_the_verdict_the_review_and_stats(dotfile):
    session = played_out(Session(dotfile=dotfile, seed=1, target=40))
    assert "Skill 100" in session.reply.verdict[0]
    stats = Session(dotfile=dotfile).ask("stats")["stats"]["draw"]
    review = session.ask("review")["review"]
    assert stats["recent"][0]["skill"] == stats["rating"]["skill"] == review["skill"] == 100
    assert review["rated"] == review["decisions"] >= 5


def test_a_match_played_by_hints_has_no_rating_even_after_a_restart(dotfile):
    session = Session(dotfile=dotfile, seed=1, target=40)
    while not session.match.over:
        session.play("hint")
        session = Session(dotfile=dotfile)
        session.play(move_of(session))
    review = session.ask("review")["review"]
    assert (review["skill"], review["rated"]) == (None, 0) and review["decisions"] >= 5
    assert "rating" not in session.ask("stats")["stats"]["draw"]


def test_auto_is_rated_in_the_review_and_not_in_stats():
    session = played_out(Session(seed=1, target=40).play("auto"))
    assert session.ask("review")["review"]["skill"] > 50
    assert "rating" not in session.ask("stats")["stats"]["draw"]


def test_a_move_that_was_taken_back_is_not_rated():
    session = Session(seed=1, target=40)
    review = played_out(session.play(up_to_a_blunder(session), "undo")).ask("review")["review"]
    assert review["rated"] == review["decisions"] - 1


def test_the_tutor_holds_a_clear_mistake_back_once_and_searches_for_nothing_else():
    session = Session(seed=2, mode="fives").play("tutor")
    hints.analysis_of.cache_clear()
    blunder = up_to_a_blunder(session)
    before = session.answer["state"]
    assert hints.analysis_of.cache_info().misses == 0
    held = session.ask(blunder)
    assert not held["ok"] and held["state"] == before and held["tutor"]["cost"] > 0.03
    assert session.keeper.game.helped == (session.view.moment,)
    assert session.ask(blunder)["events"][0]["type"] == "play"


def test_the_tutor_is_off_at_first_and_is_remembered_at_a_terminal(dotfile):
    session = Session(dotfile=dotfile, seed=2, mode="fives")
    blunder = up_to_a_blunder(session)
    session.play(blunder, "undo", "tutor on")
    assert "tutor" in Session(dotfile=dotfile).ask(blunder)
