"""The named games. To add one, write its file and put it in the list."""

from .block import BLOCK
from .cuban import CUBAN
from .draw import DRAW
from .fives import FIVES
from .jamaican import JAMAICAN
from .latin import LATIN
from .partners import PARTNERS
from .spinner import SPINNER
from .threes import THREES

GAMES = [DRAW, FIVES, SPINNER, BLOCK, THREES, PARTNERS, LATIN, JAMAICAN, CUBAN]

DEFAULT_GAME = DRAW
ALWAYS_IN_STATS = DRAW, FIVES  # Scripts read these two from the JSON record, played or not.
