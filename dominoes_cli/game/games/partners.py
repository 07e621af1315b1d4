from ..rules import WHOLE_STOCK, Rules

PARTNERS = Rules(
    "partners", "Partners", "Four seats: you and a partner against two", target=200,
    tie_keeps_leader=True, players=4, teams=True, reserve=WHOLE_STOCK, out="all", block="all",
)
