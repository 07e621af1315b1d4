from ..rules import Payout, Rules

DRAW = Rules(
    "draw", "Draw", "Go out first, drawing when you are stuck", target=100,
    going_out=Payout(theirs=1), block=Payout(theirs=1, own=-1),
)
