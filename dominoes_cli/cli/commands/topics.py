"""What `help` says. Each command names the entries that explain it."""

from typing import NamedTuple

from ...screens.pages.help import Topic
from ...screens.reply import Offer


class Help(NamedTuple):
    topic: Topic
    where: Offer  # It is listed in an activity that offers this.
    is_basic: bool  # The short help shows it.


def _help(
    typed: str, does: str, *more: str, where: Offer = Offer.NOTHING, is_basic: bool = False
) -> Help:
    return Help(Topic(typed, does, more), where, is_basic)


PLAY = _help(
    "3", "Play tile 3 of your hand where it fits",
    "If the end matters you are asked which.", 'A tile also goes by its halves, like "6-4".',
    "At a terminal, Enter makes the move when there is only one.",
    where=Offer.HAND, is_basic=True,
)
END = _help(
    "3 left", 'Play it on that end; "3l", "3r" and "6-4 right" work too',
    "The ends are left and right, and with a spinner also up and down.",
    'An end also goes by its number, like "6-4 on 6".',
    where=Offer.HAND, is_basic=True,
)
DRAW = _help(
    "draw, d", 'Draw until a tile fits; "pass" when you cannot',
    "You may draw only when no tile fits.", where=Offer.HAND, is_basic=True,
)
DEAL = _help(
    "65 44 30", "Your hand, when it is asked for", '"deal 65 44 30" works too.',
    where=Offer.ENTRIES, is_basic=True,
)
ENTERED_PLAY = _help(
    "65, pass", "The next move, or several in a row",
    'If the end matters you are asked for its number, or type "65 on 6".',
    'A move may name its seat, like "east 66". The seats in between have then passed.',
    where=Offer.ENTRIES, is_basic=True,
)
ENTERED_DRAW = _help(
    "draw 2", 'Another seat draws two; for your own, give the tiles: "draw 40 63"',
    where=Offer.ENTRIES, is_basic=True,
)
PASS = _help(
    "pass, p", "Pass, when nothing fits and there is nothing to draw",
    "When every seat passes in a row, the round is blocked.",
)
LEADER = _help(
    "leader", 'Before the lead, "leader east" gives East a free lead',
    '"leader top" says that the top tile of the deal leads.', where=Offer.ENTRIES,
)
PIPS = _help(
    "pips", 'After a round, what the others hold, in order: "pips 12 5 9"', where=Offer.ENTRIES
)
HINT = _help(
    "hint", 'What to play and why; "why" tells more',
    "Win is your chance in the match, if both sides play well from here.",
    '"hint all" lists every move, with Points: what you can expect in this round, less theirs.',
    "The coach sees only what you see. A move made after a hint is left out of your rating.",
    is_basic=True,
)
WHY = _help("why", 'For and against the best two moves; "why 6-4" is for that one')
TILES = _help(
    "tiles", "The unseen tiles, and who may hold them",
    "The chances follow from every draw, pass and choice of play so far.",
)
UNDO = _help(
    "undo", "Take back your last move; the match becomes practice",
    '"undo 3" takes back three.', "With quick play on, it goes back to your last choice.",
    "Among friends, it takes back the last move whoever made it.",
    where=Offer.HAND, is_basic=True,
)
ENTERED_UNDO = _help(
    "undo", 'Take back the last entry or fix, or "undo 3"; "redo" puts one back',
    where=Offer.ENTRIES, is_basic=True,
)
FIX = _help(
    "fix 7 64", 'Mend move 7, as "log" numbers them',
    'The right move may be several, or "none". What came after it is replayed.',
    '"fix 6-4 to 6-5" corrects a tile that you were dealt or drew.',
    where=Offer.ENTRIES, is_basic=True,
)
SKIP = _help(
    "skip", 'Give this round up, and go on from a score like "score 35 40"',
    "A score can also be set before any round, with yours first.",
    where=Offer.ENTRIES, is_basic=True,
)
SEATS = _help(
    "seats", 'Name the others in order of play: "seats ana luis marta"',
    where=Offer.ENTRIES, is_basic=True,
)
AUTO = _help(
    "auto", "Let the normal level make this move for you",
    "The match still counts in your record, but not in your rating.", where=Offer.HAND,
)
QUICK = _help(
    "quick", "Have the moves that offer no choice made for you",
    '"quick on" and "quick off" say which.', "It is remembered at a terminal.",
)
TUTOR = _help(
    "tutor", "Have a clear mistake held back once",
    '"tutor on" and "tutor off" say which.', "It is remembered at a terminal.",
)
REVIEW = _help(
    "review", 'How well you played; "retry" puts you back at the worst mistake',
    '"review all" lists every mistake, and "retry 2" takes the second worst.',
    '"review 2" goes through round 2 with nothing hidden.',
    '"review match 3" is for number 3 of "matches".',
    'Among friends it waits until the match is over, and "review ana" is for Ana.',
)
DRILL = _help(
    "drill", "A position to solve; your match waits",
    "Your own reviewed mistakes come first, and one that you miss comes back.",
    '"drill closes" asks for one theme; "drill themes" lists them.',
    '"resume" goes back to your match.', where=Offer.HAND,
)
LOG = _help(
    "log", 'The match so far; "hand", "score" and "line" show parts of now',
    "An empty line shows the whole table again, unless it makes your only move.",
)
NEW = _help(
    "n, new", 'A new match; "n fives" or "n draw hard 250" change the settings',
    'Give any of a game, a level, a target and house rules, like "n draw 3 players".',
    'The levels are easy, normal, hard and expert. "partner=expert" sets your partner.',
    "No loss is recorded, and the match that you leave is kept.", is_basic=True,
)
FRIENDS = _help(
    "n against", 'Play with friends: "n against ana", or "n partners with ana"',
    'Add "with hints" to allow the coach and undo. "n alone" goes back to the computer.',
    '"as rosa" gives your own name. In the shell, "dominoes host" gives each a terminal.',
    where=Offer.HAND, is_basic=True,
)
SAY = _help("say", 'Talk to the table, like "say nice one"', is_basic=True)
REPLACE = _help(
    "replace", 'Give a guest\'s seat to the computer, like "replace ana"',
    "The match becomes practice, and that guest's code opens nothing any more.",
)
GAMES = _help(
    "games", 'The games that you can play; "rules" explains this one',
    '"n block" starts one, and "rules block" explains it.', is_basic=True,
)
HOUSE = _help(
    "house", 'The house rules; "name tuesday" keeps yours under a name',
    '"n tiles=9" changes a house rule.',
    '"n tuesday" starts that game, rules and target, and "forget tuesday" drops the name.',
)
RESUME = _help(
    "resume", 'Go back to the match you left; "matches" lists the latest',
    '"resume 3" opens number 3 of that list, and "forget 3" deletes it.',
    '"matches all" lists every one. No match is dropped unless you say so.',
)
SAVE = _help(
    "save FILE", 'Write the match to a file; "load FILE" plays on from one',
    "Only a match file is ever written over.", 'Quotes keep a name whole: save "game #2".',
    "A loaded match is practice.",
)
STATS = _help(
    "stats", "Your wins and losses, your rating, and what to work on",
    "A rating runs from 0, for random play, to 100, for the coach's.", where=Offer.HAND,
)
HELP = _help("help, ?", 'The main commands; "help hint" says more about one')
QUIT = _help(
    "quit, q", "Leave; the match is kept",
    "So do Ctrl-C and the end of input: Ctrl-D, or Ctrl-Z and Enter on Windows.", is_basic=True,
)
