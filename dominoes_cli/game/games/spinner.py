from ..rules import Payout, Rules

SPINNER = Rules(
    "spinner", "All Fives with a spinner", "The first double opens four ends", target=150,
    going_out=Payout(theirs=1, nearest=5), block=Payout(theirs=1, nearest=5),
    aliases=("all fives spinner",), spinner=True, multiples=((5, 5),),
)
