"""What a search finds: each move's rating, and which moves are too close to call."""

from collections.abc import Iterable
from typing import NamedTuple

from ...game.events import Moved
from ...game.layout import Move
from ..net.evaluator import Value

NOISE = 0.01  # At a stake of 1, the network's own error in a gap between two chances is this large.
DECIDED = 0.02  # So near to 0 or 1, chances say too little to rank moves by.


class Rating(NamedTuple):
    move: Move
    win: float  # This is the chance in the match, and is 0 or 1 only when that is certain.
    points: float  # These run to the end of the round, less those of the best other side.
    errors: Value  # Sampling leaves so much doubt in the gaps to other moves.
    solved: bool


class Analysis(NamedTuple):
    ratings: list[Rating]  # The best comes first.
    by_points: bool  # The match is nearly decided, so points rank moves of much the same chance.
    points_noise: float
    stake: float  # Gaps in chance are so large here, beside those at a level score.
    line: tuple[Moved, ...] = ()  # This is best play from here, where the ending is solved.
    is_guess: bool = False  # An ending was too large to solve, so no move can be called worse.

    def rating(self, move: Move) -> Rating:
        return next(rating for rating in self.ratings if rating.move == move)

    def is_close(self, rating: Rating) -> bool:
        """Whether a move is the best, or too close to the best to call."""
        best = self.ratings[0]
        if self.is_guess:
            return True
        if rating.win != best.win and {rating.win, best.win} & {0, 1}:
            return False
        doubt = 2 * max(rating.errors.win, best.errors.win)
        if best.win - rating.win > max(NOISE * self.stake, doubt):
            return False
        noise = max(self.points_noise, 2 * max(rating.errors.points, best.errors.points))
        return not self.by_points or best.points - rating.points <= noise

    @property
    def close_moves(self) -> list[Move]:
        return [rating.move for rating in self.ratings if self.is_close(rating)]


def ranked(found: Iterable[Rating], points_noise: float, stake: float) -> Analysis:
    ratings = sorted(found, key=lambda rating: (-rating.win, -rating.points))
    top = ratings[0].win
    by_points = not DECIDED < top < 1 - DECIDED
    if by_points and top < 1:
        alike = sum(0 < rating.win >= top - NOISE * stake for rating in ratings)
        ratings[:alike] = sorted(ratings[:alike], key=lambda rating: -rating.points)
    return Analysis(ratings, by_points, points_noise, stake)
