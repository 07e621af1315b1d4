"""Slips at a real table, and the ways to mend them."""

import random

import pytest

from dominoes_cli.game.events import Played
from dominoes_cli.game.house import house_of, house_text
from dominoes_cli.notation.writing import to_text
from dominoes_cli.screens.style import Style, seen_length
from support import ROOT, WORDS, Session, parse_seen, random_match, rules_for_key, run, some_rules
from talk import HAND, following, typed


def views(session):
    return [seen.view for seen in session.match.rounds]


def slipped(lines, at, slip, **settings):
    """A game typed with one slip, for as long as the entries after it are accepted."""
    session = following(**settings)
    for count, line in enumerate([*lines[:at], slip, *lines[at + 1:]]):
        if session.send(line).error:
            return session, count
    return session, len(lines)


@pytest.mark.parametrize("rules", [
    *map(rules_for_key, ("draw", "fives", "spinner", "partners")), *map(some_rules, range(40, 52)),
], ids=lambda rules: rules.mode)
def test_after_a_fix_the_game_is_the_one_that_was_typed_cleanly(rules):
    rng, mended = random.Random(1), 0
    settings = dict(mode=rules.mode, rule=house_text(house_of(rules)), target=1000)
    match = next(one for one in random_match(1, rules, 1000) if len(one.rounds) > 1)
    lines, moves = list(typed(match, 1))[:-1], match.rounds[0].table.moves
    for _ in range(25):
        at = rng.randrange(len(lines))
        wrong = rng.choice(rules.all_tiles)
        if at == 0:
            right = rng.choice(match.deals[0].hands[0])
            slip = " ".join(str(wrong if one == right else one) for one in match.deals[0].hands[0])
            fix = f"fix {wrong} to {right}"
        elif isinstance(moves[at - 1], Played):
            tips = moves[at - 1].tips
            fits = [one for one in rules.all_tiles if not tips or rng.choice(tips).number in one]
            slip = lines[at].replace(str(moves[at - 1].play.tile), str(rng.choice(fits)))
            fix = f"fix {at} {lines[at]}"
        else:
            continue
        session, taken = slipped(lines, at, slip, **settings)
        if taken > at:
            clean = following(*lines[:taken], **settings)
            assert views(session.play(fix)) == views(clean), (lines[:taken], slip)
            assert parse_seen(to_text(session.match)).view == clean.match.view
            mended += 1
        if mended == 3:
            break
    assert mended


def test_a_fix_may_be_several_moves_or_none_and_log_numbers_them():
    clean = following(HAND, "west 66, 63, pass, 64", mode="partners")
    missing = following(HAND, "west 66, 63", mode="partners").play("fix 2 63, pass, 64")
    extra = following(HAND, "west 66, pass, 63", mode="partners").play("fix 2 none", "pass, 64")
    assert views(missing) == views(clean) == views(extra)
    assert " 3. East passes.\n 4. You play" in clean.text("log")
    assert [one.get("number") for one in clean.answer["log"]] == [None, 1, 2, 3, 4]
    assert "Move 3: East passes." in clean.text("log", WORDS)


@pytest.mark.parametrize(
    "line, cause",
    [
        ("fix 2 62", "move 4, [3|3], cannot stand"),
        ("fix 9 pass", "no move 9"),
        ("fix", "fix 7"),
        ("fix 2", "fix 7"),
        ("fix 65 to 63", "not among the tiles"),
        ("fix 33 to 22", "move 4"),
        ("53, 50, 65", 'at move 3, and cannot hold [6|5]. If move 3 was wrong, type "fix 3"'),
        ("fix 3 none", "move 4, [3|3], cannot stand. It would be played by East, and not by you."),
        ("53, 50, 65", 'If it really happened, "skip"'),
        ("22", 'If it really happened, "skip"'),
        ("53, 44", 'entry 2, "44"'),
        ("53, hello", 'entry 2, "hello"'),
        ("undo 9", "only 5 entries"),
        ("53, 65", "on 6 or 5?"),
        ("redo", "nothing to put back"),
        ("undo 0", "how many"),
        ("seats ana luis", "Give a name for"),
        ("seats ana ANA luis", "twice"),
        ("seats ana hint luis", "a command"),
        ("seats ana six luis", "a tile"),
        ("seats ana west luis", "a seat"),
        ("seats a\x1bb luis marta", "will not do"),
    ],
)
def test_a_refused_line_says_why_and_changes_nothing(line, cause):
    session = following(HAND, "west 66, 63, pass, 33", mode="partners")
    before = session.keeper.game
    assert cause in session.ask(line)["error"] and session.keeper.game == before


@pytest.mark.parametrize("line, entries", [
    ("64, 55, 61, 42, 33, 21, 00", 1), (f"{HAND}, 66, 64, right", 3), (f"score 35, 40; {HAND}", 2),
    (f"{HAND}, leader you, 00, draw 2, 50, 55", 6), (f"{HAND}, 66, 64, 44, 42, 22, 21, 15, 55", 9),
    ("11 22 33 44 55 21 00, 66, draw 40, 63, 63", 4),
])
def test_several_entries_go_on_one_line(line, entries):
    assert len(following(line).match.rounds[0].entries) == entries


def test_undo_says_what_it_took_back_and_redo_puts_it_back():
    session = following(HAND, "west 66, 63, pass, 33", mode="partners")
    before = session.match
    assert (
        '"you 3-3 right", "east pass" and "partner 6-3 right"' in session.ask("undo 3")["notes"][0]
    )
    assert session.play("redo", "redo", "redo").match == before
    assert session.play("undo", "64").send("redo").error


@pytest.mark.usefixtures("short_search")
def test_a_skipped_round_saves_resumes_and_reviews(dotfile):
    session = following(HAND, "66, 64, skip", dotfile=dotfile, mode="block")
    assert session.answer["state"]["turn"] == "score" and session.send(HAND).error
    assert "no score" in session.ask("99999 5")["error"]
    later = following("20 5", HAND, "you 55", dotfile=dotfile)
    state = following(dotfile=dotfile).answer["state"]
    assert (state["round"], state["scores"], state["line"]) == (
        2,
        {"you": 20, "computer": 5},
        [[5, 5]],
    )
    assert later.ask("review")["review"]["rounds"] == 2


def test_seats_have_names_in_what_is_typed_shown_and_saved(dotfile):
    session = following("seats Ana, Jos\xe9 Luis, marta", HAND, dotfile=dotfile, mode="latin")
    screen = session.screen("ana 66, jose luis 63")
    assert "Jose Luis plays [6|3]" in screen and "Marta's move" in screen
    assert "Jose Luis (partner)" in screen and "Jose Luis, your partner," in session.text("", WORDS)
    state = following(dotfile=dotfile).answer["state"]
    assert state["names"] == {"west": "Ana", "partner": "Jos\xe9 Luis", "east": "marta"}
    assert state["turn"] == "east"


def test_the_first_passes_that_were_not_typed_bring_word_of_seats():
    session = following(HAND, "you 55", mode="partners")
    assert '"seats"' in session.text("east 54") and '"seats"' not in session.text("64, east 63")


@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_game_joined_with_points_on_the_board_has_a_free_lead(in_a_file):
    hand = "64 53 61 42 32 21 00"
    session = following("score 35 40", hand, "computer 11")
    if in_a_file:
        session = Session(parse_seen(f"score: 35 40\nround: 1\nyou: {hand}\nmoves: computer 11"))
    assert min(one["chance"] for one in session.ask("tiles")["tiles"]) > 0.1


def test_the_end_of_a_round_says_who_went_out_and_who_leads_next():
    stages = (one for seed in range(20) for one in random_match(seed, "block", 1000))
    match = next(one for one in stages if len(one.rounds) == 2 and not one.rounds[0].hands[0])
    *moves, last, pips = typed(match, 1)
    session = following(*moves, mode="block", target=1000)
    assert "You go out." in session.text(last)
    held = match.rounds[0].table.counts[1]
    unseen = sorted(tile.pips for tile in session.view.unseen)
    for impossible in sum(unseen[:held]) - 1, sum(unseen[-held:]) + 1:
        assert "The unseen tiles leave" in session.ask(f"pips {impossible}")["error"]
    assert session.play(pips, HAND).answer["state"]["turn"] == "you"


def test_a_tile_of_yours_is_mended_with_your_play_of_it_even_after_the_next_deal():
    session = following(HAND, "computer 66, 64, 65 left").play("fix 64 to 63")
    assert views(session) == views(following(HAND.replace("64", "63"), "computer 66, 63, 65 left"))
    lines = "66 54 32", "you 66, 65, 54, 43, 32", "9", "11 22 33"
    slip, clean = (
        following(*[line.replace("32", tile) for line in lines], mode="block", rule="tiles=3")
        for tile in ("32", "31")
    )
    assert views(slip.play("fix 32 to 31")) == views(clean)


def test_a_fix_says_what_it_replaced_and_never_moves_a_tile_from_the_end_that_was_typed():
    session = following(HAND, "computer 66, 64, 41, 61 on 1")
    assert "move 4" in session.ask("fix 3 43")["error"]
    assert 'It was "you 6-1 right"' in session.ask("fix 4 21")["notes"][0]


@pytest.mark.parametrize(
    "mode, score", [("draw", "100 100"), ("threes", "70 4"), ("six-love", "9 0")]
)
def test_a_score_that_cannot_be_is_refused(mode, score):
    assert following(mode=mode).send(f"score {score}").error


def test_a_tile_that_you_drew_is_mended_too():
    slip, clean = (
        following("11 22 33 44 55 21 00", f"66, draw {tile}, 63, 63") for tile in ("40", "50")
    )
    assert views(slip.play("fix 40 to 50")) == views(clean)


def test_a_tile_typed_with_no_end_stays_on_its_number_when_a_fix_moves_that_number():
    set_up = "score 5 5", "52 55 61 42 33 21 00"
    session = following(*set_up, "computer 54, 52, 62").play("fix 1 65")
    assert views(session) == views(following(*set_up, "computer 65, 52, 62 on 2"))


def test_a_fix_in_a_loaded_file_changes_that_move_alone():
    session = following(f"load {ROOT / 'tests/seen_positions/fix-after-loading.txt'}")
    state = session.ask("fix 6 40")["state"]
    assert state["line"] == [[4, 0], [0, 5], [5, 3], [3, 1], [1, 5], [5, 5]]
    assert state["scores"] == {"you": 15, "computer": 20}


def test_undo_takes_back_a_fix_and_redo_makes_it_again_after_a_relaunch(dotfile):
    slip = following(HAND, "west 66, 62, pass", dotfile=dotfile, mode="partners")
    before, after = views(slip), views(slip.play("fix 2 63"))
    undone = following("undo", dotfile=dotfile)
    assert views(undone) == before != after and '"fix 2 6-3"' in undone.answer["notes"][0]
    assert views(following("redo", dotfile=dotfile)) == after


@pytest.mark.parametrize("answer", ["5", "on 5", "65 on 5", "53, 65 on 5, pass"])
def test_a_line_waits_for_the_end_that_one_of_its_tiles_needs(answer):
    session = following(HAND, "west 66, 63, pass, 33", mode="partners")
    before = session.answer["state"]
    assert session.screen("53, 65, pass").endswith('Type "6" or "5"> ')
    assert session.answer["state"] == before
    clean = following(HAND, "west 66, 63, pass, 33, 53, 65 on 5, pass", mode="partners")
    assert views(session.play(answer)) == views(clean)


def test_a_slip_on_the_refused_line_itself_is_not_sent_to_fix():
    line = "west 66, 63, pass, 61 on 6, 11, 31 on 1, 32"
    error = following(HAND, mode="partners").ask(line)["error"]
    assert "fix" not in error and "type it all again" in error and '"skip"' in error


def test_pips_that_each_hand_could_hold_but_not_all_together_are_refused():
    *_, match = random_match(2, "partners", 60)
    session = following(*list(typed(match, 1))[:-1], mode="partners")
    unseen = sorted((tile.pips for tile in session.view.unseen), reverse=True)
    most = [sum(unseen[:count]) for count in session.view.table.counts[1:]]
    assert "the others together" in session.ask(" ".join(map(str, most)))["error"]


NAMES = (
    "S\xf8ren", "\u0418\u0432\u0430\u043d", "\u674e\u660e", "\u0915\u0943\u0937\u094d\u0923\u093e",
)


@pytest.mark.parametrize("name", [*NAMES, "O'Neil", "D\u2019Arcy"], ids=ascii)
def test_a_name_is_shown_as_it_was_typed_in_columns_that_line_up(name):
    session = following(f"seats {name}, luis, marta", HAND, mode="latin")
    rows = session.text(f"{name.lower()} 66, 63, pass", Style(encoding="utf-8")).splitlines()
    assert f"{name} leads [6|6], the highest double." in rows
    header = next(at for at, row in enumerate(rows) if "Played" in row)
    columns = {seen_length(row[:row.index("[")]) for row in rows[header + 1:header + 3]}
    assert columns == {rows[header].index("Played")}
    marks = next(row for row in rows if "^" in row)
    line = next(row for row in rows if "left 6" in row)
    assert name[0] in marks and seen_length(marks[:marks.index("^L^")]) == line.index("6|3")


@pytest.mark.parametrize("encoding, shown", [("utf-8", "S\xf8ren"), ("ascii", "S\\xf8ren")])
def test_a_name_is_escaped_only_where_the_output_lacks_its_letters(encoding, shown, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    assert f"After you: {shown}." in run("follow", "--no-save", script="seats S\xf8ren").stdout
