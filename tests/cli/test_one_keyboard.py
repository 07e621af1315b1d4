"""Two to four people who share a keyboard."""

import json
import random

import pytest

from dominoes_cli.cli.activities import dealer
from dominoes_cli.cli.commands.evaluate import completions
from dominoes_cli.game.events import move_of
from dominoes_cli.game.settings import Options
from dominoes_cli.screens import handover
from dominoes_cli.screens.prompts import prompt
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import reply_text
from friends import LOOKING, from_the_deal, twins
from referee import Referee
from support import WORDS, Session, answers, run

pytestmark = pytest.mark.usefixtures("short_search")


def among(line, **settings):
    return Session(seed=3, **settings).play(f"n {line} as Rosa")


def shown_to(seat, match, *, hints):
    """All that one person sees, from the deal up to where the match stands."""
    session = Session(seed=1)
    start = from_the_deal(match)
    session.reply = session.session.load(start, Options(hints=hints), seeds_the_rest=False)
    shown = []

    def look():
        reply = session.reply
        if reply.is_for_all:
            shown.extend(reply_text(handover.for_the_table(reply), one) for one in (Style(), WORDS))
        if reply.scene.view.seat == seat:
            shown.extend([session.answer, reply_text(reply, Style()), prompt(reply.scene, WORDS)])
            shown.append([completions(session.session, one, "") for one in ("", "why", "review")])

    look()
    while len(session.view.table.moves) < len(match.table.moves):
        session.play(str(move_of(match.table.moves[len(session.view.table.moves)])))
        look()
        session.reply = session.session.open(session.keeper.game, "Resumed")
        look()
        if session.view.seat == seat:
            last_turn = session.keeper.game
    session.reply = session.session.open(last_turn, "Resumed")
    for line in LOOKING:
        look()
        session.send(line)
    return shown


@pytest.mark.parametrize(
    "seed, mode", [*enumerate(["draw", "partners", "spinner", "fives players=3"] * 2)]
)
def test_what_a_person_is_shown_does_not_depend_on_hidden_tiles(seed, mode):
    seat, pair = twins(seed, mode)
    one, other = (shown_to(seat, match, hints=seed > 3) for match in pair)
    assert one == other and len(one) > len(LOOKING)


@pytest.mark.parametrize("line, people", [
    ("against ana", ("Rosa", "ana")),
    ("Against  Ana,Luis", ("Rosa", "Ana", "Luis")),
    ('against "Mary Jane"', ("Rosa", "Mary Jane")), ("against ana & bea", ("Rosa", "ana", "bea")),
    ("fives with ana", ("Rosa", "ana")),
    ("partners with ana", ("Rosa", None, "ana", None)),
    ("against ana partners hard", ("Rosa", "ana", None, None)),
    ("dominican with ana against luis, marta", ("Rosa", "luis", "ana", "marta")),
    ("draw 4 players against Jos\xe9 Luis, ana with hints", ("Rosa", "Jos\xe9 Luis", "ana", None)),
])
def test_people_take_their_seats(line, people):
    session = among(line)
    assert session.match.settings.people == people
    assert session.play("n").match.settings.people == people
    assert session.play("n alone").match.settings.people == ("",)
    assert session.view.table.rules.players == (4 if len(people) == 4 else 2)


@pytest.mark.parametrize("line, cause", [
    ("n against ana, ANA", "twice"), ("n against rosa as rosa", "your own name"),
    ("n against ana, bea, cleo, dora", "4 seats"), ("n against hint", "a setting"),
    ("n against", "Give a name"), ("n against ana\x1b[2J", "will not do"),
    ("n partners with ana, bea", "one partner"), ("n with hints", "always there"),
    ("n 2 humans", "against"), ("hotseat", "against"), ("say hi", "dominoes host"),
])
def test_a_bad_wish_is_refused_and_changes_nothing(line, cause):
    session = Session(seed=3)
    before = session.keeper.game
    assert cause in session.ask(line)["error"] and session.keeper.game is before


@pytest.mark.parametrize("command", ["hint", "why", "tiles", "tutor", "undo"])
def test_the_coach_is_only_for_a_match_with_hints(command):
    assert "with hints" in among("against ana").play("auto").ask(command)["error"]
    assert among("against ana with hints").play("n", "auto").ask(command)["ok"]


def test_undo_says_whose_move_it_took_back():
    session = Session(seed=2).play("n against ana as Rosa with hints")
    mover, move = session.answer["state"]["names"]["you"], session.answer["state"]["legal"][0]
    answer = session.play(move).ask("undo")
    assert answer["notes"][0].startswith(f"{mover.title()}'s {move.split()[0]} is taken back.")
    assert not answer["events"]


def test_each_answer_is_for_the_person_to_move_and_a_referee_agrees():
    session, rng, referees = Session(seed=3), random.Random(1), {}
    answer = session.ask("n latin with ana against luis as Rosa")
    while not (state := answer["state"])["winner"]:
        new = Referee(state["mode"], state["target"], state["rules"])
        referees.setdefault(state["names"]["you"], new).follow(answer)
        answer = session.ask(rng.choice(state["legal"]))
    assert referees.keys() == {"Rosa", "ana", "luis"}


def test_a_computer_partner_of_anybody_keeps_the_conventions(monkeypatch):
    asked, choose = set(), dealer.choose

    def noting(level, view, is_persons_partner):
        asked.add((view.seat, is_persons_partner))
        return choose(level, view, is_persons_partner=is_persons_partner)

    monkeypatch.setattr(dealer, "choose", noting)
    among("partners against ana").play(*["auto"] * 6)
    assert {(2, True), (3, True)} <= asked and not {(2, False), (3, False)} & asked


def test_a_match_resumes_and_its_result_is_kept_apart(dotfile):
    first = Session(dotfile=dotfile).play("n 30 against ana as Rosa", "auto", "auto").quit()
    session = Session(dotfile=dotfile)
    assert session.answer["state"] == first.answer["state"]
    assert "Rosa and Ana" in session.text("matches")
    assert "waits until" in session.ask("save m.txt")["error"]
    winner = session.finish_match().match.table.winner
    stats = session.ask("stats")["stats"]
    wins = {team["names"][0]: team["wins"] for team in stats["people"][0]}
    assert wins == {"Rosa": 1 - winner, "ana": winner}
    assert (stats["draw"]["wins"], stats["draw"]["losses"]) == (0, 0)
    assert "Matches won between people" in run("stats").stdout
    assert Session(dotfile=dotfile).play("n against bea").match.settings.people == ("Rosa", "bea")


def test_only_the_owners_decisions_are_rated_and_drilled(dotfile):
    session = Session(dotfile=dotfile, seed=3).play("n 40 against ana as Rosa")
    rng, choices = random.Random(2), [0, 0]
    while not session.match.over:
        choices[session.view.seat] += len(session.view.choices()) > 1
        session.play(str(rng.choice(session.view.legal_moves())))
    assert choices[0] != choices[1]
    assert session.ask("review ana")["review"]["decisions"] == choices[1]
    contents = session.keeper.ledger.read()
    assert not contents.lessons and [one.decisions for one in contents.ratings] == choices[:1]
    assert session.ask("review")["review"]["decisions"] == choices[0]
    assert session.keeper.ledger.read().lessons


def test_flags_and_files(tmp_path):
    flags = "--mode", "partners", "--with", "ana", "--against", "luis,", "marta", "--as", "Rosa"
    [first] = answers(*flags, "--seed", 3)
    assert sorted(first["state"]["names"].values()) == ["Rosa", "ana", "luis", "marta"]
    run("--seed", 3, script="auto\nsave m.txt\n")
    [taken_over] = answers("--load", "m.txt", "--against", "ana", "--as", "Rosa")
    assert taken_over["state"]["names"] == {"you": "Rosa", "computer": "ana"}
    assert "practice" in json.dumps(taken_over["notes"])
    spoken = run("--words", "--against", "ana", "--seed", 3, script="auto\n" * 4).stdout
    assert "Ana, your move" in spoken and "\x1b" not in spoken and "Press Enter" not in spoken


def test_everybody_sees_all_the_hands_of_a_finished_round():
    session, rounds = among("partners with ana"), 0
    while not session.match.over:
        if any(event["type"] == "round_over" for event in session.ask("auto")["events"]):
            rows = reply_text(handover.for_the_table(session.reply), Style()).splitlines()
            held = [row for row in rows if " holds [" in row]
            assert session.reply.is_for_all and held and set(held) <= set(rows[-21:])
            rounds += 1
    assert rounds > 3
