import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_cli.cli.commands.command import Typed, file_after
from dominoes_cli.cli.commands.index import BY_NAME
from dominoes_cli.cli.commands.matches import listing
from dominoes_cli.game.deals import seeded_deal
from dominoes_cli.game.events import is_move_by
from dominoes_cli.game.games import FIVES
from dominoes_cli.game.match import start
from dominoes_cli.game.settings import Settings
from dominoes_cli.screens.prompts import prompt
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import reply_text
from support import POSITIONS, WORDS, Session, each_mode, position
from support import parse as read

pytestmark = pytest.mark.usefixtures("short_search")


def first_play(reply):
    assert reply.error is None
    return str(reply.events[0].play)


@pytest.mark.parametrize("line", [
    "5 right", "5r", "right 5", "r5", "play 5 right", "  PLAY  5   R ", "6-4 right", "4-6 r",
    "6 4 r", "64r", "46 r", "6:4 r", "[6|4] right", "[4|6]r", "r 6-4", "6\u20134 r", "5 r # ten",
    "5. right", "6-4, right,", "5 right.", "6,4,r", "six-four right", "you 6-4 on the right",
])
def test_spellings_of_a_play(line):
    session = Session(position("same-number"))
    hand = session.view.hand
    assert first_play(session.send(line.replace("5", str(hand.index((6, 4)) + 1)))) == "6-4 right"


def test_the_end_is_asked_for_when_it_matters():
    session = Session(position("same-number"))
    before = session.match
    assert "left or right" in str(session.send("6-4").error)
    assert session.match == before and session.reply.scene.asking
    session.send("nonsense")
    session.send("log")
    assert first_play(session.send("l")) == "6-4 left"
    assert "which tile" in str(session.send("left").error)


def test_a_tile_goes_right_when_both_ends_give_the_same_game():
    assert first_play(Session(position("big-hand")).send("17")) == "3-1 right"
    assert first_play(Session(position("big-hand")).send("17 l")) == "3-1 left"


def test_two_digits_are_a_hand_number_only_in_a_hand_that_large():
    assert "Tile 11, [6|5]," in str(Session(position("big-hand")).send("11").error)
    assert first_play(Session(position("out-for-nothing")).send("11")) == "1-1"


def test_a_lead_needs_no_end_and_ignores_one():
    assert first_play(Session(position("out-for-nothing")).send("3 left")) == "5-2"


@pytest.mark.parametrize("line, reason", [
    ("0", "There is no tile 0: you hold tiles 1 to 7. You can play tile 1, 4 or 6."),
    ("-3", "There is no tile -3"), ("99", "There is no tile 99"), ("9" * 20, "There is no tile"),
    ("1 up", "fits on the left only: there is no up end."),
    ("1. 6-0 left", 'could mean tile "1" of your hand, or "6-0 left"'), ("quick now", "quick on"),
    ("6.4", 'a tile like "6-4"'), ('save "open.txt', "opens a quote"),
    ("resume 9", "no match 9"), ("load", "name of the file"),
    ("load missing", "Cannot read missing"),
    ("rules chess", "not a mode"), ("retry", "No round is finished"), ("retry x", "a number"),
    ("1 2 3", "is not a move. Type a number"), ("1 lfet", 'Did you mean "left"?'),
    ("7-7", "each half is from 0 to 6"), ("6-6", "You do not hold [6|6]. You can play"),
    ("2", "Tile 2, [5|4], does not fit: the ends are 6 and 3. You can play tile 1, 4 or 6."),
    ("1 right", 'Tile 1, [6|0], fits on the left only: the right end is 3. Type "1 left".'),
    ("draw", "while a tile fits. You can play"), ("pass", "while a tile fits. You can play"),
    ("left 1 right", "is not a move"), ("hnit", 'mean "hint"?'), ("\u00b2", "not a command"),
    ("fives", 'type "n fives"'), ("n fivs", 'Did you mean "fives"?'), ("n 0", "from 1 to 1000"),
    ("n easy hard", "one level only"), ("draw 2", "nothing after it"), ("save", "name of the file"),
    ("save a\x1bb", "do not belong"), ("undo", "no move to take back"), ("resume", "no other"),
    ("review", "No round is finished"), ("review x", "round number"), ("1" * 1001, "over 1000"),
    ("1 on the 3", "fits on the 6, and not on a 3"), ("1 dwon", "is not a move. Type a number"),
    ("computer 6-0", "It is your turn"), ("east 6-0", "not a seat in Draw"), ("forget", "number"),
    ("pips 3", "dominoes follow"), ("n tiles=15", "choose 3 to 14"), ("n tils=9", 'mean "tiles"'),
    ("n 3 players teams", "Teams need four"), ("n 4 players 8 tiles", "tiles=7 or fewer, or set=9"),
    ("drill clsoes", 'mean "closes"'), ("drill partners number", "does not decide moves"),
], ids=lambda value: ascii(value[:12]))
def test_a_refusal_says_why_and_changes_nothing(line, reason):
    session = Session(position("no-double"))
    before = session.keeper.game
    assert reason in str(session.send(line).error)
    assert session.keeper.game == before and not session.reply.events


def test_draw_and_pass_each_point_to_the_other():
    assert 'type "pass"' in Session(position("long-line")).text("draw")
    session = Session(seed=7)
    while session.view.legal_moves() != ["draw"]:
        session.send("auto")
    assert 'type "draw"' in session.text("pass")
    assert 'type "draw"' in session.text("1")


@pytest.mark.parametrize("line", ["1", "draw", "pass", "auto", "undo", "hint", "tiles", "left"])
def test_no_moves_once_the_match_is_over(line):
    assert "The match is over" in str(Session(position("mid-round")).send(line).error)


def test_new_keeps_the_settings_that_it_is_not_given():
    session = Session(seed=7, level="easy")
    session.send("N All Fives 250")
    assert session.match.settings[:3] == (FIVES, "easy", 250)
    assert session.ask("new hard")["state"]["target"] == 250


def test_a_change_of_game_drops_a_target_that_was_the_old_games_own():
    session = Session(seed=7)
    lines = "n all fives with a spinner", "n 5s and 3s hard", "n, partners, easy.", "n block"
    assert [session.ask(line)["state"]["target"] for line in lines] == [150, 61, 200, 100]


def test_new_after_a_loaded_match_starts_from_nothing():
    session = Session(position("mid-round"))
    session.send("n")
    assert session.match.settings._replace(seed=0) == Settings(FIVES)
    assert not session.keeper.game.practice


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
    while len(session.match.rounds) < 3:
        seen.append(session.match.rounds)
        session.send("auto")
    for rounds in reversed(seen):
        assert ("practice" in str(session.send("undo").notes[0])) == (rounds is seen[-1])
        assert session.match.rounds == rounds
        assert listing(session.session).game(1).match.rounds == rounds
    assert session.send("undo").error


def test_auto_makes_one_move_only():
    session = Session(seed=2)
    while not session.match.over:
        events = session.send("auto").events
        assert sum(is_move_by(0, event) for event in events) == 1


@pytest.mark.parametrize("line", ["3.", "3,", " 3 ."])
def test_a_number_may_end_in_punctuation(line):
    assert first_play(Session(seed=7).send(line)) == "6-5 left"


@pytest.mark.parametrize("lines, play", [
    (["5-3 up"], "5-3 up"), (["1d"], "5-3 down"), (["d 1"], "5-3 down"), (["1", "d"], "5-3 down"),
    (["1", "r"], "5-3 right"), (["2"], "5-1 up"),
])
def test_the_arms_of_a_spinner(lines, play):
    session = Session(read("""mode: spinner
        round: 1
        leader: computer
        you: 5-3 5-1 5-4 2-2 2-0 0-0 1-1
        computer: 5-5 5-2 3-2 4-4 4-3 4-2 4-0
        moves: 5-5, 5-4 left, 5-2 right, 2-2 right, 3-2 right"""))
    for line in lines[:-1]:
        assert prompt(session.send(line).scene, Style()) == 'Type "right" or "up"> '
    assert first_play(session.send(lines[-1])) == play


@pytest.mark.parametrize("line, name", [
    ("save game#1.txt", "game#1.txt"), ('save "g#4.txt"', "g#4.txt"),
    ("save a.txt # note", "a.txt"),
    ("save my game #2.txt", "my game #2.txt"), ("save game #2", "game #2"), ("save a #note", "a"),
    ("save a.txt #2nd try", "a.txt"), ("load 'a # b' # note", "a # b"), ("save #1.txt", "#1.txt"),
    ("save Bob's #best.txt", "Bob's #best.txt"), ("SAVE \u201cA b\u201d", "A b"),
    ("save a # see b.txt", "a"), ("save v1.2 #3.txt", "v1.2 #3.txt"), ("save c #1 try", "c"),
], ids=ascii)
def test_a_file_name_keeps_its_hashes_and_spaces(line, name):
    assert file_after(Typed("save", "", line)) == name


def test_load_opens_a_file_and_keeps_the_match_that_was_left():
    session = Session(seed=7)
    session.send("auto")
    left = session.match
    assert session.ask(f"load {POSITIONS / 'partners-tied.txt'}")["state"]["mode"] == "partners"
    assert session.keeper.game.practice
    session.send("resume")
    assert session.match == left


def test_every_kept_match_is_within_reach():
    session, left = Session(seed=7, target=20).finish_match(), {}
    finished = session.match
    for mode in "fives", "block", "spinner":
        session.send(f"n {mode} 100")
        session.send("auto")
        left[mode] = session.match
    listed = session.ask("matches")["matches"]
    assert [(one["mode"], one["over"]) for one in listed] == [
        ("spinner", False), ("block", False), ("fives", False), ("draw", True)]
    scores = session.ask("review match 4")["review"]["scores"]
    assert tuple(scores.values()) == finished.table.scores
    assert session.match == left["spinner"]
    session.send("resume 3")
    assert session.match == left["fives"]
    session.send("resume 4")
    assert session.match == finished
    assert session.ask("stats")["stats"]["draw"]["recent"][0]["cost"] is not None
    assert len(session.answer["stats"]["draw"]["recent"]) == 1


@each_mode
def test_quick_asks_only_for_real_choices_and_plays_the_same_match(mode):
    slow, quick = Session(mode=mode, seed=3).finish_match(), Session(mode=mode, seed=3)
    events = quick.reply.events + quick.send("quick on").events
    while not quick.match.over:
        assert len(quick.view.choices()) > 1
        events += quick.send("auto").events
    assert quick.match == slow.match and events == slow.send("log").page.events


def test_with_quick_undo_goes_back_to_the_last_real_choice():
    session, seen = Session(seed=3), []
    session.send("quick")
    while len(session.match.rounds) < 3:
        seen.append(session.match.rounds)
        session.send("auto")
    for rounds in reversed(seen):
        session.send("undo")
        assert session.match.rounds == rounds
    assert session.send("undo").error and "is off" in session.text("quick")


def test_moves_that_quick_makes_do_not_earn_a_match_its_place():
    session = Session(seed=7)
    session.send("auto")
    session.send("quick on")
    for _ in range(30):
        session.send("n")
    assert len(session.ask("matches")["matches"]) == 2


PIECES = [
    *BY_NAME, *"0123456789-:|[] #lrud.,", "left", "play ", "fives", "6-3", "\0", "\x1b[A", "\udcff",
]


@settings(max_examples=30)
@given(st.lists(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=5).map("".join),
                max_size=4))
def test_any_line_gives_an_answer_or_a_refusal(lines):
    session = Session(seed=7)
    for line in lines:
        before = session.keeper.game
        reply = session.send(line.replace("save", "safe"))  # This writes no stray files.
        if reply:
            assert not reply.error or session.keeper.game == before
            assert session.answer["ok"] == (not reply.error)
            for style in Style(40), WORDS:
                text = reply_text(reply, style) + prompt(reply.scene, style)
                assert text.isascii() and text.replace("\n", "").isprintable()


@pytest.mark.parametrize("lines", [["1 on 6"], ["6-0 on the six"], ["six-blank"], ["you play 60"]])
def test_an_end_goes_by_its_number(lines):
    assert first_play(Session(position("no-double")).send(*lines)) == "6-0 left"


def test_two_ends_with_one_number_that_differ_are_asked_for_by_name():
    session = Session(position("same-number"))
    assert "left or right" in session.text("6-4 on 6")
    assert first_play(session.send("right")) == "6-4 right"


@pytest.mark.parametrize("word", ["knock", "chap", "you pass", "P"])
def test_words_for_a_pass(word):
    assert Session(position("long-line")).ask(word)["events"][0] == {"type": "pass", "by": "you"}


@pytest.mark.parametrize("line", ["pick", "settings", "n mexican train", "stuff", "n chess"])
def test_a_far_fetched_suggestion_is_not_made(line):
    assert "Did you mean" not in Session(seed=7).ask(line)["error"]


@pytest.mark.parametrize("word", ["again", "yes", "Y"])
def test_again_starts_a_match_only_once_this_one_is_over(word):
    session = Session(seed=7, target=1)
    assert "not over" in session.text(word)
    assert not session.finish_match().play(word).match.over


def test_a_new_game_says_how_it_scores_once():
    session = Session(seed=7)
    assert "multiple of five" in session.text("n fives") and "multiple" not in session.text("n")


def test_the_person_may_sit_anywhere():
    settings = Settings(FIVES, target=30, seed=3)
    deals = [seeded_deal(FIVES, 3, number) for number in range(1, 9)]
    turned = [deal._replace(hands=deal.hands[::-1]) for deal in deals]
    first = Session(start(settings, tuple(deals)))
    second = Session(start(settings._replace(people=(None, "")), tuple(turned)))
    while not first.match.over:
        assert first.screen("auto") == second.screen("auto") and first.answer == second.answer


@pytest.mark.parametrize("line", ["tutor on", "quick on", "tutor", "quick off"])
def test_a_command_that_would_do_nothing_at_a_real_table_is_refused(line, dotfile):
    session = Session(dotfile=dotfile, follow=True)
    assert "does nothing" in session.ask(line)["error"]
    stored = session.keeper.ledger.read()
    assert not (stored.tutor or stored.quick)


def test_after_load_the_next_match_is_dealt_afresh_unless_the_sitting_has_a_seed(dotfile):
    def next_deal(**settings):
        session = Session(dotfile=dotfile, **settings)
        return session.play(f"load {POSITIONS / 'no-double.txt'}", "n").match.deals[0]

    assert next_deal() != next_deal() and next_deal(seed=1) == next_deal(seed=1)
