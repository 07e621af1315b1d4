"""What `help` and `rules` say."""

COMMANDS = (
    ("3", "Play tile 3 of your hand where it fits"),
    ("3 left", 'Play it on that end; "3l" and "3r" are short'),
    ("6-4 right", "Play a tile by its halves"),
    ("draw, d", "Draw until a tile fits"),
    ("pass, p", "Pass, when nothing fits and the stock is empty"),
    ("auto", "Let the normal level make this move for you"),
    ("undo", "Take back your last move; the match becomes practice"),
    ("hint", "Your moves, best first, with reasons"),
    ("tiles", "The unseen tiles, and which the computer may hold"),
    ("review", 'How well you played; "review 2" lays round 2 open'),
    ("log", "The match so far"),
    ("n, new", 'A new match; "n fives" or "n draw hard 250" change the settings'),
    ("resume", "Go back to the match you left"),
    ("save FILE", "Write the match to a file, to share or load"),
    ("stats", "Your wins and losses"),
    ("rules", "How to play, and how to play well"),
    ("help, ?", "This list"),
    ("quit, q", "Leave; the match is kept"),
)
HELP_FOOT = (
    "Modes: draw, fives. Levels: easy, normal, hard, expert.",
    "An empty line shows the table again.",
)

RULES = (
    "Each side is dealt 7 of the 28 tiles, and 14 stay in the stock. In turn, add a tile to the "
    "left or right end of the line so that the touching numbers match. There are only two ends: "
    "no spinner.",
    "If a tile fits you must play. If none does, draw until one does; with the stock empty, pass. "
    "The highest double opens the match, or failing that the heaviest tile. After that a round's "
    "winner leads the next with any tile.",
    "Play your last tile and you score the pips in the other hand. Two passes in a row block the "
    "round: the lighter hand scores the difference, and a tie scores nothing and opens like a new "
    "match. The first to reach the target wins at once.",
    "All Fives: a play also scores whenever the two ends add up to a multiple of five. A double "
    "at an end counts both halves, and a lone first tile counts its pips once. Points for going "
    "out are rounded to the nearest five.",
    "Advice: get rid of doubles and heavy tiles early, keep a spread of numbers, take any fives "
    "on offer, and watch what has been played to work out the other hand. Some of it is luck.",
)
