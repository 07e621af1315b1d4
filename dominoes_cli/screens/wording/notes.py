"""What the game has to say for itself, in every kind of output."""

from ...game.errors import listed
from ...game.games import DEFAULT_GAME
from ...game.house import house_of, house_text, rules_key
from ...game.layout import Move, Play
from ...game.named_tables import name_for
from ...game.rules import Seat
from ...game.seating import capitalised
from ...game.settings import LEVELS, Person, Settings
from ...storage.people import Rivalry
from ...storage.record import Record, Tally, totals
from ..style import counted
from .names import game_name

NEW = "New match"
LOADED = "Match loaded"
RETRYING = "Back at the mistake, in a copy of the match"
RESUMED = "Back to your unfinished match"
REOPENED = "Back to a finished match"
FOLLOWED = "followed at your own table"
PRACTICE = "It is practice, so it stays out of your record."
PRACTICE_RESULT = "This was practice, so your record is unchanged."
FOLLOWED_RESULT = "A game that you follow stays out of your record."
UNSAVED_RESULT = "This result is not saved, so your record is unchanged."
NOW_PRACTICE = "This match is now practice, so it stays out of your record."
LEFT_BEHIND = 'No loss is recorded, and "resume" goes back to the match you left.'
WAITING = 'You have an unfinished match: "resume" opens it.'
FORKED = 'Two terminals took one match different ways. Both are kept: see "matches".'
TOP_TILE = 'That lead is taken for the top tile of the deal. If lots were drawn, use "leader".'
NOT_TOP_TILE = "So the lead was not the top tile, and it now counts as a free one."
OTHER_WAY_ROUND = (
    'The seats in between have passed. If your table plays the other way round, "undo" that and '
    'give the names in order of play with "seats".'
)
QUICK = {
    True: "Quick play is on: moves that offer no choice are made for you.",
    False: "Quick play is off.",
}
TUTOR = {
    True: "The tutor is on: a clear mistake is held back once.",
    False: "The tutor is off.",
}
BACK_TO_THE_COMPUTER = '"n alone" starts a match against the computer.'
TRY_REVIEW = 'Type "review" to see how well you played.'
RATING_STOPPED = 'The rating was stopped, and "review" finishes it.'
WINS_TO_MOVE_UP = 3


def wins_and_losses(wins: int, losses: int) -> str:
    return f"{counted(wins, 'win')}, {counted(losses, 'loss', 'losses')}"


def introduced(how: str, settings: Settings, against: str) -> str:
    return f"{how}: {game_name(settings.rules)} to {settings.target}, {against}."


def _line_up(settings: Settings) -> str:
    sides = settings.rules.sides
    players = [
        capitalised(one.name) if isinstance(one, Person) else f"the computer at {one}"
        for one in settings.roster
    ]
    teams = [listed(dict.fromkeys(players[side::sides])) for side in range(sides)]
    return " against ".join(teams) if sides == 2 else f"with {listed(dict.fromkeys(teams))}"


def opposition(settings: Settings) -> str:
    if settings.is_shared:
        return _line_up(settings)
    partner = f", partner {settings.partner_level}" if settings.partner_level else ""
    return f"level {settings.level}{partner}"


def standing(record: Record, settings: Settings, *, counted_before: bool) -> str:
    already = "This match was already counted in another terminal. " if counted_before else ""
    results = wins_and_losses(*totals(record, rules_key(settings.rules)))
    return f"{already}Your record in {game_name(settings.rules)}: {results}."


def taken_back(settings: Settings, seat: Seat, first: Move, count: int) -> str:
    moves = "Move" if count == 1 else counted(count, "move")
    if not settings.is_shared:
        return f"{moves} taken back."
    what = first.tile if isinstance(first, Play) else first
    whose = f"{capitalised(settings.people[seat] or '')}'s {what}"
    return f"{whose} is taken back." if count == 1 else f"{moves} taken back, from {whose} on."


def on_hints(*, allowed: bool, hosted: bool) -> str:
    if not allowed:
        return "The coach waits until the match is over."
    return f"Everybody may ask for hints{', and the host may' if hosted else ' and'} undo."


def whose_review(settings: Settings) -> str:
    reviews = [f'"review {name.lower()}"' for name in settings.people if name]
    return f"Type {listed(reviews, 'or')} to see how well each of you played."


def rivalry_text(rivalry: Rivalry) -> str:
    return ", ".join([
        f"{listed(map(capitalised, names), 'with') if names else 'the computer'} {wins}"
        for names, wins, _ in sorted(rivalry, key=lambda team: -team.wins)
    ])


def next_step(record: Record, settings: Settings) -> list[str]:
    level = settings.level
    streak = record.get((rules_key(settings.rules), level), Tally()).streak
    if streak < WINS_TO_MOVE_UP or level == LEVELS[-1]:
        return []
    higher = LEVELS[LEVELS.index(level) + 1]
    return [f'That is {streak} in a row against {level}. "n {higher}" is the next step.']


def replay_flags(settings: Settings) -> str:
    rules = settings.rules
    name = name_for(rules_key(rules), None)
    flags = []
    if rules.mode != DEFAULT_GAME.mode:
        flags.append(f"--mode {name or rules.mode}")
    if house_of(rules) and not name:
        flags.append(f"--rule {house_text(house_of(rules)).replace(' ', ',')}")
    if settings.target != rules.target:
        flags.append(f"--target {settings.target}")
    if settings.level != Settings().level:
        flags.append(f"--level {settings.level}")
    if settings.partner_level:
        flags.append(f"--partner {settings.partner_level}")
    return f"To play it again: dominoes {' '.join([*flags, f'--seed {settings.seed}'])}"
