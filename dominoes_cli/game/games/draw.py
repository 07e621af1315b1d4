from ..rules import Rules

DRAW = Rules(
    "draw", "Draw", "Go out first, drawing when you are stuck", target=100, block="difference",
)
