"""The first steps of the course. None uses a word or a sign before one of them has explained it."""

from typing import NamedTuple

from ...game.tiles import Tile
from ...words.messages import Text, msg


class FirstStep(NamedTuple):
    name: str
    position: str  # This is a match file, which stops at the person's turn.
    teaches: Text
    task: Text
    signs: Text = ""  # This explains the picture, so a listener is spared it.
    answer: str = ""  # Without one, no move that the rules allow is wrong.
    nudge: Text = ""  # This follows a wrong answer.
    moral: Text = ""  # This follows the right one.
    has_reply: bool = False  # The computer then makes its only move.
    shows_marks: bool = True
    shows_score: bool = False  # The rows above the line wait until their words have been taught.


MATCHING = FirstStep(
    "matching",
    """
    round: 1
    leader: computer
    you: 6-1 3-0 4-3 6-2 1-0 4-1 6-3
    computer: 5-2 5-4 6-5 2-1 3-3 4-0 5-1
    moves: 5-2
    """,
    teaches=msg(
        "Dominoes is played with tiles. A tile has two halves, each with a number from 0, called "
        "blank, to 6. You and the computer take turns to play one: to add it to the line of tiles "
        "on the table. A tile fits an end of the line if one of its halves has the same number."
    ),
    signs=msg(
        'Here the line is one tile, [5|2]. "left 5 >" and "< right 2" point at its two ends. '
        '"right" beside a tile of yours means that it fits the right end.'
    ),
    task=msg('Your tiles are listed from 1 to 7. Tile 4 fits: type "4" and press Enter.'),
    moral=msg("The tile is turned so that the same numbers touch. Its other half is the new end."),
    shows_marks=False,
)
ENDS = FirstStep(
    "ends",
    """
    round: 1
    leader: you
    you: 5-3 6-1 5-2 5-4 4-0 5-0 5-1
    computer: 3-2 6-4 6-2 2-1 3-3 4-1 1-0
    moves: 5-3, 3-2 right
    """,
    teaches=msg(
        'The tiles that you hold are your hand. When one fits both ends, you choose: type "left" '
        'or "right" after its place in the list, like "2 right".'
    ),
    signs=msg("^^^ marks the tile that the computer has just played."),
    task=msg(
        "Many of your tiles have a five. Play {tile} so that both ends are fives.", tile=Tile(5, 2)
    ),
    answer="5-2 right",
    nudge=msg("Play it where the twos touch, so that its five is the new end."),
    moral=msg(
        "A number at an end is open. Playing against it covers it, and leaves the other end open "
        "as it was. Keep open the numbers of which you hold many."
    ),
)
DOUBLES = FirstStep(
    "doubles",
    """
    round: 1
    leader: you
    you: 2-2 6-1 4-3 5-0 4-4 6-3 1-0
    computer: 4-2 6-5 6-2 2-1 3-3 4-0 5-1
    moves: 2-2, 4-2 right
    """,
    teaches=msg(
        "A double has the same number on both halves. It fits only that number, so play it while "
        "you can."
    ),
    signs=msg(
        "In the line a double lies crosswise. It is shown as [-], with its number above and "
        "below: the one here is [2|2]."
    ),
    task=msg("Play your double."),
    answer="4-4 right",
    nudge=msg("Look for the tile whose halves are alike."),
    moral=msg("A double leaves the same number open."),
)
DRAWING = FirstStep(
    "drawing",
    """
    round: 1
    leader: computer
    you: 4-1 3-0 4-3 2-2 1-0 2-1 4-0
    computer: 6-5 5-4 6-2 3-1 3-3 4-2 5-1
    stock: 2-0 6-3
    moves: 6-5
    """,
    teaches=msg(
        "There are 28 tiles, no two alike. Each player is dealt 7, and the other 14 lie face down "
        "as the stock. If a tile fits you must play. If none does, you draw: you take tiles from "
        "the stock until one fits."
    ),
    task=msg('Type "draw", and then play the tile that fits.'),
    moral=msg(
        "If none fits and the stock is empty, you pass: you miss your turn. When the computer "
        'draws, you are told only how many tiles: "draws 3" means three.'
    ),
)
PIPS = FirstStep(
    "pips",
    """
    round: 1
    you: 6-3 5-5 0-0 6-4 4-0 2-2 3-1
    computer: 4-2 1-1 6-2 3-2 1-0 2-1 5-4
    stock: 3-0 5-3
    moves: 5-5, 5-4 right, 6-4 right, 6-2 right, 2-2 right, 4-2 right, 4-0 right, 1-0 right
    moves: 3-1 right, 3-2 right, draw, 5-3 left, 2-1 right
    """,
    teaches=msg(
        "On a real tile the numbers are dots, called pips: {tile} has 7. A tile with many is "
        "heavy. Whoever plays their last tile goes out, which ends a round of play. They win the "
        "round, and score a point for each pip left in the other hand.", tile=Tile(5, 2),
    ),
    task=msg("The computer has one tile left. Shed, or get rid of, as many pips as you can."),
    answer="6-3 left",
    nudge=msg("Add up the halves of each tile that fits, and play the heavier."),
    has_reply=True,
    moral=msg("Had you played {tile} instead, the computer would have scored 9.", tile=Tile(3, 0)),
)
BLOCKED = FirstStep(
    "blocked",
    """
    round: 1
    you: 5-5 4-1 1-1 4-0 6-4 5-0 5-3
    computer: 3-3 3-2 5-2 6-5 5-1 5-4 2-2
    stock: 3-0 2-0 6-6 4-4 6-1 4-3 0-0 1-0 6-3 2-1 3-1 4-2 6-0 6-2
    moves: 5-5, 5-1 right, 4-1 right, 5-2 left, 4-0 right, 3-2 left, 5-3 left, 5-4 left
    moves: 6-4 left, 6-5 left, 5-0 right, draw, pass
    """,
    teaches=msg(
        "When nobody can play or draw, the round is blocked, and it ends. Whoever holds fewer "
        "pips wins it, and scores the difference."
    ),
    task=msg(
        "Both ends are fives, and every five has been played. The computer drew the whole stock "
        'and then passed. Type "pass".'
    ),
    moral=msg("So it pays to block a round when you hold fewer pips."),
)
LEAD = FirstStep(
    "lead",
    """
    round: 1
    leader: you
    you: 6-1 2-2 5-3 6-2 5-5 4-2 5-0
    computer: 5-2 5-4 6-3 2-1 1-1 4-0 5-1
    """,
    teaches=msg(
        "A match is the whole contest: round after round, until somebody has 100 points. This "
        "way to play is called Draw. The first tile of a round is the lead. In round 1, whoever "
        "holds the highest double must lead it. After that, the winner of a round leads any tile."
    ),
    signs=msg(
        "The top row has the game, the round and the points so far. The next counts the tiles "
        "in the computer's hand and in the stock."
    ),
    task=msg("The highest double is yours. Play it."),
    answer="5-5",
    nudge=msg("You hold two doubles. Lead the one with the higher number."),
    moral=msg('Those are the rules of Draw. "resume" goes to your match, if you want to try.'),
    shows_score=True,
)
COUNT = FirstStep(
    "count",
    """
    mode: fives
    round: 1
    leader: computer
    you: 6-2 1-0 3-1 5-4 4-3 2-0 5-1
    computer: 6-3 5-2 6-5 2-1 1-1 4-0 4-2
    moves: 6-3
    """,
    teaches=msg(
        "All Fives is a game like Draw, with one more way to score. Add up the two ends: that is "
        "the count. A double at an end counts both halves. If your play makes the count 5, 10, "
        "15 or 20, you score that many points at once."
    ),
    signs=msg('"+5" beside a tile of yours means that it would score 5.'),
    task=msg("Score as much as you can."),
    answer="4-3 right",
    nudge=msg("One tile makes the ends add up to 10."),
    shows_score=True,
)
PASSES = FirstStep(
    "passes",
    """
    mode: block
    round: 1
    you: 5-5 5-2 6-1 5-3 5-1 4-0 5-4
    computer: 2-1 6-4 6-2 3-1 3-3 4-1 3-0
    moves: 5-5, pass, 5-2 right, 2-1 right
    """,
    teaches=msg(
        "Block is a game like Draw, but the stock is never drawn: if no tile fits, you pass. In "
        "any game, the tiles that are neither in your hand nor on the table are unseen. A pass or "
        "a draw tells you about them: that player had neither of the open numbers."
    ),
    signs=msg('"Passed on 5" means that the computer passed when a five was open.'),
    task=msg("The computer passed on fives, so it has none. Make it pass again."),
    answer="5-1 right",
    nudge=msg("Leave a five at both ends."),
    has_reply=True,
    moral=msg(
        "Next come the themes, which are rules of thumb for choosing well. Two may disagree, so "
        'none is always right. If you forget a word, type "help" with it, like "help pip".'
    ),
    shows_score=True,
)
FIRST_STEPS = MATCHING, ENDS, DOUBLES, DRAWING, PIPS, BLOCKED, LEAD, COUNT, PASSES
