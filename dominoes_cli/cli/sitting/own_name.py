"""The name that the owner goes by among other people."""

from ...game.seating import capitalised
from ...game.settings import OWNER, Settings
from ...storage.contents import with_name
from ...storage.ledger import Ledger
from ...words.messages import Text, msg


def own_name(ledger: Ledger) -> str:
    from ...storage.login import login_name  # A launch to play alone has no need of it.

    return ledger.read(quietly=True).name or login_name()


def remember(ledger: Ledger, name: str | None) -> None:
    if name:
        ledger.change(lambda contents: with_name(contents, name))


def naming_notice(ledger: Ledger, settings: Settings) -> tuple[Text, ...]:
    """An owner who has given no name is told how to, once."""
    name = settings.people[OWNER]
    if not name or ledger.read(quietly=True).name or not ledger.is_first_telling("name"):
        return ()
    return msg('You are {name} here. To go by another name, type "as" and that name.',
               name=capitalised(name)),
