from ..rules import WHOLE_STOCK, Rules

CUBAN = Rules(
    "cuban", "Cuban", "Partners with the double-nine set, ten tiles each", target=100,
    players=4, teams=True, set=9, tiles=10, reserve=WHOLE_STOCK, lightest="hand",
)
