"""What earlier releases stored opens whole. Those releases wrote these files: never remake them."""

import base64
import itertools
import json
import os
import shutil
import unicodedata
import zlib

import pytest

from dominoes_cli.notation.writing import position_text
from support import ROOT, Session, answers, holds, parse_seen, run


def expected(version):
    return json.loads((ROOT / f"tests/format{version}/expected.json").read_text())


def put_in_place(version, dotfile):
    for path in (ROOT / f"tests/format{version}").glob("dotfile.json*"):
        copy = shutil.copytree if path.is_dir() else shutil.copyfile
        copy(path, dotfile.with_name(path.name.replace("dotfile.json", dotfile.name)))
    return dotfile.read_bytes()


def check_format_2_is_whole(dotfile):
    wanted, session = expected(2), Session(dotfile=dotfile)
    assert holds(wanted["stats"], session.ask("stats")["stats"])
    assert holds(wanted["matches"], session.ask("matches")["matches"])
    states = [session.ask(f"resume {at + 1}")["state"] for at in range(len(wanted["matches"]))]
    assert holds(wanted["states"], states)


def test_format_1_opens_whole(dotfile):
    old, wanted = put_in_place(1, dotfile), expected(1)
    assert json.loads(run("stats", "--json").stdout) == wanted["stats"]
    first, second, listed, stats = answers("--resume", script="resume\nmatches\nstats")
    assert holds(wanted["unfinished"], [first["state"], second["state"]])
    assert stats["stats"] == wanted["stats"] and json.loads(dotfile.read_text())["format"] == 5
    assert [(one["over"], one["practice"]) for one in listed["matches"]] == [
        (False, True), (False, False), (True, False), (True, False)]
    assert dotfile.with_suffix(".json.format-1").read_bytes() == old
    assert json.loads(run("review", "--json").stdout)["scores"] == wanted["last_finished"]
    assert answers("--load", ROOT / "tests/format1/match.txt")[0]["state"] == first["state"]


def test_format_2_opens_whole_with_a_killed_games_last_moves(dotfile):
    old = put_in_place(2, dotfile)
    assert ["backup needs" in run("--resume").stderr for _ in range(2)] == [True, False]
    check_format_2_is_whole(dotfile)
    assert dotfile.with_suffix(".json.format-2").read_bytes() == old
    assert json.loads(run("review", "--json").stdout)["scores"] == expected(2)["last_finished"]
    assert answers("--load", ROOT / "tests/format2/match.txt")[0]["ok"]


def test_an_upgrade_that_is_cut_short_at_any_point_can_be_run_again(tmp_path):
    def replace(*names, real=os.replace):
        if next(renames) == last:
            raise KeyboardInterrupt
        real(*names)

    for last in range(13):
        (tmp_path / str(last)).mkdir()
        put_in_place(2, dotfile := tmp_path / str(last) / ".dominoes.json")
        renames = itertools.count()
        with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(os, "replace", replace)
            Session(dotfile=dotfile).play("resume 1", "resume 1")
        check_format_2_is_whole(dotfile)


def test_a_packed_match_is_read_and_a_damaged_one_comes_from_the_old_copy(dotfile):
    data = json.loads(put_in_place(2, dotfile))
    packed = zlib.compress(data["matches"][1].pop("text").encode())
    data["matches"][1]["packed"] = base64.b64encode(packed).decode()
    data["matches"][-1]["text"] = "torn"
    dotfile.write_text(json.dumps(data))
    check_format_2_is_whole(dotfile)


def test_a_damaged_dotfile_of_format_2_is_upgraded_from_its_copy_and_the_match_in_play(dotfile):
    put_in_place(2, dotfile)
    dotfile.write_text('{"format": 2, "rec')
    session = Session(dotfile=dotfile)
    assert holds(expected(2)["states"][0], session.answer["state"])
    assert holds(
        expected(2)["stats"]["draw"]["levels"], session.ask("stats")["stats"]["draw"]["levels"]
    )


@pytest.mark.parametrize("version", [3, "3-1.3"])
def test_format_3_opens_whole_and_is_closed_to_older_releases(version, dotfile):
    old = put_in_place(version, dotfile)
    wanted, session = expected(version), Session(dotfile=dotfile)
    if short := wanted["stats"]["fives"].get("rating"):  # Nine decisions no longer make a skill.
        short["skill"] = wanted["stats"]["fives"]["recent"][0]["skill"] = None
    assert holds(wanted["stats"], session.ask("stats")["stats"])
    listed = session.ask("matches")["matches"]
    assert holds(wanted["matches"], listed)
    states = [session.ask(f"resume {at + 1}")["state"] for at in range(len(wanted["matches"]))]
    assert holds(wanted["states"], states) and not session.warnings
    assert dotfile.with_suffix(".json.format-3").read_bytes() == old
    for path in dotfile, dotfile.with_suffix(".json.bak"):
        now, was = json.loads(path.read_text()), json.loads(old)
        kept = was.keys() - {"format", "quick", "forks_told"}
        assert now["format"] == 5 and all(holds(was[key], now[key]) for key in kept)


def test_the_table_and_the_drills_of_release_1_3_are_still_known(dotfile):
    put_in_place("3-1.3", dotfile)
    session = Session(dotfile=dotfile)
    assert session.ask("games")["games"][-1:] == expected("3-1.3")["games"]
    [card] = session.keeper.ledger.read().drills.cards
    seen = parse_seen(card.position)
    assert position_text(seen.view, seen.rounds[0].hand, seen.rounds[0].drawn) == card.position


@pytest.mark.parametrize("version, name", [
    (version, name) for version in (3, "3-1.3") for name in expected(version)["files"]
])
def test_match_files_of_format_2_open_whole(version, name):
    state = expected(version)["files"][name]
    if name == "renamed.txt":  # Release 1.3 wrote a "partner" where there are no teams.
        state["names"]["north"] = "north"
    command = "follow" if "turn" in state else "--load"
    assert holds(state, answers(command, ROOT / f"tests/format{version}" / name)[0]["state"])


def spelt_whole(data):
    """Release 1.4 kept a name as it was typed, with its accents apart from their letters."""
    return json.loads(unicodedata.normalize("NFC", json.dumps(data, ensure_ascii=False)))


def test_format_4_opens_whole(dotfile):
    old = put_in_place(4, dotfile)
    wanted, session = spelt_whole(expected(4)), Session(dotfile=dotfile)
    assert holds(wanted["keyboard"], spelt_whole(session.answer["state"]))
    assert holds(wanted["matches"], spelt_whole(session.ask("matches")["matches"]))
    del wanted["stats"]["people"]  # The owner's tallies are merged, as the next test shows.
    assert holds(wanted["stats"], session.ask("stats")["stats"])
    for number, state in wanted["finished"].items():
        assert holds(state, session.ask(f"resume {number}")["state"])
    assert not session.warnings and json.loads(dotfile.read_text())["format"] == 5
    assert dotfile.with_suffix(".json.format-4").read_bytes() == old
    assert holds(wanted["file"], answers("--load", ROOT / "tests/format4/friends.txt")[0]["state"])


def tallies(session):
    return [
        {" ".join(team["names"]): team["wins"] for team in one}
        for one in session.ask("stats")["stats"]["people"]
    ]


def test_the_owner_is_one_person_in_the_tallies_of_release_1_4(dotfile, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ana")  # The saved matches are better evidence than this.
    put_in_place(4, dotfile)
    wanted = [{"H\xf9ng marta": 1, "luis ana": 0}, {"ana": 3, "luis": 1}, {"bea": 0, "luis": 1}]
    assert tallies(Session(dotfile=dotfile)) == wanted
    session = Session(dotfile=dotfile).play("n draw 2 players 20 against bea").finish_match()
    winner = session.match.table.winner
    assert tallies(session) == [{"bea": winner, "luis": 2 - winner}, *wanted[:2]]


def test_without_its_matches_the_owner_is_known_by_name_or_by_login(dotfile, monkeypatch):
    monkeypatch.setenv("LOGNAME", "root")
    put_in_place(4, dotfile)
    shutil.rmtree(f"{dotfile}.matches")
    assert tallies(Session(dotfile=dotfile))[1:] == [
        {"ana": 3, "luis": 0}, {"ana": 0, "tito": 1}, {"bea": 0, "luis": 1}]


def test_a_match_that_release_1_4_hosted_goes_on(dotfile):
    put_in_place(4, dotfile)
    first = json.loads(run("host", "--resume", "--json").stdout.splitlines()[0])
    assert holds(expected(4)["hosted"], first["state"])


def test_the_first_tries_of_release_1_4_stay_with_their_seats(dotfile):
    put_in_place(4, dotfile)
    game = Session(dotfile=dotfile).keeper.game
    assert [one[:2] for one in game.first_tries] == [
        ((1, 1, 2), "1-0 left"), ((1, 1, 0), "4-0 right"), ((1, 2, 2), "5-0 right")]
    assert game.helped == ((1, 3, 2),) and game.hints and game.practice
