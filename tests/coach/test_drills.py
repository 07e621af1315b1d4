"""`drill`, `retry`, and what `stats` keeps of reviews."""

import pytest

from dominoes_cli.coach.hints import analysis_of
from dominoes_cli.coach.signs import THEMES
from support import Session, random_match

pytestmark = pytest.mark.usefixtures("short_search")


def blundered(dotfile=None):
    return Session(list(random_match(2, "fives", 60))[-1], dotfile)


@pytest.mark.parametrize("wishes, theme", [
    ("draw", ""), ("fives", "scores"), ("partners", "blocks"),
    ("block 3 players", "double"), ("cuban", "closes"),
])
def test_a_drill_has_one_best_move_and_leaves_the_match_alone(wishes, theme):
    session = Session(seed=3).play(f"n {wishes}", "auto")
    game, before = session.keeper.game, session.answer["state"]
    asked = session.ask(f"drill {theme}")
    assert asked["drill"] == {
        "theme": theme or None, "source": "generated", "answer": None, "solved": 0, "missed": 0,
    }
    hints = session.ask("hint")["hint"]
    assert 0.2 <= hints[0]["win"] <= 0.8
    assert hints[0]["win"] - hints[-1]["win"] >= 0.04 * analysis_of(session.view).stake
    wrong = session.ask(hints[-1]["move"])["drill"]["answer"]
    assert not wrong["right"] and wrong["cost"] > 0.01 and wrong["better"] == hints[0]["move"]
    right = session.ask(hints[0]["move"])["drill"]["answer"]
    assert right["right"] and right["why"] and (not theme or theme in right["themes"])
    assert (
        "resume" in session.ask("undo")["error"] and session.ask("drill")["state"] != asked["state"]
    )
    assert session.ask("resume")["state"] == before and session.keeper.game == game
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
    assert session.match != finished and not session.keeper.ledger.read().record


def test_during_a_retry_review_leads_back_to_the_match_that_it_came_from(dotfile):
    session = blundered(dotfile)
    review = session.ask("review")["review"]
    assert session.play("retry", "auto").ask("review")["review"] == review
    later = Session(dotfile=dotfile)
    assert later.ask("retry 2")["state"]["hand"] == review["mistakes"][1]["hand"]
    assert later.ask("review")["review"] == review


def ranked(session):
    return [str(rating.move) for rating in analysis_of(session.view).ratings]


def test_a_wrong_answer_gets_a_nudge_and_only_a_second_one_the_solution():
    session = Session(seed=3, mode="fives").play("drill")
    first, second = (session.text(ranked(session)[-1]) for _ in range(2))
    assert "Leave them no big score" in first and "Better" not in first and "Better" in second
    assert "0 solved, 1 missed" in session.text(ranked(session)[0])


def test_a_nudge_to_lay_a_double_points_at_the_right_tile_alone():
    session, nudged = Session(seed=3), 0
    for _ in range(5):
        best, *others = session.play("drill double").ask("hint")["hint"]
        if "Get rid of doubles" in session.ask(others[-1]["move"])["drill"]["answer"]["nudge"]:
            nudged += 1
            tiles = {hint["move"][:3] for hint in (best, *others)}
            assert [tile for tile in tiles if tile[0] == tile[2]] == [best["move"][:3]]
    assert nudged


def test_drill_themes_gives_each_theme_its_rule_in_a_line():
    session = Session()
    rows, answer = session.text("drill themes").splitlines(), session.answer
    assert answer["ok"] and tuple(one["theme"] for one in answer["themes"]) == THEMES
    for one in answer["themes"]:
        assert [one["theme"], one["rule"]] in [row.split(maxsplit=1) for row in rows]
    applies = {one["theme"]: one["applies"] for one in answer["themes"]}
    assert applies["double"] and not applies["partners-number"]


def test_a_missed_drill_comes_back_at_widening_gaps_across_launches_and_a_solved_one_never(dotfile):
    seen = []
    for count in range(12):
        session = Session(dotfile=dotfile, mode="fives")
        session.session.drill_rng.seed(1)  # Only what was stored can keep the drills apart.
        seen.append(str(session.ask("drill")["state"]))
        score = session.ask(ranked(session)[0 if count else -1])["drill"]
    assert [at for at, one in enumerate(seen) if seen.count(one) > 1] == [0, 3, 10]
    assert (score["solved"], score["missed"]) == (11, 1)


def test_with_a_seed_the_drills_are_the_same_whatever_is_stored(dotfile):
    states = []
    for _ in range(2):
        session = Session(dotfile=dotfile, seed=5)
        states.append(session.ask("drill")["state"])
        session.play(ranked(session)[0])
    assert states[0] == states[1]


def test_a_retry_keeps_its_comparison_through_a_drill_and_gives_no_later_deal_away():
    session = blundered()
    real, mistake = session.match, session.ask("review")["review"]["mistakes"][0]
    answer = session.play("retry", "drill", "resume").ask(mistake["better"])
    assert answer["retry"]["now"]["cost"] == 0
    assert session.match.settings.seed != real.settings.seed
    assert len(session.match.deals) == len(session.match.rounds)
