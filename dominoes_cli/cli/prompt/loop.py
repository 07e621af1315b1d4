"""Read, evaluate, print."""

import os
import sys
from contextlib import nullcontext, suppress
from functools import partial

from ...game.errors import Refusal
from ...screens.reply import Offer, Reply, Scene
from ...screens.text import joined, verdict_rows
from ..keeping.verdicts import rating
from ..ratings.jobs import done_here
from ..ratings.pondering import Ponderer
from ..sitting.session import Session
from ..terminal import keyboard, reading, writing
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
    rows = verdict_rows(rating(session.keeper, session.progress), output.style)
    if rows and not output.as_json:
        write(joined(rows))


def _is_still_there(session: Session) -> bool:
    """After Ctrl-D the terminal is, and after a hang-up it is not."""
    return session.is_at_terminal and os.isatty(0)


def _leaves_a_secret(before: Scene, reply: Reply | None) -> bool:
    """Whether a hand on the screen belongs to a match with friends that is being left."""
    return Offer.OPEN not in before.offers and not (reply and reply.scene.settings.is_shared)


def run(session: Session, first: Reply, output: Output) -> bool:
    """Go on until `quit` or the end of input. Returns whether the player left on purpose."""
    is_seen = session.is_at_terminal and is_terminal(sys.stdout)
    ask = reading.asker(output, partial(_completions, session), is_seen=is_seen)
    enter_moves = session.is_at_terminal and not output.as_json
    has_one_screen = is_seen and not output.as_json
    ponderer = Ponderer() if session.is_at_terminal else None
    reply: Reply | None = first
    while reply:
        scene = reply.scene
        if not (reply.is_for_all and has_one_screen):
            write(output.reply(reply))
        elif (instead := keyboard.hand_over(reply, output, ask)) is None:
            return _is_still_there(session)
        elif instead:
            reply = evaluate(session, instead)
            reply = reply and reply._replace(is_for_all=reply.scene.settings.is_shared)
            continue
        if reply.is_rating_due:
            _rate(session, output)
        prompt = output.prompt(scene, enter_moves=enter_moves)
        line = None
        try:
            game, turn = session.keeper.game, scene.view if scene.legal_moves else None
            with ponderer.meanwhile(game, turn) if ponderer else nullcontext():
                line = ask(prompt)
        finally:
            if line is None and prompt:
                with suppress(OSError, writing.ReaderGone):
                    write("\n")  # This leaves the shell a fresh row.
                    if has_one_screen and _leaves_a_secret(scene, None):
                        keyboard.hide_the_hand(output)
        if line is None:
            return _is_still_there(session)
        reply = evaluate(session, line, enter_moves=enter_moves)
        if has_one_screen and _leaves_a_secret(scene, reply):
            keyboard.hide_the_hand(output)
    return True
