"""Two opponents to measure the levels against. They are not offered in the game."""

from dominoes_cli.game.rules import Play, play_points
from dominoes_cli.game.view import View
from dominoes_cli.players.beliefs import belief_of
from dominoes_cli.players.evaluator import Evaluator, Needs, evaluator_for, within_horizon
from dominoes_cli.players.habits import IGNORED
from dominoes_cli.players.masks import PIPS, Option, mask_of, option_of

DEALS = 300


def greedy(view: View) -> Play:
    """The play that scores most now, then the heaviest tile."""
    return max(
        view.choices(), key=lambda play: (play_points(view.mode, view.line, play), play.tile.pips)
    )


def play_out(
    evaluator: Evaluator, option: Option, hand: int, other: int, stock: list[int], needs: Needs
) -> float:
    """The chance of the side that plays `option`, when both are greedy from there on."""
    table = evaluator.table
    hands, need, seat = [hand, other], list(needs), 0
    while True:
        hands[seat] ^= 1 << option.tile
        need[seat] -= option.points
        if need[seat] <= 0 or not hands[seat]:
            chance = evaluator.gone_out(need[seat], need[1 - seat], hands[1 - seat])
            return 1 - chance if seat else chance
        seat, fits = 1 - seat, table.fits[option.ends]
        if not hands[seat] & fits:
            drawn = table.draw(stock, option.ends)
            hands[seat], stock = hands[seat] | drawn, stock[drawn.bit_count():]
            if not drawn & fits:
                seat = 1 - seat
                if not hands[seat] & fits:
                    return evaluator.blocked(need[0], need[1], hands[0], hands[1])
        option = max(
            table.options_for(hands[seat], option.ends),
            key=lambda choice: (choice.points, PIPS[choice.tile]),
        )


def rollouts(view: View) -> Play:
    """The best average over greedy play-outs of deals that agree with the draws and passes."""
    evaluator, belief, rng = evaluator_for(view.mode), belief_of(view, IGNORED), view.dice()
    deals = [belief.sample(rng) for _ in range(DEALS)]
    hand, needs = mask_of(view.hand), within_horizon(view.needs)

    def total(play: Play) -> float:
        option = option_of(view.mode, view.line, play)
        return sum(play_out(evaluator, option, hand, *deal, needs) for deal in deals)

    return max(view.choices(), key=total)
