from ..rules import WHOLE_STOCK, Rules

THREES = Rules(
    "threes", "Fives and Threes", "Score fives and threes, with no drawing", target=61,
    aliases=("5s and 3s",), multiples=((5, 1), (3, 1)), exact=True, leads_top_tile=False,
    reserve=WHOLE_STOCK, out="one", block="none", lead="next",
)
