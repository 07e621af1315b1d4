"""What the game says at a hosted table."""

from collections.abc import Sequence

from ...game.match import Match
from ...game.seating import Seating
from ...game.settings import OWNER, Settings
from ...words.messages import (
    Text, all_of, commas, in_quotes, msg, msg_in, plural, sentences, spaced, typed,
)

CODE_PROMPT = msg("Type the code that your host gave you:")
# Translators: This is shown to readers of other languages. Name your own language, and its word.
OTHER_LANGUAGE = msg('For English, type "english".')
NO_CODE = msg("No code was given.")
NO_HOST = msg("No table answers at that code. Check it, and that your host has opened the table.")
WRONG_CODE = msg("That code opens nothing. Check it, or ask your host for it again.")
OLDER_HOST = msg("What answers there is no table of this release. Your host may need to upgrade.")
LET_IN = msg("You are in. If you have a seat, the table is shown when it is your turn.")
HOST_IS_SILENT = msg("The host does not answer, and may have paused the game. Your place waits.")
HOST_IS_BACK = msg("The host is back.")
LINK_LOST = msg("The link to the table is lost. Join again with the same code once it is open.")
TAKEN_OVER = msg("Your code was typed at another terminal, so you go on there.")
PLACE_WAITS = msg("Your place waits: join again with the same code.")
SHUT_OUT = msg("The host has taken back your invitation.")
HOST_LEFT = {
    True: msg("The host has left, and the match is saved."),
    False: msg("The host has left. The match was not being saved."),
}
SAVED = msg('Saved. "dominoes host" goes on with it.')
HOSTED_ELSEWHERE = msg("That match is being hosted in another terminal. Go on there, or quit it.")
NOBODY_TO_HOST = msg('Say who plays, like "dominoes host --against ana".')
NOBODY_TO_PLAY = msg('A hosted match needs another person, as in "n against ana".')
TOO_MUCH_TALK = msg("That is a lot to say at once. Wait a few seconds.")
HOW_TO_TALK = msg('To talk, start the line with "say".')
MOVED_ON = msg("The match changed while the coach was thinking. Look at the table, and try again.")
STALE = msg("The table has changed since you last saw it, so nothing was done. Here it is now.")
DROPPED = msg("The table has changed, so what you had typed is dropped.")
DEAL_CHOSEN = msg("The host chose the seed or loaded this deal, and so could know every hand.")
ON_THE_TABLE = msg_in("heading", "On the table")
YOU_WATCH = msg('You are watching this match. "say" talks, and "who" shows who is here.')
SEAT_IS_BACK = msg("The computer played for you meanwhile. The seat is yours again.")
YOU_ARE_REPLACED = msg("The computer plays for you until you type anything.")
WISH_TOLD = msg("The table knows that you would like another match.")


def public(settings: Settings) -> Seating:
    return settings.seating_for(OWNER)._replace(is_public=True)


def other_release(theirs: str, own: str) -> Text:
    return msg(
        "The host has release {theirs} of dominoes, and this is {own}. Both need the same.",
        theirs=theirs, own=own,
    )


def port_taken(port: int) -> Text:
    return msg(
        "Port {port} is taken, so the table may be open in another terminal. If it is not, "
        "choose another port with --port.", port=port,
    )


def came(name: str, *, is_first_time: bool, plays: bool) -> Text:
    if not plays:
        return sentences(*watching([name]))
    if is_first_time:
        return msg("{who} has joined.", who=name)
    return msg("{who} is back.", who=name)


def left(name: str) -> Text:
    return msg("{who} has left the table.", who=name)


def may_replace(name: str) -> Text:
    command = in_quotes(typed("replace"), name.lower())
    return msg("{command} lets the computer play for {who} meanwhile.", command=command, who=name)


def replaced(name: str) -> Text:
    return msg("The computer plays for {who} until {who} is back.", who=name)


def uninvited(name: str, *, had_a_seat: bool) -> Text:
    if had_a_seat:
        return msg("The invitation for {who} has ended, and the computer takes the seat.", who=name)
    return msg("The invitation for {who} has ended.", who=name)


def watching(names: Sequence[str]) -> list[Text]:
    if not names:
        return []
    return [plural("{who} is watching.", "{who} are watching.", len(names), who=all_of(names))]


def absent(awaited: Sequence[str], away: Sequence[str]) -> list[Text]:
    told: list[Text] = []
    if awaited:
        told.append(plural(
            "{who} has not joined yet.", "{who} have not joined yet.", len(awaited),
            who=all_of(awaited),
        ))
    if away:
        told.append(plural("{who} is away.", "{who} are away.", len(away), who=all_of(away)))
    return told


def no_such_guest(guests: Sequence[str]) -> Text:
    if not guests:
        return msg("The table has no guests.")
    return msg("Name one of the guests: {who}.", who=commas(guests))


def _scores(match: Match) -> Text:
    seating = public(match.settings)
    scores = enumerate(match.table.scores)
    return commas([spaced(seating.side_name(side), score) for side, score in scores])


def last_result(match: Match) -> Text:
    return msg("The last match ended: {scores}.", scores=_scores(match))


def left_behind(host: str, match: Match, *, is_new: bool) -> Text:
    kept = msg("The last one is kept, at {scores}.", scores=_scores(match))
    if is_new:
        return sentences(msg("{who} has started a new match.", who=host), kept)
    return sentences(msg("{who} has gone back to another match.", who=host), kept)


def used_undo(host: str) -> Text:
    return msg("{who} used undo.", who=host)


def wants_another(name: str) -> Text:
    return msg("{who} would like another match.", who=name)
