"""A reply for a person: on the ordinary screen, or in words."""

from ..game.errors import listed
from ..game.events import Dealt, MatchOver
from ..game.layout import Play, distinct_plays
from ..game.view import View
from . import table
from .narration import match_over, narrated
from .reply import Reply
from .style import Rows, Style

ROOM_TO_TYPE = 10
WELCOME = (
    "Dominoes: type a tile's number to play it on a matching end.",
    '"rules" explains, "games" lists the other games, "q" quits.',
)


def joined(rows: Rows) -> str:
    return "".join([row + "\n" for row in rows])


def reply_text(reply: Reply, style: Style) -> str:
    rules, gap = reply.view.table.rules, [""] * (not style.spoken)
    events = reply.events[reply.old_events:]
    news = style.lines(*WELCOME * reply.opening, *reply.notes)
    news += reply.page.rows(style) if reply.page else []
    news += narrated(rules, tuple([one for one in events if type(one) is not MatchOver]), style)
    news += style.lines(style.message(reply.error.args)) if reply.error else []
    ending = [match_over(rules, event) for event in reply.events if isinstance(event, MatchOver)]
    if reply.verdict:
        ending += [reply.verdict, 'Type "review" to see how well you played.']
    ending += [reply.tip] if reply.tip else []
    just_dealt = any(isinstance(event, Dealt) for event in events[1:])
    shown = table.whole(reply.view, style, just_dealt) if reply.table else []
    parts = news, shown, style.lines(*ending)
    rows = [row for part in parts if part for row in (*gap, *part)]
    return joined(rows if reply.table and not reply.opening else rows[len(gap):])


def _examples(view: View) -> str:
    """One or two things to type that will work now."""
    typed: dict[bool, str] = {}
    for number, tile in enumerate(view.hand, 1):
        if plays := distinct_plays(view.table.rules, view.table.layout, tile):
            needs_end = len(plays) > 1
            example = f"{number} {plays[0].end}" if needs_end else number
            typed.setdefault(needs_end, f'"{example}"')
    return listed([typed[needs_end] for needs_end in sorted(typed)], "or")


def prompt(reply: Reply, style: Style) -> str:
    moves, mark = reply.view.legal_moves(), ": " if style.spoken else "> "
    if not moves:
        return f'"n" to play again, "q" to quit{mark}'
    if not isinstance(moves[0], Play):
        return f'No tile fits: type "{moves[0]}"{mark}'
    if reply.asking:
        return "Type " + listed([f'"{end}"' for end in reply.asking], "or") + mark
    if not style.spoken:
        for like in f"like {_examples(reply.view)}; ", "":
            text = f"Your move ({like}? for help)> "
            if len(text) + ROOM_TO_TYPE <= style.width:
                return text
    return f"Your move{mark}"
