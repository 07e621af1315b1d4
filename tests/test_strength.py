"""Checks that fail when a level is weakened."""

import re

import pytest

from dominoes_cli.game import engine
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.settings import Settings, read_mode
from dominoes_cli.players.levels import choose
from dominoes_cli.storage.seen_round import to_stages
from dominoes_cli.storage.sheet import read_sheet
from matches import PLAYERS, play_match
from support import ROOT, each_mode, has_choice, random_states

CLEAR_MOVES = sorted((ROOT / "tests" / "clear_moves").iterdir())


@pytest.mark.parametrize("path", CLEAR_MOVES, ids=lambda path: path.stem)
def test_the_learned_levels_find_a_clear_move(path):
    """Each was best by far when the network played it out on thousands of deals."""
    text = path.read_text()
    view, best = to_stages(read_sheet(text, {}))[-1][0], re.search("# Best: ([^.]*)", text)[1]
    assert str(choose("hard", view)) == str(choose("expert", view)) == best


@pytest.mark.parametrize("mode", ["fives", "spinner", "threes"])
def test_a_play_that_scores_the_last_points_is_taken(mode):
    def wins(state, play):
        return engine.apply(state, play).table.winner == side_of(state.table.turn)

    def one_of_several_wins(state):
        view = state.view()
        return len(view.hand) > 1 and has_choice(state) and any(
            state.table.points_for(play) >= view.needs[0] for play in view.choices()
        )

    for state in random_states(mode, 3, where=one_of_several_wins):
        for level in "normal", "hard", "expert":
            assert wins(state, choose(level, state.view()))


@pytest.mark.usefixtures("short_search")
def test_expert_keeps_its_partners_lead_open():
    def keeps_open(state, play):
        tips = engine.apply(state, play).table.layout.tips
        return state.table.moves[0].play.tile[0] in [tip.number for tip in tips]

    def may_close_it(state):
        moves = state.table.moves
        return len(moves) == 2 and moves[0].play.tile.is_double and (
            {keeps_open(state, play) for play in state.view().choices()} == {True, False})

    states = random_states("partners", 30, where=may_close_it)
    assert sum(keeps_open(state, choose("expert", state.view())) for state in states) >= 21


def share_won(mode, stronger, weaker, seeds, target=None):
    rules, players = read_mode(mode), [PLAYERS[stronger], PLAYERS[weaker]]
    return sum(
        play_match(Settings(rules, target=target or rules.target, seed=seed), sides).table.winner
        == side
        for seed in range(seeds) for side, sides in enumerate([players, players[::-1]])
    ) / (2 * seeds)


@each_mode
def test_normal_beats_easy(mode):
    assert share_won(mode, "normal", "easy", 15) > 0.6


@each_mode
def test_hard_beats_normal(mode):
    """A level that played like `normal` would win exactly half, from both sides of each deal."""
    assert share_won(mode, "hard", "normal", 40) > 0.5


@pytest.mark.usefixtures("short_search")
def test_expert_beats_normal_even_with_a_short_search():
    assert share_won("draw", "expert", "normal", 4) > 0.6
