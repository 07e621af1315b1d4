"""What `help` says."""

from typing import Any, NamedTuple

from ...game.errors import quoted, suggestion
from ..style import Rows, Style

COLUMN = 12


class Topic(NamedTuple):
    typed: str
    does: str
    more: tuple[str, ...]
    names: tuple[str, ...] = ()  # These ask for it too, besides the words in `typed`.

    @property
    def called(self) -> tuple[str, ...]:
        return *self.typed.replace(",", "").split(), *self.names


TOPICS = (
    Topic("3", "Play tile 3 of your hand where it fits", (
        "If the end matters you are asked which.", 'A tile also goes by its halves, like "6-4".',
    ), ("play",)),
    Topic("3 left", 'Play it on that end; "3l", "3r" and "6-4 right" work too', (
        "The ends are left and right, and with a spinner also up and down.",
        'An end also goes by its number, like "6-4 on 6".',
    ), ("right", "up", "down", "on")),
    Topic("draw, d", "Draw until a tile fits", ("You may draw only when no tile fits.",)),
    Topic("pass, p", "Pass, when nothing fits and you cannot draw", (
        "When every seat passes in a row, the round is blocked.",
    ), ("knock", "chap")),
    Topic("auto", "Let the normal level make this move for you", ("The match still counts.",)),
    Topic("quick", "Have the moves that offer no choice made for you", (
        'It switches on and off; "quick on" and "quick off" say which.',
        "It is remembered at a terminal, and never in a pipe.",
    )),
    Topic("undo", "Take back your last move; the match becomes practice", (
        "With quick play on, it goes back to your last real choice.",
    )),
    Topic("hint", "Your moves, best first, with reasons", (
        "Win is your chance in the match, if both sides play well from here.",
        "Points is what you can expect in this round, less what they can.",
        "The coach sees only what you see, and asking costs nothing.",
        '"hint all" lists every move of a large hand.',
    )),
    Topic("tiles", "The unseen tiles, and who may hold them", (
        "The chances follow from every draw, pass and choice of play so far.",
    )),
    Topic("review", "How well you played", (
        '"review all" lists every mistake.', '"review 2" goes through round 2 with nothing hidden.',
        '"review match 3" is for number 3 of "matches".',
    )),
    Topic("retry", "Try the worst mistake of the review again", (
        '"retry 2" takes the second worst.',
        "It is practice, and the match that you leave is kept.",
    )),
    Topic("drill", "A position to solve; your match waits", (
        "Your own reviewed mistakes come first.",
        '"drill closes" asks for one theme; "drill themes" lists them.',
        '"resume" goes back to your match.',
    )),
    Topic("log", 'The match so far; "hand", "score" and "line" show parts of now', (
        "An empty line shows the whole table again.",
    ), ("hand", "score", "line")),
    Topic("n, new", 'A new match; "n fives" or "n draw hard 250" change the settings', (
        'Give any of a game, a level, a target and house rules, like "n draw 3 players".',
        'The levels are easy, normal, hard and expert. "partner=expert" sets your partner.',
        "No loss is recorded, and the match that you leave is kept.",
    )),
    Topic("games", 'The games that you can play; "house" lists the house rules', (
        '"n" and a game starts it, like "n block".', '"n tiles=9" changes a house rule.',
    ), ("house",)),
    Topic("resume", 'Go back to the match you left; "matches" lists the latest', (
        '"resume 3" opens number 3 of that list, and "forget 3" deletes it.',
        '"matches all" lists every one. No unfinished match is ever dropped.',
    ), ("matches", "forget")),
    Topic("save FILE", "Write the match to a file", (
        "Only a match file is ever written over.", 'Quotes keep a name whole: save "game #2".',
    )),
    Topic("load FILE", "Play on from a match file", ("A loaded match is practice.",)),
    Topic("stats", "Your wins and losses, and whether you are getting better", (
        "A match that you have reviewed shows its cost for each decision.",
    )),
    Topic("rules", "How to play, and how to play well", ('"rules partners" is for another game.',)),
    Topic("help, ?", 'This list; "help hint" says more about one command', (), ("h",)),
    Topic("quit, q", "Leave; the match is kept", ("So do Ctrl-D and Ctrl-C.",), ("exit",)),
)
FOLLOW_TOPICS = (
    Topic("65 44 30", "Your hand, when it is asked for; so does deal 65 44 30", (), ("deal",)),
    Topic("65", "The move of the seat whose turn it is", (
        'If the end matters you are asked for its number, or type "65 on 6".',
    ), ("play", "on")),
    Topic("east 66", "A move with its seat; the seats in between pass", (
        "On an empty table, that seat leads.",
    )),
    Topic("pass, p", "That seat passes", (), ("knock", "chap")),
    Topic("draw 2", 'Another seat draws two; for your own, give the tiles: "draw 40 63"', ()),
    Topic("leader", 'Before the lead, "leader east" gives East a free lead', ()),
    Topic("pips", 'After a round, what the others hold, in order: "pips 12 5 9"', ()),
    Topic("score", 'Before a round, set the score, with yours first: "score 35 40"', ()),
    Topic("undo", "Take back the last entry", ()),
    Topic("n, new", 'Follow a new match; "n latin 150" changes the game', ()),
    *[topic for topic in TOPICS if topic.called[0] in (
        "hint", "tiles", "review", "log", "resume", "save", "rules", "help", "quit",
    )],
)
FOOT = "Levels: easy, normal, hard, expert. An empty line shows the table again."


class HelpPage(NamedTuple):
    asked: str
    is_following: bool = False
    key: str = "help"

    @property
    def topics(self) -> list[Topic]:
        """All of them, unless one was asked for."""
        listed = FOLLOW_TOPICS if self.is_following else TOPICS
        named = [one for one in (*listed, *TOPICS) if self.asked in one.called]
        return named[:1] or list(listed)

    def data(self) -> Any:
        return [{"command": one.typed, "does": one.does, "more": one.more} for one in self.topics]

    def rows(self, style: Style) -> Rows:
        rows = []
        for typed, does, _, _ in self.topics:
            if style.spoken:
                rows.append(f"{typed.replace(', ', ' or ')}: {does}.")
            else:
                rows += style.wrapped(does, f"{typed:{COLUMN}}", " " * COLUMN)
        if len(self.topics) == 1:
            return rows + style.lines(*self.topics[0].more)
        known = [name for topic in TOPICS for name in topic.called]
        unknown = f"There is no command {quoted(self.asked)}.{suggestion(self.asked, known)}"
        if self.asked:
            return rows + style.lines(unknown)
        return rows if self.is_following else rows + style.lines(FOOT)
