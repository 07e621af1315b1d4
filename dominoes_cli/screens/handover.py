"""What the whole table may see, while one keyboard passes from one person to another."""

from ..game.events import Drew, RoundOver
from ..game.settings import OWNER
from ..game.view import View
from ..words.messages import msg
from .reply import Reply, Scene
from .style import Rows, Style

STILL_THERE = msg("This terminal cannot erase, so earlier hands are still in its scrollback.")
ENTER_FIRST = msg('Press Enter alone to see your hand. "undo" takes back a slip, and "q" quits.')
NO_SLIP = msg(
    "Only a tile that was just laid can be taken back, before anybody draws, passes or plays."
)
QUICK_FOR_ALL = msg(
    "Quick play is on for everybody. It gives something away: whoever is not called to the "
    "keyboard had no other move."
)


def for_the_table(reply: Reply) -> Reply:
    scene = reply.scene._replace(view=View(reply.scene.view.table, OWNER, ()), is_public=True)
    events = [one._replace(tiles=()) if isinstance(one, Drew) else one for one in reply.events]
    return reply._replace(scene=scene, events=tuple(events))


def for_the_reader(reply: Reply, style: Style) -> Reply:
    """This round's news again, with the tiles that they drew. Nothing is spoken twice."""
    events = reply.events[reply.old_events:]
    ends = [at for at, event in enumerate(events, 1) if isinstance(event, RoundOver)]
    events = events[max(ends, default=0):]
    if style.spoken:
        events = tuple([event for event in events if isinstance(event, Drew) and event.tiles])
    return Reply(reply.scene, events=events, table=True)


def call(scene: Scene, style: Style) -> Rows:
    return style.lines(msg(
        "{Name}, it is your turn. Press Enter when nobody else can see.", name=scene.own_name
    ))


def more(style: Style) -> str:
    """The prompt under a screenful of a long answer."""
    return style.shown(msg("Enter shows more")) + (": " if style.spoken else "> ")
