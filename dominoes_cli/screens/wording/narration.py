"""Events as sentences. How a round ended is in `results.py`."""

from ...game.events import Dealt, Drew, Events, MatchOver, Moved, Passed, Played, RoundOver
from ...game.layout import Play
from ...game.rules import Rules
from ...game.seating import Seating
from ...words.messages import Text, msg, msg_in, sentences
from ..style import Rows, Style
from ..table import line
from ..table.drawing import drawn
from .names import score_text
from .results import how_it_ended, result, round_over


def _laid(play: Play) -> object:
    if play.end == "left":
        return msg_in("a play that is told", "{tile} left", tile=play.tile)
    if play.end == "right":
        return msg_in("a play that is told", "{tile} right", tile=play.tile)
    return play


def _drawn(event: Drew, style: Style) -> object:
    """The tiles if they are known, and otherwise how many."""
    return style.tiles(event.tiles) or event.count_drawn


def _own_deed(event: Moved, style: Style) -> Text:
    if isinstance(event, Passed):
        return msg("You pass.")
    if isinstance(event, Drew):
        # Translators: Wherever it comes, {drawn} is some tiles, or the number of them.
        return msg("You draw {drawn}.", drawn=_drawn(event, style))
    tile = event.play.tile
    if event.play.end:
        return msg("You play {move}.", move=_laid(event.play))
    if not event.forced:
        return msg("You lead {tile}.", tile=tile)
    if tile.is_double:
        return msg("You lead {tile}, the highest double.", tile=tile)
    return msg("You lead {tile}, the heaviest tile.", tile=tile)


def _deed_of(who: Text, event: Moved, style: Style) -> Text:
    if isinstance(event, Passed):
        return msg("{Who} passes.", who=who)
    if isinstance(event, Drew):
        return msg("{Who} draws {drawn}.", who=who, drawn=_drawn(event, style))
    tile = event.play.tile
    if event.play.end:
        return msg("{Who} plays {move}.", who=who, move=_laid(event.play))
    if not event.forced:
        return msg("{Who} leads {tile}.", who=who, tile=tile)
    if tile.is_double:
        return msg("{Who} leads {tile}, the highest double.", who=who, tile=tile)
    return msg("{Who} leads {tile}, the heaviest tile.", who=who, tile=tile)


def _causes(event: Played, style: Style) -> Text:
    """What a play earned its points for."""
    causes: Text = ""
    if event.earned - event.shutout - event.salida:
        causes = msg("Ends {sum}", sum=style.sum(event.halves, sum(event.halves)))
    if event.shutout:
        more = msg("{causes}, and {points} for the shutout", causes=causes, points=event.shutout)
        causes = more if causes else msg("A shutout")
    if event.salida:
        more = msg("{causes}, and {points} for the salida", causes=causes, points=event.salida)
        causes = more if causes else msg("A salida")
    return causes


def _scored(rules: Rules, event: Moved, style: Style) -> Text:
    if not isinstance(event, Played) or not event.earned:
        return ""
    causes = _causes(event, style)
    if event.points:
        # Translators: It is the play that scores, as in "Ends 6 + 4 = 10: scores 10."
        return msg("{Causes}: scores {points}.", causes=causes, points=event.points)
    if rules.exact:
        return msg("{Causes}: past the target, so no score.", causes=causes)
    return msg(
        "{Causes}: under the {entry} to get on the board, so no score.",
        causes=causes, entry=rules.entry,
    )


def move_text(seating: Seating, event: Moved, style: Style) -> Text:
    is_own = seating.is_you(event.by)
    deed = _own_deed(event, style) if is_own else _deed_of(seating.label(event.by), event, style)
    return sentences(deed, _scored(seating.rules, event, style))


def _after_drawing(seating: Seating, drew: Drew, event: Played | Passed, style: Style) -> Text:
    who, tiles = seating.label(event.by), _drawn(drew, style)
    if isinstance(event, Passed):
        return msg("{Who} draws {drawn} and passes.", who=who, drawn=tiles)
    deed = msg(
        "{Who} draws {drawn} and plays {move}.", who=who, drawn=tiles, move=_laid(event.play)
    )
    return sentences(deed, _scored(seating.rules, event, style))


def recap(seating: Seating, event: RoundOver, style: Style) -> Rows:
    """The result of a round, for when its telling has scrolled out of sight."""
    ended = how_it_ended(seating, event) if event.reason == "out" else msg("Blocked.")
    told = sentences(ended, result(seating, event, style))
    # Translators: The result is one or more whole sentences.
    return style.lines(msg("Last round: {result}", result=told))


def match_over(seating: Seating, event: MatchOver) -> Text:
    score = score_text(tuple(sorted(event.scores, reverse=True)))
    if seating.is_your_side(event.winner):
        return msg("You win the match, {score}.", score=score)
    return msg("{Who} wins the match, {score}.", who=seating.side_name(event.winner), score=score)


def narrated(seating: Seating, events: Events, style: Style) -> Rows:
    rows: Rows = []
    drew: Drew | None = None  # Another seat's draw is told with the move that follows it.
    for event, after in zip(events, (*events[1:], None)):
        if isinstance(event, Dealt):
            rows += style.lines("") if rows else []
            rows += style.lines(msg("Round {number} is dealt.", number=event.round))
        elif isinstance(event, RoundOver):
            if isinstance(after, Dealt) and not style.spoken:  # Otherwise the table still shows it.
                rows += drawn(seating.rules, event.layout, style, tight=True)
            rows += style.lines(*round_over(seating, event, style))
            if isinstance(after, Dealt) and style.spoken:
                rows += line.every_tile(event.layout, style)
        elif isinstance(event, MatchOver):
            rows += style.lines(match_over(seating, event))
        elif not isinstance(event, Drew):
            rows += style.lines(
                _after_drawing(seating, drew, event, style) if drew
                else move_text(seating, event, style)
            )
            drew = None
        elif isinstance(after, (Played, Passed)) and not seating.is_you(event.by):
            drew = event
        else:
            rows += style.lines(move_text(seating, event, style))
    return rows
