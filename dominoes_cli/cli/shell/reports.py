"""The subcommands that print one page and leave."""

from collections.abc import Iterable

from ...game.errors import Refusal
from ...game.settings import Options
from ...screens.pages.stats import StatsPage
from ...screens.style import Page
from ...screens.text import joined
from ...storage.ledger import Ledger
from ...storage.match_file import load_either
from ...storage.saved import game_in
from ...words.messages import Text, msg, spaced
from ..prompt.flags import Flags
from ..ratings.jobs import thinker
from ..ratings.reviewing import AskReview, review_file, review_game
from ..terminal.writing import write
from .arguments import for_a_match
from .file_advice import hint_page
from .usage import FILE


def _show(flags: Flags, page: Page, assumed: Iterable[Text] = ()) -> None:
    """With --json, what was assumed about a file goes to standard error."""
    output = flags.output()
    for note in assumed:
        if flags.json:
            flags.warn(note)
        else:
            write(joined(output.style.lines(note)))
    write(output.page(page))


def stats(flags: Flags) -> None:
    if flags.options != Options() or flags.set_up_play:
        raise Refusal(msg("stats shows the whole record, and takes no flags that set up a match."))
    _show(flags, StatsPage(Ledger(flags.home()).read()))


def hint(flags: Flags, name: str) -> None:
    if flags.set_up_play:
        raise Refusal(for_a_match(spaced("hint", FILE)))
    assumed: list[Text] = []
    match, rounds = load_either(name, flags.options, assumed)
    page = hint_page(name, match, rounds, assumed, flags.style())
    _show(flags, page, assumed)


def review(flags: Flags, name: str | None, asked: AskReview) -> None:
    if flags.set_up_play or name is None and flags.options != Options():
        raise Refusal(for_a_match(spaced("review", FILE)))
    flags.output()  # Flags that contradict each other are refused before the long wait.
    progress = flags.progress()
    ledger = Ledger(flags.home())
    assumed: list[Text] = []
    think = thinker(progress.count)
    with progress.waiting():
        if name is not None:
            page = review_file(load_either(name, flags.options, assumed)[0], asked, think)
        elif game := game_in(ledger.read().last_finished or ""):
            page, findings = review_game(game, asked, think, at_prompt=False)
            # A review must not be what upgrades a file or sets one aside.
            for change in findings if ledger.is_sound else ():
                ledger.change(change)
        else:
            raise Refusal(
                msg("There is no finished match to review yet. Play one, or name a file.")
            )
    _show(flags, page, assumed)
