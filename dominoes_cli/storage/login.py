"""The name that the owner goes by until they give another."""

from contextlib import suppress
from getpass import getuser

from ..game.errors import Refusal
from ..notation.company import checked_names

FALLBACK = "Player"


def login_name() -> str:
    """Some logins will not do as a name, and some systems know of no user."""
    with suppress(Refusal, OSError, KeyError, ImportError):
        return checked_names([getuser()])[0]
    return FALLBACK
