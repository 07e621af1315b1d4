"""What the controller has to say for itself, in every kind of output."""

from ...game.games import DEFAULT_GAME
from ...game.house import house_of, house_text, rules_key
from ...game.settings import Settings
from ...storage.record import Record, totals
from ..style import counted
from .names import game_name

NEW, LOADED, RETRYING = "New match", "Match loaded", "Back at the mistake, in a copy of the match"
RESUMED, REOPENED = "Back to your unfinished match", "Back to a finished match"
PRACTICE = "It is practice, so it stays out of your record."
PRACTICE_RESULT = "This was practice, so your record is unchanged."
FOLLOWED_RESULT = "A game that you follow stays out of your record."
UNSAVED_RESULT = "This result is not saved, so your record is unchanged."
TAKEN_BACK, ENTRY_TAKEN_BACK = "Move taken back.", "Last entry taken back."
TAKEN_BACK_AS_PRACTICE = f"{TAKEN_BACK} This match is now practice, so it stays out of your record."
LEFT_BEHIND = 'No loss is recorded, and "resume" goes back to the match you left.'
NOT_SAVED = "Input is piped, so this match is not saved; --resume or ssh -t would save it."
FORKED = 'Two terminals took one match different ways. Both are kept: see "matches".'
TOP_TILE = 'That lead is taken for the top tile of the deal. If lots were drawn, use "leader".'
NOT_TOP_TILE = "So the lead was not the top tile, and it now counts as a free one."
QUICK = {
    True: "Quick play is on: moves that offer no choice are made for you.",
    False: "Quick play is off.",
}
QUICK_TIP = 'Tip: "quick" makes the moves that offer no choice for you.'


def wins_and_losses(wins: int, losses: int) -> str:
    return f"{counted(wins, 'win')}, {counted(losses, 'loss', 'losses')}"


def introduced(how: str, settings: Settings, is_followed: bool = False) -> str:
    game = f"{how}: {game_name(settings.rules)} to {settings.target}"
    if is_followed:
        return f"{game}, followed at your own table."
    partner = f", partner {settings.partner_level}" if settings.partner_level else ""
    return f"{game}, level {settings.level}{partner}."


def standing(record: Record, settings: Settings, counted_before: bool) -> str:
    already = "This match was already counted in another terminal. " if counted_before else ""
    results = wins_and_losses(*totals(record, rules_key(settings.rules)))
    return f"{already}Your record in {game_name(settings.rules)}: {results}."


def replay_flags(settings: Settings) -> str:
    rules, flags = settings.rules, []
    if rules.mode != DEFAULT_GAME.mode:
        flags.append(f"--mode {rules.mode}")
    if house := house_of(rules):
        flags.append(f"--rule {house_text(house).replace(' ', ',')}")
    if settings.target != rules.target:
        flags.append(f"--target {settings.target}")
    if settings.level != Settings().level:
        flags.append(f"--level {settings.level}")
    if settings.partner_level:
        flags.append(f"--partner {settings.partner_level}")
    return f"To play it again: dominoes {' '.join([*flags, f'--seed {settings.seed}'])}"
