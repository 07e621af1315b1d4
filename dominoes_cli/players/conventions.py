"""What a partner is expected to do when several plays are about as good."""

from ..game.ends import open_numbers
from ..game.layout import Play, lay
from ..game.view import View


def partners_numbers(view: View) -> set[int]:
    """The numbers that this seat's partner has opened, and has not since turned out to lack."""
    if not view.table.rules.teams:
        return set()
    partner = view.seat_after(2)
    return view.table.opened_by(partner) - view.table.missed_by(partner)


def opponents(view: View) -> list[int]:
    """The seats of the other sides, in order of play."""
    rules = view.table.rules
    return [view.seat_after(turns) for turns in range(rules.players) if turns % rules.sides]


def _merit(view: View, play: Play) -> tuple[bool, bool, int]:
    """The partner's number comes first, then one that an opponent lacks, then a long suit."""
    table = view.table
    ends = open_numbers(lay(table.rules, table.layout, play).tips)
    suit = max(sum(number in tile for tile in view.hand) for number in play.tile)
    return (
        bool(ends & partners_numbers(view)),
        any(ends & table.missed_by(seat) for seat in opponents(view)),
        0 if table.moves else suit,
    )


def conventional(view: View, plays: list[Play]) -> list[Play]:
    """Those of the plays that follow the conventions best, in the same order."""
    merits = [_merit(view, play) for play in plays]
    return [play for play, merit in zip(plays, merits) if merit == max(merits)]
