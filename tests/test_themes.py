"""Each theme that the coach names is checked against the engine."""

from collections import Counter

import pytest

from dominoes_cli.coach.facts import facts_of
from dominoes_cli.coach.hints import advise
from dominoes_cli.coach.prospects import chance_in_block
from dominoes_cli.coach.themes import THEMES
from dominoes_cli.game import engine
from dominoes_cli.game.events import Drew, Passed, Played
from dominoes_cli.game.tiles import Tile
from dominoes_cli.players.belief.beliefs import Belief
from dominoes_cli.players.belief.habits import IGNORED
from dominoes_cli.players.net.position import position_of
from support import ROOT, Session, has_choice, parse_seen, position, random_states

pytestmark = pytest.mark.usefixtures("short_search")

COACHED = ROOT / "tests" / "coach_positions"


def ends(state):
    return {tip.number for tip in state.table.layout.tips}


def off_the_table(state):
    return [tile for tiles in (*state.hands, state.stock) for tile in tiles]


def is_true(theme, reason, state, better, worse):
    """Whether the theme holds, by the real tiles, where `better` and `worse` follow two plays."""
    seat, rules, point = state.table.turn, state.table.rules, reason.point
    number, moves, kept = point.number, state.table.moves, better.hands[seat]
    with_number = [tile for tile in off_the_table(better) if number in tile]
    if theme == "holds-last":
        is_own = with_number and set(with_number) <= set(kept)
        return is_own and (len(with_number) == 1 if point.is_other_form else number in ends(better))
    if theme == "partners-number":
        own = [one for one in moves if isinstance(one, Played) and one.by == (seat + 2) % 4]
        return number in ends(better) - ends(worse) and any(number in one.play.tile for one in own)
    if theme == "passed-on":
        misses = [one for one in moves if isinstance(one, Passed | Drew) and one.by == point.seat]
        return (rules.side_of(point.seat) != rules.side_of(seat)
                and number in ends(better) - ends(worse)
                and any(tip.number == number for one in misses for tip in one.tips))
    if theme == "double" and point.is_other_form:
        return with_number == [Tile(number, number)] and number not in ends(better)
    if theme == "double":
        return better.table.moves[-1].play.tile.is_double
    if theme == "squares":
        return ends(better) == {number} != ends(state)
    if theme == "scores":
        scored = [one.table.moves[-1].points for one in (better, worse)]
        return scored[0] > scored[1] and list(point.figure[1:]) == scored
    if theme == "pips":
        pips = [sum(map(sum, one.hands[seat])) for one in (better, worse)]
        return pips[0] < pips[1] and list(point.figure[1:]) == pips
    if theme == "variety":
        return len({n for tile in kept for n in tile}) > len(
            {n for t in worse.hands[seat] for n in t}
        )
    if theme == "follow-up" and not point.figure:
        fits = [
            sum(bool(ends(one) & {*tile}) for tile in one.hands[seat]) for one in (better, worse)
        ]
        return fits[0] > fits[1]
    if theme == "takes-stock":
        taking = engine.apply(better if reason.facts.takes_stock else worse, "draw")
        return not taking.table.drawable and taking.view().legal_moves() == ["pass"]
    # The rest are chances. A certainty must agree with the real hands.
    _, *chances = point.figure or ("", None, None)
    stuck = [not one.view().choices() for one in (better, worse)]
    if theme == "blocks":
        return chances[0] > chances[1] and all(
            chance not in (0, 1) or chance == real for chance, real in zip(chances, stuck))
    if theme in ("reply", "follow-up", "feeds-partner"):
        return chances[0] < chances[1]
    return theme == "closes" or theme == "wins" and (chances[0] == 1 or chances[1] == 0)


def test_every_theme_is_true_and_four_in_five_clear_gaps_have_one():
    told, clear = Counter(), []
    for mode in "fives", "draw", "partners":
        for state in random_states(mode, 40, every=3, where=has_choice):
            best, *others = advise(state.view()).hints
            clear += [bool(best.reason.point)] if not others[0].close else []
            for hint in best, *others:
                after = engine.apply(state, hint.move)
                is_closed = not any(map(after.table.layout.plays_of, off_the_table(after)))
                assert ("closes" in hint.reason.themes) == (is_closed and not after.table.finished)
            for hint in (hint for hint in others if hint.reason.point):
                theme, better = hint.reason.point.theme, engine.apply(state, best.move)
                reason = hint.reason._replace(facts=best.reason.facts)
                assert is_true(theme, reason, state, better, engine.apply(state, hint.move)), theme
                told[theme] += 1
    assert len(set(THEMES) - told.keys()) <= 2 and sum(clear) >= 0.8 * len(clear)


def hints_for(name):
    session = Session(parse_seen((COACHED / f"{name}.txt").read_text()))
    return {hint["move"]: hint for hint in session.ask("hint")["hint"]}


def test_closing_the_game_is_told_with_who_is_lighter():
    hints = hints_for("closes-the-game")
    assert hints["6-1 right"]["why"].startswith("closes the game, and your side is lighter")
    assert [move for move in hints if "closes" in hints[move]["themes"]] == ["6-1 right"]


def test_the_chance_of_being_lighter_is_the_closers_own():
    def closing(state):
        return [play for play in state.view().choices() if facts_of(state.view(), play).closes]

    def can_close_a_known_deal(state):
        return not state.table.stock and closing(state)

    results = []
    for state in random_states("draw", 8, where=can_close_a_known_deal):
        view, play = state.view(), closing(state)[0]
        end = engine.apply(state, play)
        while not end.table.finished:
            end = engine.apply(end, "pass")
        results.append(end.outcome.winner == view.seat)
        assert chance_in_block(position_of(view), Belief(view, IGNORED), play) == results[-1]
    assert set(results) == {True, False}


def test_a_certain_tie_is_not_told_as_half_a_win():
    assert not any("50% of the time" in hint["why"] for hint in hints_for("half-a-win").values())


def test_making_the_computer_take_the_stock_is_the_reason():
    decisions = Session(position("takes-the-stock", COACHED)).ask("review 1")["review"]["decisions"]
    [mistake] = [one for one in decisions if one["played"] == "6-5 right"]
    assert "take the whole stock" in mistake["why"] and mistake["themes"] == ["takes-stock"]
