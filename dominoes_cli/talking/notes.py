"""What the controller has to say for itself, in every kind of output."""

from ..game.settings import MODE_NAMES, Settings
from ..keeping.record import Record, totals

NEW, RESUMED, LOADED = "New match", "Back to your unfinished match", "Match loaded"
PRACTICE = "It is practice, so it stays out of your record."
PRACTICE_RESULT = "This was practice, so your record is unchanged."
TAKEN_BACK = "Move taken back."
NOW_PRACTICE = " This match is now practice, so it stays out of your record."
LEFT_BEHIND = 'No loss is recorded, and "resume" goes back to the match you left.'


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def wins_and_losses(wins: int, losses: int) -> str:
    return f"{counted(wins, 'win')}, {counted(losses, 'loss', 'losses')}"


def introduced(how: str, settings: Settings) -> str:
    return f"{how}: {MODE_NAMES[settings.mode]} to {settings.target}, level {settings.level}."


def standing(record: Record, settings: Settings, counted_before: bool) -> str:
    already = "This match was already counted in another terminal. " * counted_before
    results = wins_and_losses(*totals(record, settings.mode))
    return f"{already}Your record in {MODE_NAMES[settings.mode]}: {results}."
