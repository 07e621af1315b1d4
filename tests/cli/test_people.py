"""People's names, and the matches won between people."""

import json
import unicodedata

import pytest

from dominoes_cli.game.seating import capitalised, person_meant
from dominoes_cli.notation import names as name_rules
from dominoes_cli.screens.style import Style, seen_length
from support import Session, answers

KEN, GEN = "ケン", "ゲン"
UTF_8 = Style(encoding="utf-8")


def people_after(line):
    return Session(seed=3).play(f"n {line} as Rosa").match.settings.people[1:]


def tallies(session):
    return [
        {" ".join(team["names"]): team["wins"] for team in one}
        for one in session.ask("stats")["stats"]["people"]
    ]


@pytest.mark.parametrize("typed, known, meant", [
    ("jose", ["José", "ana"], "José"), ("JOSÉ", ["José"], "José"), ("jose\u0301", ["José"], "José"),
    ("hung", ["Hùng", "Hưng"], None), ("hung", ["Hùng", "Hung"], "Hung"), ("Hưng", ["Hùng"], None),
    ("josé", ["Jose"], None), (KEN, [GEN], None), ("duc", ["Đức"], "Đức"),
    ("ipek", ["İpek"], "İpek"),
    ("Işıl", ["ışıl"], "ışıl"), ("d'arcy", ["D’Arcy"], "D’Arcy"), ("galla", ["Gal·la"], "Gal·la"),
    ("علیرضا", ["علی\u200cرضا"], "علی\u200cرضا"),
    ("jose", ["José", "josé"], "josé"), ("", [], None),
], ids=ascii)
def test_a_name_with_no_marks_stands_for_the_one_that_it_fits(typed, known, meant):
    assert person_meant(typed, known) == meant


@pytest.mark.parametrize("names", [
    (KEN, GEN), ("Hùng", "Hưng", "Hung"), ("علی\u200cرضا", "ශ්\u200dරී", "Gal·la"),
    ("Drew", "An", "Chap"), ("Line", "D", "North Star"),
], ids=ascii)
def test_these_are_names_and_come_back_after_a_relaunch(names, dotfile):
    Session(dotfile=dotfile).play(f"n against {', '.join(names)} as Rosa", "auto").quit()
    session = Session(dotfile=dotfile)
    assert session.match.settings.people[1:] == names and not session.warnings


@pytest.mark.parametrize("names, cause", [
    ("José, JOSE\u0301", "twice"), ("Ana, A\u200dna", "twice"),
    ("west", "a seat"), ("me", "a seat"),
    ("hard", "a setting"), ("all", "a setting"), ("ana with undo", "a setting"),
    ("a friend", "commas"), ("an expert", "commas"), ("the computer", "n alone"),
    ("\u200cana", "will not do"), ("ana·", "will not do"), ("a\u202ena", "will not do"),
], ids=ascii)
def test_what_could_be_misread_is_refused(names, cause):
    assert cause in Session(seed=3).ask(f"n against {names}")["error"]


def test_a_name_in_pieces_is_kept_whole():
    apart = unicodedata.normalize("NFD", "민준, José")
    assert people_after(f"against {apart}") == ("민준", "José")
    [first] = answers("--against", apart, "--as", "Rosa")
    assert set(first["state"]["names"].values()) == {"Rosa", "민준", "José"}


def test_only_a_script_that_has_capitals_gets_one():
    assert list(map(capitalised, ["ნინო", "иван", "mcKay"])) == ["ნინო", "Иван", "McKay"]


@pytest.mark.parametrize("name, columns", [("ნინო", 4), ("علی\u200cرضا", 6), ("민준", 4)], ids=ascii)
def test_a_name_is_shown_as_it_is_and_takes_the_columns_that_it_needs(name, columns):
    session = Session(follow=True).play(f"seats {name}", "00 01 02 03 04 05 06")
    assert f"{name} leads" in session.text(f"{name} 66", UTF_8) and seen_length(name) == columns


def test_at_a_real_table_marks_tell_seats_apart_and_may_be_left_out():
    session = Session(follow=True, mode="partners")
    session.play("seats Hùng, José, Hưng", "00 01 02 03 04 05 06")
    assert session.ask("hung 66")["error"]
    assert "Hưng leads" in session.text("hưng 66", UTF_8)
    assert "José plays" in session.play("06").text("jose 65", UTF_8)
    assert "a move" in session.ask("seats Drew, José, Hưng")["error"]


def test_a_stored_name_opens_when_it_has_become_a_word_of_the_game(dotfile, monkeypatch):
    Session(dotfile=dotfile, follow=True).play("seats roba", "00 01 02 03 04 05 06").quit()
    monkeypatch.setattr(name_rules, "MOVE_WORDS", {"roba"})
    assert Session(dotfile=dotfile, follow=True).match.settings.people == ("", "roba")
    dotfile.write_text(json.dumps({**json.loads(dotfile.read_text()), "name": "Hard"}))
    assert Session(dotfile=dotfile).play("n against ana").match.settings.people[0] == "Hard"


def test_the_owner_is_one_person_under_any_name(dotfile, monkeypatch):
    monkeypatch.setenv("LOGNAME", "root")
    session, wins = Session(dotfile=dotfile), [0, 0]
    for lines in ["n 20 against José"], ["as luis", "n"], ["n against jose as Tito"]:
        wins[session.play(*lines).finish_match().match.table.winner] += 1
    assert tallies(session) == [{"Tito": wins[0], "José": wins[1]}]
    assert tallies(session.play("as Rosa")) == [{"Rosa": wins[0], "José": wins[1]}]


def test_people_whose_names_differ_by_a_mark_have_tallies_of_their_own(dotfile):
    session = Session(dotfile=dotfile)
    for names in GEN, KEN, "Hùng", "Hùng, Hung":
        session.play(f"n 20 against {names} as Rosa").finish_match()
    assert [set(one) - {"Rosa"} for one in tallies(session)] == [
        {"Hùng", "Hung"}, {"Hùng"}, {KEN}, {GEN}]


def test_the_owner_is_told_once_how_to_give_a_name(dotfile, monkeypatch):
    monkeypatch.setenv("LOGNAME", "root")
    assert "You are" not in Session().text("n against ana as Rosa")
    told = ["You are Root" in Session(dotfile=dotfile).text("n against ana") for _ in range(2)]
    assert told == [True, False]


def test_a_team_of_two_people_wins_together(dotfile):
    session, wins = Session(dotfile=dotfile, seed=1), [0, 0]
    while not all(wins):
        session.play("n partners 20 with ana against luis, marta as Rosa").finish_match()
        wins[session.match.table.winner] += 1
        assert tallies(session) == [{"Rosa ana": wins[0], "luis marta": wins[1]}]


def test_a_match_between_people_that_two_terminals_finish_counts_once(dotfile):
    one = Session(dotfile=dotfile).play("n 30 against ana as Rosa", "auto")
    other = Session(dotfile=dotfile)
    assert one.finish_match().keeper.game.id == other.finish_match().keeper.game.id
    [tally] = tallies(Session(dotfile=dotfile))
    assert sum(tally.values()) == 1


def test_after_a_relaunch_a_move_that_a_friend_took_back_is_still_theirs(dotfile):
    session = Session(dotfile=dotfile, seed=3).play("n 40 against ana as Rosa with hints")
    while session.view.seat != 1 or len(session.view.choices()) < 2:
        session.play("auto")
    session.play(str(session.view.choices()[0]), "undo", "auto")
    while session.view.seat != 1 or len(session.view.choices()) < 2:
        session.play("auto")
    before = session.play("hint").quit().keeper.game
    after = Session(dotfile=dotfile).keeper.game
    assert before.helped and before.first_tries
    assert (after.helped, after.first_tries) == (before.helped, before.first_tries)
