"""What a choice of play suggests about the tiles that stayed in the hand."""

from ..fast.ends_index import EMPTY_TABLE, Option
from ..fast.lookup import Lookup
from ..fast.masks import bits_for
from ..fast.tells import better_scorers

# A tile that was not played can have these things in common with the play.
TRAITS = (
    "fitted", "fitted and double", "fitted and heavier", "scored more", "scored much more",
    "scored less", "opened number", "opened number and double", "covered number",
    "number left open", "number of a double", "number of the lead", "double over the lead",
    "heavier than the lead", "scores after it",
)

# For each trait, this says what it multiplies the odds of holding a tile by. No factor is zero,
# because anyone may play anything, so a choice never rules a tile out.
Habits = tuple[float, ...]

IGNORED: Habits = (1.0,) * len(TRAITS)


def _suits(lookup: Lookup, numbers: int) -> int:
    """The tiles that carry any of these numbers."""
    found = 0
    for number, suit in enumerate(lookup.masks.suits):
        if numbers >> number & 1:
            found |= suit
    return found


def tiles_by_trait(lookup: Lookup, ends: int, option: Option) -> tuple[int, ...]:
    """For each of TRAITS, the tiles that have it when `option` is played on `ends`."""
    doubles, fits, points = lookup.masks.doubles, lookup.fits[ends], option.points
    opened = _suits(lookup, option.opened)
    heavier = bits_for(len(lookup.masks.suits) - 1).heavier_than[option.tile]
    found = {"scores after it": better_scorers(lookup, option.ends, 0)}
    if ends == EMPTY_TABLE:
        found["number of the lead"] = opened
        found["double over the lead"] = doubles
        found["heavier than the lead"] = heavier
        return tuple([found.get(trait, 0) for trait in TRAITS])
    found["fitted"] = fits
    found["fitted and heavier"] = fits & heavier
    found["scored more"] = better_scorers(lookup, ends, points)
    found["scored much more"] = better_scorers(lookup, ends, points + lookup.unit)
    found["opened number and double"] = opened & doubles
    found["number left open"] = _suits(lookup, option.left_open)
    if points:
        found["scored less"] = fits & ~better_scorers(lookup, ends, points - 1)
    if option.tile & doubles:
        found["number of a double"] = opened
    else:
        found["fitted and double"] = fits & doubles
        found["opened number"] = opened
        found["covered number"] = _suits(lookup, option.covered)
    return tuple([found.get(trait, 0) for trait in TRAITS])
