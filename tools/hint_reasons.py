"""How often does a hint's reason name a tile or a number, besides the two moves that it compares?

With `--show`, it prints hints as a player sees them, for a reader to judge.
"""

import argparse
from collections.abc import Iterator

from dominoes_cli.coach.hints import Advice, advise
from dominoes_cli.coach.signs import Sign
from dominoes_cli.game.settings import OWNER, Settings
from dominoes_cli.screens.pages.hint import FileHintPage, HintPage
from dominoes_cli.screens.reply import Scene
from dominoes_cli.screens.style import Style
from matches import PLAYERS, add_table_arguments, mean_and_margin, settings_for, stages


def _hints(settings: Settings, apart: int) -> Iterator[Advice]:
    """The advice at some of the first seat's choices, in a match that `normal` plays."""
    views = (one.state.view() for one in stages(settings, [PLAYERS["normal"]] * 2) if not one.over)
    choices = [view for view in views if view.seat == OWNER and view.choices()[1:]]
    return map(advise, choices[settings.seed % apart::apart])


def _measure(hints: list[Advice]) -> None:
    """A near tie and a solved ending are told in other ways, and have no such reason."""
    reasons = [
        one.hints[0].reason for one in hints
        if one.rival and not (one.rival.close or one.line or one.is_guess)
    ]
    facts = [reason.told.fact for reason in reasons if reason and reason.told]
    naming = [bool(fact.numbers or fact.tiles) for fact in facts]
    besides = [names and fact.sign is not Sign.LAYS_DOUBLE for names, fact in zip(naming, facts)]
    print(f"{len(hints)} hints, {len(reasons)} with a worse move, {len(facts)} with a reason")
    for title, shares in ("name a tile or a number", naming), ("not counting a double's", besides):
        print("  {}: {:.1%} +-{:.1%}".format(title, *mean_and_margin(shares)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_table_arguments(parser)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--apart", type=int, default=2, help="take one choice in so many")
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    jobs = [settings_for(args, args.seed + n) for n in range(args.matches)]
    hints = [(job, advice) for job in jobs for advice in _hints(job, args.apart)]
    if not args.show:
        return _measure([advice for _, advice in hints])
    for settings, advice in hints:
        page = FileHintPage(HintPage(Scene(advice.view, settings, OWNER), advice))
        print(*page.rows(Style()), "=" * 80, sep="\n")


if __name__ == "__main__":
    main()
