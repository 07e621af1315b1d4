"""Each rule of thumb in words: as advice, as a fault, and as a sentence about a play."""

from ...coach.signs import FAULTS, SIGNS_OF, Fact, Sign, Theme
from ...game.ends import open_numbers
from ...game.seating import Seating
from ...game.tiles import Tile
from ...game.view import View
from ..json_forms import Json
from ..style import Style, counted

# Each of these must read well both as an order and after "to".
RULES_OF_THUMB = {
    Sign.WINS: "win the match while you can",
    Sign.NEXT_OUT: "leave a place for your last tile",
    Sign.SCORES: "take the most points on offer",
    Sign.SCORES_NEXT: "shut them out and then score",
    Sign.BIG_REPLY: "leave them no big score in reply",
    Sign.MANY_REPLIES: "leave them few ways to score",
    Sign.REPLY_WINS: "leave no reply that wins the match",
    Sign.FEW_FIT: "leave ends that few unseen tiles fit",
    Sign.FEW_GO_OUT: "leave ends that their last tile is unlikely to fit",
    Sign.THEIR_NUMBER: "avoid leaving a number that an opponent opened",
    Sign.NEXT_PASSED: "leave open a number that the next seat lacks",
    Sign.PARTNER_PASSED: "avoid leaving a number that your partner lacks",
    Sign.PARTNER_GOES_OUT: "leave ends that your partner's last tile is likely to fit",
    Sign.PARTNERS_NUMBER: "leave open a number that your partner opened",
    Sign.LAYS_DOUBLE: "get rid of doubles early",
    Sign.OPENS_OWN_DOUBLE: "leave a place for a double of yours",
    Sign.DEAD_DOUBLE: "save your double from being cut off",
    Sign.SHEDS: "shed heavy tiles",
    Sign.LONG_SUIT: "leave open a number of which you hold several",
    Sign.CONTROLS: "leave open a number that only you hold",
    Sign.PLAYS_AGAIN: "leave ends that only you can play on",
    Sign.LAST_OF_NUMBER: "keep your last tile of a number",
    Sign.OWN_FIT: "leave ends that many of your own tiles fit",
    Sign.NONE_FIT: "leave yourself a tile to play next",
    Sign.SQUARES: "make the ends alike, in a number you hold",
    Sign.TAKES_STOCK: "make them draw the whole stock",
    Sign.CLOSES_AHEAD: "block the round when you hold fewer pips",
    Sign.CLOSES_BEHIND: "keep the round open when a block would not pay",
}
THEME_FAULTS: dict[Theme, str] = {
    "scores": "you left points untaken",
    "reply": "you left them too much to score",
    "blocks": "you left them too many plays",
    "passed-on": "you made no use of their passes",
    "feeds-partner": "you left your partner too few plays",
    "partners-number": "you neglected your partner's number",
    "double": "you let your doubles get stuck",
    "pips": "you kept heavy tiles",
    "long-suit": "you neglected your long suit",
    "holds-last": "you wasted a number that only you held",
    "variety": "you gave up your last tile of a number",
    "follow-up": "you left yourself too few plays",
    "squares": "you missed making the ends alike",
    "takes-stock": "you missed making them take the stock",
    "closes": "you misjudged when to block the round",
    "wins": "you missed a way to finish",
}

# `it` is the play that the fact is true of, and `count` is the fact's first count.
SENTENCES = {
    Sign.WINS: "{it} wins the match",
    Sign.NEXT_OUT: "{it} leaves a place for your last tile, {tile}",
    Sign.SCORES: "{it} scores {count}",
    Sign.SCORES_NEXT: "nobody can answer {it}, and then your {tile} scores {count}",
    Sign.BIG_REPLY: "after {it}, the {bare} would score {count} against you",
    Sign.MANY_REPLIES: "after {it}, {so_many} would score against you",
    Sign.REPLY_WINS: "after {it}, the {bare} would win the match for {seat}",
    Sign.FEW_FIT: "{it} is harder to answer: {so_many} {fit} its ends",
    Sign.FEW_GO_OUT: "{seat} has one tile left. After {it}, {so_many} would fit",
    Sign.THEIR_NUMBER: "{seat} played the {bare} and may hold more {suit}, and {leaves_them}",
    Sign.NEXT_PASSED: "{seat} {missed} on {suit}, and {leaves_them}",
    Sign.PARTNER_PASSED: "{seat} {missed} on {suit}, and {leaves_them}",
    Sign.PARTNER_GOES_OUT: "{seat} has one tile left. After {it}, {so_many} would fit",
    Sign.PARTNERS_NUMBER: "{seat} played the {bare} and may hold more {suit}, and {leaves_them}",
    Sign.LAYS_DOUBLE: "{it} gets rid of a double, the hardest kind of tile to place",
    Sign.OPENS_OWN_DOUBLE: "{it} leaves {suit} open for your {tile}",
    Sign.DEAD_DOUBLE: "after {it}, no {number} is left for your {tile} to go on",
    Sign.SHEDS: "{it} sheds {pips}",
    Sign.LONG_SUIT: "{it} leaves {suit} open, and you hold {count} more of them",
    Sign.CONTROLS: "{it} leaves {suit} open. Nobody else has any, so that end stays yours",
    Sign.PLAYS_AGAIN: "after {it}, nobody else has a tile that fits, so you play again",
    Sign.LAST_OF_NUMBER: "{it} gives up your only {number}",
    Sign.OWN_FIT: "after {it}, {count} of your own tiles would fit",
    Sign.NONE_FIT: "after {it}, none of your own tiles would fit",
    Sign.SQUARES: "{it} leaves {suit} at {every_end}, and you hold {count} more",
    Sign.TAKES_STOCK: "nothing can answer {it}, so {seat} must take the last {last} of the stock",
}
# These go on to the rival play. The first is for one with such a fact too, and the second without.
CONTRASTS = {
    Sign.SCORES: (", and {rival} only {count}", ""),
    Sign.SCORES_NEXT: (", against {count} after {rival}", ""),
    Sign.BIG_REPLY: (". After {rival}, none scores over {count}", ". After {rival}, nothing would"),
    Sign.MANY_REPLIES: (". After {rival}, only {count} would", ". After {rival}, none would"),
    Sign.FEW_FIT: (". After {rival}, {count} would", ""),
    Sign.FEW_GO_OUT: (". After {rival}, {count} would", ""),
    Sign.PARTNER_GOES_OUT: (". After {rival}, {count} would", ". After {rival}, none would"),
    Sign.SHEDS: (", against {count} for {rival}", ""),
    Sign.OWN_FIT: (". After {rival}, only {count} would", ""),
    Sign.LAST_OF_NUMBER: ("", ". After {rival}, you still have it"),
}
THIS = "this"  # This stands for the play that is being talked about.


def sentence(text: str) -> str:
    """A clause as a sentence of its own."""
    if text.startswith(f"{THIS} "):
        text = "it" + text.removeprefix(THIS)
    return f"{text[0].upper()}{text[1:]}."


def bare_tile(tile: Tile, style: Style) -> str:
    """A tile that is not in the hand has no brackets, so that it is not taken for a move."""
    return style.tile(tile) if style.spoken else str(tile)


def theme_rule(theme: Theme) -> str:
    return sentence(RULES_OF_THUMB[SIGNS_OF[theme][0]])


def _pips_left(seating: Seating, view: View, fact: Fact) -> str:
    """This goes on from "blocks the round". A chance of 0 or 1 means that the pips are known."""
    table, (ours, theirs) = view.table, fact.counts
    about = "" if fact.chance in (0, 1) else "about "
    rival = seating.called(seating.others[0])
    if table.rules.teams:
        held = f"Your side is left with {about}{counted(ours, 'pip')}, and theirs"
    elif table.may_draw < table.drawable:
        held = f"You are left with about {counted(ours, 'pip')}, and {rival}"
    elif table.drawable:
        fate = "is caught with" if theirs > ours else "still has only"
        caught = f"{fate} {about}{counted(theirs, 'pip')} to your {ours}"
        return f", so {rival} must draw {table.drawable} more, and {caught}"
    else:
        held = f"You are left with {counted(ours, 'pip')}, and {rival}"
    return f": no tile fits. {held} with {about}{theirs}"


def _block_result(seating: Seating, fact: Fact, style: Style) -> str:
    if fact.chance is None:
        return "Nobody scores for that"
    who = "Your side" if seating.rules.teams else "You"
    if fact.chance in (0, 1):
        return f"{who} {'will' if fact.chance else 'cannot'} win the block"
    return f"{who} would win the block {style.chance(fact.chance)} of the time"


def _leaves_them(view: View, fact: Fact, it: str, rival: str | None) -> str:
    """What becomes of the number, told of the play that is being talked about where it can be."""
    is_open = open_numbers(view.table.layout.tips).issuperset(fact.numbers)
    if is_open and rival == THIS and fact.sign in FAULTS:
        return f"{rival} covers them"
    if rival == THIS:
        return f"{it} would {'keep them open' if is_open else 'bring them back'}"
    return f"{it} {'keeps them open' if is_open else 'brings them back'}"


def fact_text(
    seating: Seating, view: View, fact: Fact, style: Style, it: str = THIS,
    rival: str | None = None, beside: Fact | None = None,
) -> str:
    """The fact as a clause about the play called `it`, and then perhaps about a rival."""
    if fact.theme == "closes":
        blocks = f"{it} {'would block' if rival == THIS else 'blocks'} the round"
        if fact.counts:
            return blocks + _pips_left(seating, view, fact)
        return f"{blocks}: no tile fits. {_block_result(seating, fact, style)}"
    count = fact.counts[0] if fact.counts else 0
    words = {
        "it": it, "count": count, "pips": counted(count, "pip"),
        "last": count if count > 1 else "tile",
        "so_many": counted(count, "unseen tile") if count else "no unseen tile",
        "fit": "fit" if count > 1 else "fits",
        "every_end": "every end" if view.table.rules.spinner else "both ends",
        "missed": "could not play" if view.table.rules.has_drawing else "passed",
        "leaves_them": _leaves_them(view, fact, it, rival),
    }
    for number in fact.numbers:
        words.update(number=style.half(number), suit=style.suit(number))
    for tile in fact.tiles:
        words.update(tile=style.tile(tile), bare=bare_tile(tile, style))
    if fact.seat is not None:
        words.update(seat=seating.called(fact.seat))
    text = SENTENCES[fact.sign].format(**words)
    if rival and fact.sign in CONTRASTS:
        with_it, without = CONTRASTS[fact.sign]
        text += (with_it if beside else without).format(
            rival=rival, count=beside and beside.counts[0]
        )
    return text


def fact_json(seating: Seating, view: View, fact: Fact) -> Json:
    return {
        "theme": fact.theme, "worth": round(fact.worth, 2) + 0.0, "numbers": fact.numbers,
        "tiles": fact.tiles, "text": sentence(fact_text(seating, view, fact, Style())),
    }
