"""How much the deals and draws of a match favoured side 0.

The luck of a deal or a draw is the chance just after it less the chance just before. Both come
from the network playing the round out with the real hands, so luck averages exactly zero whoever
is playing, and taking it from a result leaves the mean alone.
"""

from collections.abc import Iterator
from random import Random

from dominoes_cli.game import engine
from dominoes_cli.game.match import Match, replay
from playouts import chance

PLAY_OUTS = 48


def strokes(match: Match, play_outs: int = PLAY_OUTS) -> Iterator[tuple[tuple[int, int], float]]:
    """Each stroke of luck, after its round and the number of that round's moves made by then."""
    rng = Random(str(match.deals))
    for number in range(1, len(match.rounds) + 1):
        for made, (state, move) in enumerate(replay(match, number)):
            if not made:
                before = chance(state, 2 * play_outs, rng, before_deal=True)
                yield (number, 0), chance(state, play_outs, rng) - before
            elif move == "draw":
                after = chance(engine.apply(state, move), play_outs, rng)
                yield (number, made + 1), after - chance(state, play_outs, rng)
