"""A reply for a person: on the ordinary screen, or in words."""

from ..game.events import Dealt, MatchOver, RoundOver
from .reply import Reply
from .style import Rows, Style
from .table import layouts as table
from .wording.narration import match_over, narrated, recap

WELCOME = (
    "Dominoes: type a tile's number to play it on a matching end.",
    '"rules" explains, "games" lists the other games, "q" quits.',
)
FOLLOW_WELCOME = (
    "Type your hand, and then each seat's move as it happens, like 65 or pass.",
    '"hint" advises, "undo" takes back an entry, "help" lists the rest, "q" quits.',
)


def joined(rows: Rows) -> str:
    return "".join([row + "\n" for row in rows])


def _news(reply: Reply, style: Style) -> Rows:
    rows = []
    if reply.opening:
        rows += style.lines(*FOLLOW_WELCOME if reply.activity == "follow" else WELCOME)
    rows += style.lines(*reply.notes)
    if reply.page:
        rows += reply.page.rows(style)
    events = [event for event in reply.events[reply.old_events:] if type(event) is not MatchOver]
    if reply.activity == "follow":  # The person made the deal, and need not be told of it.
        events = [event for event in events if type(event) is not Dealt]
    rows += narrated(reply.view.table.rules, tuple(events), style)
    if reply.error:
        rows += style.lines(style.message(reply.error.args))
    return rows


def _ending(reply: Reply, style: Style) -> Rows:
    rules = reply.view.table.rules
    told = [match_over(rules, event) for event in reply.events if isinstance(event, MatchOver)]
    if reply.verdict:
        told += *reply.verdict, 'Type "review" to see how well you played.'
    if reply.tip:
        told.append(reply.tip)
    return style.lines(*told)


def _table(reply: Reply, style: Style, news: Rows, ending: Rows) -> Rows:
    """The news stays in sight above the table. Where it cannot, a round's result is repeated."""
    rules, events = reply.view.table.rules, reply.events[reply.old_events:]
    gap_and_prompt = 2
    room = style.height - gap_and_prompt - (len(ending) + 1 if ending else 0)
    ended = [at for at, event in enumerate(events) if isinstance(event, RoundOver)]
    if not ended or style.spoken:
        return table.fitted(reply, style, room - len(news))
    last = events[ended[-1]]
    assert isinstance(last, RoundOver)
    roomy = table.fitted(reply, style, room - len(recap(rules, last, style)))
    since = narrated(rules, events[ended[-1]:], style)
    return roomy if len(since) + len(roomy) <= room else recap(rules, last, style) + roomy


def reply_text(reply: Reply, style: Style) -> str:
    news, ending = _news(reply, style), _ending(reply, style)
    shown = _table(reply, style, news, ending) if reply.table else []
    gap = [] if style.spoken else [""]
    rows = [row for part in (news, shown, ending) if part for row in (*gap, *part)]
    return joined(rows if reply.table and not reply.opening else rows[len(gap):])
