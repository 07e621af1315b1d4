"""The commands that make a move, take one back, or change how moves are made."""

from ...follow.entries import Due
from ...game.errors import Illegal, Malformed
from ...game.view import View
from ...notation.moves import tidy
from ...players.levels import choose
from ...screens import handover
from ...screens.reply import Reply
from ...screens.wording import notes
from ...words.messages import msg
from ..activities.activity import PlayedActivity
from ..activities.own_moves import check_playing, check_turn
from ..ratings.jobs import Answer
from ..sitting.session import Session
from .command import Typed, choice_after, number_after


def own_turn(session: Session) -> View:
    scene = session.scene
    if scene.is_over:
        check_playing(scene.view)
    if scene.awaited is None:
        raise Illegal(msg('Nobody has the lead yet. If it is yours, type "leader you".'))
    if isinstance(scene.awaited, Due):
        raise Illegal(msg("No round is being played. Enter what the prompt asks for first."))
    check_turn(scene)
    return scene.view


def move(session: Session, typed: Typed) -> Answer:
    return session.activity.take(tidy(typed.line))


def auto(session: Session, typed: Typed) -> Answer:
    choice_after(typed)
    return session.activity.make(choose("normal", own_turn(session)), is_own=False)


def undo(session: Session, typed: Typed) -> Reply:
    count = number_after(typed)
    if count is not None and count < 1:
        raise Malformed(msg('Say how many to take back, like "undo 3".'))
    return session.match_activity.undo(count or 1)


def _switched(typed: Typed, *, is_on: bool) -> bool:
    wish = choice_after(typed, "on", "off")
    return wish == "on" if wish else not is_on


def quick(session: Session, typed: Typed) -> Reply:
    activity, switches = session.activity, session.switches
    assert isinstance(activity, PlayedActivity), "Nothing else offers quick play."
    if session.scene.settings.is_shared and not session.place:
        is_on = switches.quick_for_all = _switched(typed, is_on=switches.quick_for_all)
        reply = activity.make_due_moves()
        if is_on:  # It tells on every hand, so everybody hears of it.
            return reply._replace(notes=(handover.QUICK_FOR_ALL,), is_for_all=True)
        return reply._replace(notes=(notes.QUICK[False],))
    is_on = switches.quick = _switched(typed, is_on=switches.quick)
    if session.is_at_terminal:
        session.ledger.change(
            lambda contents: contents._replace(quick=is_on, told=contents.told | {"quick"})
        )
    return activity.make_due_moves()._replace(notes=(notes.QUICK[is_on],))


def tutor(session: Session, typed: Typed) -> Reply:
    is_on = _switched(typed, is_on=session.switches.tutor)
    session.switches.tutor = is_on
    if session.is_at_terminal:
        session.ledger.change(lambda contents: contents._replace(tutor=is_on))
    return session.reply(notes=(notes.TUTOR[is_on],))
