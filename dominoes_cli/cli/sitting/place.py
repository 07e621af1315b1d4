"""What a sitting needs to know of a hosted table. Playing alone loads nothing more of hosting."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Protocol

from ...game.company import Company
from ...screens.reply import Reply
from ...storage.saved import Game
from ..activities.activity import PlayedActivity


class Role(IntEnum):
    """Each may do all that those before it may."""

    WATCHER = 1
    GUEST = 2
    HOST = 3
    NOBODY = 4


class Place(PlayedActivity, Protocol):
    """The table from one person's chair."""

    @property
    def role(self) -> Role: ...

    @property
    def last_finished(self) -> Game | None:
        """It can still be reviewed once the next match has begun."""

    def company_for(self, asked: Company | None, last: Company) -> Company | None:
        """Who plays the next match, as the table spells them. None leaves them as they were."""

    def say(self, text: str) -> Reply: ...

    def ask_for_another(self) -> Reply: ...

    def who(self) -> Reply: ...

    def invite(self, names: Sequence[str]) -> Reply: ...

    def uninvite(self, name: str) -> Reply: ...

    def replace(self, name: str) -> Reply: ...
