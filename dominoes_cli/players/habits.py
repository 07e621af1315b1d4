"""What a choice of play suggests about the tiles that stayed in the hand."""

from ..game.tiles import NUMBERS
from .lookup import COVERED, LEFT_OPEN, NO_ENDS, Lookup, Option
from .masks import BITS, DOUBLES, SUITS, TILES
from .public import better_scorers

# What a tile that was not played can have in common with the play.
TRAITS = (
    "fitted", "fitted and double", "fitted and heavier", "scored more", "scored much more",
    "scored less", "opened number", "opened number and double", "covered number",
    "number left open", "number of a double", "number of the lead", "double over the lead",
    "heavier than the lead", "scores after it",
)

# For each trait, what it multiplies the odds of holding a tile by. None is zero: anyone may play
# anything, so a choice never rules a tile out.
Habits = tuple[float, ...]

IGNORED: Habits = (1.0,) * len(TRAITS)


def _suits(numbers: int) -> int:
    found = 0
    for number in NUMBERS:
        found |= SUITS[number] * (numbers >> number & 1)
    return found


def tiles_by_trait(lookup: Lookup, ends: int, option: Option) -> tuple[int, ...]:
    bit, left, points, marks = option
    opened, covered, pips = _suits(marks), _suits(marks >> COVERED), TILES[bit].pips
    heavier = sum([other for tile, other in BITS.items() if tile.pips > pips])
    next_scorers = better_scorers(lookup, left, 0)
    if ends == NO_ENDS:
        return *[0] * 11, opened, DOUBLES, heavier, next_scorers
    fits = lookup.fits[ends]
    is_double = bool(bit & DOUBLES)
    return (
        fits, fits & DOUBLES * (not is_double), fits & heavier,
        better_scorers(lookup, ends, points), better_scorers(lookup, ends, points + lookup.unit),
        fits & ~better_scorers(lookup, ends, points - 1) * bool(points),
        opened * (not is_double), opened & DOUBLES, covered * (not is_double),
        _suits(marks >> LEFT_OPEN), opened * is_double, 0, 0, 0, next_scorers,
    )
