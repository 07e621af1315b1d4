from ..rules import Payout, Rules

FIVES = Rules(
    "fives", "All Fives", "Also score when the ends make a multiple of five", target=100,
    going_out=Payout(theirs=1, nearest=5), block=Payout(theirs=1, own=-1),
    aliases=("5s", "all 5s"), multiples=((5, 5),),
)
