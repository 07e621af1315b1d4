"""What the game says at a hosted table."""

from collections.abc import Mapping, Sequence

from ...game.errors import listed
from ...game.settings import OWNER, Settings
from ...game.table import Table
from ..style import Rows, Style, padded, seen_length

HOST = "dominoes host"
CODE_PROMPT = "Type the code that your host gave you: "
NO_CODE = "No code was given. It is the first line that join reads."
NO_HOST = "No host answers at that code. Check it, or ask for a new one: each hosting has its own."
WRONG_CODE = "That code opens no seat. Check it, or ask your host for a new one."
LINK_LOST = (
    'The link to the table is lost. "dominoes join" takes your seat back, '
    "with a new code if the host had to start again."
)
TAKEN_OVER = "Your code was typed at another terminal, so you go on there."
SEAT_WAITS = 'Your seat waits: "dominoes join" and the same code take it back.'
SEAT_GIVEN_AWAY = "The host has given your seat to the computer."
HOST_LEFT = {
    True: "The host has left, and the match is saved.",
    False: "The host has left. The match was not being saved.",
}
NOBODY_TO_HOST = 'Say who plays, like "dominoes host --against ana".'
PEOPLE_STAY = 'The people at this table stay the same. For others, leave with "q" and start again.'
REPLACE_LATER = 'This match is over. Start the next with "n", and then give the seat away.'
TOO_MUCH_TALK = "That is a lot to say at once. Wait a few seconds."
MOVED_ON = "The match changed while the coach was thinking. Look at the table, and try again."
DEAL_CHOSEN = "The host chose the seed or loaded this deal, and so could know every hand."


def invitation(codes: Mapping[str, str], style: Style) -> Rows:
    names = list(map(style.shown, codes))
    columns = 0 if style.spoken else max(map(seen_length, names))
    rows = [f"  {padded(name, columns)}  {code}" for name, code in zip(names, codes.values())]
    call = f'{listed(codes)}: on this machine, run "dominoes join" and type your code.'
    return [*style.lines(call), *rows]


def came(name: str, is_first_time: bool) -> str:
    return f"{name} has joined." if is_first_time else f"{name} is back."


def left(name: str) -> str:
    return f"{name} has left the table."


def way_back(name: str, code: str) -> str:
    command = f"replace {name.lower()}"
    return f'The code {code} takes that seat back. "{command}" gives it to the computer.'


def absent(awaited: Sequence[str], away: Sequence[str]) -> list[str]:
    states = (awaited, "has", "have", "not joined yet"), (away, "is", "are", "away")
    return [
        f"{listed(names)} {many if names[1:] else one} {state}."
        for names, one, many, state in states if names
    ]


def no_such_guest(guests: Sequence[str]) -> str:
    if not guests:
        return "No guest is left to replace."
    return f'After "replace", name a guest. The table has {listed(guests)}.'


def replaced(name: str) -> str:
    return f"The computer takes over {name}'s seat."


def last_result(settings: Settings, table: Table) -> str:
    seating = settings.seating_for(OWNER)._replace(is_public=True)
    scores = [f"{seating.side_name(side)} {score}" for side, score in enumerate(table.scores)]
    return f"The last match ended: {', '.join(scores)}."
