"""What a hint compares, and what a review shows, as a player reads them."""

import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest

from dominoes_cli.coach.habits import habits
from dominoes_cli.coach.hints import advise
from dominoes_cli.coach.reasons import reason_for
from dominoes_cli.coach.signs import Sign
from dominoes_cli.coach.worth import facts_by_play
from dominoes_cli.game.settings import Settings
from dominoes_cli.game.tiles import tile_of
from dominoes_cli.screens.pages.hint import HintPage
from dominoes_cli.screens.pages.why import WhyPage
from dominoes_cli.screens.reply import Scene
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.wording.themes import THEME_FAULTS
from friends import Evening
from support import WORDS, Session, has_choice, random_match, random_states

WIDE = Style(400)
quick = pytest.mark.usefixtures("short_search")


def before_hint(number, **settings):
    return Session(**settings).play(*["auto"] * (number - 1))


def tiles_in(text):
    return [tile_of(*map(int, halves)) for halves in re.findall(r"\[(\d)\|(\d)\]", text)]


def test_a_hint_and_why_compare_with_the_tempting_move_and_no_other():
    session = before_hint(16, mode="fives", seed=4071)
    for line in "hint", "why":
        text = session.text(line, WIDE)
        assert set(tiles_in(text)) == {(1, 1), (5, 0)} and "Not as good: 4, [5|0]." in text
    assert "worth more than the 5 points from [5|0]" in session.text("hint", WIDE)


def test_a_long_suit_is_no_reason_beside_a_move_that_leaves_one_as_long():
    session = before_hint(3, mode="partners", seed=11)
    assert "you hold 2 more" not in session.text("why 3", WIDE)
    assert "[4|2] leaves 5s open, and you hold 2 more" in session.text("why 2", WIDE)


def test_a_certain_result_is_told_apart_from_one_that_is_as_good_on_average():
    session = before_hint(13, seed=11)
    hint = session.text("hint", WIDE)
    assert "8 points for you" in hint and "Also good: [6|4]." in hint
    best, other = session.text("why 3", WIDE).split("About as good: 3, [6|4].")
    assert "8 points for you" in best and "its result is not certain" in other


def test_a_number_that_the_opponents_play_too_is_not_called_the_partners():
    session = before_hint(49, mode="partners", seed=4071)
    facts = [fact for told in facts_by_play(session.view).values() for fact in told]
    assert Sign.PARTNERS_NUMBER in [fact.sign for fact in facts]
    assert "may hold more" not in session.text("hint", WIDE) + session.text("why", WIDE)


@quick
def test_in_a_solved_ending_each_result_stands_under_its_own_move():
    def is_small_and_open(state):
        return has_choice(state) and not state.table.stock and sum(state.table.counts) < 12

    seen = Counter()
    for state in random_states("draw", 30, where=is_small_and_open):
        view, advice = state.view(), advise(state.view())
        scene, hints = Scene(view, Settings(view.table.rules), view.seat), advice.hints
        for page in HintPage(scene, advice), WhyPage(scene, advice, advice.rival):
            parts = re.split("(?:About|Not) as good:", "\n".join(page.rows(WIDE)))
            for part, hint in zip(parts, (hints[0], advice.rival), strict=True):
                if 0 < hint.win < 1 and (points := round(hint.points)):
                    who = "you" if points > 0 else "the computer"
                    told = re.findall(r"ends with (\d+) points? for ([a-z ]+)", part)
                    assert told == [(str(abs(points)), who)], parts
                    seen[hint.close, hint is advice.rival] += 1
    assert seen[True, True] and seen[False, True]


@quick
def test_few_answers_are_named_and_a_double_says_how_many_tiles_can_open_it():
    named = Counter()
    for state in random_states("draw", 60, 2, has_choice):
        view = state.view()
        page = HintPage(Scene(view, Settings(view.table.rules), view.seat), advise(view))
        text, told = " ".join(page.rows(WIDE)), page.advice.hints[0].reason.told
        if not told or page.advice.rival.close or page.advice.line:
            continue
        if told.fact.sign is Sign.FEW_FIT and 0 < told.fact.counts[0] <= 3:
            assert len(re.findall(r"\d-\d", text)) == told.fact.counts[0], text
        elif told.fact.sign is Sign.LAYS_DOUBLE:
            others = sum(told.play.tile.high in one for one in (*view.hand, *view.unseen)) - 1
            assert f" {others or 'no'} other " in text
        else:
            continue
        named[told.fact.sign] += 1
    assert len(named) == 2


@quick
@pytest.mark.parametrize("style", [Style(), WORDS])
def test_a_review_of_another_persons_moves_names_them_and_calls_nothing_yours(style):
    session, rng = Session(seed=3, mode="fives").play("n 40 against ana as Rosa"), random.Random(2)
    while not session.match.over:
        session.play(str(rng.choice(session.view.legal_moves())))
    for line in "review ana", "review ana all", "review ana 1":
        text = " ".join(session.text(line, style).split())
        assert "Ana held" in text and "Ana played" in text and "Rosa held" not in text
        assert not re.search(r"\b[Yy]our?s?\b", re.sub('hint for Ana: "[^"]*"', "", text)), text
    assert f"Ana's hand: {style.tiles(session.match.deals[0].hands[1])}" in text
    assert "ou played" not in session.text("retry", style)


@quick
def test_at_a_hosted_table_only_the_readers_own_hand_is_theirs():
    with Evening("block 30 against ana") as table:
        ana = table.join()
        table.play_out()
        for line, shown in ("review 1", "Your hand"), ("review ana 1", "Ana's hand"):
            assert f"hidden. {shown}:" in table.order(line)
        ana.caught_up()
        for line, shown in ("review ana 1", "Your hand"), ("review rosa 1", "Rosa's hand"):
            assert f"hidden. {shown}:" in ana.text(line)


@quick
@pytest.mark.parametrize("mode", ["draw", "spinner", "partners"])
def test_a_review_shows_every_tile_and_whole_costs_in_order(mode):
    session = Session(list(random_match(2, mode, 100 if mode == "partners" else 40))[-1])
    text = session.text("review all")
    mistakes = session.reply.page.mistakes
    for shown, mistake in zip(re.split(r"\n\d+\. Round", text)[1:], mistakes, strict=True):
        layout = mistake.view.table.layout
        laid = [tile_of(*tile) for tile in (*layout.line, *layout.up, *layout.down)]
        assert tiles_in(shown.partition("You held")[0]) == laid
    costs = [int(cost) for cost in re.findall(r"That cost (\S+)%", " ".join(text.split()))]
    assert len(costs) > 2 and costs == sorted(costs, reverse=True)
    assert len(session.screen("review").splitlines()) <= 24
    named = [theme for theme, fault in THEME_FAULTS.items() if str(fault) in " ".join(text.split())]
    assert set(named) == set(habits(mistakes)[:2])


@quick
def test_a_review_leaves_out_its_third_mistake_only_to_fit_the_screen():
    session = Session(list(random_match(2, "draw", 40))[-1])
    whole, short = (session.text("review", Style(height=height)) for height in (40, 16))
    more = [int(re.search(r"lists (\d+) more", text)[1]) for text in (whole, short)]
    assert "3. Round" in whole and "3. Round" not in short and more[1] == more[0] + 1
    assert "3. Round" in session.text("review all", Style(height=16))


@pytest.mark.parametrize("kept, played, is_habit", [(4, 5, False), (5, 4, False), (4, 2, True)])
def test_doubles_are_a_habit_only_if_the_mistakes_bear_it_out(kept, played, is_habit):
    def mistake(reason):
        return SimpleNamespace(reason=reason, theme=reason.theme, cost=0.05)

    def reasons(view):
        double, *others = sorted(view.choices(), key=lambda play: not play.tile.is_double)
        return reason_for(view, double, others[0]), reason_for(view, others[0], double)

    pairs = (reasons(state.view()) for state in random_states("draw", 40, where=has_choice))
    keeping, playing = next(
        pair for pair in pairs if pair[0].told and pair[0].told.fact.sign is Sign.LAYS_DOUBLE
        and pair[1].theme != "double"
    )
    found = habits([mistake(keeping)] * kept + [mistake(playing)] * played)
    assert ("double" in found) == is_habit
