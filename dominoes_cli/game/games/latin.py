from ..rules import WHOLE_STOCK, Rules

LATIN = Rules(
    "latin", "Latin Partnership", "Partners as in Spain and Latin America", target=100,
    aliases=("partnership",), players=4, teams=True, reserve=WHOLE_STOCK, lead="next",
)
