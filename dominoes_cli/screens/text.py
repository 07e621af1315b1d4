"""A reply for a person: on the ordinary screen, or in words."""

from ..game.events import Dealt, MatchOver, RoundOver
from ..words.messages import Text, msg
from .reply import Reply, Scene
from .style import Rows, Style
from .table import layouts as table
from .wording.narration import match_over, narrated, recap

WELCOME = (
    msg("Dominoes: type a tile's number to play it on a matching end."),
    msg('"hint" advises, "rules" explains, "games" lists the other games, "q" quits.'),
)
SHARED_WELCOME = msg('"rules" explains, "?" lists the commands, "q" quits.')
FOLLOW_WELCOME = (
    msg("Type your hand, and then each seat's move as it happens, like 65 or pass."),
    msg('"hint" advises, "undo" and "fix" mend a slip, "?" lists the rest, "q" quits.'),
)
RATING_ROWS = 3
HANDOVER_ROWS = 1  # The call to the next person takes so many more than a prompt.


def joined(rows: Rows) -> str:
    return "".join([row + "\n" for row in rows])


def _welcome(scene: Scene) -> tuple[Text, ...]:
    if scene.takes_entries:
        return FOLLOW_WELCOME
    return (WELCOME[0], SHARED_WELCOME) if scene.settings.is_shared else WELCOME


def _news(reply: Reply, style: Style) -> Rows:
    rows = []
    if reply.opening:
        rows += style.lines(*_welcome(reply.scene))
    rows += style.lines(*reply.notes)
    if reply.page:
        rows += reply.page.rows(style)
    events = [event for event in reply.events[reply.old_events:] if type(event) is not MatchOver]
    if reply.scene.takes_entries:  # The person made the deal, and need not be told of it.
        events = [event for event in events if type(event) is not Dealt]
    rows += narrated(reply.scene.seating, tuple(events), style)
    rows += style.lines(*reply.afterwards)
    for remark in reply.talk:
        # Every row names the speaker, so that none can pass for a line of the game's own.
        lead_in = style.shown(remark.lead_in)
        rows += style.wrapped(remark.text, lead_in, lead_in)
    if reply.error:
        rows += style.lines(reply.error.text)
    return rows


def _ending(reply: Reply, style: Style) -> Rows:
    seating = reply.scene.seating
    told = [match_over(seating, event) for event in reply.events if isinstance(event, MatchOver)]
    return style.lines(*told, *reply.verdict)


def _table(reply: Reply, style: Style, news: Rows, ending: Rows) -> Rows:
    """The news stays in sight above the table. Where it cannot, a round's result is repeated."""
    seating = reply.scene.seating
    events = reply.events[reply.old_events:]
    gaps_and_prompt = 3
    room = style.height - gaps_and_prompt - (len(ending) + 1 if ending else 0)
    room -= RATING_ROWS if reply.is_rating_due else 0
    ended = [at for at, event in enumerate(events) if isinstance(event, RoundOver)]
    if not ended or style.spoken:
        return table.fitted(reply.scene, style, room - len(news))
    last = events[ended[-1]]
    assert isinstance(last, RoundOver)
    since = narrated(seating, events[ended[-1]:], style)
    above = len(recap(seating, last, style))
    if reply.scene.is_public:  # The hands matter more than the table, as they will be wiped.
        room, above = room - HANDOVER_ROWS, len(since)
    roomy = table.fitted(reply.scene, style, room - above)
    return roomy if len(since) + len(roomy) <= room else recap(seating, last, style) + roomy


def reply_text(reply: Reply, style: Style) -> str:
    news = _news(reply, style)
    ending = _ending(reply, style)
    shown = _table(reply, style, news, ending) if reply.table else []
    gap = [] if style.spoken else [""]
    rows = [row for part in (news, shown, ending) if part for row in (*gap, *part)]
    return joined(rows if reply.table and not reply.opening else rows[len(gap):])
