"""A fact in words: what is true of a play, and what is true of its rival instead."""

from ...coach.signs import Fact, Sign
from ...game.ends import open_numbers
from ...game.seating import Seating
from ...game.tiles import Tile
from ...game.view import View
from ...game.vocabulary import Half, Suit, chance
from ...words.messages import Series, Text, all_of, any_of, msg, plural, sentences

LEFT_OPEN = Sign.THEIR_NUMBER, Sign.PARTNERS_NUMBER, Sign.NEXT_PASSED, Sign.PARTNER_PASSED


def bare(tile: Tile) -> Text:
    """A tile that is not in the hand has no brackets, so that it is not taken for a move."""
    return Series(tuple(map(Half, tile)), "-")


def _is_open(view: View, fact: Fact) -> bool:
    return open_numbers(view.table.layout.tips).issuperset(fact.numbers)


def _pips_left(seating: Seating, view: View, fact: Fact) -> Text:
    """A chance of 0 or 1 means that the pips are known."""
    table, (ours, theirs) = view.table, fact.counts
    who = seating.called(seating.others[0])
    is_known = fact.chance in (0, 1)
    held = plural("{count} pip", "{count} pips", ours)
    if table.rules.teams and is_known:
        return msg("Your side is left with {pips}, and theirs with {n}.", pips=held, n=theirs)
    if table.rules.teams:
        return msg(
            "Judging by who played what, your side keeps about {pips}, and theirs about {n}.",
            pips=held, n=theirs,
        )
    if not is_known:
        return msg(
            "You are left with about {pips}, and {who} with about {n}.",
            pips=held, who=who, n=theirs,
        )
    drawn = min(table.may_draw, table.drawable)
    return sentences(
        msg("{Who} must draw {count} more.", who=who, count=drawn) if drawn else "",
        msg("You are left with {pips}, and {who} with {n}.", pips=held, who=who, n=theirs),
    )


def _block_result(seating: Seating, view: View, fact: Fact) -> Text:
    if fact.counts:
        return _pips_left(seating, view, fact)
    if fact.chance is None:
        return msg("Nobody scores for that.")
    if fact.chance in (0, 1):
        return msg("You would win the block.") if fact.chance else msg("You cannot win the block.")
    return msg("You would win the block {chance} of the time.", chance=chance(fact.chance))


def _double(play: Text, number: int, others: int) -> Text:
    if not others:
        return msg(
            "{Play} gets rid of a double: no other {number} is left to open {suit} again.",
            play=play, number=Half(number), suit=Suit(number),
        )
    return plural(
        "{Play} gets rid of a double, which is hard to place later: it needs an open {number}, "
        "and only {count} other unplayed tile carries that number.",
        "{Play} gets rid of a double, which is hard to place later: it needs an open {number}, "
        "and {count} other unplayed tiles carry that number.",
        others, play=play, number=Half(number),
    )


def _answers(fact: Fact, play: Text) -> Text:
    """The unseen tiles that fit."""
    count, suits = fact.counts[0], [Suit(number) for number in fact.numbers]
    if fact.tiles:
        return plural(
            "After {play}, of the unseen tiles only the {tiles} would fit.",
            "After {play}, of the unseen tiles only the {tiles} would fit.",
            count, play=play, tiles=all_of(map(bare, fact.tiles)),
        )
    if not count:
        return msg(
            "After {play}, no unseen tile would fit the open {suits}.",
            play=play, suits=any_of(suits),
        )
    return msg(
        "After {play}, {count} unseen tiles would fit the open {suits}.",
        play=play, count=count, suits=all_of(suits),
    )


def _hard_to_answer(fact: Fact, play: Text) -> Text:
    count = fact.counts[0]
    if fact.tiles:
        return plural(
            "{Play} is hard to answer: of the unseen tiles, only the {tiles} fits.",
            "{Play} is hard to answer: of the unseen tiles, only the {tiles} fit.",
            count, play=play, tiles=all_of(map(bare, fact.tiles)),
        )
    if not count:
        return _answers(fact, play)
    return msg(
        "{Play} is harder to answer: it leaves {suits}, and {count} unseen tiles fit those.",
        play=play, count=count, suits=all_of(map(Suit, fact.numbers)),
    )


def _scoring_replies(fact: Fact, play: Text) -> Text:
    count = fact.counts[0]
    if fact.tiles:
        return plural(
            "After {play}, the {tiles} would score against you.",
            "After {play}, the {tiles} would each score against you.",
            count, play=play, tiles=all_of(map(bare, fact.tiles)),
        )
    return msg(
        "After {play}, {count} unseen tiles would score against you.", play=play, count=count
    )


def _left_open(view: View, fact: Fact, play: Text, who: Text) -> Text:
    suit = Suit(fact.numbers[0])
    if fact.tiles:
        shown = msg(
            "{Who} played the {tile} and may hold more {suit}.",
            who=who, tile=bare(fact.tiles[0]), suit=suit,
        )
    elif view.table.rules.has_drawing:
        shown = msg("{Who} could not play on {suit}.", who=who, suit=suit)
    else:
        shown = msg("{Who} passed on {suit}.", who=who, suit=suit)
    if _is_open(view, fact):
        return sentences(shown, msg("{Play} keeps {suit} open.", play=play, suit=suit))
    return sentences(shown, msg("{Play} opens {suit} again.", play=play, suit=suit))


def _of_other_seats(view: View, fact: Fact, play: Text, who: Text) -> Text:
    count = fact.counts[0] if fact.counts else 0
    match fact.sign:
        case Sign.BIG_REPLY:
            return msg(
                "After {play}, the {tile} would score {count} against you.",
                play=play, tile=bare(fact.tiles[0]), count=count,
            )
        case Sign.MANY_REPLIES:
            return _scoring_replies(fact, play)
        case Sign.REPLY_WINS:
            return msg(
                "After {play}, {who} would win the match with the {tile}.",
                play=play, who=who, tile=bare(fact.tiles[0]),
            )
        case Sign.PARTNER_GOES_OUT if fact.tiles:
            fitting = msg(
                "After {play}, it fits if it is the {tiles}.",
                play=play, tiles=any_of(map(bare, fact.tiles)),
            )
            return sentences(msg("{Who} has one tile left.", who=who), fitting)
        case Sign.FEW_GO_OUT | Sign.PARTNER_GOES_OUT:
            return sentences(msg("{Who} has one tile left.", who=who), _answers(fact, play))
        case Sign.TAKES_STOCK:
            return plural(
                "Nothing can answer {play}, so {who} must take the last tile of the stock.",
                "Nothing can answer {play}, so {who} must take the last {count} of the stock.",
                count, play=play, who=who,
            )
    return _left_open(view, fact, play, who)


def _of_a_number(view: View, fact: Fact, play: Text) -> Text:
    number, count = fact.numbers[0], fact.counts[0] if fact.counts else 0
    words = {"play": play, "suit": Suit(number), "number": Half(number)}
    match fact.sign:
        case Sign.LAYS_DOUBLE:
            return _double(play, number, count)
        case Sign.OPENS_OWN_DOUBLE:
            return msg("{Play} leaves {suit} open for your {tile}.", tile=fact.tiles[0], **words)
        case Sign.DEAD_DOUBLE:
            return msg(
                "After {play}, no {number} is left for your {tile} to go on.",
                tile=fact.tiles[0], **words,
            )
        case Sign.LONG_SUIT:
            return msg(
                "{Play} leaves {suit} open, and you hold {count} more to follow with.",
                count=count, **words,
            )
        case Sign.CONTROLS:
            return msg(
                "{Play} leaves {suit} open. Nobody else has any, so that end stays yours.", **words
            )
        case Sign.SQUARES if view.table.rules.spinner:
            return msg(
                "{Play} leaves {suit} at every end, and you hold {count} more.",
                count=count, **words,
            )
        case Sign.SQUARES:
            return msg(
                "{Play} leaves {suit} at both ends, and you hold {count} more.",
                count=count, **words,
            )
    return msg("{Play} gives up your only {number}, so you could not follow {suit} later.", **words)


def fact_text(seating: Seating, view: View, fact: Fact, play: Text) -> Text:
    """`play` names the play that the fact is true of."""
    count = fact.counts[0] if fact.counts else 0
    if fact.seat is not None:
        return _of_other_seats(view, fact, play, seating.called(fact.seat))
    match fact.sign:
        case Sign.WINS:
            return msg("{Play} wins the match.", play=play)
        case Sign.NEXT_OUT:
            return msg(
                "{Play} leaves a place for your last tile, {tile}.", play=play, tile=fact.tiles[0]
            )
        case Sign.SCORES:
            return msg("{Play} scores {count}.", play=play, count=count)
        case Sign.SCORES_NEXT:
            return msg(
                "Nobody can answer {play}, and then your {tile} scores {count}.",
                play=play, tile=fact.tiles[0], count=count,
            )
        case Sign.FEW_FIT:
            return _hard_to_answer(fact, play)
        case Sign.SHEDS:
            return plural(
                "{Play} gets rid of {count} pip.", "{Play} gets rid of {count} pips.", count,
                play=play,
            )
        case Sign.PLAYS_AGAIN:
            return msg(
                "After {play}, nobody else has a tile that fits, so you play again.", play=play
            )
        case Sign.OWN_FIT:
            return msg("After {play}, {count} of your own tiles would fit.", play=play, count=count)
        case Sign.NONE_FIT:
            return msg("After {play}, none of your own tiles would fit.", play=play)
        case Sign.CLOSES_AHEAD | Sign.CLOSES_BEHIND:
            blocks = msg("{Play} blocks the round: no tile fits.", play=play)
            return sentences(blocks, _block_result(seating, view, fact))
    return _of_a_number(view, fact, play)


def contrast(view: View, fact: Fact, rival: Text, beside: Fact | None) -> Text:
    """What follows the fact, on the play that it is set against. `beside` is that play's like."""
    count = beside.counts[0] if beside else 0
    match fact.sign:
        case Sign.SCORES if beside:
            return msg("{Play} scores only {count}.", play=rival, count=count)
        case Sign.SCORES_NEXT if beside:
            return msg("After {play}, your next tile scores only {count}.", play=rival, count=count)
        case Sign.BIG_REPLY if beside:
            return msg("After {play}, no reply scores over {count}.", play=rival, count=count)
        case Sign.BIG_REPLY | Sign.MANY_REPLIES if not beside:
            return msg("After {play}, no reply scores.", play=rival)
        case Sign.MANY_REPLIES:
            return plural(
                "After {play}, only {count} tile would score.",
                "After {play}, only {count} tiles would score.", count, play=rival,
            )
        case Sign.FEW_FIT | Sign.FEW_GO_OUT | Sign.PARTNER_GOES_OUT | Sign.OWN_FIT if beside:
            return plural(
                "After {play}, {count} tile would fit.", "After {play}, {count} tiles would fit.",
                count, play=rival,
            )
        case Sign.PARTNER_GOES_OUT:
            return msg("After {play}, none would fit.", play=rival)
        case Sign.SHEDS if beside and not count:
            return msg("{Play} gets rid of none.", play=rival)
        case Sign.SHEDS if beside:
            return msg("{Play} gets rid of only {count}.", play=rival, count=count)
        case Sign.REPLY_WINS | Sign.DEAD_DOUBLE | Sign.LAST_OF_NUMBER | Sign.NONE_FIT:
            return msg("{Play} avoids that.", play=rival)
        case sign if sign in LEFT_OPEN and _is_open(view, fact):
            # Translators: "Them" is a suit, such as the fives.
            return msg("{Play} covers them.", play=rival)
        case sign if sign in LEFT_OPEN:
            return msg("{Play} does not open them.", play=rival)
    return ""
