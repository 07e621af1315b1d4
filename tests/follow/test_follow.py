"""A match as one player saw it: at the prompt of `dominoes follow`, and in files."""

import json

import pytest

from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.house import house_of, house_text
from dominoes_cli.game.match import back_to
from dominoes_cli.notation.writing import to_text
from dominoes_cli.screens.style import Style
from outside import seen_round
from support import (
    MODES, ROOT, WORDS, Session, answers, parse_seen, random_match, rules_for_key, run, some_rules,
)
from talk import HAND, following, typed

pytestmark = pytest.mark.usefixtures("short_search")

SEEN = ROOT / "tests" / "seen_positions"
ROUND = """mode: fives
score: 35 40
round: 1
leader: you
you: 6-4 5-5 6-1 4-2 3-3 2-1 0-0
moves: 6-1, draw 2, 6-5 left
"""


@pytest.mark.parametrize(
    "rules", [*map(rules_for_key, MODES[2::2]), *map(some_rules, range(200, 208))]
)
def test_a_followed_match_keeps_in_step_with_the_real_one_and_survives_a_file(rules):
    target = 2 if rules.out == "one" and not rules.multiples else 30
    *_, match = random_match(1, rules, target)
    session = following(mode=rules.mode, rule=house_text(house_of(rules)), target=target)
    for number in range(1, len(match.rounds) + 1):
        for line in typed(match, number):
            assert max(map(len, session.screen(line, Style(40)).split("\n"))) <= 40
            assert session.answer["ok"], (line, session.answer["error"])
    assert session.match.over and session.answer["state"]["turn"] is None
    for seen in session.match, parse_seen(to_text(session.match)):
        assert [one.view for one in seen.rounds] == [one.view(0) for one in match.rounds]
    assert "[" not in session.text("log", WORDS)


def test_the_advice_and_the_review_are_those_of_the_full_file(tmp_path):
    *_, match = random_match(3, "draw", 1)
    turns = [at for at, event in enumerate(match.table.moves) if event.by == 0]
    match = back_to(match, 1, turns[3])
    (tmp_path / "full").write_text(to_text(match))
    (tmp_path / "seen").write_text(seen_round(match))
    hint = run("hint", "full", "--json").stdout
    assert run("hint", "seen", "--json").stdout == hint
    assert answers("follow", "seen", script="hint")[1]["hint"] == json.loads(hint)
    seen, full = (json.loads(run("review", name, "--json").stdout) for name in ("seen", "full"))
    assert seen["decisions"] > 0
    assert (seen["chances"], seen["mistakes"]) == (full["chances"], full["mistakes"])


@pytest.mark.parametrize("moves, cause", [
    ("5-4 left", "[5|4] is not in your hand"),
    ("5-5 left, 4-2 left", "[4|2] is in your hand already"),
    ("5-5 left, 6-1 right", "[6|1] is on the table already"),
    ("5-5 left, 4-3 left", "[4|3] does not fit: the ends are 5 and 1"),
    ("5-5 left, 4-1 right", "The computer drew on 1s at move 2, and cannot hold [4|1]"),
    ("5-5 left, pass", "No pass is allowed while the stock has tiles"),
    ("5-5 left, draw 13", "The stock has 12"),
    ("draw 5-4", "no draw is allowed while your"),
    ("computer 5-4", "The next to move is you, not the computer"),
])
def test_an_impossible_move_in_a_file_gets_its_line_and_the_cause(moves, cause):
    with pytest.raises(Refusal) as refusal:
        parse_seen(f"{ROUND}moves: {moves}\n")
    assert str(refusal.value).startswith("line 7: ") and cause in str(refusal.value)


@pytest.mark.parametrize("line, cause", [
    ("64", "[6|4] is in your hand"), ("partner 65", "Your partner passed on 6s at move 2"),
    ("3", "no hand numbers"), ("draw", "no drawing"), ("pips 1 2 3", "this one is not"),
    (f"deal {HAND}", "this round has begun"), ("77", "from 0 to 6"), ("hint", "not your turn"),
])
def test_a_slip_is_refused_with_its_cause_and_changes_nothing(line, cause):
    session = following(HAND, "west 66", "east 62", "you 21", mode="partners")
    before = session.match
    assert cause in session.ask(line)["error"] and session.match == before


def test_an_end_is_asked_for_only_when_it_matters_and_by_its_number():
    session = following(HAND, "leader you", "61", "65", "55", mode="block")
    assert session.screen("51").endswith('on 5 or 1?\nType "5" or "1"> ')
    assert session.ask("1")["state"]["line"][-1] == [1, 5]


def test_a_lead_is_taken_for_the_top_tile_until_something_contradicts_it():
    session = following(HAND.replace("55", "53"), mode="block")
    assert "taken for the top tile" in session.text("44")
    chances = {tuple(one["tile"]): one["chance"] for one in session.ask("tiles")["tiles"]}
    assert chances[6, 6] == 0 < chances[2, 2]
    assert "not the top tile" in session.play("64").text("66")
    assert parse_seen(to_text(session.match)).view == session.match.view


def test_undo_takes_back_one_entry_at_a_time_even_after_a_restart(dotfile):
    *_, match = random_match(2, "partners", 60)
    session, states = following(dotfile=dotfile, mode="partners"), []
    for line in [*typed(match, 1), *list(typed(match, 2))[:3]]:
        states.append(session.answer["state"])
        session.play(line)
    assert "turn" not in Session(dotfile=dotfile).answer["state"]
    session = following(dotfile=dotfile)
    assert [one["followed"] for one in session.ask("matches")["matches"]] == [True]
    assert [session.ask("undo")["state"] for _ in states] == states[::-1]
    assert "no entry" in session.text("undo")
    assert session.ask("stats")["stats"].keys() == {"draw", "fives"}


def test_pips_are_checked_and_a_score_can_stand_in_for_them():
    *_, match = random_match(2, "partners", 60)
    *moves, pips = typed(match, 1)
    session = following(*moves, mode="partners")
    assert session.answer["state"]["turn"] == "pips" and "between" in session.text("99 99 99")
    assert "Give the pips of West, your partner and East" in session.text("3")
    state = session.play("score 35 40", HAND).answer["state"]
    assert (state["round"], state["scores"]["you"], state["turn"]) == (2, 35, None)
    assert parse_seen(to_text(session.play("east 65").match)).view == session.match.view


def test_a_followed_match_is_reviewed_and_retried_round_by_round():
    *_, match = random_match(2, "fives", 60)
    lines = [line for number in range(len(match.rounds)) for line in typed(match, number + 1)]
    session = following(*lines, mode="fives", target=60)
    seen, full = session.ask("review")["review"], Session(match).ask("review")["review"]
    assert seen["rounds"] > 1 and seen["mistakes"] and seen["gifts"] == 0
    assert (seen["chances"], seen["mistakes"]) == (full["chances"], full["mistakes"])
    assert session.play("retry").ask(seen["mistakes"][0]["better"])["retry"]["now"]["cost"] == 0
    assert session.play("resume").reply.scene.is_over


def test_moves_as_people_write_them():
    view = parse_seen((SEEN / "as-people-write.txt").read_text()).view
    plain = parse_seen("""mode: partners
        score: 35 40
        round: 3
        leader: east
        you: 6-4 5-5 5-3 4-2 3-3 2-0 0-0
        moves: 6-6, 6-4 right, 6-1 left, pass, 4-1 left""").view
    assert view == plain and view.table.dealt.round == 3


def test_a_lead_written_low_half_first_is_pointed_out_or_read_the_only_legal_way():
    text = (SEEN / "lead-low-half-first.txt").read_text()
    printed = run("hint", SEEN / "lead-low-half-first.txt").stdout
    assert "low half first" in printed and "on 6" in printed and "left 1 > " in printed
    assert [tip.number for tip in parse_seen(text).table.layout.tips] == [1, 1]
    swapped = parse_seen(text.replace("5-6,", "5-6 right,"))
    assert [tip.number for tip in swapped.table.layout.tips] == [6, 6]


def test_a_hint_for_a_file_shows_what_it_assumed(tmp_path):
    (tmp_path / "bare").write_text("mode: fives\nseed: 7\n")
    printed, as_json = run("hint", "bare").stdout, run("hint", "bare", "--json")
    assert "its seed dealt you [5|5]" in printed and "assumed: You lead [6|6]" in printed
    assert "Your tiles" in printed and "assumed" in as_json.stderr and json.loads(as_json.stdout)


def test_in_threes_a_file_with_a_hand_alone_asks_what_to_lead(tmp_path):
    (tmp_path / "lead").write_text(f"mode: threes\nround: 1\nyou: {HAND}\n")
    assert len(json.loads(run("hint", "lead", "--json").stdout)) == 7


def test_load_and_follow_each_name_the_command_for_the_others_file(tmp_path):
    (tmp_path / "seen").write_text(ROUND)
    assert "dominoes follow" in run("--load", "seen").stderr
    assert "dominoes --load" in run("follow", ROOT / "tests/positions/tied.txt").stderr


@pytest.mark.parametrize("title", ["Muggins puzzle", "Cuban puzzle", "A six-love ending"])
def test_a_title_that_names_a_game_is_never_advised_on_as_draw(title):
    with pytest.raises(Refusal, match="The title names the game"):
        parse_seen(f"{title}\nround: 1\nleader: you\nyou: {HAND}")
