"""The coach's reasons, and its lines of best play, as words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...coach.outlook import DEALS, Outcome, outlook_for
from ...coach.reasons import RELATIVE, Edge, Reason, closing
from ...coach.signs import Sign, Theme
from ...game.events import Moved, Passed, Played
from ...game.layout import Move, Play, distinct_plays
from ...game.seating import Seating
from ...game.view import View
from ..style import Style
from .facts import count_text, fact_text
from .names import says

OUTCOMES = {
    Outcome.YOU_WIN: "you won the round",
    Outcome.YOU_SCORE: "you scored on your next turn",
    Outcome.THEY_ARE_STUCK: "{next} soon had no tile to fit",
    Outcome.YOU_ARE_STUCK: "you soon had no tile to fit",
    Outcome.THEY_SCORE: "{next} soon scored",
}
COMPARED = Sign.SCORES, Sign.SHEDS, *RELATIVE  # The other play's count is told with these.


def needs_end(view: View, play: Play) -> bool:
    return len(distinct_plays(view.table.rules, view.table.layout, play.tile)) > 1


def themes_told(view: View, play: Play, edges: Iterable[Edge]) -> list[Theme]:
    """The themes of a reason that are true of this play itself."""
    themes: list[Theme] = ["closes"] if closing(view, play) else []
    return list(dict.fromkeys(themes + [edge.fact.theme for edge in edges if edge.play == play]))


def as_contrary(subject: str, told: str, *, is_better: bool) -> str:
    """A fact that goes against the advice must not read as a reason for it."""
    if is_better:
        return f"the catch is that {subject} {told}"
    return f"{subject} tempts because it {told}"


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

    def edge(self, edge: Edge) -> str:
        told = fact_text(self.seating, self.view, edge.fact, self.style)
        if edge.beside and edge.fact.sign in COMPARED:
            return f"{told}, against {count_text(edge.beside)}"
        return told

    def about(self, play: Play, edges: Iterable[Edge], *, is_better: bool) -> str:
        """What those of the edges that are true of one play say. That it closes is always told."""
        own = [edge for edge in edges if edge.play == play and edge.fact.theme != "closes"]
        agreeing = [self.edge(edge) for edge in own if (edge.size > 0) == is_better]
        contrary = [self.edge(edge) for edge in own if (edge.size > 0) != is_better]
        if closes := closing(self.view, play):
            agreeing.insert(0, fact_text(self.seating, self.view, closes, self.style))
        first, second = (agreeing, contrary) if is_better else (contrary, agreeing)
        return ", but ".join(filter(None, [", and ".join(first), ", and ".join(second)]))

    def is_contrary(self, play: Play, edges: Iterable[Edge], *, is_better: bool) -> bool:
        """Whether all that is told of a play goes against the advice."""
        against = [(edge.size > 0) != is_better for edge in edges if edge.play == play]
        return bool(against) and all(against) and not closing(self.view, play)

    def exception(self, reason: Reason) -> str:
        return f"an exception: {self._imagined(reason)}"

    def _imagined(self, reason: Reason) -> str:
        better = self.name(reason.better)
        worse = self.name(reason.worse)
        outlook = outlook_for(self.view, reason.better, reason.worse)
        if outlook is None:
            return f"{better} does better in the imagined deals, for no one cause"
        what = OUTCOMES[outlook.outcome].format(next=self.seating.called(self.view.seat_after(1)))
        return (
            f"in {DEALS} imagined deals {what} {outlook.better} times after "
            f"{better}, and {outlook.worse} after {worse}"
        )

    def why(
        self, play: Play, reason: Reason, *, is_close: bool, wanted: Theme | None = None
    ) -> str:
        """One of the reason's two plays beside the other, in one sentence."""
        rival = reason.worse if play == reason.better else reason.better
        edges = reason.told(wanted)
        told = []
        if is_close:
            told.append(f"about as good as {self.name(rival)}")
        elif reason.is_exception:
            told.append(self.exception(reason))
        contrary = []
        for one in play, rival:
            is_better = one == reason.better
            name = self.name(one)
            if not (text := self.about(one, edges, is_better=is_better)):
                continue
            if not is_close and self.is_contrary(one, edges, is_better=is_better):
                contrary.append(as_contrary(name, text, is_better=is_better))
            elif one == rival:
                told.append(f"{name} {text}")
            else:
                told.append(f"it {text}" if told and not is_close else text)
        return "; ".join(told + contrary)

    def only(self, move: Move) -> str:
        """For a move that has no rival."""
        if isinstance(move, Play):
            return "; ".join(filter(None, ["your only play", self.about(move, (), is_better=True)]))
        may_not_draw = move == "pass" and self.view.table.rules.has_drawing
        return "no tile fits and you cannot draw" if may_not_draw else "no tile fits"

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
        return f"The ending is solved:{''.join(steps)[1:]}."
