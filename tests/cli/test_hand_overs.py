"""At one keyboard, who is called to it and what can be done at the call. Also `quick`'s offer."""

import pytest

from dominoes_cli.cli.commands import call
from dominoes_cli.game.events import Drew
from dominoes_cli.screens import handover
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import reply_text
from support import WORDS, Session


def live(line, seed=2, **settings):
    session = Session(seed=seed, **settings)
    session.session.switches.is_live = True
    return session.play(line)


def turns(session):
    while not session.match.over:
        yield session.view
        session.play("auto")


def at_the_call(session, line):
    due = call.at_the_call(session.session, line)
    session.reply = session.send(due) if isinstance(due, str) else due
    return session.answer


@pytest.mark.parametrize("game", ["draw", "draws=1", "block", "fives players=3"])
def test_only_moves_that_give_nothing_away_are_made_for_people(game):
    def gives_something_away(view):
        has_drawn = view.table.moves and isinstance(view.table.moves[-1], Drew)
        return len(view.choices()) > 1 or view.choices() and len(view.hand) > 1 and not has_drawn

    line = f"n {game} 60 against ana as Rosa"
    piped, session = Session(seed=2).play(line), live(line)
    every, asked = list(turns(piped)), list(turns(session))
    assert asked == list(filter(gives_something_away, every)) and len(asked) < len(every)
    assert session.match.table.moves == piped.match.table.moves


def test_each_person_and_nobody_else_is_shown_what_was_drawn_for_them():
    session, shown, hands = live("n against ana as Rosa"), 0, {}
    for view in turns(session):
        number, held = hands.get(view.seat, (0, ()))
        hands[view.seat] = view.table.dealt.round, view.hand
        for tile in set(view.hand) - set(held) if number == view.table.dealt.round else ():
            for style in Style(), WORDS:
                own = handover.for_the_reader(session.reply, style)._replace(table=False)
                assert style.tile(tile) in reply_text(own, style)
            assert Style().tile(tile) not in reply_text(
                handover.for_the_table(session.reply._replace(events=own.events)), Style()
            )
            shown += 1
    assert shown > 5


def test_quick_at_one_keyboard_is_told_to_all_and_is_not_the_owners_habit(dotfile):
    Session(dotfile=dotfile).play("quick on")
    session = live("n 60 against ana as Rosa", dotfile=dotfile)
    assert any(len(view.choices()) == 1 for view in turns(session))
    assert "gives something away" in session.play("n").text("quick") and session.reply.is_for_all
    assert all(len(view.choices()) > 1 for view in turns(session))
    session.play("n", "quick off")
    assert Session(dotfile=dotfile).session.switches.quick


def test_a_script_has_no_quick_among_friends():
    assert not Session(seed=2).play("n against ana").ask("quick")["ok"]


def test_a_slip_is_taken_back_once_and_the_match_still_counts(dotfile):
    session = live("n block against ana as Rosa", dotfile=dotfile).play("auto")
    before = session.match
    session.play("auto")
    assert "is taken back" in at_the_call(session, " UNDO ")["notes"][0]
    assert session.match == before and session.reply.is_for_all
    assert not session.keeper.game.practice and Session(dotfile=dotfile).match == before
    assert not at_the_call(session, "undo")["ok"] and session.match == before


@pytest.mark.parametrize("game", ["draw", "block", "partners"])
def test_a_move_stands_once_anything_hidden_has_come_to_light(game):
    session, outcomes = live(f"n {game} 60 against ana as Rosa"), set()
    while not session.match.over:
        before = session.match
        events = session.play("auto").match.rounds[len(before.rounds) - 1].table.moves
        after, is_alone = session.match, len(events) == len(before.table.moves) + 1
        if not after.over:
            is_slip = is_alone and len(after.rounds) == len(before.rounds)
            assert at_the_call(session, "undo")["ok"] == is_slip
            assert session.match == (before if is_slip else after)
            session.play(*["auto"] * is_slip)
            outcomes.add(is_slip)
    assert outcomes == {True, False}


def test_with_hints_any_move_is_taken_back_at_the_call():
    session = live("n block against ana as Rosa with hints").play("auto", "auto")
    assert at_the_call(session, "undo 2")["ok"] and session.keeper.game.practice


@pytest.mark.parametrize("line", ["log", "hand", "hint", "1", "auto", "#", "review", "save m"])
def test_nothing_that_shows_a_hand_works_at_the_call(line):
    assert "Enter alone" in at_the_call(live("n against ana with hints"), line)["error"]


def test_quick_is_offered_once_after_a_run_of_forced_moves_and_never_to_a_script(dotfile):
    def offers(session):
        forced = []
        for view in turns(session):
            if '"quick"' in reply_text(session.reply, Style()):
                yield forced[-3:]
            forced.append(len(view.choices()) < 2)

    assert not list(offers(Session(seed=2, dotfile=dotfile, target=30)))
    assert not list(offers(live("n against ana", dotfile=dotfile)))
    assert list(offers(live("n alone", dotfile=dotfile))) == [[True] * 3]
    assert not list(offers(live("n", dotfile=dotfile)))
