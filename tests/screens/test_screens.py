import re

import pytest

from dominoes_cli.cli.commands.index import BY_NAME
from dominoes_cli.game import settlement
from dominoes_cli.game.games import GAMES
from dominoes_cli.screens.pages.stats import StatsPage
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import reply_text
from dominoes_cli.storage.contents import Contents
from dominoes_cli.storage.record import Rated, Result, Tally
from support import Session, position

TABLES = [
    *(game.mode for game in GAMES),
    "spinner teams",
    "draw 3 players",
    "fives 4 players set=9",
]


@pytest.mark.parametrize("wishes, quick", [
    *((wishes, "off") for wishes in TABLES), ("partners", "on"), ("spinner teams", "on"),
])
def test_every_turn_fits_with_both_ends_on_one_row_and_the_last_result_in_sight(wishes, quick):
    session = Session(seed=4).play(f"quick {quick}", f"n {wishes} 1000 partner=normal")
    for _ in range(35):
        screen, state = session.screen("auto"), session.answer["state"]
        rows, kinds = screen.splitlines(), [event["type"] for event in session.answer["events"]]
        if "round_over" in kinds:
            assert re.search(r"wins? the round|nobody scores", " ".join(rows[-24:]).lower())
        elif quick == "off":
            assert len(rows) <= 24, screen
        for width in 80, 40:
            rows = session.screen("", Style(width)).splitlines()
            assert max(map(len, rows)) <= width and len(rows) <= 24, rows
            if line := state["line"]:
                ends = rf" *(left|L) {line[0][0]} > \[.*\] < (right|R) {line[-1][1]}"
                assert sum(bool(re.fullmatch(ends, row)) for row in rows) == 1, rows
        coloured = session.text("", Style(colour=True))
        assert re.sub("\x1b.*?m", "", coloured) == session.text("")


def test_a_spinner_is_a_cross_with_the_sum_behind_its_count():
    session = Session(position("spinner-four-arms"))
    assert (
        "                 +[6|5] < up 5\n"
        "                 6\n"
        "  left 0 > [0|6][-][6|4][4|5][5|2][2|4] < right 4\n"
    ) in session.text("")
    assert "+[6|3][3|3] < down 3 (double)" in session.text("")
    assert "Count 0 + 4 + 5 + 3 + 3 = 15" in session.text("")
    assert "+" not in Session(position("spinner-arms-still-shut")).text("").partition("Count")[0]


def test_each_tile_that_was_just_played_has_its_players_initial_under_it():
    rows = Session(mode="partners", seed=4).play(*["auto"] * 6).text("auto").splitlines()
    at = next(at for at, row in enumerate(rows) if "left 5 >" in row)
    marked = {found[1]: rows[at][found.start() - 1:found.end() + 1]
              for found in re.finditer(r"\^(.)\^", rows[at + 1])}
    assert marked == {"E": "[5|6]", "W": "[6|4]", "P": "[4|3]"}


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


def test_matches_tells_apart_those_with_one_score():
    session = Session(seed=7)
    made = [
        len(session.send(line).scene.view.table.moves) for line in ("auto", "n", "auto", "auto")
    ]
    assert session.text("matches").splitlines()[:2] == [
        f" 1: draw to 100, normal: round 1, 0 to 0, {made[-1]} moves (open now)",
        f" 2: draw to 100, normal: round 1, 0 to 0, {made[0]} moves",
    ]


def test_help_on_no_command_says_so():
    assert 'no help on "hnit". Did you mean "hint"?' in Session().text("help hnit")


@pytest.mark.parametrize("follow", [False, True])
def test_short_help_is_short_and_help_all_fits_one_screen_and_each_name_has_help(follow):
    session = Session(follow=follow)
    short = session.text("?")
    assert short.count("\n") <= 13 and "help all" in short and ("quick" in short) != follow
    assert session.text("help all").count("\n") < 24
    for name in BY_NAME:
        assert len(session.ask(f"help {name}")["help"]) == 1, name


@pytest.mark.parametrize("name, sentence", [
    ("dead-line", "You hold [6|2] [4|0]: 8 + 4 = 12 pips."),
    ("dead-line", "You win the round and score 44 - 12 = 32."),
    ("out-with-ends", "Computer plays [2|2] left. Ends 2 + 2 + 1 = 5: scores 5."),
    ("out-with-ends", "You win the round and score 20: 18 to the nearest five."),
    ("partners-capicua", "= 22, and 25 for the capicua, which makes 47."),
    ("partners-shutout", "A shutout: scores 25."), ("block-three-blocked", "= 41."),
    ("jamaican-lightest-hand", "Your side wins the round with the lightest hand. That scores 1."),
    ("jamaican-wiped", "Nobody is left on zero, so the score is wiped."),
    ("spinner-not-on-yet", "under the 10 to get on the board, so no score."),
    ("partners-salida", "A salida: scores 25."), ("block-tie-to-leader", "led. That scores 17."),
    ("partners-blocker-decides", "for East."),
    ("latin-tie-against-blocker", "on a tie, as West closed it. That scores 4 + 20 = 24."),
    ("threes-nothing-for-out", "Going out scores nothing."),
    ("tied", "The hands are equal, so nobody scores."),
    ("no-double", "Computer leads [6|3], the heaviest tile."),
    ("mid-round", "You win the match, 105 to 90."),
    ("partners-blocked-for-the-others", "side wins the round and scores 20 + 6 + 4 + 10 = 40."),
    ("threes-overshoot", "Ends 6 + 6 + 6 = 18: past the target, so no score."),
    ("threes-out-one-too-many", "wins the round. That scores nothing: 1 is past the target."),
])
def test_every_score_comes_with_its_sum(name, sentence):
    assert sentence + "\n" in Session(position(name)).text("log", Style(200))


def test_a_rounds_end_shows_the_final_line_before_the_next_deal():
    screen = reply_text(Session(position("out-with-ends")).reply, Style())
    assert re.search("left . > .* < right .*nearest five.*Round 2 is dealt", screen, re.DOTALL)


def test_the_last_screen_tells_the_moves_then_the_table_then_the_result():
    screen = reply_text(Session(seed=7, mode="fives").finish_match().reply, Style())
    assert re.search("You pass.*Round 3 is dealt.*Stock 14.*wins the match", screen, re.DOTALL)


def test_stats_shows_the_rating_over_time_with_its_doubt_and_a_drill_that_the_game_has():
    themes = {"double": 0.1, "reply": 0.3, "pips": 0.05}
    losses = [0.1, 0.3] * 5 + [0.5, 0.7] * 5
    ratings = [Rated(str(at), "block", 20, lost, 1, themes) for at, lost in enumerate(losses)]
    recent = [Result(one.id, "block", "hard", (100, 40)) for one in ratings]
    record = {("block", "hard"): Tally(5, 0, 5, 5)}
    text = "\n".join(StatsPage(Contents(record, recent=recent, ratings=ratings)).rows(Style()))
    told = " ".join(text.split())
    assert re.search(r"last 200 decisions: 80, .* off by 7. Before that it was 40.", told)
    assert re.findall('"drill (.*)"', text) == ["double"] and "Draw" not in text


@pytest.mark.parametrize("spread, is_shown", [(0.15, True), (0.2, False)])
def test_stats_shows_a_skill_only_with_a_margin_of_25_or_less(spread, is_shown):
    losses = [0.8 - spread, 0.8 + spread] * 2
    ratings = [Rated(str(at), "draw", 50, lost, 1, {}) for at, lost in enumerate(losses)]
    page = StatsPage(Contents(ratings=ratings))
    rating, text = page.data()["draw"]["rating"], " ".join(page.rows(Style(200)))
    assert rating["skill"] == 20 and (rating["margin"] <= 25) == is_shown
    assert ("20, on the way to normal" in text) == is_shown and "200 decisions" in text


def test_a_screen_tells_what_the_engine_paid_even_under_a_rule_that_it_does_not_know(monkeypatch):
    monkeypatch.setattr(settlement, "paid", lambda payout, own, theirs: 2)
    assert "win the round and score 2." in Session(position("dead-line")).text("log")
