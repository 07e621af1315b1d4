from ..rules import Payout, Rules

BLOCK = Rules(
    "block", "Block", "Go out first, with no drawing", target=100,
    going_out=Payout(theirs=1), block=Payout(theirs=1), draws=False,
)
