"""What the whole table may see, while one keyboard passes from one person to another."""

from ..game.events import Drew
from ..game.settings import OWNER
from ..game.view import View
from .reply import Reply, Scene
from .style import Style

STILL_THERE = "This terminal cannot be cleared, so earlier hands are still in its scrollback."
ENTER_FIRST = 'Press Enter alone to see your hand. "n" starts another match, and "q" quits.'


def for_the_table(reply: Reply) -> Reply:
    scene = reply.scene._replace(view=View(reply.scene.view.table, OWNER, ()), is_public=True)
    events = [one._replace(tiles=()) if isinstance(one, Drew) else one for one in reply.events]
    return reply._replace(scene=scene, events=tuple(events))


def for_the_reader(reply: Reply) -> Reply:
    """The news has just been told to everybody."""
    return Reply(reply.scene, table=True)


def call(scene: Scene, style: Style) -> str:
    name = scene.own_name
    return "\n".join(style.lines(f"{name}, it is your turn. Press Enter when nobody else can see."))
