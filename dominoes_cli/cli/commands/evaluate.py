"""One line of input to the command that it names, or to advice on what would work."""

import re
from collections.abc import Iterable

from ...game.ends import ENDS, ends_of
from ...game.errors import Ambiguous, Malformed, Refusal, did_you_mean, quoted
from ...game.settings import LEVELS
from ...notation.moves import GAPS, SEATS, in_digits, tidy
from ...notation.settings import check_for_people, check_offered, game_named, own_table
from ...screens.reply import Offer, Wanted
from ...words.letters import unaccented
from ...words.messages import ENGLISH, Text, msg, sentences, spellings
from ..activities.typed import NotAMove, read_lay
from ..ratings.jobs import Answer
from ..sitting.session import Session
from ..terminal.reading import MAX_LINE
from .command import Command, Typed, check_offer, check_role
from .matches import own_tables
from .index import BY_NAME, RESERVED, names_offered, seat_names
from .turns import move

HOW_TO_PLAY = msg('Type a number from your hand or a tile like "6-4", then "left" or "right".')
HOW_TO_FOLLOW = msg('Type a move like "65", "65 on 6" or "pass", with commas between several.')


def _not_a_move(session: Session, text: str, echo: str) -> Malformed:
    rules = session.scene.view.table.rules
    numbered = re.fullmatch(r"([0-9]+)[.):] ?(..+)", text)
    if numbered and (lay := read_lay(numbered[2], rules)) and lay.which:
        return Malformed(msg(
            "{text} could mean tile {number} of your hand, or {tile}. Type just one of them.",
            text=quoted(echo), number=quoted(numbered[1]), tile=quoted(numbered[2]),
        ))
    letters = re.sub("[^a-z]", "", unaccented(text).removeprefix("play"))
    how = HOW_TO_FOLLOW if Offer.ENTRIES in session.scene.offers else HOW_TO_PLAY
    advice = how if letters in ENDS else did_you_mean(letters, ends_of(rules), how)
    return Malformed(sentences(msg("{text} is not a move.", text=quoted(echo)), advice))


def _for_new(session: Session, text: str) -> Text:
    """The text or its first word as it would follow `n`, if it is a wish for a new match."""
    from .translating import settings_in_english

    for wish in text, text.split()[0]:
        for name in wish, *settings_in_english(wish):
            is_game = game_named(name) or own_table(name, own_tables(session))
            if is_game or name in LEVELS or re.match("[a-z]+ ?=|(against|with) |alone$", name):
                return quoted(f"n {wish}")
    return ""


def _unknown(session: Session, text: str, echo: str) -> Malformed:
    """`text` is in English as far as that could be done, and `echo` is what was typed."""
    word = in_digits(text).split()[0]
    scene = session.scene
    rules = scene.view.table.rules
    names = [scene.seating.name(seat).lower() for seat in scene.seating.others]
    if word in ("play", *ENDS, *SEATS, *names) or re.match(r"[-\[(]?[0-9]", word):
        return _not_a_move(session, text, echo)
    check_offered(text)
    problem = msg("{text} is not a command.", text=quoted(echo))
    if wish := _for_new(session, echo):
        return Malformed(sentences(problem, msg("For a new match, type {line}.", line=wish)))
    check_for_people(text)
    known = [name for name in names_offered(session) if name != "draw" or rules.has_drawing]
    advice = did_you_mean(
        echo.split()[0].strip("¿?¡!"), [*known, *ends_of(rules)], msg('Type "?" for help.')
    )
    return Malformed(sentences(problem, advice))


def _words(text: str) -> list[str]:
    return text.rstrip(GAPS + "!").replace(",", " ").split() or [text]


def _run_english(session: Session, line: str) -> Answer | None:
    text = tidy(line)
    first, *rest = _words(text)
    if command := BY_NAME.get(first.rstrip(GAPS + ":")):
        check_role(session, command)
        check_offer(session, command.names[0], command.needs)
        return command.run(session, Typed(command.names[0], " ".join(rest), line, RESERVED))
    return session.activity.take(text)


def _run_translated(session: Session, line: str, refusal: Refusal) -> Answer | None:
    """English has refused the line. Of several refusals, the one that understood most is given."""
    from .translating import readings

    tried, blamed = {tidy(line)}, line
    for english in readings(line, session):
        if tidy(english) in tried or not tidy(english):
            continue
        try:
            return _run_english(session, english)
        except Ambiguous:
            raise
        except Refusal as another:
            if len(tried) == 1 or not isinstance(another, Malformed):
                refusal, blamed = another, english
        tried.add(tidy(english))
    if isinstance(refusal, NotAMove):
        raise _unknown(session, *[" ".join(_words(tidy(one))) for one in (blamed, line)])
    raise refusal


def run_line(session: Session, line: str, *, enter_moves: bool) -> Answer | None:
    """This returns None for `quit`. If it raises Refusal, nothing has changed."""
    if len(line) > MAX_LINE:
        raise Malformed(msg(
            "That line is over {most} characters. A command is a few words.", most=MAX_LINE
        ))
    if not line.strip() and session.scene.wanted in (Wanted.STEP, Wanted.NEXT_STEP):
        line = "learn"
    if enter_moves and not line.strip() and (only := session.scene.only_move):
        return session.activity.make(only)
    if not tidy(line):
        return session.reply(table=True)
    if session.language is not ENGLISH:
        from .translating import with_long_ends

        line = with_long_ends(line, session)
    try:
        return _run_english(session, line)
    except Malformed as refusal:
        return _run_translated(session, line, refusal)


def command_in(session: Session, line: str) -> Command | None:
    """The command that a line starts with, in any language."""
    words = line.lower().split()
    if words and words[0] not in BY_NAME:
        from .translating import readings

        words = next(readings(line, session), line).lower().split()
    return BY_NAME.get("".join(words[:1]))


def completions(session: Session, before: str, word: str) -> list[str]:
    """The reader's own words are offered, and English only where none of them fits."""
    def fitting(words: Iterable[str], begun: str = "") -> list[str]:
        start = unaccented((begun + word).lower())
        found = [one for one in dict.fromkeys(words) if unaccented(one).startswith(start)]
        return [one[len(begun):] for one in found]

    names = [spellings(name, session.language)[0] for name in names_offered(session)]
    if before.strip() and (rest_of_a_name := fitting(names, before.lstrip())):
        return rest_of_a_name
    command = command_in(session, before)
    known = list(ENDS) if before.strip() else [*names_offered(session), *ENDS[1:]]
    known += seat_names(session)
    if command and command.run is not move:
        known = list(command.words(session))
    return fitting([spellings(one, session.language)[0] for one in known]) or fitting(known)
