"""The command that changes the language."""

from ...game.errors import Illegal
from ...notation.languages import language_choices, read_language
from ...screens.reply import Reply
from ...storage.contents import with_language
from ...words.languages import code_of, language_codes, name_of
from ...words.messages import msg
from ..sitting.session import Session
from .command import Typed


def codes(session: Session) -> list[str]:
    return language_codes()


def language(session: Session, typed: Typed) -> Reply:
    if not typed.rest:
        raise Illegal(msg('After "language", give one: {choices}.', choices=language_choices()))
    chosen = session.language = read_language(typed.rest)
    if session.is_at_terminal:
        session.ledger.change(lambda contents: with_language(contents, code_of(chosen)))
    told = msg("The game is now in {language}.", language=name_of(chosen))
    return session.reply(notes=(told,), table=True)
