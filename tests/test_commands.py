import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_cli.game.events import YOU, Played
from dominoes_cli.game.settings import Settings
from dominoes_cli.talking.commands import NAMES
from dominoes_cli.talking.output.jsonlines import JsonLines
from dominoes_cli.talking.output.text import Text
from dominoes_cli.talking.output.words import Words
from support import Session, position


def first_play(reply):
    assert reply.error is None
    return str(reply.events[0].play)


@pytest.mark.parametrize("line", [
    "5 right", "5r", "right 5", "r5", "play 5 right", "  PLAY  5   R ", "6-4 right", "4-6 r",
    "6 4 r", "64r", "46 r", "6:4 r", "[6|4] right", "[4|6]r", "r 6-4", "6\u20134 r", "5 r # ten",
])
def test_spellings_of_a_play(line):
    session = Session(position("same-number"))
    hand = session.reply.view.hand
    assert first_play(session.send(line.replace("5", str(hand.index((6, 4)) + 1)))) == "6-4 right"


def test_the_end_is_asked_for_when_it_matters():
    session = Session(position("same-number"))
    before = session.match
    assert "left or right" in session.send("6-4").error
    assert session.match == before and session.reply.asking
    session.send("nonsense")
    session.send("log")
    assert first_play(session.send("l")) == "6-4 left"
    assert "which tile" in session.send("left").error


def test_a_tile_goes_right_when_both_ends_give_the_same_game():
    assert first_play(Session(position("big-hand")).send("17")) == "3-1 right"
    assert first_play(Session(position("big-hand")).send("17 l")) == "3-1 left"


def test_two_digits_are_a_hand_number_only_in_a_hand_that_large():
    assert "Tile 11, [6|5]," in Session(position("big-hand")).send("11").error
    assert first_play(Session(position("out-for-nothing")).send("11")) == "1-1"


def test_a_lead_needs_no_end_and_ignores_one():
    assert first_play(Session(position("out-for-nothing")).send("3 left")) == "5-2"


@pytest.mark.parametrize("line, reason", [
    ("0", "There is no tile 0: you hold tiles 1 to 7. You can play tile 1, 4 or 6."),
    ("-3", "There is no tile -3"), ("99", "There is no tile 99"), ("9" * 20, "There is no tile"),
    ("3 up", '"3 up" is not a move. Type a number'), ("1 lfet", 'Did you mean "left"?'),
    ("7-7", "each half is from 0 to 6"), ("6-6", "You do not hold [6|6]. You can play"),
    ("2", "Tile 2, [5|4], does not fit: the ends are 6 and 3. You can play tile 1, 4 or 6."),
    ("1 right", 'Tile 1, [6|0], fits on the left only: the right end is 3. Type "1 left".'),
    ("draw", "while a tile fits. You can play"), ("pass", "while a tile fits. You can play"),
    ("left 1 right", "is not a move"), ("hnit", 'mean "hint"?'), ("\u00b2", "not a command"),
    ("fives", 'type "n fives"'), ("n fivs", 'Did you mean "fives"?'), ("n 0", "from 1 to 1000"),
    ("n easy hard", "one level only"), ("draw 2", "nothing after it"), ("save", "Say where"),
    ("save a\x1bb", "do not belong"), ("undo", "no move to take back"), ("resume", "no other"),
    ("review", "No round is finished"), ("review x", "round number"), ("1" * 1001, "over 1,000"),
], ids=lambda value: ascii(value[:12]))
def test_a_refusal_says_why_and_changes_nothing(line, reason):
    session = Session(position("no-double"))
    before = session.controller.game
    assert reason in session.send(line).error
    assert session.controller.game == before and not session.reply.events


def test_draw_and_pass_each_point_to_the_other():
    assert 'type "pass"' in Session(position("long-line")).send("draw").error
    session = Session(seed=7)
    while session.reply.view.legal_moves() != ["draw"]:
        session.send("auto")
    assert 'type "draw"' in session.send("pass").error
    assert 'type "draw"' in session.send("1").error


@pytest.mark.parametrize("line", ["1", "draw", "pass", "auto", "undo", "hint", "tiles", "left"])
def test_no_moves_once_the_match_is_over(line):
    assert "The match is over" in Session(position("mid-round")).send(line).error


def test_new_keeps_the_settings_that_it_is_not_given():
    session = Session(seed=7, level="easy")
    session.send("N All Fives 250")
    assert session.match.settings[:3] == ("fives", "easy", 250)
    session.send("new draw")
    assert session.match.settings[:3] == ("draw", "easy", 250)


def test_new_after_a_loaded_match_starts_from_nothing():
    session = Session(position("mid-round"))
    session.send("n")
    assert session.match.settings._replace(seed=0) == Settings("fives")
    assert not session.controller.game.practice


def test_resume_goes_back_past_matches_never_moved_in():
    session = Session(seed=7)
    session.send("auto")
    left = session.match
    for _ in range(30):
        session.send("n")
    session.send("resume")
    assert session.match == left


def test_undo_retraces_a_match_across_rounds():
    session, seen = Session(seed=3, mode="fives"), []
    while session.match.state.round < 3:
        seen.append(session.match.rounds)
        session.send("auto")
    for rounds in reversed(seen):
        assert ("practice" in session.send("undo").notes[0]) == (rounds is seen[-1])
        assert session.match.rounds == rounds
        assert session.controller.shelf.reopen(bool).match.rounds == rounds
    assert session.send("undo").error


def test_auto_makes_one_move_only():
    session = Session(seed=2)
    while not session.match.over:
        events = session.send("auto").events
        yours = [event for event in events if getattr(event, "by", None) == YOU]
        assert sum(not (isinstance(event, Played) and event.forced) for event in yours) == 1


PIECES = [*NAMES, *"0123456789-:|[] #lr", "left", "play ", "fives", "6-3", "\0", "\x1b[A", "\udcff"]


@settings(max_examples=150)
@given(st.lists(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=5).map("".join),
                max_size=4))
def test_any_line_gives_an_answer_or_a_refusal(lines):
    session = Session(seed=7)
    for line in lines:
        before = session.controller.game
        reply = session.send(line.replace("save", "safe"))  # no files with random names
        if reply:
            assert not reply.error or session.controller.game == before
            for output in Text(lambda: 40, False), Words(lambda: 40), JsonLines():
                text = output.reply(reply)
                assert text.isascii() and text.replace("\n", "").isprintable()
