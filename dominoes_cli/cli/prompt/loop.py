"""Read, evaluate, print."""

import os
import sys
from contextlib import nullcontext, suppress
from functools import partial

from ...game.errors import Refusal
from ...screens.reply import Offer, Reply, Scene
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

    progress = session.progress
    try:
        return run_line(session, line, enter_moves=enter_moves)
    except Refusal as refusal:
        return session.reply(error=refusal)
    except KeyboardInterrupt:
        if session.is_at_terminal and progress.task:
            return session.reply(error=Refusal(f"{progress.task} stopped."))
        raise
    finally:
        progress.wipe()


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
    ponderer = Ponderer(session.keeper) if session.is_at_terminal else None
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
        prompt = output.prompt(scene, enter_moves=enter_moves)
        line = None
        try:
            with ponderer.meanwhile(scene) if ponderer else nullcontext():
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
