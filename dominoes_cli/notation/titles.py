"""Lines of free text on top of a match file.

Whatever release 1.1 took for a title must stay one, so only the keys and the names of games that
it knew can make a line suspect.
"""

import re

from ..game.errors import suggestion
from ..game.games import FIRST_GAMES
from ..game.rules import Rules
from ..game.settings import LEVELS
from .settings import LONGEST_NAME, game_named

MOST_TITLE_LINES = 200
WORDS_CHECKED = 20
FIRST_HEADER_KEYS = "format", "mode", "level", "target", "seed", "score"
FIRST_KEYS = (
    *FIRST_HEADER_KEYS, "round", "leader", "you", "computer", "west", "partner", "east", "stock",
    "moves",
)


def _first_game(name: str) -> Rules | None:
    game = game_named(name)
    return game if game in FIRST_GAMES and name != "muggins" else None


def is_title(word: str, mark: str, rest: str) -> bool:
    """Whether a line above the first field is a title. What might be a mistyped field is not."""
    if word in FIRST_KEYS and mark or word in ("mode", "level"):
        return False
    is_value = bool(_first_game(rest)) or rest in LEVELS or re.fullmatch("[-+]?[0-9 ]*", rest)
    if suggestion(word, FIRST_HEADER_KEYS):
        return not (mark or is_value or re.search("[0-9]", rest))
    if word in FIRST_KEYS or suggestion(word, ["round"]):
        return not mark and bool(re.search("[a-z]", rest))
    return not (mark and rest and is_value)


def games_in(title: str) -> list[Rules]:
    """The games that a title names. At each word, the longest name wins."""
    words, found = re.findall("[a-z0-9]+", title), []
    for at in range(min(len(words), WORDS_CHECKED)):
        names = [" ".join(words[at:at + size]) for size in range(LONGEST_NAME, 0, -1)]
        found += [game for game in map(_first_game, names) if game][:1]
    return found
