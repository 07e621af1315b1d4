"""Checks that fail when a level is weakened."""

import re
from itertools import count, islice

import pytest

from dominoes_cli.game import engine
from dominoes_cli.game.settings import Settings
from dominoes_cli.players.conventions import conventional
from dominoes_cli.players.levels import choose
from matches import PLAYERS, play_match
from support import (
    MODES, ROOT, Session, has_choice, parse_seen, position, random_match, random_states,
    rules_for_key,
)

pytestmark = pytest.mark.usefixtures("short_search")

COACHED = ROOT / "tests" / "coach_positions"
CLEAR_MOVES = sorted((ROOT / "tests" / "clear_moves").iterdir())


@pytest.mark.parametrize("path", CLEAR_MOVES, ids=lambda path: path.stem)
def test_the_learned_levels_find_a_clear_move(path):
    """Each was best by far when the network played it out on thousands of deals."""
    text = path.read_text()
    view, best = parse_seen(text).view, re.search("# Best: ([^.]*)", text)[1]
    assert str(choose("hard", view)) == str(choose("expert", view)) == best


@pytest.mark.parametrize("mode", ["fives", "spinner", "threes"])
def test_a_play_that_scores_the_last_points_is_taken(mode):
    def wins(state, play):
        return engine.apply(state, play).table.winner == state.table.turn

    def one_of_several_wins(state):
        view = state.view()
        return len(view.hand) > 1 and has_choice(state) and any(
            state.table.points_for(play) >= view.needs[0] for play in view.choices()
        )

    for state in random_states(mode, 3, where=one_of_several_wins):
        for level in "normal", "hard", "expert":
            assert wins(state, choose(level, state.view()))


@pytest.mark.parametrize("level, fewest", [("normal", 17), ("hard", 22), ("expert", 25)])
def test_your_partner_keeps_your_lead_open(level, fewest):
    def keeps_open(state, play):
        tips = engine.apply(state, play).table.layout.tips
        return state.table.moves[0].play.tile[0] in [tip.number for tip in tips]

    def may_close_it(state):
        moves = state.table.moves
        return len(moves) == 2 and state.table.turn == 2 and moves[0].play.tile.is_double and (
            {keeps_open(state, play) for play in state.view().choices()} == {True, False})

    openings = (next(islice(random_match(seed, "partners"), 2, None)).state for seed in count())
    states = list(islice(filter(may_close_it, openings), 30))
    plays = [choose(level, state.view(), is_persons_partner=True) for state in states]
    assert sum(map(keeps_open, states, plays)) >= fewest


def partners_play(session):
    return [event for event in session.answer["events"] if event.get("by") == "partner"][-1]


def test_between_plays_that_are_alike_your_partner_follows_the_conventions():
    assert partners_play(Session(position("partners-number", COACHED)))["tile"] == [2, 1]
    lead = parse_seen("mode: latin\nround: 2\nleader: you\nyou: 66 10 51 52 53 20 44").view
    assert {str(play) for play in conventional(lead, lead.choices())} == {"5-1", "5-2", "5-3"}


def test_a_hard_partner_takes_a_match_that_it_can_see_is_won():
    match = position("partner-sure-win", COACHED)
    session = Session(match._replace(settings=match.settings._replace(partner="hard")))
    assert session.finish_match().match.table.scores == (237, 195)


@pytest.mark.parametrize("is_typed, flags, lines, level", [
    (True, {}, [], "hard"), (True, {"level": "expert"}, [], "expert"),
    (True, {"level": "expert"}, ["n easy"], "hard"), (True, {"seed": 1}, [], "hard"),
    (False, {"level": "easy"}, [], "hard"), (False, {}, ["n latin"], "hard"),
    (False, {"partner": "easy"}, ["n expert", "n latin"], "easy"),
])
def test_your_partner_has_a_level_of_its_own(is_typed, flags, lines, level, dotfile):
    session = Session(dotfile=is_typed and dotfile or None, mode="partners", **flags).play(*lines)
    settings = session.match.settings
    assert session.answer["state"]["partner_level"] == level and level in str(session.reply.notes)
    assert settings.roster[1:] == (settings.level, level, settings.level)


def share_won(mode, stronger, weaker, seeds, target=None):
    rules, players = rules_for_key(mode), [PLAYERS[stronger], PLAYERS[weaker]]
    return sum(
        play_match(Settings(rules, target=target or rules.target, seed=seed), sides).table.winner
        == side
        for seed in range(seeds) for side, sides in enumerate([players, players[::-1]])
    ) / (2 * seeds)


@pytest.mark.parametrize("mode", [*MODES, "latin", "fives set=9"])
def test_normal_beats_easy(mode):
    assert share_won(mode, "normal", "easy", 12) > 0.55


@pytest.mark.parametrize("mode", ["fives", "latin"])
def test_hard_beats_normal(mode):
    """A level that played like `normal` would win exactly half, from both sides of each deal."""
    assert share_won(mode, "hard", "normal", 20) > 0.5
