from ..rules import Rules

SPINNER = Rules(
    "spinner", "All Fives with a spinner", "The first double opens four ends", target=150,
    aliases=("all fives spinner",), spinner=True, multiples=((5, 5),), rounding="both",
)
