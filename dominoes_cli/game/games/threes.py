from ..rules import Payout, Rules

THREES = Rules(
    "threes", "Fives and Threes", "Score fives and threes, with no drawing", target=61,
    going_out=Payout(flat=1), block=Payout(),
    aliases=("5s and 3s",), draws=False, multiples=((5, 1), (3, 1)), exact=True,
    leads_top_tile=False, after_win="next", after_tie="next",
)
