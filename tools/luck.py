"""How much the deals and draws of a match favoured side 0.

The luck of a deal or a draw is the chance just after it less the chance just before. Both come
from the network playing the round out with the real hands, so luck averages exactly zero whoever
is playing, and taking it from a result leaves the mean alone.
"""

from collections.abc import Iterator

from dominoes_cli.game import engine
from dominoes_cli.game.match import Match, replay
from training.compiled import seed_compiled
from training.judge import judge_for

PLAY_OUTS = 100


def strokes(match: Match, play_outs: int = PLAY_OUTS) -> Iterator[tuple[tuple[int, int], float]]:
    """Each stroke of luck, after its round and the number of that round's moves made by then."""
    judge = judge_for(match.settings.mode)
    seed_compiled(hash(match.deals) % 2**32)
    for number in range(1, len(match.rounds) + 1):
        for made, (state, move) in enumerate(replay(match, number)):
            if not made or move == "draw":
                now = judge.chance(state, play_outs)
                if not made:
                    yield (number, 0), now - judge.chance(state, play_outs, before_deal=True)
                else:
                    after = judge.chance(engine.apply(state, move), play_outs)
                    yield (number, made + 1), after - now
