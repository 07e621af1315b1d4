"""Put the parts of a sitting together, for what the command line asked."""

import sys

from ...screens.reply import Offer, Reply
from ...screens.style import Style
from ...screens.text import joined
from ...screens.wording import notes
from ...storage.contents import Contents
from ...storage.home import Home
from ...storage.ledger import Ledger
from ...storage.shelf import Shelf
from ...words.messages import Text, any_of, msg
from ..activities.activity import MatchKind
from ..activities.playing import Playing, Switches
from ..keeping.keeper import Keeper
from ..sitting.session import Session
from ..terminal.writing import ignore_hang_ups, is_terminal, write
from . import loop
from .flags import Flags

NEWCOMER = msg('New to dominoes? Type "learn".')


def _farewell(flags: Flags, session: Session, began: MatchKind) -> Text:
    """The same command again would start afresh if it names a file or a seed."""
    if not (session.is_at_terminal or flags.resume):
        return msg('Saved. Start again and type "resume" to go on.')
    if not began == session.kind == Playing.kind:
        return msg('Saved. "{command}" goes on with it.', command=session.kind.command)
    dropped = [] if flags.load is None else ["--load"]
    if flags.options.seed is not None and not flags.resume:
        dropped.append("--seed")
    if dropped:
        return msg("Saved. Start again without {flags} to go on.", flags=any_of(dropped))
    return msg("Saved. Start again to go on.")


def _news_of_forks(keeper: Keeper) -> list[Text]:
    forks = keeper.shelf.forks()
    if not forks or set(forks) <= set(keeper.ledger.read(quietly=True).forks_told):
        return []
    keeper.ledger.change(lambda contents: contents._replace(forks_told=forks))
    return [notes.FORKED]


def stores_for(
    flags: Flags, home: Home | None, *, is_at_terminal: bool
) -> tuple[Shelf, Ledger, Switches]:
    """Piped input may come from a person, over SSH, so it is saved unless it is a script's."""
    resumes = is_at_terminal or flags.resume
    autosaves = resumes or not flags.could_be_a_script
    ledger = Ledger(home)
    shelf = Shelf(home if autosaves else None, ledger, waits_for_a_move=autosaves and not resumes)
    shelf.prepare()
    switches = Switches(quick=flags.quick)
    if is_at_terminal:
        stored = ledger.read(quietly=True)
        is_live = is_terminal(sys.stdout) and not flags.json
        switches = Switches(quick=flags.quick or stored.quick, tutor=stored.tutor, is_live=is_live)
        switches.quick_for_all = flags.quick and is_live
    return shelf, ledger, switches


def session_for(flags: Flags, home: Home | None, *, is_at_terminal: bool) -> Session:
    shelf, ledger, switches = stores_for(flags, home, is_at_terminal=is_at_terminal)
    keeper = Keeper(shelf, ledger, rates=is_at_terminal)
    progress = flags.progress(
        lambda text: _style_now(flags, session).shown(text), stoppable=is_at_terminal
    )
    session: Session = Session(keeper, switches, progress, is_at_terminal=is_at_terminal)
    session.language = flags.language
    return session


def _style_now(flags: Flags, session: Session) -> Style:
    return flags._replace(language=session.language).style()


def _is_first_launch(flags: Flags, keeper: Keeper) -> bool:
    if flags.no_save or flags.could_be_a_script or any(keeper.shelf.latest(lambda _: True)):
        return False
    stored = keeper.ledger.read(quietly=True)
    return not stored.steps_done and stored.record == Contents().record


def first_reply(flags: Flags, session: Session, kind: MatchKind = Playing.kind) -> Reply:
    keeper = session.keeper
    assumed: list[Text] = []
    loaded = None
    if flags.load is not None:
        from ...storage import match_file  # The reader of files would lengthen other launches.

        loaded = match_file.load_as(flags.load, flags.options, notes=assumed, seen=kind.is_followed)
    said: list[Text] = [*assumed, *_news_of_forks(keeper)]
    is_first = _is_first_launch(flags, keeper)
    if loaded:
        is_repeatable = flags.options.seed is not None or not session.is_at_terminal
        reply = session.load(loaded, flags.options, seeds_the_rest=is_repeatable)
    else:
        may_resume = flags.resume or session.is_at_terminal and flags.options.seed is None
        reply = session.start(flags.options, kind, may_resume=may_resume)
    said += reply.notes
    if is_first and reply.scene.is_numbered and not reply.scene.settings.is_shared:
        said.append(NEWCOMER)
    if not (session.is_at_terminal or flags.resume or session.is_hosted):
        waiting = keeper.shelf.latest(lambda one: one.is_waiting and not one.hosted)
        is_alike = any(one.label.followed == kind.is_followed for one in waiting)
        said += [notes.WAITING] if is_alike else []
    if flags.quick and session.is_at_terminal:
        keeper.ledger.change(lambda contents: contents._replace(quick=True))
    is_at_one_keyboard = reply.scene.settings.is_shared and not session.place
    if session.switches.quick and Offer.QUICK in reply.scene.offers and not is_at_one_keyboard:
        said.append(notes.QUICK[True])
    return reply._replace(opening=True, notes=tuple(said))


def play(flags: Flags, kind: MatchKind = Playing.kind) -> None:
    output = flags.output()
    session = session_for(flags, flags.home(), is_at_terminal=is_terminal(sys.stdin))
    keeper = session.keeper
    on_purpose = False
    try:
        on_purpose = loop.run(session, first_reply(flags, session, kind), output)
    except KeyboardInterrupt:
        on_purpose = True
        raise
    finally:
        try:
            ignore_hang_ups()
        finally:  # The first hang-up often arrives just here.
            keeper.close(on_purpose=on_purpose)
    if keeper.shelf.all_saved and not (flags.json or keeper.game.match.over):
        write(joined(_style_now(flags, session).lines(_farewell(flags, session, kind))))
