"""The `normal` level: the advice in the rules, as a few weighted terms."""

from ..game.rules import Play, lay, open_numbers, play_points
from ..game.view import View

# Weighed against one pip shed, and tuned against `easy`.
POINT = 3.0  # take fives when they are there
DOUBLE = 4.0  # a double has one number only, so it is the hardest tile to place
VARIETY = 2.0  # for each different number kept
FOLLOW_UP = 3.0  # for each open number that the hand can still play on
ANSWER = 2.0  # against each unseen tile that would fit


def merit(view: View, play: Play) -> float:
    kept = {number for tile in view.hand if tile != play.tile for number in tile}
    ends = set(open_numbers(lay(view.line, play)))
    return (
        play.tile.pips
        + POINT * play_points(view.mode, view.line, play)
        + DOUBLE * play.tile.is_double
        + VARIETY * len(kept)
        + FOLLOW_UP * len(ends & kept)
        - ANSWER * sum(not ends.isdisjoint(tile) for tile in view.unseen)
    )


def advised(view: View) -> Play:
    need, _ = view.needs
    return max(
        view.choices(),
        key=lambda play: (play_points(view.mode, view.line, play) >= need, merit(view, play)),
    )
