"""What the people at a hosted table share. Whoever reads or changes it holds its lock."""

import time
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from threading import Lock

from ...game.errors import Illegal
from ...game.match import Match
from ...game.rules import Seat
from ...game.seating import capitalised
from ...game.settings import OWNER
from ...screens.reply import Remark
from ...screens.wording import hosting as words
from ...storage.saved import Game
from ...words.messages import Text
from ..activities.playing import Switches
from ..keeping.keeper import Keeper

MOST_KEPT = 30  # Only so many notes and remarks wait for somebody who is not reading.
MOST_REMARKS = 8  # One person may say so many things in a spell.
SPELL = 10.0  # This is in seconds.

Word = str | Remark


class Presence(Enum):
    AWAITED = auto()
    HERE = auto()
    AWAY = auto()
    REPLACED = auto()


class Chair:
    """One person's place, which stays theirs through new matches and dropped links."""

    def __init__(self, name: str, switches: Switches, code: str = "") -> None:
        self.name = capitalised(name)
        self.switches = switches
        self.code = code
        self.presence = Presence.AWAITED
        self.is_live = False
        self.untold: deque[Word] = deque(maxlen=MOST_KEPT)
        # A link can die unnoticed, so all since the person last typed is told again on return.
        self.unconfirmed: deque[Word] = deque(maxlen=MOST_KEPT)
        self.spoke_at: deque[float] = deque(maxlen=MOST_REMARKS)


class Table:
    def __init__(self, keeper: Keeper, hosts_switches: Switches) -> None:
        self.keeper = keeper
        self.lock = Lock()
        self.host = Chair("", hosts_switches)
        self.guests: list[Chair] = []
        self.how: Text = ""  # This starts the sentence that introduces the open match.
        self.finished: Game | None = None  # It can still be reviewed once the next has begun.
        self.undone_to: Match | None = None  # The latest `undo` led here.
        self.is_closed = False
        self.watchers: list[Callable[[], None]] = []

    @property
    def chairs(self) -> list[Chair]:
        return [self.host, *[one for one in self.guests if one.presence is not Presence.REPLACED]]

    def those(self, presence: Presence) -> list[Chair]:
        return [chair for chair in self.guests if chair.presence is presence]

    def seat_of(self, chair: Chair) -> Seat:
        """Another game may seat the same people differently."""
        settings = self.keeper.game.match.settings
        seat = OWNER if chair is self.host else settings.seat_of(chair.name)
        assert seat is not None, "Nobody acts for a person who has been replaced."
        return seat

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher()

    def tell(self, word: Word, *, but: Chair) -> None:
        for chair in self.chairs:
            if chair is not but:
                chair.untold.append(word)
                chair.unconfirmed.append(word)

    def say(self, chair: Chair, text: str) -> Remark:
        now = time.monotonic()
        if len(chair.spoke_at) == MOST_REMARKS and now - chair.spoke_at[0] < SPELL:
            raise Illegal(words.TOO_MUCH_TALK)
        chair.spoke_at.append(now)
        remark = Remark(chair.name, text)
        self.tell(remark, but=chair)
        return remark

    def come(self, chair: Chair, *, is_live: bool) -> None:
        self._tell_the_live(chair, words.came(chair.name, chair.presence is Presence.AWAITED))
        chair.presence, chair.is_live = Presence.HERE, is_live
        chair.untold = chair.unconfirmed.copy()

    def go(self, chair: Chair) -> None:
        if chair.presence is Presence.HERE:
            chair.presence = Presence.AWAY
            way_back = words.way_back(chair.name, chair.code)
            self._tell_the_live(chair, words.left(chair.name), way_back)

    def _tell_the_live(self, guest: Chair, note: str, *for_the_host: str) -> None:
        """What a script is told must not depend on who was quicker to join."""
        for chair in self.chairs:
            if chair.is_live and guest not in (chair, self.host):
                chair.untold.extend([note, *for_the_host] if chair is self.host else [note])
