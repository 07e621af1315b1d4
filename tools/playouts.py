"""How a position with every hand known turns out, when the network plays it on many times."""

from random import Random
from statistics import fmean

from dominoes_cli.game import engine
from dominoes_cli.game.deals import deal_from, shuffled
from dominoes_cli.game.engine import State
from dominoes_cli.game.rules import Rules, Scores, Seat
from dominoes_cli.game.settlement import NOBODY
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast import tells as telling
from dominoes_cli.players.fast.rounds import IN_PLAY, PASS, Round
from dominoes_cli.players.net.evaluator import Evaluator, evaluator_for
from dominoes_cli.players.net.position import round_of, tells_of, within_horizon

EXPLORE = 0.1  # Without some random plays, every play-out of a round with no draws is the same.


def _finished(
    evaluator: Evaluator, state: State, rng: Random, explore: float
) -> tuple[Round, Scores]:
    """The end of the round, and the scores then. The stock is shuffled afresh."""
    if state.table.lead_is_forced:
        state = engine.apply(state, state.view().legal_moves()[0])
    table, index, lookup = state.table, evaluator.index, evaluator.lookup
    now = within_horizon(evaluator, round_of(index, state.view(0)))
    if table.finished:
        return now._replace(outcome=NOBODY), table.scores
    before, tells = fast.needs_of(now, 0), tells_of(index, lookup, state.view())
    hands = [index.bits.mask(hand) for hand in state.hands]
    stock = shuffled([index.bits.bit[tile] for tile in state.stock], rng)
    while now.outcome == IN_PLAY:
        drawn = fast.draw(lookup, now, hands, stock)
        if drawn.stock < now.stock:
            now, tells = drawn, telling.after_draw(tells, now.stock - drawn.stock)
        hand = hands[now.turn] & now.unplayed
        options = fast.options(lookup, now, hand)
        if not options:
            option, tells = PASS, telling.after_pass(lookup, tells, now.ends)
        else:
            option = options[int(rng.random() * len(options))]
            if len(options) > 1 and rng.random() >= explore:
                rated = evaluator.rate(now, tells, hand, options)
                option = options[rated.index(max(rated))]
            tells = telling.after_play(lookup, tells, now.ends, option)
        now = fast.step(lookup, now, hands, option)
    if lookup.terms.love and min(fast.needs_of(now, 0)) == now.target:
        return now, (0,) * len(before)
    gains = [was - left for was, left in zip(before, fast.needs_of(now, 0))]
    return now, tuple([score + gain for score, gain in zip(table.scores, gains)])


def _dealt(rules: Rules, target: int, scores: Scores, leader: Seat | None, rng: Random) -> State:
    deal = deal_from(rules, tuple(shuffled(rules.all_tiles, rng)))
    return engine.start_round(rules, target, 1, scores, deal, leader)


def chance(state: State, play_outs: int, rng: Random, before_deal: bool = False) -> float:
    """Side 0's chance, by the network's estimate at the end of the round."""
    table, evaluator = state.table, evaluator_for(state.table.rules)
    leader = None if table.dealt.by_top_tile else table.dealt.leader

    def once() -> float:
        start = (
            _dealt(table.rules, table.target, table.scores, leader, rng) if before_deal else state
        )
        end, _ = _finished(evaluator, start, rng, EXPLORE)
        return evaluator.at_end(end.needs, end).win

    return fmean([once() for _ in range(play_outs)])


def share_won(state: State, play_outs: int, rng: Random) -> float:
    """How often the side to move wins matches played to the very end, with no estimate at all."""
    rules, target, *_ = state.table
    won = 0.0
    for _ in range(play_outs):
        now = state
        while True:
            end, scores = _finished(evaluator_for(rules), now, rng, 0)
            # After a wipe the sides stand exactly alike, so the rest need not be played.
            is_wiped = rules.love and not any(scores) and end.leader == NOBODY
            if is_wiped or max(scores) >= target:
                break
            now = _dealt(rules, target, scores, None if end.leader == NOBODY else end.leader, rng)
        won += 1 / rules.sides if is_wiped else scores[rules.side_of(state.table.turn)] >= target
    return won / play_outs
