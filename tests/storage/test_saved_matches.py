"""The folder of matches, judged by what a player would see."""

import itertools
import os

import pytest

from dominoes_cli.storage import match_file, shelf
from support import POSITIONS, Session, answers, parse, run


def files(dotfile):
    return sorted(dotfile.with_name(f"{dotfile.name}.matches").iterdir(), reverse=True)


def listed(session, command="matches all"):
    return session.ask(command)["matches"]


def test_a_saved_match_is_a_match_file_and_a_move_leaves_the_dotfile_alone(dotfile):
    session = Session(dotfile=dotfile, seed=7)
    written = dotfile.stat().st_ino, dotfile.stat().st_mtime_ns
    session.play("auto", "auto")
    [path] = files(dotfile)
    assert parse(path.read_text()).rounds == session.match.rounds
    assert (dotfile.stat().st_ino, dotfile.stat().st_mtime_ns) == written


def test_no_match_is_ever_dropped_however_few_a_launch_looks_at(dotfile, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_SEARCHED", 2)
    session = Session(dotfile=dotfile, seed=1)
    for target in range(101, 126):
        session.play(f"n {target}", "auto", "n")
    for target in 1, 2, 3:
        session.play(f"n {target}").finish_match()
    later = Session(dotfile=dotfile)
    assert [one["target"] for one in listed(later)] == [100, 3, 2, 1, *range(125, 100, -1)]
    assert listed(later, "matches") == listed(later)[:20]
    assert later.play("matches").ask("resume 29")["state"]["target"] == 101


def test_forget_deletes_one_match_and_leaves_the_record(dotfile):
    session = Session(dotfile=dotfile, seed=1, target=1).finish_match().play("n 50", "auto")
    stats = session.ask("stats")["stats"]
    session.play("forget 2")
    assert [one["target"] for one in listed(session)] == [50] and len(files(dotfile)) == 1
    assert session.ask("stats")["stats"] == stats and "no match 2" in session.text("forget 2")
    forgotten = session.keeper.game.id
    session.play("forget 1").quit()
    assert Session(dotfile=dotfile).keeper.game.id != forgotten


def test_two_matches_in_two_terminals_are_both_kept_and_the_last_to_close_is_resumed(dotfile):
    sessions = [Session(dotfile=dotfile, seed=seed) for seed in (1, 2)]
    for session in sessions * 2:
        session.play("auto")
    sessions[1].quit(), sessions[0].quit()
    later = Session(dotfile=dotfile)
    assert later.view == sessions[0].view
    assert later.play("resume").view == sessions[1].view


@pytest.mark.parametrize("order", [1, -1])
def test_a_position_that_is_only_the_start_of_another_is_no_second_version(order, dotfile):
    Session(dotfile=dotfile, seed=7).play("auto").quit()
    longer, shorter = Session(dotfile=dotfile), Session(dotfile=dotfile)
    longer.play(*["auto"] * 6), shorter.play("auto")
    for session in [shorter, longer][::order]:
        session.quit()
    later = Session(dotfile=dotfile)
    assert later.view == longer.view and len(listed(later)) == len(files(dotfile)) == 1


def test_unless_undo_reached_it(dotfile):
    Session(dotfile=dotfile, seed=7).play("auto", "auto").quit()
    longer, shorter = Session(dotfile=dotfile), Session(dotfile=dotfile)
    longer.play("auto").quit(), shorter.play("undo").quit()
    for _ in range(2):
        later = Session(dotfile=dotfile)
        assert later.view == shorter.view and len(listed(later)) == 2


def test_one_match_played_two_ways_keeps_both_and_a_launch_says_so_once(dotfile):
    one, other = Session(dotfile=dotfile, seed=7), Session(dotfile=dotfile)
    legal = one.answer["state"]["legal"]
    states = [one.ask(legal[0])["state"], other.ask(legal[1])["state"]]
    launches = [answers("--resume", script="resume\nresume"), answers("--resume")]
    assert ["different ways" in str(launch[0]["notes"]) for launch in launches] == [True, False]
    assert [answer["state"] for answer in launches[0]] == [states[1], states[0], states[1]]


@pytest.mark.parametrize("harm", [
    lambda text: text[:40], lambda text: "", lambda text: text.rpartition("moves")[0],
    lambda text: text.replace("you: ", "you: 9"), lambda text: text.replace('"level"', '"levle"'),
])
def test_a_damaged_match_is_set_aside_with_a_warning_and_costs_nothing_else(harm, dotfile):
    session = Session(dotfile=dotfile, seed=7).play("auto")
    kept = session.view
    session.play("n fives", "auto")
    files(dotfile)[0].write_text(damaged := harm(files(dotfile)[0].read_text()))
    later = Session(dotfile=dotfile)
    assert later.view == kept and ["damaged" in one for one in later.warnings] == [True]
    assert dotfile.with_name(f"{dotfile.name}.damaged-1").read_text() == damaged
    assert not Session(dotfile=dotfile).warnings


def test_a_match_of_an_unknown_game_and_a_strangers_file_stay(dotfile):
    Session(dotfile=dotfile, seed=7).play("auto")
    [path] = files(dotfile)
    path.write_text(path.read_text().replace("draw", "chicken-foot"))
    path.with_name("notes.txt").touch()
    later = Session(dotfile=dotfile).play("auto")
    assert len(listed(later)) == 1 and len(files(dotfile)) == 3 and not later.warnings


def test_forget_deletes_only_one_way_of_a_match_that_went_two(dotfile):
    one, other = Session(dotfile=dotfile, seed=7), Session(dotfile=dotfile)
    legal = one.answer["state"]["legal"]
    one.play(legal[0]), other.play(legal[1])
    later = Session(dotfile=dotfile, mode="fives").play("forget 2", "resume")
    assert later.view == one.view and len(listed(later)) == 1


def test_a_copy_with_other_line_ends_is_the_same_match(dotfile):
    Session(dotfile=dotfile, seed=7).play("auto", "auto")
    [path] = files(dotfile)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    later = Session(dotfile=dotfile).play("auto")
    assert len(listed(later)) == 1 and not later.warnings


@pytest.mark.parametrize("flags, script", [((), "auto"), (("follow",), "64 55 61 42 33 21 00")])
def test_piped_input_is_saved_and_starts_afresh_with_word_of_what_waits(flags, script, home):
    assert "Saved" not in run(*flags, script="hint").stdout and not list(home.iterdir())
    assert "Saved" in run(*flags, script=script).stdout
    again = run(*flags, script="resume").stdout
    assert again.index("New match") < again.index('"resume" opens') < again.index("Back to your")


@pytest.mark.parametrize("flags", [("--seed", 1), ("--json",), ("--load", POSITIONS / "tied.txt")])
def test_a_script_is_not_saved(flags, home):
    run(*flags, script="auto")
    assert not list(home.iterdir())


def test_one_limit_holds_for_every_file_whatever_its_title(tmp_path, monkeypatch):
    session = Session(seed=1).finish_match().play("save long.txt")
    monkeypatch.setattr(match_file, "MAX_BYTES", (tmp_path / "long.txt").stat().st_size - 1)
    assert "is over" in session.text("load long.txt")
    assert "is over" in session.text("save other.txt") and not (tmp_path / "other.txt").exists()


def test_on_windows_a_colon_in_a_name_is_refused(monkeypatch, tmp_path):
    session = Session().play("hand")
    monkeypatch.setattr("sys.platform", "win32")
    assert 'cannot have ":"' in session.ask("save game 10:30.txt")["error"]
    assert os.listdir(tmp_path) == ["home"]


def four_matches(dotfile):
    session = Session(dotfile=dotfile, seed=1)
    for target in 104, 103, 102, 101:
        session.play(f"n {target}", "auto")
    return session


@pytest.mark.parametrize("first", [["matches"], []])
def test_a_number_means_the_list_as_it_was_shown(first, dotfile):
    session = four_matches(dotfile).play(*first)
    for number in 2, 3:
        assert f"is deleted (draw to 10{number}," in session.text(f"forget {number}")
    assert "is gone" in session.ask("forget 3")["error"]
    assert [session.ask(f"resume {at}")["state"]["target"] for at in (4, 4, 1)] == [104, 104, 101]
    session.play("resume 4", "undo", "resume 1", "forget 4")
    assert [one["target"] for one in listed(session)] == [101]


def test_review_goes_by_the_list_as_it_was_shown_and_forget_keeps_another_last_match(dotfile):
    session = four_matches(dotfile).play("n 1").finish_match()
    last = session.keeper.ledger.read().last_finished
    session.play("matches", "resume 3", "forget 2")
    assert session.ask("review match 1")["review"]["winner"]
    assert session.keeper.ledger.read().last_finished == last
    assert session.play("forget 1").keeper.ledger.read().last_finished is None


@pytest.mark.parametrize("on_purpose", [True, False])
@pytest.mark.parametrize("lines", [["undo"], ["forget 1"], ["auto", "n fives", "auto"]])
def test_a_dead_terminal_undoes_nothing_that_was_done_since(lines, on_purpose, dotfile):
    dead = Session(dotfile=dotfile, seed=7).play("auto", "auto")
    alive = Session(dotfile=dotfile).play(*lines).quit()
    before = files(dotfile)
    dead.quit(on_purpose)
    assert files(dotfile) == before and Session(dotfile=dotfile).view == alive.view


def test_a_launch_resumes_only_a_match_with_the_target_asked_for(dotfile):
    left = Session(dotfile=dotfile, seed=7, target=50).play("auto")
    assert Session(dotfile=dotfile, target=60).match.settings.target == 60
    assert Session(dotfile=dotfile, target=50).match == left.match


@pytest.mark.parametrize("call", ["mkdir", "rmdir", "unlink", "replace"])
def test_a_denial_for_a_moment_as_on_windows_loses_nothing(call, dotfile, monkeypatch):
    def denied_every_other_time(*arguments, real=getattr(os, call)):
        if next(turns) and not (call == "mkdir" and str(arguments[0]).endswith(".matches")):
            raise PermissionError
        real(*arguments)

    turns = itertools.cycle([True, False])
    monkeypatch.setattr(os, call, denied_every_other_time)
    session = Session(dotfile=dotfile, seed=7).play("auto", "auto")
    assert not session.warnings and len(files(dotfile)) == 1
