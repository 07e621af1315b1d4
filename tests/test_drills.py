"""`drill`, `retry`, and what `stats` keeps of reviews."""

import pytest

from support import Session, random_match

pytestmark = pytest.mark.usefixtures("short_search")


def blundered(dotfile=None):
    return Session(list(random_match(2, "fives", 60))[-1], dotfile)


@pytest.mark.parametrize("wishes, theme", [
    ("draw", ""), ("fives", "scores"), ("partners", "partners-number"),
    ("block 3 players", "double"),
])
def test_a_drill_has_one_best_move_and_leaves_the_match_alone(wishes, theme):
    session = Session(seed=3).play(f"n {wishes}", "auto")
    game, before = session.controller.game, session.answer["state"]
    asked = session.ask(f"drill {theme}")
    assert asked["drill"] == {"theme": theme or None, "source": "generated", "answer": None}
    hints = session.ask("hint")["hint"]
    wrong = session.ask(hints[-1]["move"])["drill"]["answer"]
    assert not wrong["right"] and wrong["cost"] > 0.01 and wrong["better"] == hints[0]["move"]
    right = session.ask(hints[0]["move"])["drill"]["answer"]
    assert right["right"] and right["why"] and (not theme or theme in right["themes"])
    assert (
        "resume" in session.ask("undo")["error"] and session.ask("drill")["state"] != asked["state"]
    )
    assert session.ask("resume")["state"] == before and session.controller.game == game
    assert len(session.ask("matches")["matches"]) == 1


def test_your_own_mistakes_come_first_even_after_a_restart_and_stats_keeps_their_themes(dotfile):
    session = blundered(dotfile)
    review = session.play("review").ask("review all")["review"]
    later = Session(dotfile=dotfile)
    answer, keys = later.ask("drill"), ("hand", "line", "scores")
    assert answer["drill"]["source"] == "mistake"
    assert [answer["state"][key] for key in keys] in [
        [mistake[key] for key in keys] for mistake in review["mistakes"]]
    assert later.ask("drill")["state"] != answer["state"]
    assert later.ask("stats")["stats"]["fives"]["themes"] == pytest.approx(
        review["themes"], abs=1e-3
    )
    worst = next(iter(review["themes"]))
    assert review["themes"][worst] == pytest.approx(
        sum(one["cost"] for one in review["mistakes"] if one["themes"] == [worst]), abs=1e-3)
    assert f'"drill {worst}"' in later.text("stats").replace("\n    ", " ")


def test_retry_goes_back_to_a_mistake_as_practice_and_compares_the_new_choice():
    session = blundered()
    finished, mistake = session.match, session.ask("review")["review"]["mistakes"][1]
    state = session.ask("retry 2")["state"]
    assert (state["hand"], state["line"]) == (mistake["hand"], mistake["line"])
    compared = session.ask(mistake["better"])["retry"]
    assert compared["before"]["cost"] == mistake["cost"] > 0 == compared["now"]["cost"]
    session.send("undo")
    assert session.ask(mistake["played"])["retry"]["now"]["cost"] == mistake["cost"]
    assert "no number 99" in session.ask("retry 99")["error"]
    session.finish_match()
    assert session.match != finished and not session.controller.ledger.read().record


def test_during_a_retry_review_leads_back_to_the_match_that_it_came_from(dotfile):
    session = blundered(dotfile)
    review = session.ask("review")["review"]
    assert session.play("retry", "auto").ask("review")["review"] == review
    later = Session(dotfile=dotfile)
    assert later.ask("retry 2")["state"]["hand"] == review["mistakes"][1]["hand"]
    assert later.ask("review")["review"] == review
