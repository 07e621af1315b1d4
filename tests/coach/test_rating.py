"""The rating, what is left out of it, the tutor, and the analysis while the player thinks."""

import re
import threading

import pytest

from dominoes_cli.cli.ratings import marks, pondering
from dominoes_cli.coach import hints
from dominoes_cli.coach.decisions import judge
from dominoes_cli.coach.habits import habits
from dominoes_cli.coach.rating import FEWEST_DECISIONS, level_like, showing_of
from dominoes_cli.screens.wording.skill import among_the_levels
from dominoes_cli.storage.record import Tally
from matches import PLAYERS
from support import WORDS, Session, has_choice, random_states

pytestmark = pytest.mark.usefixtures("short_search")


def move_of(session, at=0):
    return str(hints.analysis_of(session.view).ratings[at].move)


def played_out(session, at=0):
    while not session.match.over:
        session.play(move_of(session, at))
    return session


def up_to_a_blunder(session):
    def worst():
        return hints.analysis_of(session.view).ratings[-1].move

    while len(session.view.choices()) < 2 or judge(session.view, worst()).size < 0.08:
        session.play(move_of(session))
    return str(worst())


def stored(session):
    return session.keeper.ledger.read().ratings


def test_the_levels_rate_in_order():
    views = [state.view() for state in random_states("draw", 80, every=2, where=has_choice)]
    easy, normal, hard = (
        showing_of([(view, PLAYERS[level](view)) for view in views]).skill
        for level in ("easy", "normal", "hard")
    )
    assert easy < 30 < normal < hard


@pytest.mark.parametrize("skill, words, level", [
    (0, "on the way to normal", "easy"), (100, "like expert", "expert"),
    (20, "on the way to normal", "easy"), (68, "between normal and hard", "normal"),
])
def test_the_level_that_you_played_like_is_read_off_the_skill(skill, words, level):
    assert str(among_the_levels(skill)) == f"{skill}, {words}" and level_like(skill) == level


def test_the_end_of_a_match_gives_counts_and_a_skill_only_over_enough_decisions(dotfile):
    session, told = Session(dotfile=dotfile, seed=1, target=30), []
    while sum(one.decisions for one in stored(session)) < FEWEST_DECISIONS or len(told) < 3:
        told.append(list(map(str, played_out(session.play("n")).reply.verdict)))
    counts = [one.decisions for one in stored(session)]
    assert f"a best move in {counts[0]} of {counts[0]}." in told[-1][0]
    assert "skill" not in " ".join(told[0] + told[1])
    assert told[-1][1] == f"Your skill over the last {sum(counts)} decisions: 100, like expert."
    assert session.ask("stats")["stats"]["draw"]["rating"]["skill"] == 100
    review = session.ask("review")["review"]
    assert (review["skill"], review["played_like"], review["rated"]) == (None, None, counts[0])


def test_the_rating_and_the_review_find_the_same_mistakes(dotfile):
    session = played_out(Session(dotfile=dotfile, seed=2, mode="fives", target=50), at=-1)
    verdict, [rated] = " ".join(map(str, session.reply.verdict)), stored(session)
    review = session.ask("review")["review"]
    assert f"in {review['best_moves']} of {review['decisions']}." in verdict
    assert f"cost {round(100 * review['mistakes'][0]['cost'])}%" in verdict
    assert f'"drill {habits(session.reply.page.review.mistakes)[0]}"' in verdict
    sizes = [min(one.size, 0.2) for one in session.reply.page.review.mistakes]
    assert rated.lost == pytest.approx(sum(sizes), abs=1e-3) and stored(session) == (rated,)
    assert re.search("The tiles (favoured|went against)", session.text("review", WORDS))


def test_a_script_is_rated_when_it_is_reviewed():
    session = played_out(Session(seed=1, target=30))
    assert not stored(session)
    assert session.ask("review")["review"]["rated"] == stored(session)[0].decisions > 0


def test_a_match_played_by_hints_has_no_rating_even_after_a_restart(dotfile):
    session = Session(dotfile=dotfile, seed=1, target=30)
    while not session.match.over:
        session.play("hint")
        session = Session(dotfile=dotfile)
        session.play(move_of(session))
    review = session.ask("review")["review"]
    assert review["rated"] == 0 < review["decisions"] and not stored(session)


def test_auto_is_rated_in_the_review_and_not_in_stats(dotfile):
    session = played_out(Session(dotfile=dotfile, seed=1, target=30).play("auto"))
    assert session.ask("review")["review"]["rated"] and not stored(session)


@pytest.mark.parametrize("way", ["undo", "tutor"])
def test_the_first_try_counts_even_with_a_hint_and_a_relaunch_after_it(way, dotfile):
    session = Session(dotfile=dotfile, seed=2, mode="fives", target=50)
    blunder = up_to_a_blunder(session)
    if way == "undo":
        session.play(blunder, "undo")
    else:
        assert session.play("tutor on").send(blunder).error
    later = played_out(Session(dotfile=dotfile).play("hint"))
    [rated], review = stored(later), later.ask("review")["review"]
    assert rated.lost >= 0.08 and rated.decisions == review["rated"] == review["decisions"]
    assert not review["mistakes"]


def test_a_signal_during_the_last_move_loses_no_rating(dotfile, monkeypatch):
    def hang_up(*_):
        raise SystemExit

    session = Session(dotfile=dotfile, seed=1, target=30)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(marks, "marks_of", hang_up)
        played_out(session)
    [rated] = stored(session.quit(on_purpose=False))
    assert rated.decisions == session.ask("review")["review"]["decisions"]


def test_what_was_worked_out_meanwhile_leaves_nothing_to_wait_for(dotfile, monkeypatch):
    def after_thought(session):
        list(pondering.homework(session.keeper.game, session.view, lambda: None))
        return session

    plain = played_out(Session(dotfile=dotfile.with_name("plain"), seed=1, target=30), at=-1)
    hints.forget_analyses()
    session = Session(dotfile=dotfile, seed=1, target=30)
    while not session.match.over:
        after_thought(session)
        with monkeypatch.context() as patch:
            patch.setattr(hints, "analyse", None)
            session.play(move_of(session, -1))
    assert session.reply.verdict == plain.reply.verdict
    monkeypatch.setattr(hints, "analyse", None)
    assert session.text("review") == plain.text("review")


def test_the_thinking_is_done_on_another_thread(monkeypatch):
    def analyse(view, heed, real=hints.analyse):
        threads.append(threading.current_thread())
        found = real(view, heed)
        is_done.set()
        return found

    threads, is_done, session = [], threading.Event(), Session(seed=7)
    hints.forget_analyses()
    monkeypatch.setattr(hints, "analyse", analyse)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    with pondering.Ponderer().meanwhile(session.keeper.game, session.view):
        assert is_done.wait(30)
    assert threads[0] is not threading.current_thread()


def test_the_thinking_stands_still_while_a_line_is_answered(monkeypatch):
    def analyse(view, heed, real=hints.analyse):
        has_begun.set()
        is_paused.wait()
        heed()
        has_gone_on.set()
        return real(view, heed)

    has_begun, is_paused, has_gone_on = (threading.Event() for _ in range(3))
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    session, ponderer = Session(seed=7), pondering.Ponderer()
    hints.forget_analyses()
    monkeypatch.setattr(hints, "analyse", analyse)
    with ponderer.meanwhile(session.keeper.game, session.view):
        assert has_begun.wait(60)
    is_paused.set()
    assert not has_gone_on.wait(0.2)  # A slow machine can only make this pass.
    with ponderer.meanwhile(session.keeper.game, session.view):
        assert has_gone_on.wait(60)


def test_a_rating_owes_nothing_to_what_was_worked_out_for_another_match(dotfile):
    session = Session(dotfile=dotfile, seed=1, target=30)
    for _ in range(4):
        session.play(move_of(session, -1))
    list(pondering.homework(session.keeper.game, session.view, lambda: None))
    [rated] = stored(played_out(session.play("n")))
    assert rated.id == session.keeper.game.id and rated.lost == 0
    assert rated.decisions == session.ask("review")["review"]["decisions"]


def test_a_move_that_was_held_back_and_typed_again_is_in_the_last_line(dotfile):
    session = Session(dotfile=dotfile, seed=37, mode="fives").play("tutor on")
    while not session.match.over:
        session.send(session.answer["state"]["legal"][-1])
    told = " ".join(map(str, session.reply.verdict))
    worst = session.send("review").page.review.mistakes[0]
    assert worst.view.moment in dict(session.keeper.game.held_back)
    assert f"the one that cost {round(100 * worst.cost)}%" in told


def test_the_tutor_holds_a_clear_mistake_back_once():
    session = Session(seed=2, mode="fives").play("tutor")
    blunder = up_to_a_blunder(session)
    before = session.answer["state"]
    held = session.ask(blunder)
    assert not held["ok"] and held["state"] == before and held["tutor"]["cost"] > 0.03
    assert session.ask(blunder)["events"][0]["type"] == "play"


def test_the_tutor_is_off_at_first_and_is_remembered_at_a_terminal(dotfile):
    session = Session(dotfile=dotfile, seed=2, mode="fives")
    blunder = up_to_a_blunder(session)
    session.play(blunder, "undo", "tutor on")
    assert "tutor" in Session(dotfile=dotfile).ask(blunder)


@pytest.mark.parametrize("level, streak, offer", [
    ("easy", 2, '3 in a row against easy. "n normal"'), ("easy", 1, None), ("expert", 2, None),
])
def test_three_wins_in_a_row_bring_the_offer_of_the_next_level(level, streak, offer, dotfile):
    session = Session(dotfile=dotfile, seed=7, mode="fives", level=level, target=1)
    record = {("fives", level): Tally(streak, 0, streak, streak)}
    while not (session.match.over and session.match.table.winner == 0):
        session.keeper.ledger.change(lambda contents: contents._replace(record=record))
        session.play("n").finish_match()
    told = " ".join(map(str, session.reply.verdict))
    assert offer in told if offer else "next step" not in told
