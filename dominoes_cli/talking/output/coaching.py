"""The coach's findings as sentences, for the text screen and the words mode alike."""

from ...coach.hints import Hint
from ...coach.review import Decision, OpenRound, Review
from ...coach.tracker import Tracker
from ...game.errors import listed
from ...game.events import COMPUTER, YOU
from ...game.rules import ENDS, Play, counts_twice, distinct_plays, open_number
from ...game.settings import MODE_NAMES
from ...game.view import View
from ..notes import counted
from .narration import faces, play_phrase, sentences


def percent(chance: float) -> int:
    """0 and 100 only when certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def typed(view: View, play: Play) -> str:
    """The shortest thing to type for a play."""
    number = view.hand.index(play.tile) + 1
    needs_end = len(distinct_plays(view.mode, (play.tile,), view.line)) > 1
    return f"{number} {play.end}" if needs_end else str(number)


def only_move(hint: Hint) -> str:
    chance = f"Your chance of winning the match is {percent(hint.win)}%."
    return f"You can only {hint.move}: {hint.why}. {chance}"


def close_call(hints: list[Hint]) -> list[str]:
    close = sum(hint.close for hint in hints)
    return [f"The first {close} are too close to call."] if close > 1 else []


def given_away(tracker: Tracker) -> list[str]:
    told = []
    if tracker.lacks:
        numbers = listed([f"{number}s" for number in tracker.lacks], "or")
        told.append(f"Its draws and passes show that it holds no {numbers}.")
    if tracker.lacked:
        numbers = listed([f"{number}s" for number in tracker.lacked], "or")
        told.append(f"It had no {numbers} earlier, but has drawn since.")
    return told or ["It has not drawn or passed this round."]


def heading(review: Review) -> str:
    settings = review.settings
    result = {YOU: "you won", COMPUTER: "you lost", None: "so far"}[review.winner]
    return (f"{MODE_NAMES[settings.mode]} against {settings.level}, "
            f"{counted(len(review.chances), 'round')}: {result} "
            f"{review.scores[YOU]} to {review.scores[COMPUTER]}.")


def accuracy(review: Review) -> str:
    total, best = len(review.decisions), review.best_moves
    if not total:
        return "You had no choices to make."
    rate = f"You found a best move in {best} of {counted(total, 'decision')}"
    return f"{rate}, {percent(best / total)}%." + " The costliest:" * (best < total)


def situation(decision: Decision) -> str:
    view = decision.view
    ends = " and ".join(
        "double " * counts_twice(view.mode, view.line, end) + str(open_number(view.line, end))
        for end in ENDS if view.line
    )
    return (f"Round {view.round}, you {view.scores[YOU]}, computer {view.scores[COMPUTER]}, "
            f"{'ends ' + ends if ends else 'your lead'}, it holds {view.other_count}, "
            f"stock {view.stock_size}.")


def slip(decision: Decision) -> str:
    return f"You played {play_phrase(decision.played)}, which cost {100 * decision.cost:.1f}%."


def better(decision: Decision) -> str:
    return f"Better {play_phrase(decision.better)}: {decision.why}."


def luck_and_skill(review: Review) -> str:
    start, end = percent(review.start), percent(review.end)
    cost, gifts = round(100 * review.given_away), round(100 * review.gifts)
    luck = end - start + cost - gifts  # from the rounded parts, so that the sentence adds up
    return (f"Your chance went from {start}% to {end}%: your choices cost {cost}%, the computer's "
            f"gave you {gifts}%, and luck {'gave you' if luck >= 0 else 'cost'} {abs(luck)}%.")


def laid_open(shown: OpenRound) -> list[str]:
    return [
        f"Round {shown.number}, with nothing hidden.",
        f"Your hand: {faces(shown.deal.hands[YOU])}",
        f"Computer's hand: {faces(shown.deal.hands[COMPUTER])}",
        f"Stock, in drawing order: {faces(shown.deal.stock)}",
        *sentences(shown.events[1:]),
    ]
