"""Each rule of thumb as advice, and each theme as a habit."""

from ...coach.signs import SIGNS_OF, Sign, Theme
from ...words.messages import Message, msg, msg_in

RULES = {
    Sign.WINS: msg("Win the match while you can."),
    Sign.NEXT_OUT: msg("Leave a place for your last tile."),
    Sign.SCORES: msg("Take the most points on offer."),
    Sign.SCORES_NEXT: msg("Shut them out and then score."),
    Sign.BIG_REPLY: msg("Leave them no big score in reply."),
    Sign.MANY_REPLIES: msg("Leave them few ways to score."),
    Sign.REPLY_WINS: msg("Leave no reply that wins the match."),
    Sign.FEW_FIT: msg("Leave ends that few unseen tiles fit."),
    Sign.FEW_GO_OUT: msg("Leave ends that their last tile is unlikely to fit."),
    Sign.THEIR_NUMBER: msg("Avoid leaving a number that an opponent opened."),
    Sign.NEXT_PASSED: msg("Leave open a number that the next seat lacks."),
    Sign.PARTNER_PASSED: msg("Avoid leaving a number that your partner lacks."),
    Sign.PARTNER_GOES_OUT: msg("Leave ends that your partner's last tile is likely to fit."),
    Sign.PARTNERS_NUMBER: msg("Leave open a number that your partner opened."),
    Sign.LAYS_DOUBLE: msg("Get rid of doubles early."),
    Sign.OPENS_OWN_DOUBLE: msg("Leave a place for a double of yours."),
    Sign.DEAD_DOUBLE: msg("Save your double from being cut off."),
    Sign.SHEDS: msg("Shed heavy tiles."),
    Sign.LONG_SUIT: msg("Leave open a number of which you hold several."),
    Sign.CONTROLS: msg("Leave open a number that only you hold."),
    Sign.PLAYS_AGAIN: msg("Leave ends that only you can play on."),
    Sign.LAST_OF_NUMBER: msg("Keep your only tile of a number."),
    Sign.OWN_FIT: msg("Leave ends that many of your own tiles fit."),
    Sign.NONE_FIT: msg("Leave yourself a tile to play next."),
    Sign.SQUARES: msg("Make the ends alike, in a number you hold."),
    Sign.TAKES_STOCK: msg("Make them draw the whole stock."),
    Sign.CLOSES_AHEAD: msg("Block the round when you hold fewer pips."),
    Sign.CLOSES_BEHIND: msg("Keep the round open when a block would not pay."),
}
# Each is a noun phrase with no person in it, since the moves may be somebody else's.
THEME_FAULTS: dict[Theme, Message] = {
    "scores": msg_in("habit", "leaving points untaken"),
    "reply": msg_in("habit", "leaving them too much to score"),
    "blocks": msg_in("habit", "leaving them too many plays"),
    "passed-on": msg_in("habit", "making no use of their passes"),
    "feeds-partner": msg_in("habit", "leaving the partner too few plays"),
    "partners-number": msg_in("habit", "neglecting the partner's number"),
    "double": msg_in("habit", "letting doubles get stuck"),
    "pips": msg_in("habit", "keeping heavy tiles"),
    "long-suit": msg_in("habit", "neglecting a long suit"),
    "holds-last": msg_in("habit", "wasting a number that nobody else held"),
    "variety": msg_in("habit", "giving up the last tile of a number"),
    "follow-up": msg_in("habit", "leaving too little to play next"),
    "squares": msg_in("habit", "not making the ends alike"),
    "takes-stock": msg_in("habit", "not making them take the stock"),
    "closes": msg_in("habit", "misjudging when to block the round"),
    "wins": msg_in("habit", "missing a way to finish"),
}


def theme_rule(theme: Theme) -> Message:
    return RULES[SIGNS_OF[theme][0]]
