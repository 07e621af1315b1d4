"""The prompt, which names what is needed now."""

from ..game.errors import listed
from ..game.layout import Play, distinct_plays
from ..game.settings import PERSON
from ..game.view import View
from .reply import Reply
from .style import Style
from .wording.names import seat_name

ROOM_TO_TYPE = 10


def _examples(view: View) -> str:
    """One or two things to type that will work now."""
    typed: dict[bool, str] = {}
    for number, tile in enumerate(view.hand, 1):
        if plays := distinct_plays(view.table.rules, view.table.layout, tile):
            needs_end = len(plays) > 1
            example = f"{number} {plays[0].end}" if needs_end else number
            typed.setdefault(needs_end, f'"{example}"')
    return listed([typed[needs_end] for needs_end in sorted(typed)], "or")


def _following(reply: Reply) -> tuple[str, ...]:
    table, awaited = reply.view.table, reply.awaited
    rules = table.rules
    if awaited == "deal":
        return f"Your {rules.tiles} tiles (like 65 44 30 ...)", f"Your {rules.tiles} tiles"
    if awaited == "pips":
        others = [seat_name(rules, seat) for seat in range(PERSON + 1, rules.players)]
        return f"Pips left with {listed(others)}", "Pips"
    if awaited is None:
        return f'The lead (like "{rules.seat_names[-1]} 66" or "you 66")', "The lead"
    if awaited != PERSON:
        name, miss = seat_name(rules, awaited), '"draw 2"' if table.drawable else '"pass"'
        return f"{name}'s move (a tile, or {miss})", f"{name}'s move"
    if reply.legal_moves == ["draw"]:
        return 'No tile fits: "draw" and the tiles drawn', '"draw" and the tiles'
    if reply.legal_moves == ["pass"]:
        return 'No tile fits: type "pass"',
    return 'Your move (a tile, or "hint")', "Your move"


def _wordings(reply: Reply, style: Style) -> tuple[str, ...]:
    """The fullest comes first."""
    if reply.is_over:
        return '"n" to play again, "q" to quit',
    if reply.asking:
        return "Type " + listed([f'"{answer}"' for answer in reply.asking], "or"), "Which end"
    if reply.activity == "follow":
        return _following(reply)
    if reply.activity == "drill answered":
        return '"drill" for another, "resume" for your match', '"drill" or "resume"'
    if not isinstance(move := reply.legal_moves[0], Play):
        return f'No tile fits: type "{move}"',
    if reply.activity == "drill":
        return f"Find the best move (like {_examples(reply.view)})", "Find the best move"
    if style.spoken:
        return "Your move",
    examples = f"Your move (like {_examples(reply.view)}; ? for help)"
    return examples, "Your move (? for help)", "Your move"


def prompt(reply: Reply, style: Style) -> str:
    wordings = _wordings(reply, style)
    if style.spoken:
        return f"{wordings[0]}: "
    fitting = [text for text in wordings if len(f"{text}> ") + ROOM_TO_TYPE <= style.width]
    return f"{(fitting or wordings[-1:])[0]}> "
