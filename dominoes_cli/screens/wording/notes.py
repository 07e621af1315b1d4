"""What the game has to say for itself, in every kind of output."""

from ...game.games import DEFAULT_GAME
from ...game.house import house_of, house_text, rules_key
from ...game.layout import Move, Play
from ...game.named_tables import name_for
from ...game.rules import Seat
from ...game.seating import capitalised
from ...game.settings import LEVELS, Level, Person, Settings
from ...game.vocabulary import level_name
from ...storage.people import Rivalry
from ...storage.record import Record, Tally, totals
from ...words.messages import (
    Text, all_of, any_of, commas, in_quotes, msg, msg_in, plural, sentences, spaced, typed,
)
from .names import game_name

NEW = msg_in("heading", "New match")
LOADED = msg_in("heading", "Match loaded")
RETRYING = msg_in("heading", "Back at the mistake, in a copy of the match")
RESUMED = msg_in("heading", "Back to your unfinished match")
REOPENED = msg_in("heading", "Back to a finished match")
# Translators: This ends a line like "New match: Draw to 100, followed at your own table."
FOLLOWED = msg("followed at your own table")
PRACTICE = msg("It is practice, so it stays out of your record.")
PRACTICE_RESULT = msg("This was practice, so your record is unchanged.")
FOLLOWED_RESULT = msg("A game that you follow stays out of your record.")
UNSAVED_RESULT = msg("This result is not saved, so your record is unchanged.")
NOW_PRACTICE = msg("This match is now practice, so it stays out of your record.")
LEFT_BEHIND = msg('No loss is recorded, and "resume" goes back to the match you left.')
WAITING = msg('You have an unfinished match: "resume" opens it.')
FORKED = msg('Two terminals took one match different ways. Both are kept: see "matches".')
TOP_TILE = msg('That lead is taken for the top tile of the deal. If lots were drawn, use "leader".')
NOT_TOP_TILE = msg("So the lead was not the top tile, and it now counts as a free one.")
OTHER_WAY_ROUND = msg(
    'The seats in between have passed. If your table plays the other way round, "undo" that and '
    'give the names in order of play with "seats".'
)
QUICK = {
    True: msg("Quick play is on: moves that offer no choice are made for you."),
    False: msg("Quick play is off."),
}
TUTOR = {
    True: msg("The tutor is on: a clear mistake is held back once."),
    False: msg("The tutor is off."),
}
BACK_TO_THE_COMPUTER = msg('"n alone" starts a match against the computer.')
TRY_REVIEW = msg('Type "review" to see how well you played.')
RATING_STOPPED = msg('The rating was stopped, and "review" finishes it.')
WINS_TO_MOVE_UP = 3


def wins_and_losses(wins: int, losses: int) -> Text:
    return commas([
        plural("{count} win", "{count} wins", wins),
        plural("{count} loss", "{count} losses", losses),
    ])


def introduced(how: Text, settings: Settings, against: Text) -> Text:
    # Translators: "New match: Draw to 100, level normal."
    return msg(
        "{Heading}: {game} to {target}, {players}.",
        heading=how, game=game_name(settings.rules), target=settings.target, players=against,
    )


def _player(one: Person | Level) -> Text:
    if isinstance(one, Person):
        return capitalised(one.name)
    return msg("the computer at {level}", level=level_name(one))


def _line_up(settings: Settings) -> Text:
    sides = settings.rules.sides
    players = list(map(_player, settings.roster))
    teams = [all_of(dict.fromkeys(players[side::sides])) for side in range(sides)]
    if sides == 2:
        return msg("{one} against {other}", one=teams[0], other=teams[1])
    return msg("with {players}", players=all_of(dict.fromkeys(teams)))


def opposition(settings: Settings) -> Text:
    if settings.is_shared:
        return _line_up(settings)
    level, partner = level_name(settings.level), settings.partner_level
    if partner:
        return msg("level {level}, partner {partner}", level=level, partner=level_name(partner))
    return msg("level {level}", level=level)


def standing(record: Record, settings: Settings, *, counted_before: bool) -> Text:
    results = wins_and_losses(*totals(record, rules_key(settings.rules)))
    return sentences(
        msg("This match was already counted in another terminal.") if counted_before else "",
        msg("Your record in {game}: {results}.", game=game_name(settings.rules), results=results),
    )


def _move_by(name: str, move: Move) -> Text:
    who = capitalised(name)
    if isinstance(move, Play):
        return msg("{who}'s {tile}", who=who, tile=str(move.tile))
    return msg("{who}'s draw", who=who) if move == "draw" else msg("{who}'s pass", who=who)


def taken_back(settings: Settings, seat: Seat, first: Move, count: int) -> Text:
    if not settings.is_shared:
        return plural("Move taken back.", "{count} moves taken back.", count)
    move = _move_by(settings.people[seat] or "", first)
    # Translators: The move is like "Ana's 6-4" or "Ana's pass".
    return plural(
        "{Move} is taken back.", "{count} moves taken back, from {move} on.", count, move=move
    )


def on_hints(*, allowed: bool, hosted: bool) -> Text:
    if not allowed:
        return msg("The coach waits until the match is over.")
    if hosted:
        return msg("Everybody may ask for hints, and the host may undo.")
    return msg("Everybody may ask for hints and undo.")


def whose_review(settings: Settings) -> Text:
    reviews = [in_quotes(typed("review"), name.lower()) for name in settings.people if name]
    return msg("Type {commands} to see how well each of you played.", commands=any_of(reviews))


def _team(names: tuple[str, ...]) -> Text:
    if not names:
        return msg_in("seat in a sentence", "the computer")
    one, *others = map(capitalised, names)
    return msg_in("team", "{one} with {other}", one=one, other=all_of(others)) if others else one


def rivalry_text(rivalry: Rivalry) -> Text:
    teams = sorted(rivalry, key=lambda team: -team.wins)
    return commas([spaced(_team(team.names), team.wins) for team in teams])


def next_step(record: Record, settings: Settings) -> list[Text]:
    level = settings.level
    streak = record.get((rules_key(settings.rules), level), Tally()).streak
    if streak < WINS_TO_MOVE_UP or level == LEVELS[-1]:
        return []
    command = in_quotes(typed("n"), typed(LEVELS[LEVELS.index(level) + 1]))
    return [msg(
        "That is {wins} in a row against {level}. {command} is the next step.",
        wins=streak, level=level_name(level), command=command,
    )]


def replay_flags(settings: Settings) -> Text:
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
    command = " ".join(["dominoes", *flags, f"--seed {settings.seed}"])
    return msg("To play it again: {command}", command=command)
