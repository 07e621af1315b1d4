"""The command line, and how the program ends."""

import signal
import sys
from typing import Annotated, Any

import typer

from ... import __version__
from ...game.errors import Refusal, listed
from ...game.games import GAMES
from ...game.settings import Options
from ...storage.files import cause
from ..prompt import launch
from ..prompt.launch import Flags
from ..terminal import writing
from ..terminal.writing import BAD_USE, FAILED
from .arguments import meant, read_options, regrouped, with_people

MODES = listed([f"{GAMES[0].mode} (default)", *(rules.mode for rules in GAMES[1:])], "or")
BY_SIGNAL = 128
LAST_PORT = 65535

# Typer exports only this one subclass of its usage error.
UsageError: Any = typer.BadParameter.__base__

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # Rich would draw boxes that are not ASCII.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "terminal_width": writing.width() - 1},
)


def _value(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text, show_default=False)


Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]
Words = Annotated[bool, typer.Option("--words", help="Sentences only, for screen readers.")]
Mode = Annotated[
    str | None, _value("--mode", "MODE", f'The game: {MODES}, or a table that "games" lists.')
]
Rule = Annotated[
    list[str] | None,
    _value("--rule", "KEY=VALUE", 'A house rule, like tiles=9. "house" lists them.'),
]
Target = Annotated[
    str | None, _value("--target", "N", "Points to win, 1 to 1000 (default: the game's own).")
]
Resume = Annotated[
    bool, typer.Option("--resume", help="Resume a match although input is piped.")
]
NoSave = Annotated[bool, typer.Option("--no-save", help="Read and write no dotfile.")]
Quick = Annotated[bool, typer.Option("--quick", help="Make forced moves for me.")]
Against = Annotated[list[str] | None, _value("--against", "NAME", "A friend to play against.")]
With = Annotated[list[str] | None, _value("--with", "NAME", "A friend to be your partner.")]
As = Annotated[str | None, _value("--as", "NAME", "Your own name, among friends.")]
Hints = Annotated[bool, typer.Option("--hints", help="Allow the coach and undo among friends.")]


@app.callback(invoke_without_command=True, subcommand_metavar="[COMMAND]")
def play(
    context: typer.Context,
    mode: Mode = None,
    rule: Rule = None,
    level: Annotated[
        str | None, _value("--level", "LEVEL", "easy, normal (default), hard or expert.")
    ] = None,
    partner: Annotated[
        str | None, _value("--partner", "LEVEL", "Your partner's level, where you have one.")
    ] = None,
    target: Target = None,
    seed: Annotated[str | None, _value("--seed", "N", "A new match with fixed deals.")] = None,
    load: Annotated[str | None, _value("--load", "FILE", "Go on from a match file.")] = None,
    resume: Resume = False,
    no_save: NoSave = False,
    quick: Quick = False,
    against: Against = None,
    with_: With = None,
    as_: As = None,
    hints: Hints = False,
    json: Json = False,
    words: Words = False,
    port: Annotated[int | None, typer.Option("--port", min=1, max=LAST_PORT, hidden=True)] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Play dominoes against the computer or friends: Draw, All Fives and more.

    Your match is saved after every move, and goes on when you come back.
    Type "?" at the prompt for the commands.
    """
    if version:
        writing.write(f"dominoes {__version__}\n")
        raise typer.Exit
    options = read_options(
        mode, rule, no_save=no_save, level=level, partner=partner, target=target, seed=seed
    )
    options = with_people(options, with_, against, as_, hints=hints)
    flags = Flags(options, load, resume, no_save, quick, json, words, port)
    if context.parent:
        _host(flags, before=context.obj)
    elif port:
        raise Refusal('Give --port after "host" or "join".')
    elif context.invoked_subcommand is None:
        launch.play(flags)
    context.obj = flags


def _host(flags: Flags, *, before: Flags) -> None:
    if before.options != Options() or before.set_up_play:
        raise Refusal('Give the flags of the match after "host".')
    from ..hosting.host import host

    flags = _with_output(flags, json=before.json, words=before.words)
    raise typer.Exit(host(flags._replace(no_save=flags.no_save or before.no_save)))


def _with_output(flags: Flags, *, json: bool, words: bool) -> Flags:
    return flags._replace(json=flags.json or json, words=flags.words or words)


# Each of the next three brings in the coach, for which a launch to play does not wait.
@app.command()
def stats(context: typer.Context, json: Json = False, words: Words = False) -> None:
    """Show your wins and losses."""
    from . import reports

    reports.stats(_with_output(context.obj, json=json, words=words))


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
    from . import reports

    reports.hint(_with_output(context.obj, json=json, words=words), file)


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
    from . import reports
    from ..ratings.reviewing import AskReview

    asked = AskReview(number, every_mistake=every)
    reports.review(_with_output(context.obj, json=json, words=words), file, asked)


@app.command()
def follow(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", show_default=False)] = None,
    mode: Mode = None,
    rule: Rule = None,
    target: Target = None,
    resume: Resume = False,
    no_save: NoSave = False,
    json: Json = False,
    words: Words = False,
) -> None:
    """Get advice at a real table.

    Type your hand and then each seat's move as it happens.
    """
    flags = _with_output(context.obj, json=json, words=words)
    options = read_options(mode, rule, no_save=no_save or flags.no_save, target=target)
    before = flags.options
    if flags.load or flags.quick or before._replace(mode=None, house={}, target=None) != Options():
        raise Refusal('Those flags set up a match to play. Try "dominoes follow --help".')
    if before != Options() != options:
        raise Refusal('Give --mode, --rule and --target together, after "follow".')
    flags = flags._replace(
        options=before if options == Options() else options, load=file,
        resume=flags.resume or resume, no_save=flags.no_save or no_save,
    )
    from ..activities.following import Following

    launch.play(flags, Following.kind)


HOST_HELP = """Host a table for friends.

Name them, as in "dominoes host --against ana". Each gets a code for
"dominoes join" at their own terminal on this machine. With no names, the last
table opens again. "--port N" chooses where it listens.
"""
app.command("host", help=HOST_HELP)(play)  # It has the same flags.


@app.command(context_settings={"allow_extra_args": True})
def join(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(
        "--port", metavar="N", min=1, max=LAST_PORT, help="Connect to this port and no other."
    )] = None,
    quick: Quick = False,
    json: Json = False,
    words: Words = False,
) -> None:
    """Sit at a friend's table.

    It asks for the code that "dominoes host" gave them.
    """
    if context.args:
        raise Refusal('Other users can see arguments. Run "dominoes join", and then type the code.')
    flags = _with_output(context.obj, json=json, words=words)
    if flags.options != Options() or flags._replace(quick=False).set_up_play:
        raise Refusal('The host sets up the match. Try "dominoes join --help".')
    from ..hosting.join import join

    raise typer.Exit(join(flags._replace(quick=flags.quick or quick, port=port)))


def _leave(number: int, _frame: object) -> None:
    launch.ignore_hang_ups()
    raise SystemExit(BY_SIGNAL + number)


def _is_plain_launch(arguments: list[str]) -> bool:
    """Whether the arguments can only be flags for a match."""
    names = {one.name or getattr(one.callback, "__name__") for one in app.registered_commands}
    starts_with_a_flag = all(one.startswith("--") for one in arguments[:1])
    return starts_with_a_flag and not {*names, "-h", "--help"} & {*arguments}


def _run() -> int:
    arguments = regrouped()
    if _is_plain_launch(arguments):
        app.registered_commands.clear()  # Typer would take time to read every signature.
    try:
        return int(app(arguments, prog_name="dominoes", standalone_mode=False) or 0)
    except Refusal as refusal:
        writing.warn(str(refusal))
    except UsageError as error:
        message = error.format_message()
        stop = "" if message[-1] in ".?)" else "."
        writing.warn(f'{message}{stop} Try "dominoes {meant()}".')
    except SystemExit as leaving:
        if not isinstance(leaving.__context__, BrokenPipeError):
            raise
        raise writing.ReaderGone from None  # Typer would answer --help into a closed pipe with 1.
    return BAD_USE


def main() -> None:
    # Unwinding, unlike dying on the spot, finishes a save and puts the terminal back.
    for name in "SIGHUP", "SIGTERM":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), _leave)
    writing.wait_for_readers()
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
