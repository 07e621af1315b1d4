"""One line of input to the command that it names, or to advice on what would work."""

import re

from ...game.ends import ENDS, ends_of
from ...game.errors import Malformed, quoted, suggestion
from ...game.settings import LEVELS
from ...notation.moves import GAPS, SEATS, in_digits, tidy
from ...notation.settings import check_for_people, check_offered, game_named, own_table
from ...screens.reply import Offer, Wanted
from ..activities.typed import NotAMove, read_lay
from ..ratings.jobs import Answer
from ..sitting.session import Session
from ..terminal.reading import MAX_LINE
from .command import Typed, check_offer, check_role
from .matches import own_tables
from .index import BY_NAME, RESERVED, names_offered, seat_names
from .turns import move

HOW_TO_PLAY = 'Type a number from your hand or a tile like "6-4", then "left" or "right".'
HOW_TO_FOLLOW = 'Type a move like "65", "65 on 6" or "pass", with commas between several.'


def _not_a_move(session: Session, text: str) -> Malformed:
    rules = session.scene.view.table.rules
    numbered = re.fullmatch(r"([0-9]+)[.):] ?(..+)", text)
    if numbered and (lay := read_lay(numbered[2], rules)) and lay.which:
        return Malformed(
            f"{quoted(text)} could mean tile {quoted(numbered[1])} of your hand, or "
            f"{quoted(numbered[2])}. Type just one of them."
        )
    letters = re.sub("[^a-z]", "", text.removeprefix("play"))
    how = HOW_TO_FOLLOW if Offer.ENTRIES in session.scene.offers else HOW_TO_PLAY
    advice = "" if letters in ENDS else suggestion(letters, ends_of(rules)).strip()
    return Malformed(f"{quoted(text)} is not a move. {advice or how}")


def _unknown(session: Session, text: str) -> Malformed:
    word = in_digits(text).split()[0]
    scene = session.scene
    rules = scene.view.table.rules
    names = [scene.seating.name(seat).lower() for seat in scene.seating.others]
    if word in ("play", *ENDS, *SEATS, *names) or re.match(r"[-\[(]?[0-9]", word):
        return _not_a_move(session, text)
    check_offered(text)
    for name in text, word:
        is_game = game_named(name) or own_table(name, own_tables(session))
        if is_game or name in LEVELS or re.match("[a-z]+ ?=|(against|with) |alone$", name):
            advice = quoted(f"n {name}")
            return Malformed(f"{quoted(text)} is not a command. For a new match, type {advice}.")
    check_for_people(text)
    known = [name for name in names_offered(session) if name != "draw" or rules.has_drawing]
    advice = suggestion(word, [*known, *ends_of(rules)]) or ' Type "?" for help.'
    return Malformed(f"{quoted(text)} is not a command.{advice}")


def run_line(session: Session, line: str, *, enter_moves: bool) -> Answer | None:
    """This returns None for `quit`. If it raises Refusal, nothing has changed."""
    if len(line) > MAX_LINE:
        raise Malformed(f"That line is over {MAX_LINE:,} characters. A command is a few words.")
    if not line.strip() and session.scene.wanted in (Wanted.STEP, Wanted.NEXT_STEP):
        line = "learn"
    if enter_moves and not line.strip() and (only := session.scene.only_move):
        return session.activity.make(only)
    text = tidy(line)
    if not text:
        return session.reply(table=True)
    first, *rest = text.rstrip(GAPS + "!").replace(",", " ").split() or [text]
    try:
        if command := BY_NAME.get(first.rstrip(GAPS + ":")):
            check_role(session, command)
            check_offer(session, command.names[0], command.needs)
            return command.run(session, Typed(command.names[0], " ".join(rest), line, RESERVED))
        return session.activity.take(text)
    except NotAMove:
        raise _unknown(session, " ".join([first, *rest])) from None


def completions(session: Session, before: str, word: str) -> list[str]:
    first = "".join(before.lower().split()[:1])
    command = BY_NAME.get(first)
    known = [*names_offered(session), *ENDS[1:]] if not first else list(ENDS)
    known += seat_names(session)
    if command and command.run is not move:
        known = list(command.words(session))
    return [one for one in known if one.startswith(word.lower())]
