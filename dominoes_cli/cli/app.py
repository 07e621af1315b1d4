"""The command line, and how the program ends."""

import signal
import sys
from typing import Annotated, Any

import typer

from .. import __version__
from ..game.errors import Refusal, listed
from ..game.games import GAMES
from ..game.settings import LEVELS, READERS, game_named, leading_game
from ..storage.files import cause
from . import launch, writing
from .commands import AskReview
from .launch import Flags

MODES = listed([f"{GAMES[0].mode} (default)", *(rules.mode for rules in GAMES[1:])], "or")
FAILED, BAD_USE, BY_SIGNAL = 1, 2, 128

# Typer exports only this one subclass of its usage error.
UsageError: Any = typer.BadParameter.__base__

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # rich would draw boxes that are not ASCII
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "terminal_width": writing.width() - 1},
)


def _value(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False)


Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]
Words = Annotated[bool, typer.Option("--words", help="Sentences only, for screen readers.")]


@app.callback(invoke_without_command=True, subcommand_metavar="[COMMAND]")
def play(
    context: typer.Context,
    mode: Annotated[str | None, _value("--mode", "MODE", f"The game: {MODES}.")] = None,
    level: Annotated[
        str | None, _value("--level", "LEVEL", "easy, normal (default), hard or expert.")
    ] = None,
    target: Annotated[
        str | None, _value("--target", "N", "Points to win, 1 to 1000 (default: the game's own).")
    ] = None,
    seed: Annotated[str | None, _value("--seed", "N", "A new match with fixed deals.")] = None,
    load: Annotated[str | None, _value("--load", "FILE", "Go on from a match file.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Resume and autosave although input is piped.")
    ] = False,
    no_save: Annotated[bool, typer.Option("--no-save", help="Read and write no dotfile.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Make forced moves for me.")] = False,
    json: Json = False,
    words: Words = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Play dominoes against the computer: Draw, All Fives and more.

    Your match is saved after every move, and goes on when you come back.
    Type "help" at the prompt for the commands.
    """
    if version:
        writing.write(f"dominoes {__version__}\n")
        raise typer.Exit
    given = {"mode": mode, "level": level, "target": target, "seed": seed}
    options = {name: READERS[name](text) for name, text in given.items() if text is not None}
    context.obj = Flags(options, load, resume, no_save, quick, json, words)
    if context.invoked_subcommand is None:
        launch.play(context.obj)


def _with_output(flags: Flags, json: bool, words: bool) -> Flags:
    return flags._replace(json=flags.json or json, words=flags.words or words)


@app.command()
def stats(context: typer.Context, json: Json = False, words: Words = False) -> None:
    """Show your wins and losses."""
    launch.stats(_with_output(context.obj, json, words))


@app.command()
def hint(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", show_default=False)],
    json: Json = False,
    words: Words = False,
) -> None:
    """Advise on a match file.

    The file needs only your own tiles and the moves so far.
    """
    launch.hint(_with_output(context.obj, json, words), file)


@app.command()
def review(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", show_default=False)] = None,
    number: Annotated[int | None, _value("--round", "N", "Lay this round open.")] = None,
    every: Annotated[bool, typer.Option("--all", help="List every mistake.")] = False,
    json: Json = False,
    words: Words = False,
) -> None:
    """Show how well you played.

    Reviews a match file, or your last finished match.
    """
    launch.review(_with_output(context.obj, json, words), file, AskReview(number, None, every))


def _leave(number: int, _frame: object) -> None:
    launch.ignore_hang_ups()
    raise SystemExit(BY_SIGNAL + number)


def _arguments() -> list[str]:
    """`--mode all fives` needs no quotes."""
    arguments = sys.argv[1:]
    for at, argument in enumerate(arguments, 1):
        if argument == "--mode" and (size := leading_game(arguments[at:])):
            arguments[at:at + size] = [" ".join(arguments[at:at + size])]
    return arguments


def _meant() -> str:
    """For `dominoes fives`, the flag that was left out."""
    word = "".join(sys.argv[1:2]).lower()
    if rules := game_named(word):
        return f"--mode {rules.mode}"
    return f"--level {word}" if word in LEVELS else "--help"


def _run() -> int:
    try:
        return int(app(_arguments(), prog_name="dominoes", standalone_mode=False) or 0)
    except Refusal as refusal:
        writing.warn(str(refusal))
    except UsageError as error:
        message = error.format_message()
        writing.warn(f'{message}{"." * (message[-1] not in ".?)")} Try "dominoes {_meant()}".')
    except SystemExit as leaving:
        if not isinstance(leaving.__context__, BrokenPipeError):
            raise
        raise writing.ReaderGone from None  # typer's answer to --help into a closed pipe is 1
    return BAD_USE


def main() -> None:
    # Unwinding, unlike dying on the spot, finishes a save and puts the terminal back.
    for name in "SIGHUP", "SIGTERM":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), _leave)
    try:
        status = _run()
    except writing.ReaderGone:
        status = 0
    except OSError as error:
        writing.warn(f"Cannot go on: {cause(error)}.")
        status = FAILED
    finally:
        writing.finish()
    sys.exit(status)
