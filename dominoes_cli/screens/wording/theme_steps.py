"""What the course says of a theme, besides its rule: what its name means, and what to go by."""

from ...coach.signs import Fact, Sign, Theme
from ...game.seating import Seating
from ...game.vocabulary import Suit
from ...words.messages import Message, Text, all_of, msg

INTRODUCTIONS: dict[Theme, Message] = {
    "scores": msg("In this game a play can score at once."),
    "reply": msg("The reply is the play that comes after yours, and it can score too."),
    "blocks": msg(
        "This theme is about making it hard for your opponent to play. With 28 tiles, each number "
        "is on 7 of them, so you can count how many are still unseen."
    ),
    "passed-on": msg(
        "The next seat means whoever plays after you. A player who drew or passed lacked the "
        'numbers that were open then. In a match, "tiles" keeps track of that.'
    ),
    "feeds-partner": msg("Your partner scores with you. To feed them is to let them play."),
    "partners-number": msg(
        "Your partner scores with you. A number that they put at an end is likely to be one of "
        "which they hold more."
    ),
    "double": msg("A double fits only one number, so it is the hardest tile to get rid of."),
    "pips": msg("The pips that are left in your hand count against you."),
    "long-suit": msg(
        "A suit is all the tiles with one number. Your long suit is the one that you hold most of."
    ),
    "holds-last": msg(
        "If all the unplayed tiles of a number are yours, nobody else can play on it."
    ),
    "variety": msg(
        "Variety is having many different numbers in your hand, so that a tile fits. A tile that "
        "is your only one with some number is worth keeping."
    ),
    "follow-up": msg("Your follow-up is the tile that you will play on your next turn."),
    "squares": msg(
        "To square the ends is to make them the same number. Your opponent then has only that "
        "number to play on."
    ),
    "takes-stock": msg(
        "If no unseen tile fits, your opponent must draw the whole stock, and all those pips "
        "count against them."
    ),
    "closes": msg(
        "To close a round is to block it, by leaving ends that no tile fits. First compare your "
        "pips with those of the unseen tiles."
    ),
    "wins": msg(
        "This is about winning the round by going out first. A place for a tile is an end that it "
        "fits."
    ),
}


def clue(seating: Seating, fact: Fact) -> Text:
    """What the person would remember, had they played the round up to the drill."""
    if fact.seat is None:
        return ""
    who = seating.called(fact.seat)
    if fact.sign in (Sign.NEXT_PASSED, Sign.PARTNER_PASSED):
        suits = all_of(map(Suit, fact.numbers))
        return msg("Earlier, {who} could not play on {numbers}.", who=who, numbers=suits)
    if fact.sign in (Sign.THEIR_NUMBER, Sign.PARTNERS_NUMBER):
        suits = all_of(map(Suit, fact.numbers))
        return msg("Earlier, {who} opened {numbers}.", who=who, numbers=suits)
    return ""
