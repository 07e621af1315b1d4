"""Events and prompts as sentences, for the text screen and the words mode alike."""

from collections.abc import Iterator

from ...game.errors import listed
from ...game.events import (
    COMPUTER, YOU, Dealt, Drew, Events, MatchOver, Passed, Played, RoundOver, Seat, is_your_move,
)
from ...game.rules import Play, distinct_plays
from ...game.tiles import Tiles, pips
from ...game.view import View
from ..notes import counted
from ..reply import Reply

NAMES = "You", "Computer"


def _does(seat: Seat, verb: str) -> str:
    return verb if seat == YOU else verb + ("es" if verb in ("pass", "go") else "s")


def _says(seat: Seat, verb: str) -> str:
    return f"{NAMES[seat]} {_does(seat, verb)}"


def faces(tiles: Tiles) -> str:
    return " ".join(tile.face for tile in tiles)


def play_phrase(play: Play) -> str:
    return f"{play.tile.face} {play.end}" if play.end else play.tile.face


def _deed(event: Played | Drew | Passed) -> str:
    """What was done, without who did it."""
    if isinstance(event, Passed):
        return _does(event.by, "pass")
    if isinstance(event, Drew):
        return f"{_does(event.by, 'draw')} {faces(event.tiles) or event.number}"
    deed = f"{_does(event.by, 'play' if event.play.end else 'lead')} {play_phrase(event.play)}"
    if event.forced:
        return f"{deed}, the {'highest double' if event.play.tile.is_double else 'heaviest tile'}"
    return deed


def _count(event: Played | Drew | Passed) -> str:
    if not isinstance(event, Played) or not event.points:
        return ""
    return f" Ends {' + '.join(map(str, event.halves))} = {event.points}: scores {event.points}."


def _hand_left(seat: Seat, hand: Tiles) -> str:
    total = " + ".join(str(tile.pips) for tile in hand) + " = " if len(hand) > 1 else ""
    return f"{_says(seat, 'hold')} {faces(hand)}: {total}{counted(pips(hand), 'pip')}."


def _round_over(event: RoundOver) -> Iterator[str]:
    winner = event.winner
    if event.reason == "blocked" or winner is None:
        yield "Nobody can play: the round is blocked."
    else:
        yield f"{_says(winner, 'go')} out."
    yield from (_hand_left(seat, hand) for seat, hand in enumerate(event.hands) if hand)
    if winner is None:
        yield "The hands are equal, so nobody scores."
        return
    theirs, own = pips(event.hands[1 - winner]), pips(event.hands[winner])
    points = str(event.points)
    if event.reason == "blocked":
        points = f"{theirs} - {own} = {points}"
    elif theirs != event.points:
        points += f": {theirs} to the nearest five"
    yield f"{_says(winner, 'win')} the round and {_does(winner, 'score')} {points}."


def _match_over(event: MatchOver) -> str:
    won, lost = event.scores[event.winner], event.scores[1 - event.winner]
    return f"{_says(event.winner, 'win')} the match, {won} to {lost}. The seed was {event.seed}."


def sentences(events: Events) -> list[str]:
    """One to a row, with an empty one before each new round."""
    told: list[str] = []
    for before, event in zip((None, *events), events):
        if isinstance(event, Dealt):
            told += [""] * bool(told) + [f"Round {event.round} is dealt."]
        elif isinstance(event, RoundOver):
            told += _round_over(event)
        elif isinstance(event, MatchOver):
            told.append(_match_over(event))
        elif isinstance(before, Drew) and event.by == COMPUTER:
            told[-1] = f"{told[-1][:-1]} and {_deed(event)}.{_count(event)}"
        else:
            told.append(f"{NAMES[event.by]} {_deed(event)}.{_count(event)}")
    return told


def _since_your_move(events: Events) -> Events:
    last = max((at for at, event in enumerate(events) if is_your_move(event)), default=0)
    return events[last:]


def news(reply: Reply) -> list[str]:
    """What a reply has to say first."""
    events = _since_your_move(reply.events) if reply.catching_up else reply.events
    told = [*reply.notes, *sentences(tuple(e for e in events if not isinstance(e, MatchOver)))]
    if reply.opening:
        other = '"n fives" plays All Fives' if reply.view.mode == "draw" else '"n draw" plays Draw'
        told[:0] = [
            "Dominoes: type a tile's number to play it on a matching end.",
            f'{other}, "rules" explains, "q" quits.',
        ]
    return [*told, reply.error] if reply.error else told


def result(reply: Reply) -> list[str]:
    """Nothing, unless the reply ends the match."""
    told = [_match_over(event) for event in reply.events if isinstance(event, MatchOver)]
    if reply.verdict:
        told += [reply.verdict, 'Type "review" to see how well you played.']
    return told


def examples(view: View) -> str:
    """One or two things to type that will work now."""
    typed: dict[bool, str] = {}
    for number, tile in enumerate(view.hand, 1):
        plays = distinct_plays(view.mode, (tile,), view.line)
        if plays:
            needs_end = len(plays) > 1
            typed.setdefault(needs_end, f'"{number} left"' if needs_end else f'"{number}"')
    return listed([typed[needs_end] for needs_end in sorted(typed)], "or")


def needed(reply: Reply) -> str | None:
    """What the prompt asks for, unless that is any play."""
    moves = reply.view.legal_moves()
    if not moves:
        return '"n" to play again, "q" to quit'
    if not isinstance(moves[0], Play):
        return f'No tile fits: type "{moves[0]}"'
    return 'Type "left" or "right"' if reply.asking else None


def saved(details: dict[str, object]) -> str:
    warning = " It holds the hidden tiles, so reading it spoils the round."
    return f"Saved to {details['file']}.{warning if details['hidden_tiles'] else ''}"
