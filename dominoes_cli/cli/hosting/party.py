"""The people of a hosted table. A match seats some of them, and the others watch."""

import time
from collections import deque
from collections.abc import Sequence
from enum import Enum, auto

from ...game.errors import Illegal, Malformed
from ...game.match import Match
from ...game.rules import Seat
from ...game.seating import as_typed, capitalised, person_meant
from ...game.settings import OWNER, Settings
from ...screens.reply import Remark
from ...screens.wording import hosting as words
from ...storage.invitations import Claim, InvitationFile, Invitations
from ...storage.saved import Game
from ...words.messages import Text, msg
from ..activities.dealer import played
from ..activities.playing import Switches
from ..keeping.keeper import Keeper
from .codes import Code, new_secret

MOST_PEOPLE = 8
MOST_KEPT = 30  # Only so many notes and remarks wait for somebody who is not reading.
MOST_REMARKS = 8  # One person may say so many things in a spell.
SPELL = 10.0  # This is in seconds.

Word = Text | Remark


class Presence(Enum):
    AWAITED = auto()
    HERE = auto()
    AWAY = auto()


class Chair:
    """One person's place, which stays theirs through new matches and dropped links."""

    def __init__(self, name: str, switches: Switches, secret: str = "") -> None:
        self.name = name
        self.switches = switches
        self.secret = secret
        self.presence = Presence.AWAITED
        self.is_live = False
        self.has_stand_in = False
        self.is_disturbed = False  # What they may be typing was for a position that is gone.
        self.has_seen_the_match = False
        self.told: Match | None = None  # They know of the match up to here.
        self.untold: deque[Word] = deque(maxlen=MOST_KEPT)
        # A link can die unnoticed, so all since the person last typed is told again on return.
        self.unconfirmed: deque[Word] = deque(maxlen=MOST_KEPT)
        self.spoke_at: deque[float] = deque(maxlen=MOST_REMARKS)

    def hear(self, word: Word) -> None:
        self.untold.append(word)
        self.unconfirmed.append(word)


class Party:
    """Once the table is open, only the thread of its `Room` touches this."""

    def __init__(
        self, keeper: Keeper, hosts_switches: Switches, port: int, file: InvitationFile,
        claim: Claim,
    ) -> None:
        self.keeper = keeper
        self.claim = claim
        self.host = Chair("", hosts_switches)
        self.guests: list[Chair] = []
        self.how: Text = ""  # This introduces the open match, and is empty until there is one.
        self.as_opened: Match  # A table opens a match before anybody comes.
        self.finished: Game | None = None  # It can still be reviewed once the next has begun.
        self._port = port
        self._file = file
        self._stamped: Match | None = None
        self._stamp = 0

    @property
    def match(self) -> Match:
        return played(self.keeper.game)

    @property
    def stamp(self) -> int:
        """This is another number whenever the match has changed."""
        if self.match is not self._stamped:
            self._stamped, self._stamp = self.match, self._stamp + 1
        return self._stamp

    @property
    def chairs(self) -> list[Chair]:
        return [self.host, *self.guests]

    @property
    def codes(self) -> dict[str, str]:
        return {chair.name: str(Code(self._port, chair.secret)) for chair in self.guests}

    def seat_of(self, chair: Chair, settings: Settings | None = None) -> Seat | None:
        """None for somebody who watches."""
        seat = (settings or self.match.settings).seat_of(chair.name)
        return OWNER if chair is self.host else None if seat == OWNER else seat

    def spellings(self, names: Sequence[str]) -> tuple[str, ...]:
        """Somebody with a code can be named with no marks, and in two words with no quotes."""
        known = *[chair.name for chair in self.guests], *self._file.kept.secrets
        if not names:
            return ()
        if both := len(names) > 1 and person_meant(" ".join(names[:2]), known):
            return both, *self.spellings(names[2:])
        return person_meant(names[0], known) or names[0], *self.spellings(names[1:])

    def chair_of(self, name: str) -> Chair | None:
        return next((one for one in self.guests if as_typed(one.name) == as_typed(name)), None)

    def guest_named(self, typed: str) -> Chair:
        names = [chair.name for chair in self.guests]
        if chair := self.chair_of(person_meant(typed, names) or ""):
            return chair
        raise Malformed(words.no_such_guest(names))

    def newcomers(self, names: Sequence[str]) -> list[str]:
        """Those who have no chair yet. They are refused if there is no room for them all."""
        new = {as_typed(name): capitalised(name) for name in names if not self.chair_of(name)}
        if len(self.chairs) + len(new) > MOST_PEOPLE:
            raise Illegal(msg(
                'A table has up to {most} people. "uninvite" makes room.', most=MOST_PEOPLE
            ))
        return list(new.values())

    def bring_chairs(self, names: Sequence[str]) -> None:
        """Whoever had a code before gets the same."""
        old = {as_typed(name): secret for name, secret in self._file.kept.secrets.items()}
        for name in self.newcomers(names):
            self.guests.append(Chair(name, Switches(), old.get(as_typed(name)) or new_secret()))

    def invite(self, names: Sequence[str]) -> None:
        self.bring_chairs(names)
        self._remember()

    def uninvite(self, name: str) -> None:
        self.guests = [one for one in self.guests if one is not self.chair_of(name)]
        self._remember(without=name)

    def has_code(self, name: str) -> bool:
        return as_typed(name) in map(as_typed, self._file.kept.secrets)

    def _remember(self, without: str = "") -> None:
        def change(old: Invitations) -> Invitations:
            now = {chair.name: chair.secret for chair in self.guests}
            settled = set(map(as_typed, [*now, without]))
            others = {who: one for who, one in old.secrets.items() if as_typed(who) not in settled}
            return Invitations(self._port, tuple(now), others | now)

        self._file.change(change)

    def tell(self, word: Word, *, but: Chair) -> None:
        for chair in self.chairs:
            if chair is not but:
                chair.hear(word)

    def speak(self, chair: Chair, word: Word) -> None:
        now = time.monotonic()
        if len(chair.spoke_at) == MOST_REMARKS and now - chair.spoke_at[0] < SPELL:
            raise Illegal(words.TOO_MUCH_TALK)
        chair.spoke_at.append(now)
        self.tell(word, but=chair)

    def disturb(self, chairs: Sequence[Chair]) -> None:
        for chair in chairs:
            chair.is_disturbed = True

    def come(self, chair: Chair, *, is_live: bool) -> None:
        is_first_time, plays = chair.presence is Presence.AWAITED, self.seat_of(chair) is not None
        self._tell_the_live(chair, words.came(chair.name, is_first_time=is_first_time, plays=plays))
        chair.presence, chair.is_live = Presence.HERE, is_live
        chair.untold = chair.unconfirmed.copy()
        self._end_stand_in(chair)

    def go(self, chair: Chair) -> None:
        chair.presence = Presence.AWAY
        is_missed = self.seat_of(chair) is not None and not (chair.has_stand_in or self.match.over)
        advice = [words.may_replace(chair.name)] if is_missed else []
        self._tell_the_live(chair, words.left(chair.name), *advice)

    def note_a_line_from(self, chair: Chair) -> None:
        if chair.has_stand_in:
            self._tell_the_live(chair, words.came(chair.name, is_first_time=False, plays=True))
            self._end_stand_in(chair)

    def _end_stand_in(self, chair: Chair) -> None:
        if chair.has_stand_in and self.seat_of(chair) is not None:
            chair.untold.append(words.SEAT_IS_BACK)
        chair.has_stand_in = False

    def _tell_the_live(self, guest: Chair, note: Text, *for_the_host: Text) -> None:
        """What a script is told must not depend on who was quicker to join."""
        for chair in self.chairs:
            if chair.is_live and guest not in (chair, self.host):
                chair.untold.extend([note, *for_the_host] if chair is self.host else [note])
