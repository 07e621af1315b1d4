"""The chance of the match between rounds."""

import pytest

from dominoes_cli.game.house import rules_for_key
from dominoes_cli.game.rules import starting_at
from dominoes_cli.game.settlement import NOBODY
from dominoes_cli.players.net.evaluator import evaluator_for

SIX_LOVE = "jamaican love=yes"
CUT_THROAT = "jamaican teams=no love=yes"


def chances(table, *scores):
    """Each side's chance before a deal in which the top tile leads."""
    rules = rules_for_key(table)
    equity = evaluator_for(rules).equity
    needs = tuple(rules.target - score for score in scores)
    return [
        equity.before_deal(rules.target, starting_at(side, needs), NOBODY)
        for side in range(len(needs))
    ]


@pytest.mark.parametrize("table, scores", [
    (SIX_LOVE, (0, 0)), (SIX_LOVE, (4, 0)), (CUT_THROAT, (0, 0, 0, 0)),
    (CUT_THROAT, (5, 2, 1, 0)), ("jamaican teams=no", (5, 2, 1, 3)),
])
def test_where_rounds_are_counted_the_chances_add_up_to_one(table, scores):
    assert sum(chances(table, *scores)) == pytest.approx(1)


def test_a_lead_in_six_love_counts_for_little_until_the_last_rounds():
    level, three, five = (chances(SIX_LOVE, lead, 0)[0] for lead in (0, 3, 5))
    assert level == pytest.approx(0.5)
    assert three == pytest.approx(0.56, abs=0.04) and five == pytest.approx(0.75, abs=0.03)


@pytest.mark.parametrize("table, scores, chance", [
    ("jamaican players=2 set=9 lead=next", (4, 0), 120 / 128),
    ("jamaican players=2 set=9 lead=next", (5, 3), 7 / 8),
    ("jamaican players=3 lead=next", (4, 0, 0), 0.90),
    ("jamaican teams=no lead=next", (3, 0, 0, 0), 0.71),
])
def test_where_the_lead_goes_round_a_count_of_rounds_is_nearly_a_fair_race(table, scores, chance):
    """The chances are those of a race in which every side is as likely to win each round."""
    assert chances(table, *scores)[0] == pytest.approx(chance, abs=0.015)
