"""Read, evaluate, print."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial

from ...game.errors import Refusal
from ...screens import handover
from ...screens.reply import Offer, Reply, Scene
from ...screens.text import joined
from ..keeping.verdicts import rating
from ..ratings.jobs import done_here
from ..ratings.pondering import Ponderer
from ..sitting.session import Session
from ..terminal import reading, writing
from ..terminal.output import Output
from ..terminal.writing import is_terminal, write


# The commands bring in every page and the coach. The first prompt does not wait for them.
def _completions(session: Session, before: str, word: str) -> list[str]:
    from ..commands.evaluate import completions

    return completions(session, before, word)


def evaluate(session: Session, line: str, *, enter_moves: bool = False) -> Reply | None:
    """This returns None for `quit`."""
    from ..commands.evaluate import run_line

    try:
        answer = run_line(session, line, enter_moves=enter_moves)
        return answer and done_here(answer, session.progress)
    except Refusal as refusal:
        return session.reply(error=refusal)


def _rate(session: Session, output: Output) -> None:
    """The result of a match has been shown, so it did not have to wait for this."""
    rows = output.style.lines(*rating(session.keeper, session.progress))
    if rows and not output.as_json:
        write(joined(rows))


def _is_still_there(session: Session) -> bool:
    """After Ctrl-D the terminal is, and after a hang-up it is not."""
    return session.is_at_terminal and os.isatty(0)


def _has_secrets(reply: Reply) -> bool:
    return Offer.OPEN not in reply.scene.offers


class _Loop:
    def __init__(self, session: Session, output: Output) -> None:
        self._session = session
        self._given_output = output
        is_seen = session.is_at_terminal and is_terminal(sys.stdout)
        self._ask = reading.asker(output, partial(_completions, session), is_seen=is_seen)
        self._enter_moves = session.is_at_terminal and not output.as_json
        self._ponderer = Ponderer() if session.is_at_terminal else None

    @property
    def _output(self) -> Output:
        return self._given_output._replace(language=self._session.language)

    def answer_to(self, reply: Reply) -> Reply | None:
        """This returns None for `quit`, and raises EOFError at the end of input."""
        is_live = self._session.switches.is_live
        if is_live and _has_secrets(reply):
            return self._share_the_keyboard(reply)
        is_public = is_live and reply.is_for_all
        write(self._output.reply(handover.for_the_table(reply) if is_public else reply))
        if reply.is_rating_due:
            _rate(self._session, self._output)
        return evaluate(self._session, self._line(reply.scene), enter_moves=self._enter_moves)

    def _pondering(self, scene: Scene) -> AbstractContextManager[None]:
        game, turn = self._session.keeper.game, scene.view if scene.legal_moves else None
        return self._ponderer.meanwhile(game, turn) if self._ponderer else nullcontext()

    def _line(self, scene: Scene) -> str:
        prompt = self._output.prompt(scene, enter_moves=self._enter_moves)
        line = None
        try:
            with self._pondering(scene):
                line = self._ask(prompt)
        finally:
            if line is None and prompt:
                with suppress(OSError, writing.ReaderGone):
                    write("\n")  # This leaves the shell a fresh row.
        if line is None:
            raise EOFError
        return line

    def _share_the_keyboard(self, first: Reply) -> Reply | None:
        """Go on until there is no hand to hide any more."""
        from ..commands.call import at_the_call  # Playing alone needs neither.
        from ..terminal.keyboard import Keyboard

        session, keyboard = self._session, Keyboard(lambda: self._output)
        reply: Reply | None = first
        with keyboard.shared():
            while reply and _has_secrets(reply):
                with self._pondering(reply.scene):
                    line = keyboard.line_after(reply)
                due = at_the_call(session, line) if keyboard.is_at_the_call else line
                reply = evaluate(session, due, enter_moves=True) if isinstance(due, str) else due
        return reply


def run(session: Session, first: Reply, output: Output) -> bool:
    """Go on until `quit` or the end of input. Returns whether the player left on purpose."""
    loop = _Loop(session, output)
    reply: Reply | None = first
    try:
        while reply:
            reply = loop.answer_to(reply)
    except EOFError:
        return _is_still_there(session)
    return True
