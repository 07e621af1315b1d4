"""The games that a line of free text on top of a match file names."""

import re
from collections.abc import Iterator

from .settings import LONGEST_NAME, game_named, leading_game

WORDS_CHECKED = 40


def games_in(title: str) -> Iterator[str]:
    """At each word, the longest name wins."""
    words = re.findall("[a-z0-9]+", title)[:WORDS_CHECKED]
    for at in range(len(words)):
        name = " ".join(words[at:at + leading_game(words[at:at + LONGEST_NAME])])
        if game_named(name):
            yield name
