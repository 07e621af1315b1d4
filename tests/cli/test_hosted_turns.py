"""A hosted move is for the position that its sender saw, and the coach holds up nobody."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dominoes_cli.cli.hosting.wire import Progress, Stop
from dominoes_cli.cli.ratings import pondering
from dominoes_cli.coach import hints
from friends import DEADLINE, Evening
from support import ROOT

pytestmark = pytest.mark.usefixtures("short_search")
STALE_MOVE = str(ROOT / "tests/hosted_positions/stale-move.txt")


def hand_of(wire):
    return wire.json("hand")["hand"]


@pytest.mark.parametrize("move", ["3", "5-1", "auto", ""])
@pytest.mark.parametrize("lines", [["undo", "5-4"], ["undo", "6-6"], ["n"]])
def test_a_move_for_a_position_that_has_gone_is_refused_with_the_table(lines, move):
    with Evening("against ana with hints", load=STALE_MOVE, no_save=True) as table:
        ana = table.join(as_json=True)
        table.order("6-6"), ana.caught_up()
        seen = ana.stamp
        for line in lines:
            table.order(line)
        before = hand_of(ana)
        ana.stamp = seen
        answer = ana.json(move)
        assert answer["state"]["hand"] == before and not answer["events"]
        assert move in ("auto", "") or "has changed" in answer["error"]


def test_the_host_takes_back_no_move_that_they_have_not_seen():
    with Evening("against ana with hints", load=STALE_MOVE) as table:
        ana = table.join()
        table.order("6-6"), ana.caught_up(), ana.ask("6-5")
        assert "has changed" in table.host.text("undo")
        assert "Ana's 6-5 is taken back" in table.order("undo").replace("[6|5]", "6-5")
        assert re.search("Rosa used undo.*Your tiles", ana.caught_up())


def test_a_move_out_of_turn_is_refused():
    with Evening("block against ana with hints") as table:
        ana = table.join()
        for move in *"1234567", "pass", "auto", "hint":
            assert "not your turn" in ana.text(move)


def test_moves_that_are_typed_at_once_keep_their_turns():
    """Whoever wins each race, a person is told of just the moves that they were told were made."""
    def hammer(wire):
        accepted = 0
        while not is_enough.is_set():
            accepted += wire.json("auto")["ok"]
            if accepted == 8:
                is_enough.set()
        wire.caught_up()
        answers = [json.loads(json.loads(raw)["text"]) for raw in wire.bytes.splitlines()[1:]]
        own = [event for one in answers for event in one["events"] if event.get("by") == "you"]
        return accepted, len(own), {one["error"] for one in answers}

    is_enough = threading.Event()
    with Evening("block 1000 lead=next against ana, luis, marta", no_save=True) as table:
        wires = [table.join(name, as_json=True) for name in table.codes]
        with ThreadPoolExecutor() as pool:
            results = pool.map(hammer, wires, timeout=DEADLINE)
            try:
                while not is_enough.is_set():
                    table.order("auto")
            finally:
                is_enough.set()
        for accepted, told, errors in results:
            assert accepted == told >= 6
            assert all("not your turn" in one or "has changed" in one for one in errors if one)


@pytest.fixture
def slow_coach(monkeypatch):
    """It thinks until it is stopped, or until the event that this gives is set."""
    def analyse(view, heed, real=hints.analyse):
        while not may_finish.wait(0.01):
            heed()
        return real(view, heed)

    may_finish = threading.Event()
    hints.forget_analyses()
    monkeypatch.setattr(hints, "analyse", analyse)
    monkeypatch.setattr("dominoes_cli.screens.wording.waiting.EVERY", 0.01)
    yield may_finish
    may_finish.set()


def thinking(wire, line):
    wire.caught_up(), wire.type(line)
    while not isinstance(wire.read(), Progress):
        pass


@pytest.mark.parametrize("name", ["Rosa", "Ana"])
def test_a_review_holds_up_nobody_and_ctrl_c_stops_only_the_coach(name, slow_coach):
    with Evening("block 30 against ana") as table:
        table.join(), table.play_out()
        waiter, [other] = table.wires[name], [table.wires[one] for one in {"Rosa", "Ana"} - {name}]
        thinking(waiter, "review")
        other.ask("say done yet?")
        assert not waiter.until("says: done yet?").is_answer
        waiter.link.send(Stop())
        assert "has stopped" in waiter.answer().text
        slow_coach.set()
        assert "best move" in waiter.text("review") and "best move" in other.text("review")


@pytest.mark.parametrize("line", ["hint", "6-5"])
def test_what_the_coach_finds_for_a_position_that_has_gone_is_dropped(line, slow_coach):
    with Evening("against ana with hints", load=STALE_MOVE) as table:
        ana = table.join()
        ana.ask("tutor on"), table.order("6-6")
        thinking(ana, line)
        table.order("undo"), table.order("5-4")
        slow_coach.set()
        assert "changed while the coach was thinking" in ana.answer().text
        assert "Ana plays" not in table.order("log")


def test_the_coach_thinks_ahead_for_everybody_at_a_hosts_terminal(monkeypatch):
    def homework(game, turn, heed, real=pondering.homework):
        yield from real(game, turn, heed)
        if game.match.over:
            is_done.set()

    is_done = threading.Event()
    hints.forget_analyses()
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    monkeypatch.setattr(pondering, "homework", homework)
    with Evening("block 30 against ana", at_terminal=True) as table:
        ana = table.join()
        table.play_out()
        assert is_done.wait(DEADLINE)
        monkeypatch.setattr(hints, "analyse", None)
        assert "best move" in ana.text("review") and "best move" in table.order("review")
