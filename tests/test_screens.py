import re

import pytest

from dominoes_cli.cli.commands import NAMES
from dominoes_cli.screens.reply import Reply
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import prompt, reply_text
from dominoes_cli.storage.record import Result, Tally
from dominoes_cli.screens.record_pages import StatsPage
from support import WORDS, Session, each_mode, position, random_states

PAGES = ("help", "help review", "rules", "games", "stats", "matches", "log", "hand", "score",
         "line", "hint", "tiles", "review", "review 1", "")

pytestmark = pytest.mark.usefixtures("short_search")


@each_mode
@pytest.mark.parametrize("width", [40, 80])
def test_every_table_is_whole_and_fits(mode, width):
    plain, coloured = Style(width), Style(width, colour=True)
    for state in random_states(mode, 300, where=lambda state: state.table.turn == 0):
        reply = Reply(state.view(), "normal", table=True)
        screen = reply_text(reply, plain) + prompt(reply, plain)
        assert max(map(len, screen.split("\n"))) <= width
        assert screen.count("\n") < (20 if width == 80 else 28)
        pairs = re.findall(r"\[(\d)\|(\d)\]", screen)
        shown = {tuple(sorted(map(int, pair), reverse=True)) for pair in pairs}
        assert shown == {*state.table.layout.tiles, *state.hands[0]}
        assert re.sub("\x1b.*?m", "", reply_text(reply, coloured)) == reply_text(reply, plain)


@each_mode
def test_every_page_fits_a_narrow_terminal_and_has_no_drawings_in_words(mode):
    session = Session(mode=mode, seed=4, target=8).finish_match()
    session.send("n 100")
    while len(session.match.rounds) < 2 or len(session.reply.view.choices()) < 2:
        assert not re.search(r"[][|<>(){}+=%]|  ", session.text("auto", WORDS))
    for command in PAGES:
        assert not session.send(command).error
        assert 0 < max(map(len, reply_text(session.reply, Style(40)).split("\n"))) <= 40, command
        assert not re.search(r"[][|<>(){}+=%]|  ", reply_text(session.reply, WORDS)), command


def test_the_spinner_table_shows_each_arm_and_the_sum():
    assert Session(position("spinner-four-arms")).text("line") == (
        "  Spinner [6|6] | Count 0 + 4 + 5 + 3 + 3 = 15\n"
        "  left  0          > [0|6]\n"
        "  right 4          > [4|2][2|5][5|4][4|6]\n"
        "  up    5          > [5|6]\n"
        "  down  3 (double) > [3|3][3|6]\n"
    )
    assert "up    opens after" in Session(position("spinner-arms-still-shut")).text("line")


def test_the_partners_table_shows_turns_plays_counts_and_passes():
    session = Session(position("partners-blocked-for-the-others"))
    session.send("undo")
    assert (
        "         Has  Passed on  Played\n"
        "> You      2  2 3        [6|6] [2|1] [6|4] [2|2] pass  [6|1]\n"
        "  West     3  2 3 6      [6|0] [3|1] [3|2] [2|0] pass  pass\n"
        "  Partner  2  3 6        [6|2] [3|3] [6|5] [5|0] [4|2] pass\n"
        "  East     1  -          [3|0] [4|3] [5|2] [5|3] [4|1] [6|3]\n"
    ) in session.text("")


def test_the_end_of_a_partners_round_stays_on_the_screen():
    session = Session(mode="partners", seed=2)
    while len(session.match.rounds) < 5:
        rounds, screen = len(session.match.rounds), session.text("auto")
        if len(session.match.rounds) > rounds:
            assert re.split(" out\\.|is blocked", screen)[1].count("\n") < 24


def test_matches_tells_apart_those_with_one_score():
    session = Session(seed=7)
    made = [len(session.send(line).view.table.moves) for line in ("auto", "n", "auto", "auto")]
    assert session.text("matches").splitlines()[:2] == [
        f" 1: draw to 100, normal: round 1, 0 to 0, {made[-1]} moves (open now)",
        f" 2: draw to 100, normal: round 1, 0 to 0, {made[0]} moves",
    ]


def test_help_on_no_command_says_so():
    assert 'no command "hnit". Did you mean "hint"?' in Session().text("help hnit")


def test_help_names_every_command_on_one_screen_and_explains_each():
    session = Session()
    page = session.text("help")
    assert page.count("\n") < 24
    for name in NAMES:
        assert name in page and len(session.ask(f"help {name}")["help"]) == 1


@pytest.mark.parametrize("name, sentence", [
    ("dead-line", "You hold [6|2] [4|0]: 8 + 4 = 12 pips."),
    ("dead-line", "You win the round and score 44 - 12 = 32."),
    ("out-with-ends", "Computer plays [2|2] left. Ends 2 + 2 + 1 = 5: scores 5."),
    ("out-with-ends", "You win the round and score 20: 18 to the nearest five."),
    ("tied", "The hands are equal, so nobody scores."),
    ("no-double", "Computer leads [6|3], the heaviest tile."),
    ("mid-round", "You win the match, 105 to 90. The seed was 0."),
    ("partners-blocked-for-the-others", "Your side wins the round and scores 26 + 14 = 40."),
    ("threes-overshoot", "Ends 6 + 6 + 6 = 18: past the target, so no score."),
    ("threes-out-one-too-many", "wins the round and scores nothing: it would pass the target."),
])
def test_every_score_comes_with_its_sum(name, sentence):
    assert sentence + "\n" in Session(position(name)).text("log")


def test_a_rounds_end_shows_the_final_line_before_the_next_deal():
    match = position("out-with-ends")
    line = "".join(f"[{one}|{other}]" for one, other in match.rounds[0].table.layout.line)
    screen = reply_text(Session(match).reply, Style()).replace("\n  ", "")
    assert re.search(f"nearest five.*{re.escape(line)}.*Round 2 is dealt", screen, re.DOTALL)


def test_the_last_screen_tells_the_moves_then_the_table_then_the_result():
    screen = reply_text(Session(seed=7, mode="fives").finish_match().reply, Style())
    assert re.search("You pass.*Round 3 is dealt.*Stock 14.*wins the match", screen, re.DOTALL)


def test_stats_shows_the_games_played_and_the_trend_of_reviewed_matches():
    costs = 0.01, None, 0.02, 0.03, 0.05
    recent = [Result("id", "block", "hard", (100, 40), cost) for cost in costs]
    rows = StatsPage({("block", "hard"): Tally(5, 0, 5, 5)}, recent).rows(Style())
    assert "Draw" not in str(rows) and rows[1].split() == ["Block", "5", "0"]
    assert [row.partition("40")[2].strip() for row in rows[-6:-1]] == [
        "5.0% ##########", "3.0% ######", "2.0% ####", "", "1.0% ##"]
    assert rows[-1] == "Your last 2 reviews average 1.5%, and the 2 before 4.0%."
