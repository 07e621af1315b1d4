"""How often does a hint's reason name a tile or a number, besides the two moves?"""

import argparse
from collections.abc import Iterator

from dominoes_cli.coach.hints import Advice, advise
from dominoes_cli.coach.reasons import Reason
from dominoes_cli.coach.signs import Sign
from dominoes_cli.game.seating import Seating
from dominoes_cli.game.settings import OWNER, Settings
from dominoes_cli.game.tiles import Tile
from dominoes_cli.game.view import View
from dominoes_cli.game.vocabulary import Half, Suit
from dominoes_cli.screens.wording.reasons import Teller
from dominoes_cli.words.messages import ENGLISH, worded
from matches import PLAYERS, add_table_arguments, mean_and_margin, settings_for, stages


def _hints(settings: Settings, apart: int) -> Iterator[Advice]:
    """The advice at some of the first seat's choices, in a match that `normal` plays."""
    views = (one.state.view() for one in stages(settings, [PLAYERS["normal"]] * 2) if not one.over)
    choices = [view for view in views if view.seat == OWNER and view.choices()[1:]]
    return map(advise, choices[settings.seed % apart::apart])


def _names_more(view: View, reason: Reason) -> bool:
    values: list[object] = []

    def note(value: object) -> str:
        values.append(value)
        return ""

    worded(Teller(Seating(view.table.rules, view.seat), view).why(reason), ENGLISH, note)
    moves = reason.better.tile, reason.worse.tile
    tiles = [one for one in values if type(one) is Tile and one not in moves]
    return bool(tiles) or any(type(one) in (Half, Suit) for one in values)


def _measure(hints: list[Advice]) -> None:
    """A near tie and a solved ending are told in other ways, and have no such reason."""
    reasons = [
        (one.view, reason) for one in hints if (reason := one.hints[0].reason)
        and one.rival and not (one.rival.close or one.line or one.is_guess)
    ]
    naming = [_names_more(*one) for one in reasons]
    doubles = [bool(one.told and one.told.fact.sign is Sign.LAYS_DOUBLE) for _, one in reasons]
    print(f"{len(hints)} hints, of which {len(reasons)} give a reason against a worse move")
    for title, shares in [
        ("it names a tile or a number", naming),
        ("other than that of the double", [a and not b for a, b in zip(naming, doubles)]),
    ]:
        print("  {}: {:.1%} +-{:.1%}".format(title, *mean_and_margin(shares)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_table_arguments(parser)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--apart", type=int, default=2, help="take one choice in so many")
    args = parser.parse_args()
    jobs = [settings_for(args, args.seed + n) for n in range(args.matches)]
    _measure([advice for job in jobs for advice in _hints(job, args.apart)])


if __name__ == "__main__":
    main()
