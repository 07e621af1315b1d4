"""Put the parts together for what the command line asked."""

import signal
import sys
from typing import NamedTuple

from ..game.errors import Refusal
from ..game.settings import Options
from ..screens import notes
from ..storage.disk import dotfile_path
from ..storage.store import Store
from . import loop
from .commands import AskReview
from .controller import Controller
from .output import Output
from .session import Session
from .writing import ProgressLine, is_terminal, warn, write


class Flags(NamedTuple):
    options: Options
    load: str | None
    resume: bool
    no_save: bool
    quick: bool
    json: bool
    words: bool

    @property
    def may_resume(self) -> bool:
        return self.resume or "seed" not in self.options

    @property
    def set_up_play(self) -> bool:
        return self.load is not None or self.resume or self.quick


def _output(flags: Flags) -> Output:
    if flags.json and flags.words:
        raise Refusal("--json and --words contradict each other: choose one.")
    return Output(flags.json, flags.words)


def _record(flags: Flags) -> Store:
    return Store(None if flags.no_save else dotfile_path(), warn)


def _progress(flags: Flags) -> ProgressLine:
    """Not for a screen reader, which would speak every step."""
    return ProgressLine(is_terminal(sys.stdout) and not flags.json and not flags.words)


def _farewell(flags: Flags) -> str:
    """The same command again would start afresh if it has one of these flags."""
    dropped = ["--load"] * (flags.load is not None) + ["--seed"] * (not flags.may_resume)
    return f"Saved. Start again{' without ' * bool(dropped)}{' or '.join(dropped)} to go on.\n"


def ignore_hang_ups() -> None:
    """A dropped line ends the input and can signal twice. None of it may cut the closing short."""
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, lambda *_: None)  # with SIG_IGN, one on its way is reported


def play(flags: Flags) -> None:
    if flags.resume and flags.no_save:
        raise Refusal("--resume and --no-save contradict each other: choose one.")
    output, record, progress, loaded = _output(flags), _record(flags), _progress(flags), None
    if flags.load is not None:
        from ..storage.match_file import load

        loaded = load(flags.load, flags.options)
    typed = is_terminal(sys.stdin)
    autosave = flags.resume or typed
    kept = record if autosave else Store(None, warn)
    said: tuple[str, ...] = (notes.NOT_SAVED,) * (not (autosave or flags.no_save or flags.json))
    remembered = kept.contents(writing=True).quick
    quick = True if flags.quick else remembered if typed else None
    said += (notes.FORKED,) * kept.take_new_fork()
    controller = Controller(kept, record, bool(quick))

    def remember_quick(quick: bool) -> None:
        if typed:
            kept.note_quick(quick)
            kept.flush()

    try:
        if loaded:
            reply = controller.load(loaded)
        else:
            reply = controller.start(flags.options, flags.may_resume)
        if flags.quick:
            remember_quick(True)
        said += (*reply.notes, *[notes.QUICK[True]] * bool(quick))
        session = Session(controller, progress, remember_quick, quick is None and not flags.json)
        loop.run(session, reply._replace(opening=True, notes=said), output, progress)
    finally:
        try:
            ignore_hang_ups()
        finally:  # the first one often arrives just here
            record.flush(closing=True)
    if autosave and record.all_saved and not (flags.json or controller.match.over):
        write(_farewell(flags))


def stats(flags: Flags) -> None:
    from ..screens.record_pages import StatsPage

    if flags.options or flags.set_up_play:
        raise Refusal("stats shows the whole record, and takes no flags that set up a match.")
    output, contents = _output(flags), _record(flags).contents()
    write(output.page(StatsPage(contents.record, contents.recent)))


def hint(flags: Flags, name: str) -> None:
    from .coaching import hint_file

    if flags.set_up_play:
        raise Refusal('Those flags set up a match to play. Try "dominoes hint FILE".')
    write(_output(flags).page(hint_file(name, flags.options)))


def review(flags: Flags, name: str | None, asked: AskReview) -> None:
    from .coaching import review_file, review_game

    if flags.set_up_play or name is None and flags.options:
        raise Refusal('Those flags set up a match to play. Try "dominoes review FILE".')
    output, progress, record = _output(flags), _progress(flags), _record(flags)
    try:
        if name is not None:
            page = review_file(name, flags.options, asked, progress)
        elif game := (entry := record.contents().last_finished) and record.replayed(entry):
            page = review_game(game, asked, record, progress, False)
        else:
            raise Refusal("There is no finished match to review yet. Play one, or name a file.")
    finally:
        progress.wipe()
    write(output.page(page))
