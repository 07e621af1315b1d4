"""Each reason is checked by dealing the unseen tiles and asking the engine."""

import itertools
import random
from functools import cache
from statistics import fmean

import pytest

from dominoes_cli.coach.hints import advise
from dominoes_cli.game import engine
from dominoes_cli.game.events import Played, move_of
from dominoes_cli.game.seats import side_of
from dominoes_cli.game.tiles import pips
from dominoes_cli.players.beliefs import Belief
from dominoes_cli.players.evaluator import evaluator_for
from dominoes_cli.players.masks import TILES, members
from dominoes_cli.screens.reasons import why
from dominoes_cli.screens.style import Style
from support import MODES, chance_at_end, each_mode, has_choice, random_states

DEALS = 120
HIGHER_IS_BETTER = {"certain", "scores", "stuck", "round", "points"}

pytestmark = pytest.mark.usefixtures("short_search")


@cache
def advised_states(mode):
    return [(state, advise(state.view())) for state in random_states(mode, 9, 5, has_choice)]


def believed_states(state):
    view, seat = state.view(), state.table.turn
    belief = Belief(view, evaluator_for(view.table.rules).constants.habits)
    for masks, _ in itertools.islice(belief.deals(random.Random(0)), DEALS):
        hands = [tuple(TILES[bit] for bit in members(mask)) for mask in masks]
        yield state._replace(hands=(*hands[-seat:], *hands[:-seat]))


def in_one_deal(kind, state, play):
    seat, after = state.table.turn, engine.apply(state, play)
    replies = [engine.apply(after, reply) for reply in after.view().choices()]
    best = max([reply.table.moves[-1].points for reply in replies], default=0)

    def is_stuck(later, who):
        return not any(map(later.table.layout.plays_of, later.hands[who % len(later.hands)]))

    return {
        "reply": best > 0, "reply size": best, "stuck": not replies,
        "reply wins": any(one.table.winner is not None and one.table.moves[-1].points
                          >= one.table.need(side_of(seat + 1)) + one.table.moves[-1].points
                          - (one.outcome.points if one.outcome and one.table.rules.exact else 0)
                          for one in replies),
        "shut out": any(is_stuck(reply, seat) and not reply.outcome for reply in replies),
        "partner stuck": is_stuck(after, seat + 2),
    }[kind]


def figure(kind, state, play, hints):
    """And how far from it the stated one may be."""
    hint = next(hint for hint in hints if hint.move == play)
    after = engine.apply(state, play)
    exact = {
        "certain": hint.win, "points": hint.points, "scores": after.table.moves[-1].points,
        "pips": pips(after.hands[state.table.turn]),
    }
    if kind in exact:
        return exact[kind], 0
    mean = fmean(in_one_deal(kind, deal, play) for deal in believed_states(state))
    return mean, 0.25 + mean / 5 if kind == "reply size" else 0.11


@each_mode
def test_each_reason_is_true_and_favours_the_better_play(mode):
    for state, (view, hints, _, _) in advised_states(mode):
        assert {hint.move for hint in hints} == set(view.choices())
        for hint in hints[:3]:
            reason = hint.reason
            assert reason.rival == hints[hint is hints[0]].move
            plays = (reason.play, reason.rival)[::1 if reason.is_better else -1]
            for kind, better, worse, _ in reason.contrasts:
                if kind != "certain":
                    assert better > worse if kind in HIGHER_IS_BETTER else better < worse
                for play, stated in zip(plays, (better, worse)) if kind != "round" else ():
                    true, leeway = figure(kind, state, play, hints)
                    assert stated == pytest.approx(true, abs=leeway + 1e-9), (kind, play)


def test_the_positions_cover_the_usual_kinds_of_reason():
    kinds = {
        contrast.kind for mode in MODES for _, advice in advised_states(mode)
        for hint in advice.hints[:3] for contrast in hint.reason.contrasts
    }
    assert kinds >= {"scores", "reply", "stuck", "shut out", "partner stuck", "round", "points"}


@each_mode
def test_the_words_name_the_rival_and_invent_no_cause(mode):
    for _, (view, hints, _, _) in advised_states(mode):
        for move, _, _, _, reason in hints:
            text = why(view, move, reason, Style())
            assert Style().tile(reason.rival.tile) in text
            if not reason.contrasts:
                assert ("about as good" if reason.close else "for no simple reason") in text


@pytest.mark.parametrize("mode", ["draw", "fives", "spinner"])
def test_a_solved_line_can_be_played_and_ends_as_promised(mode):
    def is_known(state):
        return not state.stock and sum(state.table.counts) < 11 and has_choice(state)

    for state in random_states(mode, 6, 2, is_known):
        _, [best, *_], _, line = advise(state.view())
        side, before = side_of(state.table.turn), state.table.scores
        assert isinstance(line[0], Played) and line[0].play == best.move
        for event in line:
            assert event.by == state.table.turn
            state = engine.apply(state, move_of(event))
        gains = [now - then for now, then in zip(state.table.scores, before)]
        assert state.table.finished and best.points == gains[side] - gains[1 - side]
        assert best.win == pytest.approx(chance_at_end(state, side), abs=0.03)
