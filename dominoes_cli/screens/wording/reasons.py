"""The coach's reasons as words. Each names its moves, so that it can stand anywhere."""

from typing import NamedTuple

from ...coach.reasons import Edge, Reason
from ...coach.signs import Fact, Sign
from ...coach.worth import facts_by_play
from ...game.layout import Move, Play, distinct_plays
from ...game.seating import Seating
from ...game.view import View
from ...game.vocabulary import end_name
from ...players.conventions import opponents
from ...words.messages import Text, msg, msg_in, plural, sentences, spaced, typed
from .facts import bare, contrast, fact_text
from .themes import RULES

NEARLY_OUT = 3  # With so few tiles in an opponent's hand, pips come before doubles.
GUESS = msg("The ending is too large to work out, so the chance is only a guess.")


def needs_end(view: View, play: Play) -> bool:
    return len(distinct_plays(view.table.rules, view.table.layout, play.tile)) > 1


def move_name(view: View, move: Move) -> Text:
    """A move with its end only where that tells two plays apart."""
    if not isinstance(move, Play):
        return typed(move)
    end = move.end if needs_end(view, move) else None
    # In a sentence a bare "left" would read as a verb.
    if end == "left":
        return msg_in("move", "{tile} on the left", tile=move.tile)
    if end == "right":
        return msg_in("move", "{tile} on the right", tile=move.tile)
    return spaced(move.tile, end_name(end))


def unexplained(view: View, reason: Reason) -> Text:
    return msg(
        "No rule of thumb explains it, but in trial games {better} wins more often than {worse}.",
        better=move_name(view, reason.better), worse=move_name(view, reason.worse),
    )


def only_move(view: View, move: Move) -> Text:
    if isinstance(move, Play):
        return msg("It is your only play.")
    if move == "pass" and view.table.rules.has_drawing:
        return msg("No tile fits, and you cannot draw.")
    return msg("No tile fits.")


class Teller(NamedTuple):
    """Puts what the coach has found about one position into words, for the seat to move."""

    seating: Seating
    view: View

    def fact(self, fact: Fact, play: Move) -> Text:
        return fact_text(self.seating, self.view, fact, move_name(self.view, play))

    def edge(self, edge: Edge) -> Text:
        rival = contrast(self.view, edge.fact, move_name(self.view, edge.rival), edge.beside)
        return sentences(self.fact(edge.fact, edge.play), rival)

    def _reply_to(self, play: Play) -> Text:
        """The hand already shows what a play scores, so the news is what it may give back."""
        facts = {fact.sign: fact for fact in facts_by_play(self.view)[play]}
        if not (reply := facts.get(Sign.BIG_REPLY)):
            return msg("Nothing scores in reply.")
        if (points := reply.counts[0]) < facts[Sign.SCORES].counts[0]:
            return msg(
                "The best reply, the {tile}, would score only {count}.",
                tile=bare(reply.tiles[0]), count=points,
            )
        return msg(
            "That is worth the risk of the {tile}, which would score {count} against you.",
            tile=bare(reply.tiles[0]), count=points,
        )

    def _why_pips_matter(self) -> Text:
        table = self.view.table
        seat = min(opponents(self.view), key=table.counts.__getitem__)
        if table.counts[seat] <= NEARLY_OUT and table.rules.terms.out.theirs:
            return msg("{Who} is nearly out, so pips matter most.", who=self.seating.called(seat))
        return ""

    def _exception(self, reason: Reason) -> Text:
        """What speaks for the better play is too light to be called the reason."""
        merit, usual = map(reason.heaviest_for, (reason.better, reason.worse))
        if usual is None:
            return unexplained(self.view, reason)
        exception = msg(
            "In trial games {better} wins more often than {worse}, so this is an exception to the "
            'usual advice: "{rule}"', rule=RULES[usual.fact.sign],
            better=move_name(self.view, reason.better), worse=move_name(self.view, reason.worse),
        )
        return sentences(self.edge(merit) if merit else "", exception)

    def _likeness(self, reason: Reason) -> Text:
        facts = facts_by_play(self.view)
        counts = [
            fact.counts[0] for play in (reason.better, reason.worse) for fact in facts[play]
            if fact.sign in (Sign.FEW_FIT, Sign.FEW_GO_OUT)
        ]
        if len(counts) != 2 or counts[0] != counts[1]:
            return msg("No rule of thumb sets one above the other.")
        return plural(
            "Neither is harder to answer: {count} unseen tile fits after either.",
            "Neither is harder to answer: {count} unseen tiles fit after either.", counts[0],
        )

    def trade_off(self, reason: Reason) -> list[Text]:
        """What differs between two plays that are about as good, a line for each."""
        edges = [one for one in map(reason.heaviest_for, (reason.better, reason.worse)) if one]
        if not edges:
            return [self._likeness(reason)]
        if len(edges) == 1:
            slight = msg("But that changes little here: in trial games both win about as often.")
            return [sentences(self.edge(edges[0]), slight)]
        first, second = map(self.edge, edges)
        return [first, msg("On the other hand: {fact}", fact=second)]

    def why(self, reason: Reason) -> Text:
        """The one rule of thumb that puts the better play ahead."""
        told = reason.told
        if told is None:
            return self._exception(reason)
        sign = told.fact.sign
        if sign is Sign.SCORES and self.view.table.rules.multiples and len(self.view.hand) > 1:
            return sentences(self.fact(told.fact, told.play), self._reply_to(told.play))
        if sign is Sign.SHEDS and told.rival.tile.is_double and not told.play.tile.is_double:
            return sentences(self.edge(told), self._why_pips_matter())
        return self.edge(told)

    def why_not(self, reason: Reason) -> Text:
        """The same in short, for the worse play."""
        if told := reason.told:
            return self.edge(told)
        return msg("No rule of thumb explains why it is worse.")

    def points_passed_up(self, reason: Reason) -> Text:
        """The hand shows them, so advice to leave them must not look like an oversight."""
        own, most = map(self.view.table.points_for, (reason.better, reason.worse))
        if most <= own or not reason.told:
            return ""
        play = move_name(self.view, reason.worse)
        if own:
            return plural(
                "That is worth more than the {count} extra point from {play}.",
                "That is worth more than the {count} extra points from {play}.",
                most - own, play=play,
            )
        return plural(
            "That is worth more than the {count} point from {play}.",
            "That is worth more than the {count} points from {play}.", most, play=play,
        )
