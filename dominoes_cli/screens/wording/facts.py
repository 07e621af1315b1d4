"""Each kind of fact as words. Every phrase has the play for its subject."""

from ...coach.signs import Fact, Sign, Theme
from ...game.errors import listed
from ...game.seating import Seating
from ...game.view import View
from ..json_forms import Json
from ..style import Style, counted

# Each theme as something to work on.
THEME_TITLES: dict[Theme, str] = {
    "closes": "when to close the game",
    "holds-last": "using a number that only you hold",
    "partners-number": "keeping your partner's number open",
    "passed-on": "bringing back what they passed on",
    "squares": "making the ends alike",
    "double": "doubles",
    "takes-stock": "making them take the stock",
    "scores": "taking points",
    "reply": "leaving them less to score",
    "pips": "shedding weight",
    "variety": "keeping your tiles linked",
    "blocks": "leaving them few plays",
    "follow-up": "planning your next play",
    "feeds-partner": "leaving your partner a play",
    "wins": "finishing",
    "long-suit": "keeping your long suit open",
}

# `count` is the fact's first count, and `second` and `third` are the others.
PHRASES = {
    Sign.WINS: "wins the match",
    Sign.SCORES: "scores {count}",
    Sign.TAKES_STOCK: "makes {seat} draw the last {count} of the stock",
    Sign.SHEDS: "sheds {pips}",
    Sign.LAYS_DOUBLE: "gets rid of a double",
    Sign.OPENS_OWN_DOUBLE: "leaves {suits} open for your {tiles}",
    Sign.OPENS_THEIR_DOUBLE: "leaves {suits} open for {tiles}, which is still out",
    Sign.DEAD_DOUBLE: "leaves your {tiles} dead, with no {number} to play it on",
    Sign.STRANDS: "leaves the unseen {tiles} dead, with no {number} to play it on",
    Sign.ISOLATES: "leaves your {tiles} with no link to the ends or your other tiles",
    Sign.LAST_OF_NUMBER: "gives up your last {number}, with {count} still out",
    Sign.CONTROLS: "leaves {suits} open, and only you hold any",
    Sign.SPENDS_CONTROL: "covers the {number}, which nobody else can play on",
    Sign.LONG_SUIT: "leaves {suits} open, and you hold {count} of the {second} left",
    Sign.CANNOT_FOLLOW: "leaves {suits} open, of which you hold none",
    Sign.SQUARES: "makes every end a {number}, of which you hold {count}",
    Sign.RUN: "leaves you a run of {run}",
    Sign.NEXT_OUT: "leaves {suits} open for your last tile, {tiles}",
    Sign.PLAYS_AGAIN: "leaves only {suits}, which nobody else holds, so you play again",
    Sign.SCORES_NEXT: "cannot be answered, and then your {tiles} scores {count}",
    Sign.OPEN_TO: "leaves {suits}, which {unseen} can answer",
    Sign.SUITS_OPPONENT: "leaves {suits}, of which {seat} holds about {count}",
    Sign.SUITS_PARTNER: "leaves {suits}, of which {seat} holds about {count}",
    Sign.BLOCKS: "leaves {suits}, which {seat} lacks {often}",
    Sign.BLOCKS_LATER: "leaves {suits}, which {seat} lacks {often}",
    Sign.PARTNER_STUCK: "leaves {suits}, which {seat} lacks {often}",
    Sign.PASSED_ON: "leaves {suits}, which {seat} lacks {often}, having {missed}",
    Sign.THEIR_NUMBER: "leaves {suits} open, which {seat} opened",
    Sign.PARTNERS_NUMBER: "leaves {suits} open, which your partner opened",
    Sign.LETS_OUT: "leaves {suits}, on which {seat} goes out {often}",
    Sign.REPLY: "lets {either} score {count} in reply{held}",
    Sign.REPLY_WINS: "lets {either} win the match in reply{held}",
    Sign.SHUT_OUT: "lets {either} leave you no tile that fits{held}",
    Sign.SETS_UP: "lets you score after {replies}",
    Sign.SQUEEZES: "keeps a next play that {few} can answer, after {replies}",
}
MOST_TILES_NAMED = 3
IN_TENTHS = Sign.SUITS_OPPONENT, Sign.SUITS_PARTNER


def count_text(fact: Fact) -> str:
    count = fact.counts[0] if fact.counts else 0
    return str(count / 10 if fact.sign in IN_TENTHS else count)


def _often(chance: float, style: Style) -> str:
    return "for certain" if chance == 1 else f"{style.chance(chance)} of the time"


def _closing(view: View, fact: Fact, style: Style) -> str:
    if fact.chance is None:
        return "closes the game"
    rules = view.table.rules
    wins = "your side wins" if rules.teams else "you win"
    if fact.chance == 0:
        return f"closes the game, and {wins} nothing by it"
    result = f"{wins} the block"
    if rules.lightest == "blocker" and rules.tie == "void":
        result = "your hand beats the next seat's"
    return f"closes the game, and {result} {_often(fact.chance, style)}"


def _named_tiles(fact: Fact) -> Fact:
    """Where many tiles would do the same, they are counted and not named."""
    is_long = len(fact.tiles) > MOST_TILES_NAMED and fact.sign is not Sign.RUN
    return fact._replace(tiles=()) if is_long else fact


def fact_text(seating: Seating, view: View, fact: Fact, style: Style) -> str:
    if fact.theme == "closes":
        return _closing(view, fact, style)
    count, second, third = (*fact.counts, 0, 0, 0)[:3]
    missed = "drawn or passed" if view.table.rules.has_drawing else "passed"
    named = list(map(style.tile, _named_tiles(fact).tiles))
    return PHRASES[fact.sign].format(
        count=count_text(fact), second=second,
        number=style.half(fact.numbers[0]) if fact.numbers else "",
        suits=listed(map(style.suit, fact.numbers)) if fact.numbers else "",
        tiles=", ".join(named), run=", then ".join(named),
        either=listed(named, "or") if named else f"any of {len(fact.tiles)} tiles",
        seat="" if fact.seat is None else seating.called(fact.seat),
        missed=f"{missed} on {style.suit(count)}" if fact.sign is Sign.PASSED_ON else "",
        often=_often(fact.chance or 0, style),
        held=style.aside(f"held {_often(fact.chance or 0, style)}"),
        pips=counted(count, "pip"), unseen=counted(count, "unseen tile"),
        replies="any reply" if count == second else f"{count} of the {second} possible replies",
        few=f"at most {counted(third, 'tile')}" if third else "no tile",
    )


def fact_json(seating: Seating, view: View, fact: Fact) -> Json:
    return {
        "theme": fact.theme, "worth": round(fact.worth, 2) + 0.0, "numbers": fact.numbers,
        "tiles": _named_tiles(fact).tiles, "text": fact_text(seating, view, fact, Style()),
    }
