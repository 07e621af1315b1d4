"""The name that the owner goes by among other people."""

from contextlib import suppress

from ...game.errors import Refusal
from ...storage.ledger import Ledger

FALLBACK = "Player"


def own_name(ledger: Ledger) -> str:
    """Until another is given it is the login name, if that will do as a name."""
    # A launch to play alone needs none of these.
    from getpass import getuser

    from ...notation.company import checked_names

    with suppress(Refusal, OSError, KeyError, ImportError):  # Some systems know of no user.
        return checked_names([ledger.read(quietly=True).name or getuser()], ())[0]
    return FALLBACK


def remember(ledger: Ledger, name: str | None) -> None:
    if name:
        ledger.change(lambda contents: contents._replace(name=name))
