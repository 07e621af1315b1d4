"""The coach's reasons, and what it knows of a solved ending, as words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...coach.hints import Advice
from ...coach.reasons import Edge, Reason
from ...coach.signs import Sign
from ...coach.worth import facts_by_play
from ...game.events import Drew, Moved, Passed, Played
from ...game.layout import Move, Play, distinct_plays
from ...game.seating import Seating, capitalised
from ...game.view import View
from ...players.conventions import opponents
from ..style import Style, counted
from .facts import RULES_OF_THUMB, THIS, bare_tile, fact_text, sentence
from .names import says

NEARLY_OUT = 3  # With so few tiles in an opponent's hand, pips come before doubles.
UNEXPLAINED = "No rule of thumb explains this one."
GUESS = "The ending is too large to work out, so the chance is only a guess."


def needs_end(view: View, play: Play) -> bool:
    return len(distinct_plays(view.table.rules, view.table.layout, play.tile)) > 1


class Teller(NamedTuple):
    """Puts what the coach has found about one position into words."""

    seating: Seating
    view: View
    style: Style

    def name(self, move: Move) -> str:
        """A move with its end only where that tells two plays apart."""
        if isinstance(move, Play) and not needs_end(self.view, move):
            move = Play(move.tile)
        return self.style.move(move)

    def full_name(self, move: Move) -> str:
        """The same inside a sentence, where a bare "left" would read as a verb."""
        name = self.name(move)
        return name.replace(" left", " on the left").replace(" right", " on the right")

    def edge(self, edge: Edge, about: Move) -> str:
        """The edge as a sentence about either of its plays."""
        it, rival = (THIS if one == about else self.full_name(one) for one in edge[:2])
        seating, view, style = self
        text = fact_text(seating, view, edge.fact, style, it, rival, edge.beside)
        # "After this" could mean after the rival, or after the reply that was just named.
        return sentence(re.sub(f"(?<=[Aa]fter ){THIS}", self.full_name(about), text))

    def _reply_to(self, play: Play) -> str:
        """The hand already shows what a play scores, so the news is what it may give back."""
        facts = {fact.sign: fact for fact in facts_by_play(self.view)[play]}
        if not (reply := facts.get(Sign.BIG_REPLY)):
            return "Nothing scores in reply."
        if (points := reply.counts[0]) < facts[Sign.SCORES].counts[0]:
            return f"No reply scores over {points}."
        tile = bare_tile(reply.tiles[0], self.style)
        return f"That is worth the risk of the {tile}, which would score {points}."

    def _why_pips_matter(self) -> list[str]:
        table = self.view.table
        seat = min(opponents(self.view), key=table.counts.__getitem__)
        if table.counts[seat] <= NEARLY_OUT and table.rules.terms.out.theirs:
            return [f"{self.seating.subject(seat)} is nearly out, so pips matter most."]
        return []

    def why(self, reason: Reason, about: Move) -> str:
        """The one rule of thumb that puts the better play ahead, told of either play."""
        if told := reason.told:
            has_reply = self.view.table.rules.multiples and len(self.view.hand) > 1
            if told.fact.sign is Sign.SCORES and about == told.play and has_reply:
                return f"{self.edge(told, about)} {self._reply_to(told.play)}"
            keeps_double = told.rival.tile.is_double and not told.play.tile.is_double
            if told.fact.sign is Sign.SHEDS and keeps_double:
                return " ".join([self.edge(told, about), *self._why_pips_matter()])
            return self.edge(told, about)
        if about != reason.better:
            return "No rule of thumb explains why it is worse."
        if reason.against is None:
            return UNEXPLAINED
        usual = RULES_OF_THUMB[reason.against.fact.sign]
        return f"{UNEXPLAINED} {capitalised(self.name(reason.worse))} would be usual, to {usual}."

    def points_passed_up(self, reason: Reason) -> list[str]:
        """The hand shows them, so advice to leave them must not look like an oversight."""
        points_for = self.view.table.points_for
        richest = max(self.view.choices(), key=points_for)
        own, most = points_for(reason.better), points_for(richest)
        if most == own or not reason.told:
            return []
        points = f"{'extra ' if own else ''}{counted(most - own, 'point')}"
        return [f"That is worth more than the {points} from {self.full_name(richest)}."]

    def only(self, move: Move) -> str:
        """A clause for a move that has no rival."""
        if isinstance(move, Play):
            return "it is your only play"
        may_not_draw = move == "pass" and self.view.table.rules.has_drawing
        return "no tile fits and you cannot draw" if may_not_draw else "no tile fits"

    def _result(self, win: float, points: int) -> str:
        rules = self.view.table.rules
        if win in (0, 1):
            return f"you {'win' if win else 'lose'} the match"
        rival = "another side"
        if rules.players == 2:
            rival = str(self.seating.called(self.seating.others[0]))
        if rules.plays_score:
            if not points:
                return "you end level on points from here"
            leader = f"you outscore {rival}" if points > 0 else f"{rival} outscores you"
            return f"{leader} by {abs(points)} from here"
        if points >= 0:
            return f"you score {points}" if points else "nobody scores"
        return f"{rival} scores {-points}"

    def otherwise(self, advice: Advice) -> list[str]:
        """How a solved ending goes after the next best play, if no draw could change that."""
        best, other = advice.hints[:2]
        results = [self._result(one.win, round(one.points)) for one in (best, other)]
        is_certain = self.view.table.rules.players == 2 and not self.view.table.drawable
        is_news = is_certain and results[0] != results[1]
        return [f"After {self.full_name(other.move)}, {results[1]}."] if is_news else []

    def solved(self, advice: Advice) -> str:
        """Who wins a solved ending, and by how much. The advice must have a line."""
        best, line = advice.hints[0], advice.line
        last = line[-1]
        drawn = sum([one.count_drawn for one in line if type(one) is Drew and one.by == last.by])
        laid = sum([type(one) is Played and one.by == last.by for one in line])
        told = self._result(best.win, round(best.points))
        if isinstance(last, Passed):
            told = f"the round ends blocked, and {told}"
        elif laid == self.view.table.counts[last.by] + drawn:
            name = self.seating.called(last.by)
            told = f"{says(name, 'go')} out first, and {told.removeprefix(f'{name} ')}"
        if advice.is_near_tie:
            told = f"with {self.full_name(best.move)}, {told}"
        drawer = next((self.seating.subject(one.by) for one in line if type(one) is Drew), None)
        every = f"{drawer} must draw, and then every" if drawer else "Every"
        return f"{every} tile is known: {told}."

    def best_play(self, line: Sequence[Moved]) -> str:
        """Passes are left out, because they are most of a long line."""
        steps = []
        plays = [event for event in line if not isinstance(event, Passed)]
        for before, event in zip((None, *plays), plays):
            name = self.seating.called(event.by)
            if not isinstance(event, Played):
                steps.append(f"; {says(name, 'draw')} {event.count_drawn}")
            elif before and before.by == event.by:
                steps.append(f", {self.style.move(event.play)}")
            else:
                steps.append(f"; {says(name, 'play')} {self.style.move(event.play)}")
        return f"With best play:{''.join(steps)[1:]}."
