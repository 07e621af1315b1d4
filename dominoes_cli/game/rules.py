"""A game is a value: everything in which one differs from another is a field of `Rules`."""

from functools import cache
from typing import Literal, NamedTuple, TypeVar

from ..words.messages import Message
from .settlement import Payout, Terms
from .tiles import Tiles, full_set

Seat = int  # Seats take turns, and count from 0 in order of play.
Side = int  # Sides keep score. A side is one seat, or two that face each other.
Scores = tuple[int, ...]  # There is one for each side.

Pays = Literal["theirs", "all", "difference", "one", "none"]
Item = TypeVar("Item")

WHOLE_STOCK = 99  # As a reserve, nothing is ever drawn. As a limit on draws, there is none.

_PAYOUTS: dict[Pays, Payout] = {
    "theirs": Payout(theirs=1), "all": Payout(theirs=1, own=1),
    "difference": Payout(theirs=1, own=-1), "one": Payout(flat=1), "none": Payout(),
}
SEAT_NAMES = {
    2: ("you", "computer"), 3: ("you", "west", "east"), 4: ("you", "west", "north", "east"),
}
TEAM_SEAT_NAMES = "you", "west", "partner", "east"


class Rules(NamedTuple):
    # These fields belong to the game.
    mode: str
    name: str
    summary: str
    target: int
    aliases: tuple[str, ...] = ()
    spinner: bool = False
    # A pair (n, points) scores those points for each n in a count that n divides.
    multiples: tuple[tuple[int, int], ...] = ()
    exact: bool = False  # Points that would pass the target are void.
    leads_top_tile: bool = True  # Otherwise the holder of the top tile leads any tile.
    tie_keeps_leader: bool = False
    # These fields are the house rules, which `house.py` lists with their values.
    players: int = 2
    teams: bool = False
    set: int = 6
    tiles: int = 7
    reserve: int = 0
    blank: bool = True
    draws: int = WHOLE_STOCK
    out: Pays = "theirs"
    block: Pays = "theirs"
    rounding: Literal["none", "out", "both"] = "none"
    lightest: Literal["side", "hand", "blocker"] = "side"
    tie: Literal["void", "leader", "others"] = "void"
    lead: Literal["winner", "next"] = "winner"
    capicua: int = 0
    shutout: int = 0
    salida: int = 0
    entry: int = 0
    love: bool = False

    @property
    def title(self) -> Message:
        """The name and the summary are kept as plain text, since rules are hashed all the time."""
        return Message(self.name, context="game")

    @property
    def about(self) -> Message:
        return Message(self.summary)

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.players

    @property
    def seat_names(self) -> tuple[str, ...]:
        return TEAM_SEAT_NAMES if self.teams else SEAT_NAMES[self.players]

    @property
    def all_tiles(self) -> Tiles:
        return full_set(self.set)[0 if self.blank else 1:]

    @property
    def numbers(self) -> range:
        return range(self.set + 1)

    @property
    def undealt(self) -> int:
        return len(self.all_tiles) - self.players * self.tiles

    @property
    def has_drawing(self) -> bool:
        """Whether any tile can ever be drawn."""
        return self.undealt > self.reserve

    @property
    def pips_matter(self) -> bool:
        return self.out not in ("one", "none") or self.block != "none"

    @property
    def plays_score(self) -> bool:
        """Whether points can be scored in the middle of a round."""
        return bool(self.multiples or self.shutout or self.salida)

    @property
    def terms(self) -> Terms:
        return _terms(self)

    def side_of(self, seat: Seat) -> Side:
        return seat % self.sides

    def count_points(self, count: int) -> int:
        """What the ends score when they add up to `count`."""
        return sum([count // step * each for step, each in self.multiples if count % step == 0])


def _payout(pays: Pays, *, is_rounded: bool) -> Payout:
    payout = _PAYOUTS[pays]
    return payout._replace(nearest=5) if is_rounded and payout.theirs else payout


@cache
def _terms(rules: Rules) -> Terms:
    return Terms(
        players=rules.players,
        sides=rules.sides,
        out=_payout(rules.out, is_rounded=rules.rounding != "none"),
        block=_payout(rules.block, is_rounded=rules.rounding == "both"),
        by_side_pips=rules.lightest == "side",
        hands_compared=2 if rules.lightest == "blocker" else rules.players,
        tie_goes_to_leader=rules.tie == "leader",
        tie_goes_to_others=rules.tie == "others",
        capicua=rules.capicua,
        shutout=rules.shutout,
        salida=rules.salida,
        entry=rules.entry,
        exact=rules.exact,
        love=rules.love,
        lead_moves_on=rules.lead == "next",
        tie_keeps_leader=rules.tie_keeps_leader,
    )


def starting_at(first: int, values: tuple[Item, ...]) -> tuple[Item, ...]:
    """Values by seat or by side, turned so that those of `first` come first."""
    first %= len(values)
    return values[first:] + values[:first]
