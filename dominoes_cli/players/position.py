"""A view in the form that the evaluator reads, and its first opinion of each play."""

from typing import NamedTuple

from ..game.events import Drew, Events, Passed, Played, Seat
from ..game.rules import Line, Play, lay, open_numbers
from ..game.view import View
from .beliefs import Belief, belief_of
from .evaluator import Needs, evaluator_for, within_horizon
from .guess import Guess
from .habits import SKILLED
from .masks import ends_of, mask_of, option_of


class Position(NamedTuple):
    view: View
    hand: int
    ends: int
    needs: Needs
    voids: int
    belief: Belief

    @property
    def guess(self) -> Guess:
        return Guess(self.belief.chances, self.belief.unseen, self.view.other_count)


def shown_voids(history: Events, seat: Seat) -> int:
    """The numbers that a seat's draws and passes show it to lack, as a mask of numbers."""
    voids = 0
    line: Line = ()
    for event, after in zip(history, (*history[1:], None)):
        if isinstance(event, Played):
            line = lay(line, event.play)
        elif isinstance(event, Drew | Passed) and event.by == seat:
            if isinstance(event, Drew) and (event.number > 1 or isinstance(after, Passed)):
                voids = 0  # the tiles kept may carry any other number
            voids |= sum(1 << number for number in open_numbers(line))
    return voids


def position_of(view: View) -> Position:
    return Position(
        view, mask_of(view.hand), ends_of(view.mode, view.line), within_horizon(view.needs),
        shown_voids(view.history, view.seat), belief_of(view, SKILLED[view.mode]),
    )


def first_look(position: Position) -> dict[Play, float]:
    """Each play's chance by the evaluator alone, best first."""
    view = position.view
    evaluator = evaluator_for(view.mode)
    outlook = evaluator.outlook(position.guess, position.voids)
    chances = {
        play: evaluator.after_play(
            outlook, position.hand, position.needs, option_of(view.mode, view.line, play)
        )
        for play in view.choices()
    }
    return dict(sorted(chances.items(), key=lambda item: -item[1]))
