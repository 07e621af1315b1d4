"""A game is a value: everything in which one differs from another is a field of `Rules`."""

from typing import Literal, NamedTuple

from .seats import SEAT_NAMES, Seat, Side, side_of

# Who leads the next round: the round's winner, the same seat as before, the one after that,
# or the holder of the new deal's top tile.
Lead = Literal["winner", "same", "next", "top"]


class Payout(NamedTuple):
    """What winning a round scores: so much for each pip left on either side, and a flat sum."""

    theirs: int = 0
    own: int = 0
    flat: int = 0
    nearest: int = 1


class Rules(NamedTuple):
    mode: str
    name: str
    summary: str
    target: int
    going_out: Payout
    block: Payout  # one that pays nothing has no winner
    aliases: tuple[str, ...] = ()
    seats: int = 2
    draws: bool = True
    spinner: bool = False
    multiples: tuple[tuple[int, int], ...] = ()  # (n, points for each n) if n divides the count
    exact: bool = False  # points that would pass the target are void
    leads_top_tile: bool = True  # or else its holder leads any tile
    after_win: Lead = "winner"
    after_tie: Lead = "top"

    @property
    def seat_names(self) -> tuple[str, ...]:
        return SEAT_NAMES[self.seats]

    def count_points(self, count: int) -> int:
        return sum([count // step * each for step, each in self.multiples if count % step == 0])

    def next_leader(self, leader: Seat, last: Seat, winner: Side | None) -> Seat | None:
        """`last` laid the round's last tile. None leaves it to the top tile."""
        by_lead: dict[Lead, Seat | None] = {
            "winner": (last + (side_of(last) != winner)) % self.seats,
            "same": leader, "next": (leader + 1) % self.seats, "top": None,
        }
        return by_lead[self.after_tie if winner is None else self.after_win]


# The search and the trainer call the next three too, so they take plain numbers.
def paid(payout: Payout, own_pips: int, their_pips: int) -> int:
    total = payout.theirs * their_pips + payout.own * own_pips + payout.flat
    return (total + payout.nearest // 2) // payout.nearest * payout.nearest


def wins_block(payout: Payout, own_pips: int, their_pips: int) -> bool:
    return own_pips < their_pips and payout.theirs + payout.flat > 0


def granted(exact: bool, need: int, points: int) -> int:
    """The points that count, for a side that is `need` short of the target."""
    return 0 if exact and points > need else points
