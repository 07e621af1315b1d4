"""What the coach knows of a solved ending, as words."""

from collections.abc import Sequence
from itertools import groupby

from ...coach.hints import Advice, Hint
from ...game.events import Drew, Moved, Passed, Played
from ...game.rules import Seat
from ...game.seating import Seating
from ...words.messages import Series, Text, all_of, commas, msg, plural, sentences
from .facts import bare
from .reasons import move_name

MOST_HELD = 5  # A longer hand is not worth reading out.


def _margin(points: int, who: Text) -> Text:
    if points > 0:
        return msg(
            "From this move to the end of the round, you score {count} more than {who}.",
            count=points, who=who,
        )
    if points < 0:
        return msg(
            "From this move to the end of the round, {who} scores {count} more than you.",
            count=-points, who=who,
        )
    return msg("From this move to the end of the round, you and {who} score the same.", who=who)


def result(seating: Seating, hint: Hint) -> Text:
    """What a move comes to with best play."""
    if not hint.is_solved:
        uncertain = msg("It does as well on average, but its result is not certain.")
        return uncertain if hint.close else ""
    if hint.win in (0, 1):
        return msg("You win the match.") if hint.win else msg("You lose the match.")
    rules, points = seating.rules, round(hint.points)
    who = seating.called(seating.others[0]) if rules.players == 2 else msg("another side")
    if rules.plays_score:
        return _margin(points, who)
    if points > 0:
        return plural(
            "The round ends with {count} point for you.",
            "The round ends with {count} points for you.", points,
        )
    if points < 0:
        return plural(
            "The round ends with {count} point for {who}.",
            "The round ends with {count} points for {who}.", -points, who=who,
        )
    return msg("The round ends with no points for anybody.")


def _last_move(seating: Seating, advice: Advice) -> Text:
    line = advice.line
    last = line[-1]
    if seating.rules.plays_score:  # Going out is then only one score among several.
        return ""
    if isinstance(last, Passed):
        return msg("It comes to a block.")
    drawn = sum([one.count_drawn for one in line if type(one) is Drew and one.by == last.by])
    laid = sum([type(one) is Played and one.by == last.by for one in line])
    if laid < advice.view.table.counts[last.by] + drawn:
        return ""
    if seating.is_you(last.by):
        return msg("You go out first.")
    return msg("{Who} goes out first.", who=seating.called(last.by))


def _why_known(seating: Seating, advice: Advice) -> Text:
    table, unseen = advice.view.table, advice.view.unseen
    if drew := next((one for one in advice.line if type(one) is Drew), None):
        return msg(
            "{Who} must draw {count}, and then every tile is known.",
            who=seating.called(drew.by), count=drew.count_drawn,
        )
    if table.rules.players == 2 and not table.stock and len(unseen) <= MOST_HELD:
        return msg(
            "Every tile is known: {who} holds the {tiles}.",
            who=seating.called(seating.others[0]), tiles=all_of(map(bare, reversed(unseen))),
        )
    return msg("Every tile is known.")


def solved(seating: Seating, advice: Advice) -> Text:
    """How the best move ends the round. The advice must have a line."""
    outcome = result(seating, advice.hints[0])
    return sentences(_why_known(seating, advice), _last_move(seating, advice), outcome)


def shut_out(seating: Seating, advice: Advice) -> Text:
    """That the next seat must pass, which `best_play` leaves out."""
    for passed in [one for one in advice.line[1:2] if type(one) is Passed]:
        play = move_name(advice.view, advice.hints[0].move)
        return msg("{Who} cannot answer {play}.", who=seating.called(passed.by), play=play)
    return ""


def _turns(seating: Seating, seat: Seat, moves: list[Moved]) -> Text:
    """One seat's run of draws, or of plays."""
    is_reader = seating.is_you(seat)
    if plays := commas([one.play for one in moves if isinstance(one, Played)]):
        if is_reader:
            return msg("you play {moves}", moves=plays)
        return msg("{who} plays {moves}", who=seating.called(seat), moves=plays)
    count = sum([one.count_drawn for one in moves if isinstance(one, Drew)])
    if is_reader:
        return msg("you draw {count}", count=count)
    return msg("{who} draws {count}", who=seating.called(seat), count=count)


def best_play(seating: Seating, line: Sequence[Moved]) -> Text:
    """Passes are left out, because they are most of a long line."""
    moves = [event for event in line if not isinstance(event, Passed)]
    steps = [
        _turns(seating, seat, list(run))
        for (seat, _), run in groupby(moves, lambda event: (event.by, type(event)))
    ]
    return msg("With best play: {steps}.", steps=Series(tuple(steps), "; ")) if steps else ""
