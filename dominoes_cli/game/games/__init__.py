"""The games. To add one, write its file and put it in the list."""

from .block import BLOCK
from .draw import DRAW
from .fives import FIVES
from .partners import PARTNERS
from .spinner import SPINNER
from .threes import THREES

GAMES = [DRAW, FIVES, SPINNER, BLOCK, THREES, PARTNERS]

DEFAULT_GAME = DRAW
ALWAYS_IN_STATS = DRAW, FIVES  # scripts read these two from the JSON record, played or not
