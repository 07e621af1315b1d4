"""The kinds of fact that can be true of a play, and the themes that they are practised under."""

from enum import Enum, auto
from typing import Literal, NamedTuple, get_args

from ..game.rules import Seat
from ..game.tiles import Tiles

Theme = Literal[
    "closes", "holds-last", "partners-number", "passed-on", "squares", "double", "takes-stock",
    "scores", "reply", "pips", "variety", "blocks", "follow-up", "feeds-partner", "wins",
    "long-suit",
]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Sign(Enum):
    """A kind of fact. Each has one weight in each kind of game."""

    WINS = auto()
    SCORES = auto()
    CLOSES_AHEAD = auto()
    CLOSES_BEHIND = auto()
    TAKES_STOCK = auto()
    SHEDS = auto()
    LAYS_DOUBLE = auto()
    OPENS_OWN_DOUBLE = auto()
    OPENS_THEIR_DOUBLE = auto()
    DEAD_DOUBLE = auto()
    STRANDS = auto()
    ISOLATES = auto()
    LAST_OF_NUMBER = auto()
    CONTROLS = auto()
    SPENDS_CONTROL = auto()
    LONG_SUIT = auto()
    CANNOT_FOLLOW = auto()
    SQUARES = auto()
    RUN = auto()
    NEXT_OUT = auto()
    PLAYS_AGAIN = auto()
    SCORES_NEXT = auto()
    OPEN_TO = auto()
    SUITS_OPPONENT = auto()
    SUITS_PARTNER = auto()
    BLOCKS = auto()
    BLOCKS_LATER = auto()
    PASSED_ON = auto()
    THEIR_NUMBER = auto()
    LETS_OUT = auto()
    REPLY = auto()
    REPLY_WINS = auto()
    SETS_UP = auto()
    SQUEEZES = auto()
    SHUT_OUT = auto()
    PARTNERS_NUMBER = auto()
    PARTNER_STUCK = auto()


# These count against a play, and all the others for it.
FAULTS = {
    Sign.CLOSES_BEHIND, Sign.OPENS_THEIR_DOUBLE, Sign.DEAD_DOUBLE, Sign.ISOLATES,
    Sign.LAST_OF_NUMBER, Sign.SPENDS_CONTROL, Sign.CANNOT_FOLLOW, Sign.OPEN_TO, Sign.THEIR_NUMBER,
    Sign.LETS_OUT, Sign.REPLY, Sign.REPLY_WINS, Sign.SHUT_OUT, Sign.PARTNER_STUCK,
    Sign.SUITS_OPPONENT,
}
SIGNS_OF: dict[Theme, tuple[Sign, ...]] = {
    "wins": (Sign.WINS, Sign.NEXT_OUT),
    "scores": (Sign.SCORES, Sign.SETS_UP, Sign.SCORES_NEXT),
    "closes": (Sign.CLOSES_AHEAD, Sign.CLOSES_BEHIND),
    "takes-stock": (Sign.TAKES_STOCK,),
    "pips": (Sign.SHEDS,),
    "double": (
        Sign.LAYS_DOUBLE, Sign.OPENS_OWN_DOUBLE, Sign.OPENS_THEIR_DOUBLE, Sign.DEAD_DOUBLE,
        Sign.STRANDS,
    ),
    "variety": (Sign.ISOLATES, Sign.LAST_OF_NUMBER),
    "holds-last": (Sign.CONTROLS, Sign.SPENDS_CONTROL, Sign.PLAYS_AGAIN),
    "long-suit": (Sign.LONG_SUIT,),
    "squares": (Sign.SQUARES,),
    "follow-up": (Sign.CANNOT_FOLLOW, Sign.RUN, Sign.SQUEEZES, Sign.SHUT_OUT),
    "blocks": (
        Sign.OPEN_TO, Sign.BLOCKS, Sign.BLOCKS_LATER, Sign.THEIR_NUMBER, Sign.LETS_OUT,
        Sign.SUITS_OPPONENT,
    ),
    "passed-on": (Sign.PASSED_ON,),
    "reply": (Sign.REPLY, Sign.REPLY_WINS),
    "partners-number": (Sign.PARTNERS_NUMBER,),
    "feeds-partner": (Sign.PARTNER_STUCK, Sign.SUITS_PARTNER),
}
THEME_OF = {sign: theme for theme, signs in SIGNS_OF.items() for sign in signs}


class Fact(NamedTuple):
    """Something that is true of a play, whichever play is best."""

    sign: Sign
    amount: float  # The sign's weight is for each unit of this.
    numbers: tuple[int, ...] = ()
    tiles: Tiles = ()
    seat: Seat | None = None
    counts: tuple[int, ...] = ()
    chance: float | None = None
    worth: float = 0  # This is in points of the round, once the fact has been weighed.

    @property
    def theme(self) -> Theme:
        return THEME_OF[self.sign]

    @property
    def claim(self) -> "Fact":
        """The part that is told. Two plays share a fact if this is the same."""
        chance = None if self.chance is None else round(self.chance, 2)
        return self._replace(amount=0, worth=0, chance=chance)
