"""Put the parts together for what the command line asked."""

import sys
from typing import NamedTuple

from ..game.errors import Refusal
from ..game.settings import Wishes
from ..keeping.dotfile import dotfile_path
from ..keeping.keeper import Keeper
from . import loop, questions, writing
from .controller import Controller
from .reply import Output, Shown
from .writing import ProgressLine, is_terminal, warn, write

NOT_SAVED = "Input is piped, so this match is not saved; --resume or ssh -t would save it."


class Flags(NamedTuple):
    wishes: Wishes
    load: str | None
    resume: bool
    no_save: bool
    json: bool
    words: bool

    @property
    def may_resume(self) -> bool:
        return self.resume or self.wishes.seed is None


def _output(flags: Flags) -> Output:
    if flags.json and flags.words:
        raise Refusal("--json and --words contradict each other: choose one.")
    if flags.json:
        from .output.jsonlines import JsonLines

        return JsonLines()
    if flags.words:
        from .output.words import Words

        return Words(writing.width)
    from .output.text import Text

    return Text(writing.width, writing.wants_colour())


def _book(flags: Flags) -> Keeper:
    return Keeper(None if flags.no_save else dotfile_path(), warn)


def _progress(flags: Flags) -> ProgressLine:
    """Not for a screen reader, which would speak every step."""
    return ProgressLine(is_terminal(sys.stdout) and not flags.json and not flags.words)


def _farewell(flags: Flags) -> str:
    """The same command again would start afresh if it has one of these flags."""
    without = "" if flags.may_resume else " without --seed"
    if flags.load is not None:
        without = " without --load"
    return f"Saved. Start again{without} to go on.\n"


def play(flags: Flags) -> None:
    if flags.resume and flags.no_save:
        raise Refusal("--resume and --no-save contradict each other: choose one.")
    output, book, progress = _output(flags), _book(flags), _progress(flags)
    autosave = flags.resume or is_terminal(sys.stdin)
    controller = Controller(book if autosave else Keeper(None, warn), book, progress)
    try:
        if flags.load is None:
            reply = controller.start(flags.wishes, flags.may_resume)
        else:
            from ..keeping.match_reader import load

            reply = controller.load(load(flags.load, flags.wishes))
        if not (autosave or flags.no_save or flags.json):
            reply = reply._replace(notes=(NOT_SAVED, *reply.notes))
        loop.run(controller, reply._replace(opening=True), output, progress)
    finally:
        book.flush()  # a signal may have cut a save short
    if autosave and book.all_saved and not (flags.json or controller.match.over):
        write(_farewell(flags))


def stats(flags: Flags) -> None:
    if flags.wishes.given() or flags.load is not None or flags.resume:
        raise Refusal("stats shows the whole record, and takes no flags that set up a match.")
    write(_output(flags).shown(Shown("stats", _book(flags).contents().record)))


def review(flags: Flags, name: str | None, number: int | None) -> None:
    if flags.load is not None or flags.resume or name is None and flags.wishes.given():
        raise Refusal('Those flags set up a match to play. Try "dominoes review FILE".')
    output, progress = _output(flags), _progress(flags)
    if name is not None:
        from ..keeping.match_reader import load

        match = load(name, flags.wishes)
    else:
        game = _book(flags).last_finished()
        if game is None:
            raise Refusal("There is no finished match to review yet. Play one, or name a file.")
        match = game.match
    try:
        shown = questions.review(match, number, progress)
    finally:
        progress.wipe()
    write(output.shown(shown))
