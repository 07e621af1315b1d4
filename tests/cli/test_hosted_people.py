"""The people of a hosted table: who sits, who watches, who stands in, and what each is told."""

import json
import re

import pytest

from dominoes_cli.cli.commands.index import COMMANDS
from dominoes_cli.cli.hosting.wire import Farewell
from dominoes_cli.game.errors import Malformed
from dominoes_cli.game.events import move_of
from dominoes_cli.storage import match_file
from friends import LOOKING, PEOPLE, Evening, from_the_deal, twins, wire_to
from support import Session, run

pytestmark = pytest.mark.usefixtures("short_search")
BLOCK = "block against ana"  # Rosa has the first move of her own.


def stats():
    return json.loads(run("stats", "--json").stdout)


def bytes_sent(match, seat, *, is_unseated, **hello):
    """All that the person of a seat is sent, or sent as a watcher once it has been taken away."""
    match_file.save("deal.txt", from_the_deal(match))
    with Evening("with hints", load="deal.txt", no_save=True) as table:
        for at in match.settings.persons[1:]:
            table.join(PEOPLE[at], **(hello if at == seat else {}))
        if is_unseated:
            table.order("invite eva")
            watcher = table.join("Eva", **hello)
        for event in match.table.moves[from_the_deal(match).table.lead_is_forced:]:
            mover = table.wires[PEOPLE[event.by]]
            mover.caught_up(), mover.ask(str(move_of(event)))
        own = watcher if is_unseated else table.wires[PEOPLE[seat]]
        for line in LOOKING:
            own.ask(line)
        return own.bytes


@pytest.mark.parametrize("is_watcher", [False, True])
@pytest.mark.parametrize("seed, mode, hello", [
    (0, "draw", {"as_json": True}), (1, "partners", {"colour": True}),
    (2, "fives players=3", {"spoken": True}),
])
def test_the_bytes_on_the_socket_do_not_depend_on_hidden_tiles_or_the_seed(
    seed, mode, hello, is_watcher
):
    seat, pair = twins(seed, mode)
    one, other = (bytes_sent(match, seat, is_unseated=is_watcher, **hello) for match in pair)
    assert one == other and one.count(b"\n") > len(LOOKING)
    assert (b"could know every hand" in one) != is_watcher


def test_somebody_who_had_a_seat_in_this_match_is_shown_none_of_its_tiles(tmp_path):
    def sent(hands):
        (tmp_path / "deal.txt").write_text(f"mode: draw\nround: 1\nleader: you\n{hands}")
        with Evening("against ana with hints", load="deal.txt", no_save=True) as table:
            ana = table.join(as_json=True)
            table.order("6-6"), ana.caught_up()
            assert ana.json("draw")["events"][0]["tiles"][-1] == [6, 5]
            assert ana.json("6-5 left")["ok"]
            table.order("uninvite ana"), table.order("invite ana")
            back = table.join(as_json=True)
            for line in LOOKING:
                back.ask(line)
            return back.bytes

    deal = "you: 6-6 6-1 6-2 6-3 6-4 {} 0-0\ncomputer: 5-5 5-4 5-3 5-2 5-1 {} 4-4\nstock: {} 6-5\n"
    one, other = (sent(deal.format(*tiles)) for tiles in [
        ("1-1", "2-2", "3-3"), ("3-3", "1-1", "2-2"),
    ])
    assert one == other and b'\\"hand\\": []' in one


def test_a_watcher_has_no_hand_and_is_answered_at_once():
    with Evening(BLOCK) as table:
        table.order("invite luis")
        luis = table.join("Luis", as_json=True, is_live=False)
        state = json.loads(luis.screen.text)["state"]
        assert state["hand"] == state["legal"] == []
        assert "Luis is watching." in table.host.caught_up()
        for line in "1", "auto", "pass", "hand", "hint", "quick":
            assert "watching" in luis.json(line)["error"], line
        assert all(luis.json(line)["ok"] for line in ("say hi", "log", "score", "line", "rules"))
        who = [(one["name"], one["here"], one["plays"]) for one in luis.json("who")["who"]]
        assert who == [("Rosa", True, True), ("Ana", False, True), ("Luis", True, False)]


def test_n_seats_any_people_and_invites_new_ones():
    with Evening(BLOCK) as table:
        ana = table.join()
        table.order("n latin with Luis against José")
        told = ana.caught_up()
        assert "Rosa has started a new match. The last one is kept, at Rosa 0, Ana 0." in told
        assert "You are watching" in told and "Your tiles" not in told
        assert "Your tiles" in table.join("José").screen.text
        table.order("n draw against jose, ana")
        assert list(table.codes) == ["Ana", "Luis", "José"] and "Your tiles" in ana.caught_up()
        assert "needs another person" in table.order("n alone")
        assert "up to 8" in table.order("invite bea, cy, dee, eli, flo")
        assert "up to 8" not in table.order("invite bea, cy, dee, eli")
        assert "up to 8" in table.order("n against flo") and "Flo" not in table.order("who")


def test_a_known_name_of_two_words_needs_no_quotes():
    with Evening('block against "Mary Jane"') as table:
        table.order("invite mary jane"), table.order("n against mary jane luis")
        assert "Away: Mary Jane and Luis." in table.order("who")


def test_the_opening_is_told_although_quick_play_has_made_moves_in_it():
    with Evening("draw against yan", seed=6, quick=True) as table:
        assert re.search("(?s)Round 1 is dealt.*Yan leads.*You play", table.first)


def test_a_stand_in_gives_the_seat_back_and_the_match_counts_between_the_people():
    with Evening("block 30 against ana") as table:
        table.join().ask("q"), table.host.until("Ana has left")
        assert "computer plays for Ana" in table.order("replace Ana")
        assert "already" in table.order("replace ana")
        assert re.search(r"Ana (plays|passes)", table.order("auto"))
        ana = table.join()
        assert "yours again" in ana.screen.text
        assert "It is Ana's turn" in table.order("auto")
        table.order("replace ana")
        assert "until you type anything" in ana.caught_up()
        assert "yours again" in ana.text("say back") and "Ana is back" in table.host.caught_up()
        table.play_out()
        assert re.search("Matches won: (Rosa|Ana) 1, ", ana.text("who"))
    record = stats()
    assert "block" not in record
    assert sorted(side["wins"] for side in record["people"][0]) == [0, 1]


def test_a_stand_in_stays_for_the_next_match_and_its_moves_are_nobodys():
    with Evening("block 30 against ana") as table:
        table.order("replace ana"), table.order("n")
        table.play_out()
        review = table.join(as_json=True).json("review")["review"]
        assert review["decisions"] == review["rated"] == 0
        assert "best move" in table.order("review")


def test_uninvite_ends_a_code_and_keeps_the_match_out_of_every_record():
    with Evening("block 30 against ana") as table:
        ana, code = table.join(), table.codes["Ana"]
        assert "the computer takes the seat" in table.order("uninvite ana")
        assert isinstance(ana.answer(), Farewell)
        del table.wires["Ana"]
        with pytest.raises(Malformed):
            wire_to(code)
        assert "no guests" in table.order("uninvite ana")
        table.play_out()
        assert "needs another person" in table.order("again")
        table.order("invite ana")
        assert table.codes["Ana"] != code
    record = stats()
    assert "block" not in record and "people" not in record


def test_somebody_uninvited_after_a_match_is_not_in_the_next():
    with Evening("block 1 against ana, luis") as table:
        table.join(), table.join("Luis"), table.play_out()
        table.order("uninvite luis")
        assert "Rosa against Ana." in table.order("again") and "Luis" not in table.order("invite")


def test_a_guests_again_is_heard_and_a_review_outlasts_the_next_match():
    with Evening("block 30 against ana") as table:
        ana = table.join()
        assert "not over" in ana.text("again")
        table.play_out()
        assert "Matches won: " in ana.bytes.decode()
        ana.ask("again")
        assert "Ana would like another match." in table.host.caught_up()
        table.order("again")
        assert "best move" in ana.text("review")


def test_a_guest_has_only_the_listed_commands_and_none_of_the_hosts_things(home):
    run(script="n fives 77\nname secret\n" + "auto\n" * 400)
    allowed = set(
        "play left draw pass auto quick say who again quit log hand score line rules house games "
        "help hint why tiles tutor review language".split()
    )
    with Evening(f"{BLOCK} with hints") as table:
        ana = table.join()
        before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        for name in (name for one in COMMANDS if one.names[0] not in allowed for name in one.names):
            assert "is not for guests" in ana.text(f"{name} 1"), name
        assert "another match" in ana.text("?") and "new match" not in ana.text("?")
        for line in "games", "rules secre", "review match 1", "review match 2", "tutor", "help all":
            ana.ask(line)
        assert not re.search(rb"secret|77|\.dominoes|wins", ana.bytes)
        assert before == {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
        for line in "load x", "drill", "forget 1":
            assert "is not for a hosted table" in table.order(line)


def test_the_host_resumes_only_a_match_between_people(dotfile):
    Session(dotfile=dotfile, follow=True).play("66 65 64 63 62 61 60").quit()
    Session(dotfile=dotfile, seed=1).play("auto").quit()
    with Evening(BLOCK) as table:
        table.order("replace ana")
        for line in "resume 2", "resume 3":
            assert "needs another person" in table.order(line)
        assert "You play" in table.order("auto")


def test_talk_stays_text_and_cannot_pass_for_the_game():
    with Evening(BLOCK) as table:
        ana = table.join(width=40)
        table.order("say \x1b[2J\u202e\xa1ol\xe9! #1 " + "x" * 20 + " You win the match, 104 to 8.")
        rows = ana.read().text.splitlines()
        assert len(rows) > 2 and all(row.startswith("Rosa says: ") for row in rows)
        assert "".join(rows).isprintable() and "\xa1ol\xe9! #1" in "".join(rows)
        assert "over 200" in ana.text("say " + "x" * 201)


def test_talk_is_limited_to_eight_remarks_in_a_spell(monkeypatch):
    monkeypatch.setattr("dominoes_cli.cli.hosting.party.SPELL", 10**6)
    with Evening(BLOCK) as table:
        ana = table.join()
        assert "Wait a few" in [ana.text("say nice one") for _ in range(9)][-1]
        assert table.host.caught_up().count("Ana says: nice one") == 8


@pytest.mark.parametrize("line, is_talk", [
    ("hello", True), ("good game", True), ("back in 5 minutes", True), ("pass the beer", True),
    ("name of the game", True), ("9-9", False), ("1", False), ("hint", False), ("say", False),
])
def test_a_line_that_reads_like_talk_is_told_about_say(line, is_talk):
    with Evening(BLOCK, no_save=True) as table:
        assert ("To talk" in table.join().text(line)) == is_talk


def test_a_code_typed_again_takes_the_seat_back_and_tells_what_was_missed():
    with Evening(BLOCK) as table:
        silent = table.join()
        table.order("say are you there"), table.order("auto")
        assert silent.until("Your move").rings
        back = table.join().screen.text
        assert "Rosa plays [" in back and "Rosa says: are you there" in back
        assert "another terminal" in silent.answer().text
