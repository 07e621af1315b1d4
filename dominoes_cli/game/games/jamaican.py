from ..rules import WHOLE_STOCK, Rules

JAMAICAN = Rules(
    "jamaican", "Jamaican", "Partners, with one point for each round", target=6,
    players=4, teams=True, reserve=WHOLE_STOCK, out="one", block="one", lightest="hand",
)
