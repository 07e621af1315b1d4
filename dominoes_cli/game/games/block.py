from ..rules import WHOLE_STOCK, Rules

BLOCK = Rules(
    "block", "Block", "Go out first, with no drawing", target=100, reserve=WHOLE_STOCK,
)
