"""A game's rules as sentences, told from its `Rules` so that they cannot be wrong."""

from collections.abc import Iterator

from ...game.house import rules_key
from ...game.named_tables import WELL_KNOWN
from ...game.rules import WHOLE_STOCK, Pays, Rules
from ...game.vocabulary import NUMBERS
from ...words.messages import Text, msg, plural, sentences
from .names import game_name

TIES = {
    "void": msg("A tie scores nothing."),
    "leader": msg("A tie goes to the side that led."),
    "others": msg(
        "The side that played last drops out of a tie, and if one is left, that one wins."
    ),
}


def _deal(rules: Rules) -> Text:
    dealt = {"game": game_name(rules), "each": rules.tiles, "all": len(rules.all_tiles)}
    if not rules.undealt:
        return msg("{game}: each seat is dealt {each} of the {all} tiles.", **dealt)
    if rules.has_drawing:
        return plural(
            "{game}: each seat is dealt {each} of the {all} tiles, and {count} stays in the stock.",
            "{game}: each seat is dealt {each} of the {all} tiles, and {count} stay in the stock.",
            rules.undealt, **dealt,
        )
    return plural(
        "{game}: each seat is dealt {each} of the {all} tiles, and {count} stays out of play.",
        "{game}: each seat is dealt {each} of the {all} tiles, and {count} stay out of play.",
        rules.undealt, **dealt,
    )


def dealing(rules: Rules) -> Iterator[Text]:
    yield _deal(rules)
    yield msg("Each half of a tile has 0 to {most} dots, called pips.", most=rules.set)
    if not rules.blank:
        yield msg("The double blank is left out.")
    if rules.teams:
        yield msg("You and your partner play West and East, and nobody sees another hand.")
    elif rules.players == 3:
        yield msg("You play West and East, and each plays for themselves.")
    elif rules.players == 4:
        yield msg("You play West, North and East, and each plays for themselves.")
    yield msg("In turn, add a tile to an end so that the touching numbers match.")
    if rules.spinner:
        yield msg(
            "The first double played is the spinner. Once it has tiles left and right, two more "
            "ends open from it: up and down."
        )
    else:
        yield msg("There are only two ends, left and right: no spinner.")
    yield _drawing(rules)


def _drawing(rules: Rules) -> Text:
    if not rules.has_drawing:
        return msg("If a tile fits you must play. If none does, pass.")
    if rules.draws == WHOLE_STOCK and not rules.reserve:
        return msg(
            "If a tile fits you must play. If none does, draw until one does; with the stock "
            "empty, pass."
        )
    limit = msg("Take at most {most} in a turn.", most=rules.draws)
    return sentences(
        msg("If a tile fits you must play. If none does, draw until one does."),
        limit if rules.draws != WHOLE_STOCK else "",
        plural(
            "Leave {count} tile in the stock.", "Leave {count} tiles in the stock.", rules.reserve
        ) if rules.reserve else "",
        msg("When you may draw no more, pass."),
    )


def leading(rules: Rules) -> Iterator[Text]:
    if rules.leads_top_tile:
        yield msg("Whoever has the highest double, or failing that the heaviest tile, leads it.")
    else:
        yield msg(
            "Whoever has the highest double, or failing that the heaviest tile, leads any tile."
        )
    if rules.lead == "next":
        yield msg("After a round, the lead moves on a seat, with any tile.")
        return
    if rules.teams:
        yield msg(
            "After a round, the seat that played last leads if its side won, or else the next."
        )
    else:
        yield msg("After a round, its winner leads the next, with any tile.")
    can_tie = rules.tie == "void" or rules.tie == "others" and rules.sides > 2
    if can_tie or rules.block == "none":
        if rules.tie_keeps_leader:
            yield msg("After a round with no winner, the same seat leads again, with any tile.")
        else:
            yield msg("After a round with no winner, the next opens like the first.")
    if rules.love:
        yield msg("After a wiped score, the next round opens like the first.")


def _pips_paid(rules: Rules, pays: Pays) -> Text:
    if pays == "all":
        return msg("the pips in all the hands")
    if pays == "theirs":
        if rules.teams:
            return msg("the pips in the other side's hands")
        if rules.players == 2:
            return msg("the pips in the other hand")
        return msg("the pips in the other hands")
    if rules.teams:
        return msg("the difference: the pips in the other side's hands, less any on their own side")
    if rules.players == 2:
        return msg("the difference: the pips in the other hand, less any of their own")
    return msg("the difference: the pips in the other hands, less any of their own")


def _payout(rules: Rules, pays: Pays, *, is_rounded: bool) -> Text:
    """What is scored, as a noun phrase."""
    if pays == "one":
        return msg("1 point")
    pips = _pips_paid(rules, pays)
    return msg("{pips}, to the nearest five", pips=pips) if is_rounded else pips


def _block_winner(rules: Rules, points: Text) -> Text:
    if rules.lightest == "blocker":
        return msg(
            "Two hands decide it: that of the seat that played last, and the next seat's. The "
            "side with the lighter of them then scores {points}.", points=points,
        )
    if not rules.teams:
        return msg("Whoever has the fewest pips then scores {points}.", points=points)
    if rules.lightest == "hand":
        return msg("The side with the lightest single hand then scores {points}.", points=points)
    return msg("The side with fewer pips then scores {points}.", points=points)


def _block(rules: Rules) -> Iterator[Text]:
    if rules.has_drawing and rules.draws != WHOLE_STOCK:
        yield msg(
            "When every seat passes in a row with nothing left to draw, the round is blocked."
        )
    else:
        yield msg("When every seat passes in a row, the round is blocked.")
    if rules.block == "none":
        yield msg("Nobody scores for that.")
        return
    yield _block_winner(rules, _payout(rules, rules.block, is_rounded=rules.rounding == "both"))
    yield TIES[rules.tie]


def _for_ends(rules: Rules) -> Iterator[Text]:
    for step, each in rules.multiples:
        if step == each:
            yield msg(
                "A play that makes the ends add up to a multiple of {number} scores that many "
                "points.", number=NUMBERS[step],
            )
        else:
            yield msg(
                "A play that makes the ends add up to a multiple of {number} scores {points} for "
                "each {number}.", number=NUMBERS[step], points=each,
            )


def _going_out(rules: Rules) -> Text:
    if rules.out == "none":
        return msg("Whoever plays their last tile scores nothing for that.")
    points = _payout(rules, rules.out, is_rounded=rules.rounding != "none")
    return msg("Whoever plays their last tile scores {points}.", points=points)


def in_brief(rules: Rules) -> Text:
    """How a game scores, for someone who has just started it."""
    named = [
        msg("{summary}.", summary=one.about)
        for one in WELL_KNOWN if one.key == rules_key(rules) != rules.mode
    ]
    return sentences(*named, *_for_ends(rules)) or _going_out(rules)


def scoring(rules: Rules) -> Iterator[Text]:
    yield from _for_ends(rules)
    if rules.multiples:
        yield msg("A double at an end counts both halves, and a lone first tile its pips once.")
    if rules.spinner:
        yield msg("An arm with no tile counts nothing.")
    if rules.shutout:
        yield msg(
            "A play just after every other seat has passed scores {points}: a shutout.",
            points=rules.shutout,
        )
    if rules.salida:
        yield msg(
            "If the next seat passes on the lead, the leader's side scores {points} by playing "
            "next: a salida.", points=rules.salida,
        )
    yield _going_out(rules)
    if rules.capicua:
        yield msg(
            "If that tile is no double and each of its halves matches an end, it is a capicua. "
            "That scores {points} more.", points=rules.capicua,
        )
    yield from _block(rules)
    if rules.entry:
        yield msg(
            "A side on zero scores nothing until it makes {points} or more at once.",
            points=rules.entry,
        )
    if rules.love:
        yield msg("When a round leaves no side on zero, every score is wiped.")
    if rules.exact:
        yield msg(
            "The first to exactly {target} wins; points that would pass it are void.",
            target=rules.target,
        )
    else:
        yield msg("The first to reach {target} wins at once.", target=rules.target)
