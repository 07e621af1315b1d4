"""Every fact is checked against the engine, and every reason against the facts."""

import json
import re
from collections import Counter
from itertools import permutations

import pytest

from dominoes_cli.coach.hints import advise
from dominoes_cli.coach.reasons import reason_for
from dominoes_cli.coach.signs import THEME_OF, THEMES, Sign
from dominoes_cli.coach.worth import WEIGHTS_FILE, facts_by_play, kind_of, unweighed_facts
from dominoes_cli.game import engine
from dominoes_cli.game.events import Played
from dominoes_cli.game.layout import lay
from dominoes_cli.game.seating import Seating
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.tiles import Tile
from dominoes_cli.screens.pages.hint import HintPage, fact_json
from dominoes_cli.screens.pages.why import WhyPage
from dominoes_cli.screens.reply import Scene
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.wording.endings import result
from dominoes_cli.screens.wording.reasons import Teller
from dominoes_cli.screens.wording.themes import RULES, THEME_FAULTS
from support import (
    ROOT, WORDS, Session, has_choice, parse_seen, position, random_states, rules_for_key,
    some_rules,
)

pytestmark = pytest.mark.usefixtures("short_search")

COACHED = ROOT / "tests" / "coach_positions"
MOST_WORDS = 28
MOVE = r"\[\d\|\d\]( on the (left|right)| up| down)?"

said = Style().said


def carrying(number, tiles):
    return [tile for tile in tiles if number in tile]


def fitting(layout, tiles):
    return [tile for tile in tiles if layout.plays_of(tile)]


def unanswered(after, seat):
    while after.table.turn != seat:
        after = engine.apply(after, *after.view().legal_moves())
    return after


def is_true(fact, state, play):
    """By the real tiles, with nothing from the coach."""
    seat, rules, after = state.table.turn, state.table.rules, engine.apply(state, play)
    layout, kept, unseen = after.table.layout, after.hands[seat], state.view().unseen
    ends, tiles = {tip.number for tip in layout.tips}, fact.tiles
    number, count = (*fact.numbers, None)[0], (*fact.counts, 0)[0]
    own, out = carrying(number, kept), carrying(number, unseen)
    double, theirs = (Tile(number, number),), after.hands[fact.seat or 0]
    is_partner = fact.seat is not None and rules.side_of(fact.seat) == rules.side_of(seat)
    is_next = fact.seat == after.table.turn

    def did(*, plays):
        moves = [one for one in state.table.moves if one.by == fact.seat]
        return [one for one in moves if (type(one) is Played) == plays]

    def opened():
        return number in ends and any(
            not one.tips or one.play.tile.pips - number == one.tips[one.play.place].number
            for one in did(plays=True) if (one.play.tile,) == tiles and number in tiles[0]
        )

    def passed():
        missed = {tip.number for one in did(plays=False) for tip in one.tips}
        return number in ends & missed and not carrying(number, theirs)

    def reply_points(tile):
        return max(map(after.table.points_for, layout.plays_of(tile)), default=0)

    def scorers(among):
        return len(list(filter(reply_points, among)))

    def answers():
        found = fitting(layout, unseen)
        if 0 < count <= 3:
            return len(found) == count and set(tiles) == set(found)
        return len(found) == count and set(fact.numbers) == ends

    def closes():
        return not fitting(layout, kept + unseen)

    return {
        Sign.WINS: lambda: after.table.winner == rules.side_of(seat),
        Sign.NEXT_OUT: lambda: kept == tiles and fitting(layout, kept),
        Sign.SCORES: lambda: after.table.moves[-1].points == count,
        Sign.SCORES_NEXT: lambda: len(kept) == 1 or count in [
            engine.apply(unanswered(after, seat), one).table.moves[-1].points
            for one in layout.plays_of(tiles[0])
        ],
        Sign.BIG_REPLY: lambda: reply_points(tiles[0]) == count >= max(map(reply_points, theirs)),
        Sign.MANY_REPLIES: lambda: (
            scorers(theirs) <= count <= scorers(unseen) and scorers(tiles) == count * (count <= 3)
        ),
        Sign.REPLY_WINS: lambda: (
            reply_points(tiles[0]) + (len(theirs) == 1) >= after.view().needs[0]
        ),
        Sign.FEW_FIT: answers,
        Sign.FEW_GO_OUT: lambda: answers() and len(theirs) == 1,
        Sign.THEIR_NUMBER: lambda: opened() and not is_partner,
        Sign.NEXT_PASSED: lambda: passed() and is_next,
        Sign.PARTNER_PASSED: lambda: passed() and is_partner,
        Sign.PARTNER_GOES_OUT: lambda: answers() and len(theirs) == 1 and is_partner,
        Sign.PARTNERS_NUMBER: lambda: opened() and is_partner,
        Sign.LAYS_DOUBLE: lambda: (play.tile,) == double and len(own + out) == count,
        Sign.OPENS_OWN_DOUBLE: lambda: tiles == double and number in ends and tiles[0] in kept,
        Sign.DEAD_DOUBLE: lambda: (*own,) == tiles == double and not out and number not in ends,
        Sign.SHEDS: lambda: play.tile.pips == count,
        Sign.LONG_SUIT: lambda: number in ends and len(own) == count > 1,
        Sign.CONTROLS: lambda: number in ends and own and not out,
        Sign.PLAYS_AGAIN: lambda: unanswered(after, seat).view().choices(),
        Sign.LAST_OF_NUMBER: lambda: number in play.tile and not own,
        Sign.OWN_FIT: lambda: len(fitting(layout, kept)) == count,
        Sign.NONE_FIT: lambda: not fitting(layout, kept),
        Sign.SQUARES: lambda: ends == {number} and len(own) == count,
        Sign.TAKES_STOCK: lambda: (
            (drawn := engine.apply(after, "draw").table).drawable == 0
            and drawn.moves[-1].count_drawn == count
        ),
        Sign.CLOSES_AHEAD: closes,
        Sign.CLOSES_BEHIND: closes,
    }[fact.sign]()


@pytest.fixture(scope="module")
def states():
    counts = {"draw": 90, "fives": 70, "partners": 50, "threes": 20, "fives entry=10": 20}
    tables = [(rules_for_key(key), count) for key, count in counts.items()]
    tables += [(some_rules(n), 4) for n in range(16)]
    return [one for rules, count in tables for one in random_states(rules, count, 2, has_choice)]


def test_every_fact_is_true_and_names_what_its_json_says(states):
    found = Counter()
    for state in states:
        view = state.view()
        for play, facts in unweighed_facts(view).items():
            for fact in facts:
                assert is_true(fact, state, play) and fact.amount >= 0, (fact, play, view)
                told = fact_json(Teller(Seating(view.table.rules, view.seat), view), fact, play)
                text = said(told["text"]).replace(Style().tile(play.tile), "")
                named = re.findall(r"(\d)[-|](\d)", text)
                assert [tuple(map(int, one)) for one in named] == list(told["tiles"])
                assert all(str(number) in text for number in told["numbers"])
                found[fact.sign] += 1
    assert set(found) == set(Sign) == set(THEME_OF) == set(RULES)
    assert set(THEME_FAULTS) == set(THEMES)


def test_a_reason_is_short_and_plain_and_is_not_just_as_true_of_the_other_play(states):
    for view in [state.view() for state in states]:
        seating, facts = Seating(view.table.rules, view.seat), facts_by_play(view)
        for better, worse in permutations(view.choices()[:3], 2):
            reason = reason_for(view, better, worse)
            told = Teller(seating, view).why(reason)
            text = re.sub(MOVE, "move", said(told))
            assert "%" not in text or "blocks the round" in text
            assert not set("[|%") & set(WORDS.said(told))
            if edge := reason.told:
                assert len(text.split()) <= MOST_WORDS and not re.search(r"\d\.\d", text), text
                assert edge.favours == better and edge.fact in facts[edge.play]
                alike = [one for one in facts[edge.rival] if one.sign is edge.fact.sign]
                assert all(one.counts != edge.fact.counts for one in alike), text
                assert not alike or edge.beside or edge.fact.sign is Sign.LONG_SUIT, text


def test_pips_are_seldom_the_reason_where_a_round_pays_one_point():
    views = [one.view() for one in random_states("draw out=one block=one", 60, 2, has_choice)]
    reasons = [reason_for(view, *view.choices()[:2]) for view in views]
    assert sum(one.edges[0].fact.theme == "pips" for one in reasons if one.edges) < 10


def warnings_at(score, rules, moves):
    seen = parse_seen(
        f"mode: fives\nrules: {rules}\ntarget: 100\nscore: 50 {score}\nround: 1\n"
        f"leader: computer\n{moves}"
    )
    facts = unweighed_facts(seen.view).values()
    return [one.tiles for told in facts for one in told if one.sign is Sign.REPLY_WINS]


def test_a_reply_that_would_just_reach_the_target_is_told():
    moves = "you: 64 61 42 33 21 00 11\nmoves: 66"
    assert (Tile(4, 4),) in warnings_at(80, "tiles=7", moves)
    assert not warnings_at(75, "tiles=7", moves)


def test_the_warning_of_a_winning_reply_counts_the_point_for_going_out():
    moves = "you: 62 54 51\nmoves: 66, 62 left, 52 left"
    assert warnings_at(79, "tiles=3 out=one", moves) == [(Tile(4, 4),)]
    assert not warnings_at(78, "tiles=3 out=one", moves)


def test_every_sign_earns_a_weight_somewhere_and_none_is_negative():
    weights = json.loads(WEIGHTS_FILE.read_text())
    assert {name for kind in weights.values() for name in kind} == {sign.name for sign in Sign}
    assert min(weight for kind in weights.values() for weight in kind.values()) > 0
    assert {kind_of(some_rules(seed)) for seed in range(300)} == set(weights)


@pytest.mark.parametrize("mode", ["draw", "fives", "partners"])
def test_a_hint_is_short_gives_the_reason_of_its_json_and_mostly_has_one(mode):
    explained = []
    for state in random_states(mode, 20, every=3, where=has_choice):
        view = state.view()
        advice = advise(view)
        scene = Scene(view, Settings(view.table.rules), view.seat)
        page = HintPage(scene, advice)
        rows = page.rows(Style())
        most_rows = 5 if advice.hints[0].reason.told and not advice.rival.close else 6
        assert len(rows) <= most_rows + 3 * bool(advice.line) + bool(advice.also_good), rows
        assert "to win the match" in " ".join(rows)
        why = WhyPage(scene, advice, advice.hints[1]).rows(Style(200))
        assert len([row for row in why if row.startswith(("  For", "  Against"))]) <= 6
        if not advice.rival.close:
            assert said(page.data()[0]["why"]) in " ".join(map(str.strip, rows))
            explained.append(bool(advice.hints[0].reason.told))
    assert sum(explained) >= 0.7 * len(explained) > 4


def coached(name):
    text = (COACHED / f"{name}.txt").read_text()
    is_full = "computer:" in text or "west:" in text
    return Session(position(name, COACHED) if is_full else parse_seen(text))


def hints_for(name):
    return {hint["move"]: hint for hint in coached(name).ask("hint")["hint"]}


def why(name, better, worse):
    session = coached(name)
    plays = {str(play): play for play in session.view.choices()}
    reason = reason_for(session.view, plays[better], plays[worse])
    return said(Teller(session.reply.scene.seating, session.view).why(reason))


def test_a_near_tie_says_what_speaks_for_each_of_two():
    session = Session(seed=7, mode="fives").play("3")
    advice = advise(session.view)
    hints = [one._replace(close=True) for one in advice.hints]
    rows = HintPage(session.reply.scene, advice._replace(hints=hints)).rows(Style(200))
    assert rows[1].startswith("About as good: 1, [5|5].") and rows[2] == "  [5|4] scores 10."
    assert rows[3].startswith("  On the other hand: [5|5] gets rid of a double")


def test_a_partners_pass_is_told_where_it_makes_the_difference():
    told = why("partner-passed", "4-1 left", "5-2 right")
    assert told == "Your partner passed on 1s. [5|2] keeps 1s open. [4|1] covers them."


def test_the_advised_move_has_the_reason_and_it_is_no_catch():
    assert why("no-reason-given", "5-4 left", "5-3 left").endswith("4s open for your [4|4].")
    assert why("only-a-catch", "6-5 left", "4-1 right").startswith("[6|5]")


def test_a_solved_ending_says_who_wins_it_and_by_how_much():
    session = coached("solved-but-silent")
    assert "a block. The round ends with 8 points for you." in session.text("hint", Style(200))
    line = session.answer["hint"][0]["line"]
    for event in [one for one in line if one["by"] == "you" and one["type"] == "play"]:
        session.play("{}-{} {}".format(*event["tile"], event["end"]))
    while len(session.match.rounds) == 1:
        session.play("pass")
    assert session.match.rounds[0].table.scores == (8, 0)


def test_ends_that_you_cannot_follow_are_no_merit():
    for move, hint in hints_for("false-follow-up").items():
        merits = [fact["theme"] for fact in hint["facts"] if fact["worth"] > 0]
        assert not (move.startswith("3-1") and {"follow-up", "wins", "squares"} & set(merits))


def test_closing_the_game_is_told_with_the_pips_of_each_side():
    facts = [(move, fact["text"]) for move, hint in hints_for("closes-the-game").items()
             for fact in hint["facts"] if fact["theme"] == "closes"]
    [(move, text)] = facts
    assert move == "6-1 right" and "no tile fits. Judging by who played what, your side" in text


@pytest.mark.parametrize("mode", ["draw", "draw tie=leader lightest=blocker"])
def test_the_chance_in_a_block_is_the_closers_own(mode):
    def closers(state):
        view = state.view()
        return [
            play
            for play in view.choices()
            if len(view.hand) > 1
            and not fitting(
                lay(view.table.rules, view.table.layout, play),
                {*view.hand, *view.unseen} - {play.tile},
            )
        ]

    results = []
    for state in random_states(mode, 8, where=lambda one: not one.table.stock and closers(one)):
        play = closers(state)[0]
        end = engine.apply(state, play)
        while not end.table.finished:
            end = engine.apply(end, "pass")
        results.append(end.outcome.winner == state.table.turn)
        [fact] = [one for one in facts_by_play(state.view())[play] if one.theme == "closes"]
        assert fact.chance == results[-1]
    assert set(results) == {True, False}


def test_known_pips_are_told_exactly_with_the_stock_that_makes_them():
    [text] = [
        fact["text"] for hint in hints_for("stock-and-block").values() for fact in hint["facts"]
        if fact["theme"] == "closes"
    ]
    assert text.endswith("draw 11 more. You are left with 4 pips, and the computer with 74.")


def test_a_score_is_told_with_the_best_reply_to_it(states):
    endings = set()
    for view in [state.view() for state in states if state.table.rules.multiples]:
        teller = Teller(Seating(view.table.rules, view.seat), view)
        for better, worse in permutations(view.choices()[:3], 2):
            reason = reason_for(view, better, worse)
            if reason.told and reason.told.fact.sign is Sign.SCORES and view.hand[1:]:
                replies = [one for one in facts_by_play(view)[better] if one.sign is Sign.BIG_REPLY]
                _, ending = said(teller.why(reason)).split(". ")
                assert re.search(rf" {replies[0].counts[0]}\b" if replies else "in reply", ending)
                endings.add(ending.split()[0])
    assert endings == {"Nothing", "The", "That"}


def test_a_certain_tie_is_not_told_as_half_a_win():
    facts = facts_by_play(coached("half-a-win").view).values()
    assert {fact.chance for told in facts for fact in told} <= {None, 0, 1}


def test_making_the_computer_take_the_stock_is_told():
    view = coached("takes-the-stock").play("review 1").reply.page
    [mistake] = [one for one in view.decisions if str(one.made.move) == "6-5 right"]
    facts = facts_by_play(mistake.view)[mistake.made.move]
    texts = [said(Teller(view.seating, mistake.view).fact(one, mistake.made.move)) for one in facts]
    assert any(one.endswith("the computer must take the last 8 of the stock.") for one in texts)


def test_why_lays_out_the_best_move_beside_the_one_that_is_asked_about():
    session = Session(position("no-double"))
    moves = [hint["move"] for hint in session.ask("hint")["hint"]]
    rival = str(advise(session.view).rival.move)
    for line, other in ("why", rival), *[(f"why {move}", move) for move in moves[1:]]:
        assert [one["move"] for one in session.ask(line)["why"]] == [moves[0], other]
    assert "does not fit" in session.ask("why 2")["error"] and session.send("why me").error


def test_what_is_said_of_the_next_best_play_in_a_solved_ending_comes_true():
    def is_small_and_open(state):
        return has_choice(state) and not state.table.stock and sum(state.table.counts) < 12

    checked = 0
    for state in random_states("draw", 40, where=is_small_and_open):
        view, advice = state.view(), advise(state.view())
        told = said(result(Seating(view.table.rules, view.seat), advice.hints[1]))
        if told.startswith("The round"):
            state = engine.apply(state, advice.hints[1].move)
            while not state.outcome:
                state = engine.apply(state, advise(state.view()).hints[0].move)
            winner, points = state.outcome.winner, state.outcome.points
            who = "you" if winner == view.seat else "the computer"
            assert re.search(f" {points} points? for {who}" if points else "no points", told)
            checked += 1
    assert checked > 5


def test_advice_to_pass_up_points_says_so():
    times = 0
    for state in random_states("fives", 80, where=has_choice):
        view, advice = state.view(), advise(state.view())
        best, points = advice.hints[0], view.table.points_for
        scene = Scene(view, Settings(view.table.rules), view.seat)
        text = " ".join(HintPage(scene, advice).rows(Style(spoken=True)))
        if best.reason.told and not (advice.rival.close or advice.line or advice.is_guess):
            left = max(map(points, view.choices())) - points(best.move)
            assert bool(re.search(f" {left} (extra )?points from ", text)) == (left > 0), text
            times += left > 0
    assert times
