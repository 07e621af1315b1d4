from ..rules import Payout, Rules

PARTNERS = Rules(
    "partners", "Partners", "Four seats: you and a partner against two", target=200,
    going_out=Payout(theirs=1, own=1), block=Payout(theirs=1, own=1),
    seats=4, draws=False, after_tie="same",
)
