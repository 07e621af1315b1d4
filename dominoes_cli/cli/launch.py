"""Put the parts together for what the command line asked."""

import signal
import sys
from collections.abc import Iterable
from typing import NamedTuple

from ..game.errors import Refusal
from ..game.settings import Options
from ..screens.style import Page
from ..screens.text import joined
from ..screens.wording import notes
from ..storage.home import Home, dotfile_path
from ..storage.ledger import Ledger
from ..storage.saved import game_in
from ..storage.shelf import Shelf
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
        return self.resume or self.options.seed is None

    @property
    def set_up_play(self) -> bool:
        return self.load is not None or self.resume or self.quick


def _output(flags: Flags) -> Output:
    if flags.json and flags.words:
        raise Refusal("--json and --words contradict each other: choose one.")
    return Output(flags.json, flags.words)


def _home(flags: Flags) -> Home | None:
    return None if flags.no_save else Home(dotfile_path(), warn)


def _progress(flags: Flags) -> ProgressLine:
    """A screen reader gets none, because it would speak every step."""
    return ProgressLine(is_terminal(sys.stdout) and not flags.json and not flags.words)


def _farewell(flags: Flags, controller: Controller, began_following: bool) -> str:
    """The same command again would start afresh if it names a file or a seed."""
    if controller.is_following:
        return 'Saved. "dominoes follow" goes on with it.\n'
    if began_following:
        return 'Saved. "dominoes" goes on with it.\n'
    dropped = [] if flags.load is None else ["--load"]
    if not flags.may_resume:
        dropped.append("--seed")
    return f"Saved. Start again{' without ' if dropped else ''}{' or '.join(dropped)} to go on.\n"


def ignore_hang_ups() -> None:
    """A dropped line ends the input and can signal twice. None of it may cut the closing short."""
    if hasattr(signal, "SIGHUP"):
        # With SIG_IGN, Python would report a signal that is already on its way.
        signal.signal(signal.SIGHUP, lambda *_: None)


def _news_of_forks(shelf: Shelf, ledger: Ledger) -> list[str]:
    forks = shelf.forks()
    if not forks or set(forks) <= set(ledger.read(quietly=True).forks_told):
        return []
    ledger.change(lambda contents: contents._replace(forks_told=forks))
    return [notes.FORKED]


def play(flags: Flags, follow: bool = False) -> None:
    if flags.resume and flags.no_save:
        raise Refusal("--resume and --no-save contradict each other: choose one.")
    output, progress, said, loaded = _output(flags), _progress(flags), list[str](), None
    if flags.load is not None:
        from ..storage import match_file

        loaded = (match_file.load_seen if follow else match_file.load)(
            flags.load, flags.options, said
        )
    is_typed, home = is_terminal(sys.stdin), _home(flags)
    autosaves = (flags.resume or is_typed) and home is not None
    ledger = Ledger(home)
    shelf = Shelf(home if autosaves else None, ledger)
    shelf.prepare()
    if not (autosaves or flags.no_save or flags.json):
        said.insert(0, notes.NOT_SAVED)
    said += _news_of_forks(shelf, ledger)
    quick = True if flags.quick else ledger.read(quietly=True).quick if is_typed else None
    controller = Controller(shelf, ledger, not is_typed, bool(quick))

    def remember_quick(quick: bool) -> None:
        if is_typed:
            ledger.change(lambda contents: contents._replace(quick=quick))

    try:
        if loaded:
            reply = controller.load(loaded)
        else:
            reply = controller.start(flags.options, flags.may_resume, follow)
        if flags.quick:
            remember_quick(True)
        said += reply.notes
        if quick and not follow:
            said.append(notes.QUICK[True])
        session = Session(controller, progress, remember_quick, quick is None and not flags.json)
        loop.run(session, reply._replace(opening=True, notes=tuple(said)), output, progress)
    finally:
        try:
            ignore_hang_ups()
        finally:  # The first hang-up often arrives just here.
            controller.close()
    if shelf.all_saved and not (flags.json or controller.match.over):
        write(_farewell(flags, controller, follow))


def _show(flags: Flags, page: Page, assumed: Iterable[str] = ()) -> None:
    """With --json, what was assumed about a file goes to standard error."""
    output = _output(flags)
    for note in assumed:
        if flags.json:
            warn(note)
        else:
            write(joined(output.style.lines(note)))
    write(output.page(page))


def stats(flags: Flags) -> None:
    from ..screens.pages.stats import StatsPage

    if flags.options != Options() or flags.set_up_play:
        raise Refusal("stats shows the whole record, and takes no flags that set up a match.")
    _show(flags, StatsPage(Ledger(_home(flags)).read()))


def hint(flags: Flags, name: str) -> None:
    from ..storage.match_file import load_either
    from .file_advice import hint_page

    if flags.set_up_play:
        raise Refusal('Those flags set up a match to play. Try "dominoes hint FILE".')
    assumed: list[str] = []
    match, rounds = load_either(name, flags.options, assumed)
    _show(flags, hint_page(name, match, rounds, assumed), assumed)


def review(flags: Flags, name: str | None, asked: AskReview) -> None:
    from ..storage.match_file import load_either
    from .reviewing import review_file, review_game

    if flags.set_up_play or name is None and flags.options != Options():
        raise Refusal('Those flags set up a match to play. Try "dominoes review FILE".')
    progress, ledger, assumed = _progress(flags), Ledger(_home(flags)), list[str]()
    _output(flags)  # Flags that contradict each other are refused before the long wait.
    try:
        if name is not None:
            page = review_file(load_either(name, flags.options, assumed)[0], asked, progress)
        elif game := game_in(ledger.read().last_finished or ""):
            # A review must not be what upgrades a file or sets one aside.
            page = review_game(game, asked, ledger if ledger.is_sound else None, progress, False)
        else:
            raise Refusal("There is no finished match to review yet. Play one, or name a file.")
    finally:
        progress.wipe()
    _show(flags, page, assumed)
