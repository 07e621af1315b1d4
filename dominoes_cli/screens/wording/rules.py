"""A game's rules as sentences, told from its `Rules` so that they cannot be wrong."""

from collections.abc import Iterator

from ...game.errors import listed
from ...game.house import rules_key
from ...game.named_tables import WELL_KNOWN
from ...game.rules import WHOLE_STOCK, Pays, Rules
from ...game.tiles import NUMBER_NAMES
from ..style import counted
from .names import game_name

TIES = {
    "void": "A tie scores nothing.",
    "leader": "A tie goes to the side that led.",
    "others": "The side that played last drops out of a tie, and if one is left, that one wins.",
}


def dealing(rules: Rules) -> Iterator[str]:
    where = "in the stock" if rules.has_drawing else "out of play"
    rest = f", and {rules.undealt} {'stays' if rules.undealt == 1 else 'stay'} {where}"
    dealt = f"each seat is dealt {rules.tiles} of the {len(rules.all_tiles)} tiles"
    yield f"{game_name(rules)}: {dealt}{rest if rules.undealt else ''}."
    if rules.set != 6:
        yield f"The set is double-{NUMBER_NAMES[rules.set]}."
    if not rules.blank:
        yield "The double blank is left out."
    if rules.teams:
        yield "You and your partner play West and East, and nobody sees another hand."
    elif rules.players > 2:
        others = listed([name.capitalize() for name in rules.seat_names[1:]])
        yield f"You play {others}, and each plays for themselves."
    yield "In turn, add a tile to an end so that the touching numbers match."
    if rules.spinner:
        yield "The first double played is the spinner."
        yield "Once it has tiles left and right, two more ends open from it: up and down."
    else:
        yield "There are only two ends, left and right: no spinner."
    yield "If a tile fits you must play."
    yield from _drawing(rules)


def _drawing(rules: Rules) -> Iterator[str]:
    if not rules.has_drawing:
        yield "If none does, pass."
        return
    limits = [f"take at most {rules.draws} in a turn"] if rules.draws != WHOLE_STOCK else []
    if rules.reserve:
        limits.append(f"leave {counted(rules.reserve, 'tile')} in the stock")
    if limits:
        yield f"If none does, draw until one does, but {listed(limits)}."
        yield "When you may draw no more, pass."
    else:
        yield "If none does, draw until one does; with the stock empty, pass."


def leading(rules: Rules) -> Iterator[str]:
    how = "leads it" if rules.leads_top_tile else "leads any tile"
    yield f"Whoever has the highest double, or failing that the heaviest tile, {how}."
    if rules.lead == "next":
        yield "After a round, the lead moves on a seat, with any tile."
        return
    if rules.teams:
        yield "After a round, the seat that played last leads if its side won, or else the next."
    else:
        yield "After a round, its winner leads the next, with any tile."
    can_tie = rules.tie == "void" or rules.tie == "others" and rules.sides > 2
    if can_tie or rules.block == "none":
        then = "the next opens like the first"
        if rules.tie_keeps_leader:
            then = "the same seat leads again, with any tile"
        yield f"After a round with no winner, {then}."
    if rules.love:
        yield "After a wiped score, the next round opens like the first."


def _payout(rules: Rules, pays: Pays, *, is_rounded: bool) -> str:
    if pays == "none":
        return "nothing for that"
    if pays == "one":
        return "1 point"
    theirs = "the other side's hands" if rules.teams else "the other hands"
    if rules.players == 2:
        theirs = "the other hand"
    pips = {
        "theirs": f"the pips in {theirs}", "all": "the pips in all the hands",
        "difference": f"the difference: the pips in {theirs}, less any on their own side",
    }[pays]
    if pays == "difference" and not rules.teams:
        pips = f"the difference: the pips in {theirs}, less any of their own"
    return f"{pips}, to the nearest five" if is_rounded else pips


def _block(rules: Rules) -> Iterator[str]:
    when = " with nothing left to draw" if rules.has_drawing and rules.draws != WHOLE_STOCK else ""
    yield f"When every seat passes in a row{when}, the round is blocked."
    if rules.block == "none":
        yield "Nobody scores for that."
        return
    winner = "Whoever has the fewest pips"
    if rules.lightest == "blocker":
        yield "Two hands decide it: that of the seat that played last, and the next seat's."
        winner = f"{'The side' if rules.teams else 'The one'} with the lighter of them"
    elif rules.teams:
        by_hand = rules.lightest == "hand"
        winner = f"The side with {'the lightest single hand' if by_hand else 'fewer pips'}"
    payout = _payout(rules, rules.block, is_rounded=rules.rounding == "both")
    yield f"{winner} then scores {payout}."
    yield TIES[rules.tie]


def _for_ends(rules: Rules) -> Iterator[str]:
    for step, each in rules.multiples:
        name = NUMBER_NAMES[step]
        points = "that many points" if step == each else f"{each} for each {name}"
        yield f"A play that makes the ends add up to a multiple of {name} scores {points}."


def _going_out(rules: Rules) -> str:
    payout = _payout(rules, rules.out, is_rounded=rules.rounding != "none")
    return f"Whoever plays their last tile scores {payout}."


def in_brief(rules: Rules) -> str:
    """How a game scores, for someone who has just started it."""
    named = [f"{one.summary}." for one in WELL_KNOWN if one.key == rules_key(rules) != rules.mode]
    return " ".join([*named, *_for_ends(rules)] or [_going_out(rules)])


def scoring(rules: Rules) -> Iterator[str]:
    yield from _for_ends(rules)
    if rules.multiples:
        yield "A double at an end counts both halves, and a lone first tile its pips once."
    if rules.spinner:
        yield "An arm with no tile counts nothing."
    if rules.shutout:
        yield f"A play just after every other seat has passed scores {rules.shutout}: a shutout."
    if rules.salida:
        yield (
            f"If the next seat passes on the lead, the leader's side scores {rules.salida} by "
            "playing next: a salida."
        )
    yield _going_out(rules)
    if rules.capicua:
        yield "If that tile is no double and each of its halves matches an end, it is a capicua."
        yield f"That scores {rules.capicua} more."
    yield from _block(rules)
    if rules.entry:
        yield f"A side on zero scores nothing until it makes {rules.entry} or more at once."
    if rules.love:
        yield "When a round leaves no side on zero, every score is wiped."
    if rules.exact:
        yield f"The first to exactly {rules.target} wins; points that would pass it are void."
    else:
        yield f"The first to reach {rules.target} wins at once."
