from ..rules import Rules

FIVES = Rules(
    "fives", "All Fives", "Also score when the ends make a multiple of five", target=100,
    aliases=("5s", "all 5s", "muggins"), multiples=((5, 5),), block="difference", rounding="out",
)
