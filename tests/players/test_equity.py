"""The chance of the match between rounds."""

import pytest

from dominoes_cli.game.rules import starting_at
from dominoes_cli.game.settlement import NOBODY
from dominoes_cli.players.net.evaluator import evaluator_for
from support import Session


def chances(table, *scores):
    """Each side's chance before a deal in which the top tile leads."""
    settings = Session(mode=table).match.settings
    equity = evaluator_for(settings.rules).equity
    needs = tuple(settings.target - score for score in scores)
    return [
        equity.before_deal(settings.target, starting_at(side, needs), NOBODY)
        for side in range(len(needs))
    ]


@pytest.mark.parametrize("table, scores", [
    ("six-love", (0, 0)), ("six-love", (4, 0)), ("cut-throat", (0, 0, 0, 0)),
    ("cut-throat", (5, 2, 1, 0)),
])
def test_where_scores_are_wiped_the_chances_still_add_up_to_one(table, scores):
    assert sum(chances(table, *scores)) == pytest.approx(1)


def test_a_lead_in_six_love_counts_for_little_until_the_last_rounds():
    level, three, five = (chances("six-love", lead, 0)[0] for lead in (0, 3, 5))
    assert level == pytest.approx(0.5)
    assert three == pytest.approx(0.56, abs=0.04) and five == pytest.approx(0.75, abs=0.03)
