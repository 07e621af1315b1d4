"""The rules of thumb that can be true of a play, and the themes that they are practised under."""

from enum import Enum, auto
from typing import Literal, NamedTuple, get_args

from ..game.rules import Seat
from ..game.tiles import Tiles

Theme = Literal[
    "scores", "reply", "blocks", "passed-on", "feeds-partner", "partners-number", "double", "pips",
    "long-suit", "holds-last", "variety", "follow-up", "squares", "takes-stock", "closes", "wins",
]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Sign(Enum):
    """A kind of fact, which a player can count out. It has a weight in each kind of game."""

    WINS = auto()
    NEXT_OUT = auto()
    SCORES = auto()
    SCORES_NEXT = auto()
    BIG_REPLY = auto()
    MANY_REPLIES = auto()
    REPLY_WINS = auto()
    FEW_FIT = auto()
    FEW_GO_OUT = auto()
    THEIR_NUMBER = auto()
    NEXT_PASSED = auto()
    PARTNER_PASSED = auto()
    PARTNER_GOES_OUT = auto()
    PARTNERS_NUMBER = auto()
    LAYS_DOUBLE = auto()
    OPENS_OWN_DOUBLE = auto()
    DEAD_DOUBLE = auto()
    SHEDS = auto()
    LONG_SUIT = auto()
    CONTROLS = auto()
    PLAYS_AGAIN = auto()
    LAST_OF_NUMBER = auto()
    OWN_FIT = auto()
    NONE_FIT = auto()
    SQUARES = auto()
    TAKES_STOCK = auto()
    CLOSES_AHEAD = auto()
    CLOSES_BEHIND = auto()


# These count against a play, and all the others for it.
FAULTS = {
    Sign.BIG_REPLY, Sign.MANY_REPLIES, Sign.REPLY_WINS, Sign.THEIR_NUMBER, Sign.PARTNER_PASSED,
    Sign.DEAD_DOUBLE, Sign.LAST_OF_NUMBER, Sign.NONE_FIT, Sign.CLOSES_BEHIND,
}
# The first sign of a theme is the one that stands for it.
SIGNS_OF: dict[Theme, tuple[Sign, ...]] = {
    "scores": (Sign.SCORES, Sign.SCORES_NEXT),
    "reply": (Sign.BIG_REPLY, Sign.MANY_REPLIES, Sign.REPLY_WINS),
    "blocks": (Sign.FEW_FIT, Sign.FEW_GO_OUT, Sign.THEIR_NUMBER),
    "passed-on": (Sign.NEXT_PASSED,),
    "feeds-partner": (Sign.PARTNER_PASSED, Sign.PARTNER_GOES_OUT),
    "partners-number": (Sign.PARTNERS_NUMBER,),
    "double": (Sign.LAYS_DOUBLE, Sign.OPENS_OWN_DOUBLE, Sign.DEAD_DOUBLE),
    "pips": (Sign.SHEDS,),
    "long-suit": (Sign.LONG_SUIT,),
    "holds-last": (Sign.CONTROLS, Sign.PLAYS_AGAIN),
    "variety": (Sign.LAST_OF_NUMBER,),
    "follow-up": (Sign.OWN_FIT, Sign.NONE_FIT),
    "squares": (Sign.SQUARES,),
    "takes-stock": (Sign.TAKES_STOCK,),
    "closes": (Sign.CLOSES_AHEAD, Sign.CLOSES_BEHIND),
    "wins": (Sign.NEXT_OUT, Sign.WINS),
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
    chance: float | None = None  # Only a closed game has one.
    worth: float = 0  # This is in points of the round, once the fact has been weighed.

    @property
    def theme(self) -> Theme:
        return THEME_OF[self.sign]
