"""What `help` says. Each command names the entries that explain it."""

from typing import NamedTuple

from ...screens.pages.help import Topic
from ...screens.reply import Offer
from ...words.messages import Text, msg, msg_in, spaced, typed


class Help(NamedTuple):
    topic: Topic
    where: Offer  # It is listed in an activity that offers this.
    is_basic: bool  # The short help shows it.
    unless: Offer  # It is left out of an activity that offers this.


def entry(
    label: Text | tuple[Text, ...], does: Text, more: Text = "", *, where: Offer = Offer.NOTHING,
    is_basic: bool = False, unless: Offer = Offer.NOTHING,
) -> Help:
    labels = label if isinstance(label, tuple) else (label,)
    return Help(Topic(labels, does, (more,) if more else ()), where, is_basic, unless)


PLAY = entry(
    "3", msg("Play tile 3 of your hand where it fits"),
    msg(
        'If the end matters you are asked which. A tile also goes by its halves, like "6-4". At a '
        "terminal, Enter makes the move when there is only one."
    ),
    where=Offer.HAND, is_basic=True,
)
END = entry(
    spaced("3", typed("left")), msg('Play it on that end; "3l", "3r" and "6-4 right" work too'),
    msg(
        "The ends are left and right, and with a spinner also up and down. An end also goes by "
        'its number, like "6-4 on 6".'
    ),
    where=Offer.HAND, is_basic=True,
)
DRAW = entry(
    (typed("draw"), "d"), msg('Draw until a tile fits; "pass" or "p" when you cannot'),
    where=Offer.HAND, is_basic=True,
)
DEAL = entry(
    "65 44 30", msg("Your hand, when it is asked for"), msg('"deal 65 44 30" works too.'),
    where=Offer.ENTRIES, is_basic=True,
)
ENTERED_PLAY = entry(
    ("65", typed("pass")), msg("The next move, or several in a row"),
    msg(
        'If the end matters you are asked for its number, or type "65 on 6". A move may name its '
        'seat, like "east 66". The seats in between have then passed.'
    ),
    where=Offer.ENTRIES, is_basic=True,
)
ENTERED_DRAW = entry(
    spaced(typed("draw"), "2"),
    msg('Another seat draws two; for your own, give the tiles: "draw 40 63"'),
    where=Offer.ENTRIES, is_basic=True,
)
LEADER = entry(
    typed("leader"), msg('Before the lead, "leader east" gives East a free lead'),
    msg('"leader top" says that the top tile of the deal leads.'), where=Offer.ENTRIES,
)
PIPS = entry(
    typed("pips"), msg('After a round, what the others hold, in order: "pips 12 5 9"'),
    where=Offer.ENTRIES,
)
HINT = entry(
    typed("hint"), msg('What to play and why; "why" tells more'),
    msg(
        '"why" compares the best two moves, and "why 6-4" is for that one. "hint all" lists every '
        "move, with Points: what you can expect in this round, less theirs. A chance is of the "
        "match, if both sides play well from here. The coach sees only what you see. A move made "
        "after a hint is left out of your rating."
    ),
    is_basic=True,
)
TILES = entry(
    typed("tiles"), msg("The unseen tiles, and who may hold them"),
    msg("The chances follow from every draw, pass and choice of play so far."),
)
UNDO = entry(
    typed("undo"), msg("Take back your last move; the match becomes practice"),
    msg(
        '"undo 3" takes back three. With quick play on, it goes back to your last choice. Among '
        "friends, it takes back the last move whoever made it. At one keyboard, before the next "
        "person presses Enter, it takes back a slip, and the match still counts."
    ),
    where=Offer.HAND, is_basic=True,
)
ENTERED_UNDO = entry(
    typed("undo"), msg('Take back the last entry or fix, or "undo 3"; "redo" puts one back'),
    where=Offer.ENTRIES, is_basic=True,
)
FIX = entry(
    spaced(typed("fix"), "7 64"), msg('Mend move 7, as "log" numbers them'),
    msg(
        'The right move may be several, or "none". What came after it is replayed. "fix 6-4 to '
        '6-5" corrects a tile that you were dealt or drew.'
    ),
    where=Offer.ENTRIES, is_basic=True,
)
SKIP = entry(
    typed("skip"), msg('Give this round up, and go on from a score like "score 35 40"'),
    msg("A score can also be set before any round, with yours first."),
    where=Offer.ENTRIES, is_basic=True,
)
SEATS = entry(
    typed("seats"), msg('Name the others in order of play: "seats ana luis marta"'),
    where=Offer.ENTRIES, is_basic=True,
)
AUTO = entry(
    typed("auto"), msg("Let the normal level make this move for you"),
    msg("The match still counts in your record, but not in your rating."), where=Offer.HAND,
)
QUICK = entry(
    typed("quick"), msg("Have the moves that offer no choice made for you"),
    msg(
        '"quick on" and "quick off" say which. It is remembered at a terminal. At one keyboard it '
        "is for everybody, and lasts until you quit."
    ),
    is_basic=True,
)
TUTOR = entry(
    typed("tutor"), msg("Have a clear mistake held back once"),
    msg('"tutor on" and "tutor off" say which. It is remembered at a terminal.'),
)
REVIEW = entry(
    typed("review"), msg('How well you played; "retry" puts you back at the worst mistake'),
    msg(
        '"review all" lists every mistake, and "retry 2" takes the second worst. "review 2" goes '
        'through round 2 with nothing hidden. "review match 3" is for number 3 of "matches". '
        'Among friends it waits until the match is over, and "review ana" is for Ana.'
    ),
)
LEARN = entry(
    typed("learn"), msg("A course, from the first tile to good play; your match waits"),
    msg(
        '"learn all" lists the steps, and "learn 3" or "learn doubles" sets one. "resume" goes '
        "back to your match."
    ),
    where=Offer.HAND, is_basic=True,
)
DRILL = entry(
    typed("drill"), msg("A position to solve; your match waits"),
    msg(
        'Your own reviewed mistakes come first, and one that you miss comes back. "drill closes" '
        'asks for one theme, and "drill themes" lists them. "resume" goes back to your match.'
    ),
    where=Offer.HAND,
)
LOG = entry(
    typed("log"), msg('The match so far; "hand", "score" and "line" show parts of now'),
    msg("An empty line shows the whole table again, unless it makes your only move."),
)
NEW = entry(
    ("n", typed("new")), msg('A new match; "n fives" or "n draw hard 250" change the settings'),
    msg(
        'Give any of a game, a level, a target and house rules, like "n draw 3 players". The '
        'levels are easy, normal, hard and expert. "partner=expert" sets your partner. No loss is '
        "recorded, and the match that you leave is kept."
    ),
    is_basic=True, unless=Offer.VISITING,
)
AGAIN = entry(
    typed("again"), msg("Tell the table that you would like another match"),
    where=Offer.VISITING, is_basic=True,
)
FRIENDS = entry(
    spaced("n", typed("against")),
    msg('Play with friends: "n against ana", or "n partners with ana"'),
    msg(
        'Add "with hints" to allow the coach and undo. "n alone" goes back to the computer. "as '
        'rosa" gives your own name. In the shell, "dominoes host" gives each a terminal.'
    ),
    where=Offer.HAND, is_basic=True,
)
GAMES = entry(
    typed("games"), msg('The games that you can play; "rules" explains this one'),
    msg(
        '"n block" starts one, and "rules block" explains it. In the shell, "dominoes follow" '
        "advises you at a real table."
    ),
    is_basic=True,
)
HOUSE = entry(
    typed("house"), msg('The house rules; "name tuesday" keeps yours under a name'),
    msg(
        '"n tiles=9" changes a house rule. "n tuesday" starts that game, rules and target, and '
        '"forget tuesday" drops the name.'
    ),
)
RESUME = entry(
    typed("resume"), msg('Go back to the match you left; "matches" lists the latest'),
    msg(
        '"resume 3" opens number 3 of that list, and "forget 3" deletes it. "matches all" lists '
        "every one. No match is dropped unless you say so."
    ),
)
SAVE = entry(
    msg_in("what to type", "save FILE"),
    msg('Write the match to a file; "load FILE" plays on from one'),
    msg(
        'Only a match file is ever written over. Quotes keep a name whole: save "game #2". A '
        "loaded match is practice."
    ),
)
STATS = entry(
    typed("stats"), msg("Your wins and losses, your skill, and what to work on"),
    msg("A skill runs from 0, for random play, to 100, for the coach's."), where=Offer.HAND,
)
LANGUAGE = entry(
    typed("language"), msg('"language es" is Spanish, and "language en" is English'),
    msg('"espanol" and "english" do the same. Either language can always be typed.'),
    is_basic=True,
)
HELP = entry(
    (typed("help"), "?"), msg('The main commands; "help hint" or "help pip" explains a word'),
    msg('"help words" lists the words of the game.'),
)
QUIT = entry(
    (typed("quit"), "q"), msg("Leave; the match is kept"),
    msg("So do Ctrl-C and the end of input: Ctrl-D, or Ctrl-Z and Enter on Windows."),
    is_basic=True,
)
