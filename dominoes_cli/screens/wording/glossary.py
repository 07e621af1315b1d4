"""What `help` says of the words of the game."""

from ...game.tiles import Tile
from ...words.messages import Message, msg

# The first word of each entry is its name. The others are forms and synonyms that lead to it.
_ENTRIES = {
    "tile domino piece bone half halves": msg(
        "A tile has two halves, each with a number. {tile} has a six and a four.", tile=Tile(6, 4)
    ),
    "pip dot spot": msg(
        "The pips are the dots on a tile, so {tile} has 10. Those left in a hand at the end of a "
        "round are what the winner scores.", tile=Tile(6, 4),
    ),
    "blank": msg("A blank is a half with no pips. It is shown as 0."),
    "double [-]": msg(
        "A double has the same number on both halves. In the line it lies crosswise, and is shown "
        "as [-] with its number above and below."
    ),
    "heavy heavier heaviest light lighter lightest shed": msg(
        "A heavy tile or hand has many pips, and a light one has few. To shed pips is to play them."
    ),
    "suit": msg("A suit is all the tiles with one number. Your long suit is your commonest."),
    "set": msg(
        "The set is all the tiles, one for each pair of numbers. A double-six set has 28, and a "
        "double-nine set has 55."
    ),
    "hand hold": msg("Your hand is the tiles that you hold. Nobody else sees them."),
    "deal dealt": msg("The deal shuffles the tiles and gives each player a hand, for a new round."),
    "stock boneyard": msg(
        "The stock is the tiles that were not dealt. They lie face down, and in some games you "
        "draw from them."
    ),
    "unseen": msg("The unseen tiles are those in the other hands and in the stock."),
    "line layout chain between": msg(
        'The line is the tiles that have been played. When it is too long to show, "..." hides '
        'its middle, and "between" lists that.'
    ),
    "table": msg(
        "The table is where the line lies. The word also stands for those who play there, and "
        "for the rules that they keep."
    ),
    "end open opened cover": msg(
        "An end of the line is where a tile can be added, and its number is open. A tile that "
        "is played there covers it, and opens the number on its other half."
    ),
    "fit matching": msg("A tile fits an end if one of its halves has that number."),
    "play move turn": msg(
        "To play is to add a tile to the line. On your turn you make a move: a play, a draw or "
        "a pass."
    ),
    "reply answer": msg("A reply, or answer, is the next player's play after yours."),
    "follow": msg(
        'To follow a tile or a number is to play on it. In the shell, "dominoes follow" is '
        "something else: it advises you at a real table."
    ),
    "draw drew drawn": msg(
        "To draw is to take tiles from the stock, when none of yours fits. Draw is also the name "
        "of the plainest game in which you do."
    ),
    "pass passed": msg(
        'To pass is to miss your turn, when you can neither play nor draw. "Passed on 5" means '
        "that a five was open then, so that player had none."
    ),
    "lead led leader": msg(
        'The lead is the first tile of a round, and the leader plays it. "rules" says who leads.'
    ),
    "out": msg("To go out is to play your last tile, which ends the round."),
    "blocked block close closed": msg(
        "A round is blocked, or closed, when nobody can play or draw. It then ends, and usually "
        "the fewest pips win. Block is also the name of a game with no drawing."
    ),
    "round": msg("A round lasts from a deal until somebody goes out or it is blocked."),
    "match target": msg(
        "A match is as many rounds as it takes for a side to reach the target, such as 100 points."
    ),
    "point score": msg('Points win the match. "rules" says how this game scores them.'),
    "tie tied": msg("A tie is a blocked round in which the fewest pips are held by two sides."),
    "count multiple": msg(
        "The count is the sum of the ends, with both halves of a double. In All Fives, a play "
        "that makes it 5, 10, 15 and so on scores that much."
    ),
    "spinner arm": msg(
        "In some games the first double is the spinner. Once it has tiles left and right, two "
        "arms can grow from it, up and down. Each is shown from a + sign."
    ),
    "seat player west north east": msg(
        "A seat is a player's place. With three or four, the computer's are named West, North "
        "and East, and West plays after you."
    ),
    "side team partner opponent": msg(
        "A side keeps one score. It is one player, or two partners who sit opposite each other. "
        "The other sides are your opponents."
    ),
    "capicua": msg(
        "A capicua is going out with a tile that is no double, and each of whose halves matches "
        "an end. Some tables give a bonus for it."
    ),
    "shutout": msg(
        "A shutout is playing again after all the others have passed. Some tables give a bonus "
        "for it."
    ),
    "salida": msg(
        "A salida is a bonus, at some tables, for a lead on which the next player passes."
    ),
    "wiped love": msg(
        "At some tables, every score is wiped back to zero as soon as all the sides have won a "
        "round."
    ),
    "void board": msg(
        "Points are void when a rule keeps them from counting. At some tables, a side that is on "
        "zero needs enough at once to get on the board."
    ),
    "difference": msg("The difference is the losers' pips, less those that the winner holds."),
    "stuck shut": msg("A player is stuck, or shut out, when none of their tiles fits."),
    "level easy normal hard expert": msg(
        "The level is how well the computer plays: easy, normal, hard or expert."
    ),
    "coach": msg("The coach gives the hints and reviews. It sees only what you see."),
    "chance win cost %": msg(
        "A percentage is your chance to win the match, if everybody plays well from here. A "
        "mistake costs the part of it that a best move would have kept."
    ),
    "decision mistake best": msg(
        "A decision is a turn with a choice of plays. One that is clearly worse than the best is "
        "a mistake."
    ),
    "theme habit thumb": msg(
        'A theme is a rule of thumb for choosing a play. "drill themes" lists them.'
    ),
    "skill rating margin": msg(
        "Your skill runs from 0, for random play, to 100, for the coach's. It is shown once it "
        "can hardly be off by more than 25."
    ),
    "record streak practice": msg(
        "Your record is your wins and losses, and a streak is several alike in a row. A practice "
        "match stays out of it."
    ),
    "seed": msg("The seed is a number that fixes the deals, so that a match can be played again."),
    "signs ^^^ ^ + +5 +10 > < |": msg(
        '[6|4] is a tile, and [-] a double in the line. "left 6 >" points at an end. ^^^ marks a '
        "tile just played, and ^W^ one of West's. \"+5\" is what a play would score."
    ),
}
MEANINGS: dict[str, Message] = {words.split()[0]: text for words, text in _ENTRIES.items()}
NAME_OF = {word: words.split()[0] for words in _ENTRIES for word in words.split()}


def entry_for(text: str) -> str | None:
    """The name of the entry for a word in any common form, or for a phrase like "going out"."""
    for word in reversed(text.strip("\"'?").replace("-", " ").split() if text != "[-]" else [text]):
        for ending in "", "s", "es", "ing", "ed", "d":
            if word.endswith(ending) and (name := NAME_OF.get(word.removesuffix(ending))):
                return name
    return None
