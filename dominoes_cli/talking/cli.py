"""The command line, and how the program ends."""

import signal
import sys
from typing import Annotated, Any

import typer

from .. import __version__
from ..game.errors import Refusal
from ..game.settings import (
    LEVELS, MODE_SPELLINGS, Wishes, read_level, read_mode, read_seed, read_target,
)
from ..keeping.files import cause
from . import launch, writing
from .launch import Flags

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
    mode: Annotated[str | None, _value("--mode", "MODE", "draw (default) or fives.")] = None,
    level: Annotated[
        str | None, _value("--level", "LEVEL", "easy, normal (default), hard or expert.")
    ] = None,
    target: Annotated[
        str | None, _value("--target", "N", "Points to win, 1 to 1000 (default 100).")
    ] = None,
    seed: Annotated[str | None, _value("--seed", "N", "A new match with fixed deals.")] = None,
    load: Annotated[str | None, _value("--load", "FILE", "Go on from a match file.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Resume and autosave although input is piped.")
    ] = False,
    no_save: Annotated[bool, typer.Option("--no-save", help="Read and write no dotfile.")] = False,
    json: Json = False,
    words: Words = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Play dominoes against the computer: Draw or All Fives, first to 100.

    Your match is saved after every move, and goes on when you come back.
    Type "help" at the prompt for the commands.
    """
    if version:
        writing.write(f"dominoes {__version__}\n")
        raise typer.Exit
    wishes = Wishes(
        None if mode is None else read_mode(mode),
        None if level is None else read_level(level),
        None if target is None else read_target(target),
        None if seed is None else read_seed(seed),
    )
    context.obj = Flags(wishes, load, resume, no_save, json, words)
    if context.invoked_subcommand is None:
        launch.play(context.obj)


def _with_output(flags: Flags, json: bool, words: bool) -> Flags:
    return flags._replace(json=flags.json or json, words=flags.words or words)


@app.command()
def stats(context: typer.Context, json: Json = False, words: Words = False) -> None:
    """Show your wins and losses."""
    launch.stats(_with_output(context.obj, json, words))


@app.command()
def review(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", show_default=False)] = None,
    number: Annotated[int | None, _value("--round", "N", "Lay this round open.")] = None,
    json: Json = False,
    words: Words = False,
) -> None:
    """Show how well you played.

    Reviews a match file, or your last finished match.
    """
    launch.review(_with_output(context.obj, json, words), file, number)


def _leave(number: int, _frame: object) -> None:
    raise SystemExit(BY_SIGNAL + number)


def _arguments() -> list[str]:
    """`--mode all fives` needs no quotes."""
    arguments = sys.argv[1:]
    for at in range(len(arguments) - 2):
        if [word.lower() for word in arguments[at:at + 3]] == ["--mode", "all", "fives"]:
            del arguments[at + 1]
    return arguments


def _meant() -> str:
    """For `dominoes fives`, the flag that was left out."""
    word = "".join(sys.argv[1:2]).lower()
    if word in MODE_SPELLINGS:
        return f"--mode {read_mode(word)}"
    return f"--level {word}" if word in LEVELS else "--help"


def _run() -> int:
    try:
        return int(app(_arguments(), prog_name="dominoes", standalone_mode=False) or 0)
    except Refusal as refusal:
        writing.warn(str(refusal))
    except UsageError as error:
        writing.warn(f'{error.format_message().rstrip(".")}. Try "dominoes {_meant()}".')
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
