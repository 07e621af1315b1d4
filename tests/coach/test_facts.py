"""Every fact is checked against the engine, and every reason against the facts."""

import json
import re
from collections import Counter
from functools import lru_cache

import pytest

from dominoes_cli.coach import outlook
from dominoes_cli.coach.hints import advise
from dominoes_cli.coach.outlook import Outcome
from dominoes_cli.coach.reasons import closing
from dominoes_cli.coach.signs import FAULTS, THEME_OF, Sign
from dominoes_cli.coach.worth import (
    WEIGHTS_FILE, facts_by_play, kind_of, total_worth, unweighed_facts,
)
from dominoes_cli.game import engine
from dominoes_cli.game.events import Played
from dominoes_cli.game.layout import distinct_plays, lay
from dominoes_cli.game.seating import Seating
from dominoes_cli.game.tiles import Tile
from dominoes_cli.screens.pages.hint import HintPage
from dominoes_cli.screens.reply import Scene
from dominoes_cli.screens.style import Style
from dominoes_cli.game.settings import Settings
from dominoes_cli.screens.wording.facts import fact_json
from support import (
    ROOT, Session, has_choice, parse_seen, position, random_states, rules_for_key, some_rules,
)

pytestmark = pytest.mark.usefixtures("short_search")

COACHED = ROOT / "tests" / "coach_positions"


def carrying(number, tiles):
    return [tile for tile in tiles if number in tile]


def fitting(layout, tiles):
    return [tile for tile in tiles if layout.plays_of(tile)]


@lru_cache(10_000)
def layouts_with(rules, layout, tile):
    return [lay(rules, layout, play) for play in distinct_plays(rules, layout, tile)]


def layouts_after(rules, layout, tiles):
    return [(tile, one) for tile in tiles for one in layouts_with(rules, layout, tile)]


def for_ends(rules, layout):
    return rules.count_points(sum(layout.halves))


def agrees(chance, happened):
    """A certainty must agree with the real hands."""
    return 0 <= chance <= 1 and (chance not in (0, 1) or chance == happened)


def unanswered(after, seat):
    while after.table.turn != seat:
        after = engine.apply(after, *after.view().legal_moves())
    return after


def is_run(ends, tiles):
    return not tiles or any(
        is_run({tiles[0].pips - number}, tiles[1:]) for number in ends if number in tiles[0]
    )


def is_true(fact, state, play):
    """By the real tiles, with nothing from the coach."""
    seat, rules, after = state.table.turn, state.table.rules, engine.apply(state, play)
    layout, kept, unseen = after.table.layout, after.hands[seat], state.view().unseen
    ends, tiles = {tip.number for tip in layout.tips}, fact.tiles
    number, (count, second, third) = (*fact.numbers, None)[0], (*fact.counts, 0, 0, 0)[:3]
    own, out = carrying(number, kept), carrying(number, unseen)
    double, theirs = (Tile(number, number),), after.hands[fact.seat or 0]
    replies = layouts_after(rules, layout, unseen)
    is_stuck, names_ends = not fitting(layout, theirs), set(fact.numbers) == ends
    is_partner = fact.seat is not None and rules.side_of(fact.seat) == rules.side_of(seat)

    def did(who, *, plays):
        return [one for one in state.table.moves if (one.by, type(one) is Played) == (who, plays)]

    def opened_by(who):
        return any(
            number in one.play.tile and (not one.tips or one.play.tile.pips - number
                                         == one.tips[one.play.place].number)
            for one in did(who, plays=True)
        )

    def answers(tile, reply):
        rest = [one for one in unseen if one != tile]
        return [len(fitting(mine, rest)) for _, mine in layouts_after(rules, reply, kept)]

    def can_reply(test):
        is_named = all(any(test(reply) for one, reply in replies if one == tile) for tile in tiles)
        return tiles and is_named and agrees(fact.chance, bool(set(tiles) & set(theirs)))

    def closes():
        return not fitting(layout, kept + unseen)

    def lacks():
        return names_ends and agrees(fact.chance, is_stuck)

    return {
        Sign.WINS: lambda: after.table.winner == rules.side_of(seat),
        Sign.SCORES: lambda: after.table.moves[-1].points == count,
        Sign.CLOSES_AHEAD: closes,
        Sign.CLOSES_BEHIND: closes,
        Sign.TAKES_STOCK: lambda: (
            (drawn := engine.apply(after, "draw").table).drawable == 0
            and drawn.moves[-1].count_drawn == count
            and not fitting(layout, unseen)
        ),
        Sign.SHEDS: lambda: play.tile.pips == count,
        Sign.LAYS_DOUBLE: lambda: play.tile.is_double,
        Sign.OPENS_OWN_DOUBLE: lambda: tiles == double and number in ends and tiles[0] in kept,
        Sign.OPENS_THEIR_DOUBLE: lambda: tiles == double and number in ends and tiles[0] in unseen,
        Sign.DEAD_DOUBLE: lambda: (*own,) == tiles == double and not out and number not in ends,
        Sign.STRANDS: lambda: (*out,) == tiles == double and not own and number not in ends,
        Sign.ISOLATES: lambda: all(
            carrying(n, kept) == [*tiles] and n not in ends for n in tiles[0]
        ),
        Sign.LAST_OF_NUMBER: lambda: number in play.tile and not own and len(out) == count,
        Sign.CONTROLS: lambda: number in ends and own and not out,
        Sign.SPENDS_CONTROL: lambda: number not in ends and number in play.tile and not out,
        Sign.LONG_SUIT: lambda: number in ends and (len(own), len(own + out)) == (count, second),
        Sign.CANNOT_FOLLOW: lambda: number in ends and not own,
        Sign.SQUARES: lambda: ends == {number} and len(own) == count,
        Sign.RUN: lambda: len(set(tiles) & set(kept)) == len(tiles) and is_run(ends, tiles),
        Sign.NEXT_OUT: lambda: kept == tiles and set(fact.numbers) == ends & set(tiles[0]),
        Sign.PLAYS_AGAIN: lambda: names_ends and unanswered(after, seat).view().choices(),
        Sign.SCORES_NEXT: lambda: (
            count
            in [
                engine.apply(unanswered(after, seat), one).table.moves[-1].points
                for one in layout.plays_of(tiles[0])
            ]
            or len(kept) == 1
        ),
        Sign.OPEN_TO: lambda: names_ends and len(fitting(layout, unseen)) == count,
        Sign.SUITS_OPPONENT: lambda: names_ends and not is_partner and count <= 10 * len(theirs),
        Sign.SUITS_PARTNER: lambda: names_ends and is_partner and count <= 10 * len(theirs),
        Sign.BLOCKS: lambda: lacks() and fact.seat == after.table.turn,
        Sign.BLOCKS_LATER: lambda: lacks() and not is_partner,
        Sign.PARTNER_STUCK: lambda: lacks() and is_partner,
        Sign.PASSED_ON: lambda: (
            lacks()
            and count in ends
            and any(tip.number == count for one in did(fact.seat, plays=False) for tip in one.tips)
        ),
        Sign.THEIR_NUMBER: lambda: number in ends and not is_partner and opened_by(fact.seat),
        Sign.PARTNERS_NUMBER: lambda: number in ends and rules.teams and opened_by((seat + 2) % 4),
        Sign.LETS_OUT: lambda: len(theirs) == 1 and agrees(fact.chance, not is_stuck),
        Sign.REPLY: lambda: can_reply(lambda reply: for_ends(rules, reply) == count),
        Sign.REPLY_WINS: lambda: can_reply(
            lambda reply: for_ends(rules, reply) + (len(theirs) == 1) >= after.view().needs[0]
        ),
        Sign.SHUT_OUT: lambda: can_reply(lambda reply: not fitting(reply, kept)),
        Sign.SETS_UP: lambda: (
            (count, second)
            == (
                sum(
                    any(for_ends(rules, mine) for _, mine in layouts_after(rules, reply, kept))
                    for _, reply in replies
                ),
                len(replies),
            )
        ),
        Sign.SQUEEZES: lambda: (
            (count, second)
            == (sum(min(answers(*one), default=99) <= third for one in replies), len(replies))
        ),
    }[fact.sign]()


def test_every_fact_is_true_and_names_what_its_json_says():
    counts = {"draw": 75, "fives": 60, "partners": 30, "threes": 20, "fives entry=10": 20}
    tables = [(rules_for_key(key), count) for key, count in counts.items()]
    found = Counter()
    for rules, count in tables + [(some_rules(n), 4) for n in range(16)]:
        for state in random_states(rules, count, every=2, where=has_choice):
            view = state.view()
            for play, facts in unweighed_facts(view).items():
                for fact in facts:
                    assert is_true(fact, state, play) and fact.amount >= 0, (fact, play, view)
                    told = fact_json(Seating(rules, view.seat), view, fact)
                    named = re.findall(r"\[(\d)\|(\d)\]", told["text"])
                    assert [tuple(map(int, one)) for one in named] == list(told["tiles"])
                    assert all(str(number) in told["text"] for number in told["numbers"])
                    found[fact.sign] += 1
    assert set(found) == set(Sign) == set(THEME_OF)


def test_a_reply_that_would_just_reach_the_target_is_told():
    def warnings(score):
        seen = parse_seen(
            f"mode: fives\nscore: 50 {score}\nround: 1\nyou: 64 61 42 33 21 00 11\n"
            "moves: computer 66"
        )
        facts = unweighed_facts(seen.view).values()
        return [one.tiles for told in facts for one in told if one.sign is Sign.REPLY_WINS]

    assert (Tile(4, 4),) in warnings(80) and not warnings(75)


def test_every_sign_earns_a_weight_somewhere_and_none_is_negative():
    weights = json.loads(WEIGHTS_FILE.read_text())
    assert {name for kind in weights.values() for name in kind} == {sign.name for sign in Sign}
    assert min(weight for kind in weights.values() for weight in kind.values()) > 0
    assert {kind_of(some_rules(seed)) for seed in range(300)} == set(weights)


@pytest.mark.parametrize("mode", ["draw", "fives", "partners"])
def test_a_hint_is_short_and_its_reasons_are_not_shared_and_mostly_foretell_it(mode):
    foretold = []
    for state in random_states(mode, 30, every=3, where=has_choice):
        view = state.view()
        facts, advice = facts_by_play(view), advise(view)
        scene = Scene(view, Settings(view.table.rules), view.seat)
        text = "\n".join(HintPage(scene, advice).rows(Style()))
        assert text.count("\n") < 6, text
        assert ("closes the" in text) == any(closing(view, play) for play in facts)
        best, *others = advice.hints
        assert all((fact.worth < 0) == (fact.sign in FAULTS) for fact in best.facts if fact.worth)
        for hint in others:
            for edge in hint.reason.told():
                rival = hint.move if edge.play == best.move else best.move
                assert edge.fact in facts[edge.play]
                assert edge.fact.claim not in [fact.claim for fact in facts[rival]]
            assert hint.reason.is_exception or total_worth(best.facts) > total_worth(hint.facts)
        worse = next((hint for hint in others if not hint.close), None)
        assert ("exception" in text) == bool(worse and worse.reason.is_exception)
        foretold += [not worse.reason.is_exception] if worse else []
    assert sum(foretold) >= 0.7 * len(foretold) > 7


def hints_for(name):
    text = (COACHED / f"{name}.txt").read_text()
    session = Session(position(name, COACHED) if "computer:" in text else parse_seen(text))
    return {hint["move"]: hint for hint in session.ask("hint")["hint"]}


def test_ends_that_you_cannot_follow_are_no_merit():
    for move, hint in hints_for("false-follow-up").items():
        merits = [fact["theme"] for fact in hint["facts"] if fact["worth"] > 0]
        assert not (move.startswith("3-1") and {"long-suit", "wins", "squares"} & set(merits))
        assert "can follow" not in hint["why"]


def test_closing_the_game_is_told_with_who_wins_the_block():
    hints = hints_for("closes-the-game")
    assert "closes the game, and your side wins the block" in hints["6-1 right"]["why"]
    assert [move for move in hints if "closes" in hints[move]["themes"]] == ["6-1 right"]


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
        assert closing(state.view(), play).chance == results[-1]
    assert set(results) == {True, False}


def test_a_certain_tie_is_not_told_as_half_a_win():
    assert not any("block 50%" in hint["why"] for hint in hints_for("half-a-win").values())


def test_making_the_computer_take_the_stock_is_told():
    view = Session(position("takes-the-stock", COACHED)).play("review 1").reply.page
    [mistake] = [one for one in view.decisions if str(one.made.move) == "6-5 right"]
    assert mistake.theme == "takes-stock" and "draw the last 8" in "".join(view.rows(Style(200)))


def test_the_imagined_deals_see_a_reply_that_scores_coming():
    def risks(state):
        facts = facts_by_play(state.view())
        return {play: sum(one.chance for one in facts[play] if one.sign is Sign.REPLY)
                for play in facts}

    def is_lopsided(state):
        return has_choice(state) and max(risks(state).values()) - min(risks(state).values()) > 0.8

    for state in random_states("fives", 3, where=is_lopsided):
        safe, *_, risky = sorted(risks(state), key=risks(state).get)
        counts = [outlook._counts(state.view(), play)[Outcome.THEY_SCORE] for play in (safe, risky)]
        assert counts[0] < counts[1] > 15
        assert outlook.outlook_for(state.view(), safe, risky) is not None


def test_why_lays_out_the_best_move_beside_the_one_that_is_asked_about():
    session = Session(position("no-double"))
    moves = [hint["move"] for hint in session.ask("hint")["hint"]]
    for line, other in ("why", moves[1]), (f"why {moves[2]}", moves[2]):
        assert [one["move"] for one in session.ask(line)["why"]] == [moves[0], other]
    assert "does not fit" in session.ask("why 2")["error"] and session.send("why me").error
