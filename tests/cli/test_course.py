"""`learn`, and the words that `help` explains."""

import re

import pytest

from dominoes_cli.cli.commands import course
from dominoes_cli.coach.drills import themes_of
from dominoes_cli.coach.hints import analysis_of
from dominoes_cli.coach.signs import THEMES
from dominoes_cli.game.house import VALUES
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.wording import glossary
from dominoes_cli.screens.wording.first_steps import FIRST_STEPS
from dominoes_cli.storage.record import Tally
from support import WORDS, Session, answers

NAMES = [step.name for step in FIRST_STEPS]
# Each word or sign is explained by this step, and no screen of an earlier one may have it.
EXPLAINED_IN = {
    "ends": r"\bhand\b|\^|\bopen\b", "doubles": r"double|\[-\]",
    "drawing": r"stock|\bdr[ae]w|\bdealt|\bpass",
    "pips": r"\bpip|heav|round\b(?! so)|goes out|\bscor|\bshed", "blocked": r"block",
    "lead": r"\blead|\bmatch\b", "count": r"\bcount\b|\+\d", "passes": r"unseen|theme|hint",
}


def move_of(session, at=0):
    return str(analysis_of(session.view).ratings[at].move)


def done(session):
    return [one["name"] for one in session.ask("learn all")["learn"]["steps"] if one["done"]]


def screens_of(session, name, style):
    screens = [session.screen(f"learn {name}", style)]
    while name not in done(session):
        screens.append(session.screen(move_of(session), style))
        assert session.answer["learn"]["right"]
    return screens


def test_the_coachs_moves_and_enter_go_through_the_whole_course(short_search, monkeypatch):
    monkeypatch.setattr(course, "themes_of", lambda rules: themes_of(rules)[:2])
    session = Session(seed=1).play("auto")
    game = session.keeper.game
    steps = [session.ask("learn")["learn"]["step"]]
    while steps[-1] != "next-level":
        assert session.ask(move_of(session))["learn"]["right"]
        steps.append(session.ask("")["learn"]["step"])
    listed = [one["name"] for one in session.ask("learn all")["learn"]["steps"]]
    assert list(dict.fromkeys(steps)) == listed and done(session) == listed[:-1]
    assert listed[len(NAMES)] == "hard-to-answer" and steps.count("hard-to-answer") == 4
    stored = session.keeper.ledger.read()
    assert session.keeper.game == game and not (stored.record or stored.ratings)


@pytest.mark.parametrize("style", [Style(), Style(width=40), WORDS], ids=["80", "40", "words"])
def test_the_first_steps_fit_and_use_no_word_before_it_is_explained(style):
    session = Session(seed=1)
    for at, name in enumerate(NAMES):
        for screen in screens_of(session, name, style):
            rows = screen.split("\n")
            assert style.spoken or max(map(len, rows)) <= style.width
            assert style != Style() or len(rows) <= 24
            for later in NAMES[at + 1:]:
                assert not re.search(EXPLAINED_IN[later], screen, re.I), (name, later, screen)
            assert not (style.spoken and re.search(r"[\[^<>+]", screen)), screen


@pytest.mark.parametrize("step", [step for step in FIRST_STEPS if step.answer], ids=lambda s: s[0])
def test_a_wrong_answer_is_not_made_and_can_be_tried_again(step):
    session = Session(seed=1)
    state = session.ask(f"learn {step.name}")["state"]
    for wrong in set(state["legal"]) - {step.answer}:
        answer = session.ask(wrong)
        assert answer["learn"]["right"] is False and answer["state"] == state
    assert session.ask("")["learn"]["step"] == step.name and not done(session)
    assert session.play("hint").ask(step.answer)["learn"]["right"] and done(session) == [step.name]
    assert "Press Enter" in session.ask(step.answer)["error"]


def test_what_is_done_is_remembered_and_the_match_waits(dotfile):
    session = Session(dotfile=dotfile).play("auto")
    state = session.answer["state"]
    assert session.play("learn", "4").ask("resume")["state"] == state
    later = Session(dotfile=dotfile)
    assert later.answer["state"] == state and later.ask("learn")["learn"]["step"] == "ends"


def test_a_seeded_script_gives_the_same_steps_twice():
    script = "learn\n4\n\nlearn double\n"
    assert answers("--seed", 2, script=script) == answers("--seed", 2, script=script)
    assert answers(script="learn\n")[1]["learn"]["step"] == "ends"


@pytest.mark.parametrize("line, step", [
    ("How do I play?", "matching"), ("tutorial", "matching"), ("how to play", "matching"),
    ("learn 3", "doubles"), ("LEARN  step 3", "doubles"), ("learn Heavy tiles", "heavy-tiles"),
    ("learn blocks", "hard-to-answer"), ("learn pips", "pips"),
])
def test_the_ways_to_ask_for_a_step(line, step, short_search):
    assert Session(seed=1).ask(line)["learn"]["step"] == step


@pytest.mark.parametrize("line, advice", [
    ("learn 0", "from 1 to"), ("learn 99", "from 1 to"), ("learn dubles", '"doubles"?'),
    ("learn scores", "in this game"), ("learn xyzzy", '"learn all"'),
])
def test_a_step_that_is_not_there_is_refused(line, advice):
    session = Session(seed=1)
    state = session.answer["state"]
    answer = session.ask(line)
    assert advice in answer["error"] and answer["state"] == state


def test_a_theme_takes_three_right_first_answers_in_the_last_four(short_search):
    session = Session(seed=1).play("learn double")
    session.play(move_of(session))
    for way in "right", "wrong", "wrong", "right", "hint", "right", "right":
        assert not done(session)
        session.play("")
        if way == "wrong":
            assert "nudge" in session.ask(move_of(session, -1))["learn"]["answer"]
        session.play(*["hint"] * (way == "hint"), move_of(session))
    assert session.answer["learn"]["answers"] == [False, True, True, True]
    assert done(session) == ["double"]


def test_a_drill_on_passes_says_what_the_computer_lacks(short_search):
    session = Session(seed=1).play("learn passed-on")
    assert session.ask("")["learn"]["example"]
    text = session.play(move_of(session)).text("", Style(200))
    lacking = re.search(r"Earlier, the computer could not play on (\d)s", text)
    assert int(lacking[1]) in session.view.table.missed_by(1)


@pytest.mark.parametrize("width", [40, 80])
def test_the_dots_in_a_line_are_explained_where_they_are_used(width):
    text = Session(seed=1).text("learn pips", Style(width))
    assert ("..." in text) == ("three dots" in text) == (width == 40)


def test_a_worked_example_shows_what_comes_of_its_move():
    session = Session(seed=3)
    example = session.ask("learn closes")["learn"]["example"]
    assert "the round is blocked" in session.text(example, WORDS)


def test_a_worked_example_does_not_stop_at_a_draw():
    told = []
    for step in "wins", "holds-last", "squares", "heavy-tiles":
        session = Session(seed=3)
        example = session.ask(f"learn {step}")["learn"]["example"]
        told.append(" ".join(session.text(example, WORDS).split()))
    assert re.search(r"draws \d+ and plays", str(told)) and not re.search(r"draws \d+\.", str(told))


def test_a_theme_with_no_position_does_not_hold_the_course_up(monkeypatch):
    monkeypatch.setattr(course, "generated", lambda *_: iter(()))
    session = Session(seed=1)
    assert "no drill turned up" in session.text("learn squares", WORDS)
    assert done(session) == ["squares"]


@pytest.mark.parametrize("beaten, goal", [
    ("easy", "normal"), ("normal", "hard"), ("hard", "expert"),
])
def test_the_last_step_is_the_level_above_the_highest_beaten(beaten, goal):
    session = Session(seed=1)
    record = {("draw", beaten): Tally(1, 0, 1, 1), ("fives", "expert"): Tally(1, 0, 1, 1)}
    session.keeper.ledger.change(lambda contents: contents._replace(record=record))
    assert session.ask("learn next level")["learn"]["level"] == goal and not done(session)


def test_only_a_win_at_that_level_ends_the_course(dotfile, short_search):
    def won(level):
        while session.play(f"n {level}").finish_match().match.table.winner != 0:
            assert not done(session)
        return " ".join(map(str, session.reply.verdict))

    session = Session(dotfile=dotfile, seed=1, target=1).play("learn next level")
    assert "course" not in won("easy") and not done(session)
    assert "last step of the course" in won("normal") and done(session) == ["next-level"]
    assert session.ask("learn next level")["learn"]["level"] == "normal"


@pytest.mark.parametrize("word, told", [
    ("pip", "dots"), ("pips", "dots"), ("stock", "not dealt"), ("Doubles", "[-]"),
    ("[-]", "crosswise"), ("lead", "first tile"), ("blocked", "nobody can play"),
    ("going out", "last tile"), ("the boneyard", "not dealt"), ("^^^", "just played"),
    ("pass", "miss your turn"), ("reserve", "stay in the stock"), ("squares", "ends alike"),
    ("closes", "fewer pips"), ("+5", "would score"),
])
def test_help_explains_a_word(word, told):
    assert told in " ".join(Session().text(f"help {word}").split())


def test_every_word_theme_and_house_rule_has_help():
    session = Session()
    for word in *glossary.NAME_OF, *THEMES, *VALUES:
        assert len(session.ask(f"help {word}")["help"]) == 1, word


def test_pips_is_a_command_only_where_a_game_is_followed():
    assert "pips 12" not in Session().text("help pips")
    assert "pips 12" in Session(follow=True).text("help pips")


def test_the_rules_say_what_a_pip_is():
    assert "0 to 9 dots, called pips" in Session().text("rules cuban", WORDS)


def test_rematch_is_again():
    session = Session(seed=1, target=1)
    assert "not over" in session.ask("rematch")["error"]
    assert session.finish_match().ask("rematch")["state"]["winner"] is None
