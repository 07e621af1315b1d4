"""What the controller has to say for itself, in every kind of output."""

from ..game.settings import Settings
from ..storage.record import Record, totals
from .style import counted

NEW, LOADED, RETRYING = "New match", "Match loaded", "Back at the mistake, in a copy of the match"
RESUMED, REOPENED = "Back to your unfinished match", "Back to a finished match"
PRACTICE = "It is practice, so it stays out of your record."
PRACTICE_RESULT = "This was practice, so your record is unchanged."
TAKEN_BACK = "Move taken back."
NOW_PRACTICE = " This match is now practice, so it stays out of your record."
LEFT_BEHIND = 'No loss is recorded, and "resume" goes back to the match you left.'
NOT_SAVED = "Input is piped, so this match is not saved; --resume or ssh -t would save it."
FORKED = 'Two terminals took one match different ways. Both are kept: see "matches".'
QUICK = {
    True: "Quick play is on: moves that offer no choice are made for you.",
    False: "Quick play is off.",
}
QUICK_TIP = 'Tip: "quick" makes the moves that offer no choice for you.'


def wins_and_losses(wins: int, losses: int) -> str:
    return f"{counted(wins, 'win')}, {counted(losses, 'loss', 'losses')}"


def introduced(how: str, settings: Settings) -> str:
    return f"{how}: {settings.mode.name} to {settings.target}, level {settings.level}."


def standing(record: Record, settings: Settings, counted_before: bool) -> str:
    already = "This match was already counted in another terminal. " * counted_before
    results = wins_and_losses(*totals(record, settings.mode.mode))
    return f"{already}Your record in {settings.mode.name}: {results}."
