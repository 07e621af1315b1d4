"""The command line, and how the program ends."""

import signal
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from ... import __version__
from ...game.errors import Refusal
from ...game.settings import Options
from ...storage.files import cause
from ...words.messages import msg
from ..prompt.flags import Flags
from ..terminal import writing
from ..terminal.writing import BAD_USE, FAILED
from .arguments import for_a_match, read_options, regrouped, with_people
from .language import starting_language

BY_SIGNAL = 128
LAST_PORT = 65535

# Typer exports only this one subclass of its usage error.
UsageError: Any = typer.BadParameter.__base__


class WordedHelp:
    def get_help(self, ctx: Any) -> str:
        from .usage import help_rows

        return "\n".join(help_rows(ctx, ctx.obj.style()))


class Subcommand(WordedHelp, TyperCommand):
    pass


class Program(WordedHelp, TyperGroup):
    pass


app = typer.Typer(
    cls=Program,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


# The text of --help is in usage.py.
Json = Annotated[bool, typer.Option("--json")]
Words = Annotated[bool, typer.Option("--words")]
Mode = Annotated[str | None, typer.Option("--mode")]
Rule = Annotated[list[str] | None, typer.Option("--rule")]
Target = Annotated[str | None, typer.Option("--target")]
Resume = Annotated[bool, typer.Option("--resume")]
Lang = Annotated[str | None, typer.Option("--lang")]  # It has been read by then.
Port = Annotated[int | None, typer.Option("--port", min=1, max=LAST_PORT)]
NoSave = Annotated[bool, typer.Option("--no-save")]
Quick = Annotated[bool, typer.Option("--quick")]
Against = Annotated[list[str] | None, typer.Option("--against")]
With = Annotated[list[str] | None, typer.Option("--with")]
As = Annotated[str | None, typer.Option("--as")]
Hints = Annotated[bool, typer.Option("--hints")]


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    mode: Mode = None,
    rule: Rule = None,
    level: Annotated[str | None, typer.Option("--level")] = None,
    partner: Annotated[str | None, typer.Option("--partner")] = None,
    target: Target = None,
    seed: Annotated[str | None, typer.Option("--seed")] = None,
    load: Annotated[str | None, typer.Option("--load")] = None,
    resume: Resume = False,
    no_save: NoSave = False,
    quick: Quick = False,
    against: Against = None,
    with_: With = None,
    as_: As = None,
    hints: Hints = False,
    json: Json = False,
    words: Words = False,
    lang: Lang = None,
    port: Port = None,
    version: Annotated[bool, typer.Option("--version")] = False,
) -> None:
    if version:
        writing.write(f"dominoes {__version__}\n")
        raise typer.Exit
    options = read_options(
        mode, rule, no_save=no_save, warn=context.obj.warn,
        level=level, partner=partner, target=target, seed=seed,
    )
    options = with_people(options, with_, against, as_, hints=hints)
    flags = Flags(options, load, resume, no_save, quick, json, words, port, context.obj.language)
    if context.parent:
        _host(flags, before=context.obj)
    elif port:
        raise Refusal(msg('Give --port after "host" or "join".'))
    elif context.invoked_subcommand is None:
        from ..prompt import launch

        launch.play(flags)
    context.obj = flags


def _host(flags: Flags, *, before: Flags) -> None:
    if before.options != Options() or before.set_up_play:
        raise Refusal(msg('Give the flags of the match after "host".'))
    from ..hosting.host import host

    flags = _with_output(flags, json=before.json, words=before.words)
    raise typer.Exit(host(flags._replace(no_save=flags.no_save or before.no_save)))


def _with_output(flags: Flags, *, json: bool, words: bool) -> Flags:
    return flags._replace(json=flags.json or json, words=flags.words or words)


# Each of the next three brings in the coach, for which a launch to play does not wait.
@app.command(cls=Subcommand)
def stats(
    context: typer.Context, json: Json = False, words: Words = False, lang: Lang = None
) -> None:
    from . import reports

    reports.stats(_with_output(context.obj, json=json, words=words))


@app.command(cls=Subcommand)
def hint(
    context: typer.Context,
    file: Annotated[str, typer.Argument()],
    json: Json = False,
    words: Words = False,
    lang: Lang = None,
) -> None:
    from . import reports

    reports.hint(_with_output(context.obj, json=json, words=words), file)


@app.command(cls=Subcommand)
def review(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument()] = None,
    number: Annotated[int | None, typer.Option("--round")] = None,
    every: Annotated[bool, typer.Option("--all")] = False,
    json: Json = False,
    words: Words = False,
    lang: Lang = None,
) -> None:
    from . import reports
    from ..ratings.reviewing import AskReview

    asked = AskReview(number, every_mistake=every)
    reports.review(_with_output(context.obj, json=json, words=words), file, asked)


@app.command(cls=Subcommand)
def follow(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument()] = None,
    mode: Mode = None,
    rule: Rule = None,
    target: Target = None,
    resume: Resume = False,
    no_save: NoSave = False,
    json: Json = False,
    words: Words = False,
    lang: Lang = None,
) -> None:
    flags = _with_output(context.obj, json=json, words=words)
    no_save = no_save or flags.no_save
    options = read_options(mode, rule, no_save=no_save, warn=flags.warn, target=target)
    before = flags.options
    if flags.load or flags.quick or before._replace(mode=None, house={}, target=None) != Options():
        raise Refusal(for_a_match("follow --help"))
    if before != Options() != options:
        raise Refusal(msg('Give --mode, --rule and --target together, after "follow".'))
    flags = flags._replace(
        options=before if options == Options() else options, load=file,
        resume=flags.resume or resume, no_save=no_save,
    )
    from ..activities.following import Following
    from ..prompt import launch

    launch.play(flags, Following.kind)


app.command("host", cls=Subcommand)(play)  # It has the same flags.


@app.command(cls=Subcommand, context_settings={"allow_extra_args": True})
def join(
    context: typer.Context,
    port: Port = None,
    quick: Quick = False,
    json: Json = False,
    words: Words = False,
    lang: Lang = None,
) -> None:
    if context.args:
        raise Refusal(
            msg('Other users can see arguments. Run "dominoes join", and then type the code.')
        )
    flags = _with_output(context.obj, json=json, words=words)
    if flags.options != Options() or flags._replace(quick=False).set_up_play:
        raise Refusal(msg('The host sets up the match. Try "dominoes join --help".'))
    from ..hosting.join import join

    raise typer.Exit(join(flags._replace(quick=flags.quick or quick, port=port)))


def _leave(number: int, _frame: object) -> None:
    writing.ignore_hang_ups()
    raise SystemExit(BY_SIGNAL + number)


def _is_plain_launch(arguments: list[str]) -> bool:
    """Whether the arguments can only be flags for a match."""
    names = {one.name or getattr(one.callback, "__name__") for one in app.registered_commands}
    starts_with_a_flag = all(one.startswith("--") for one in arguments[:1])
    return starts_with_a_flag and not {*names, "-h", "--help"} & {*arguments}


def _run(arguments: list[str], flags: Flags) -> int:
    if _is_plain_launch(arguments):
        app.registered_commands.clear()  # Typer would take time to read every signature.
    try:
        return int(app(arguments, prog_name="dominoes", standalone_mode=False, obj=flags) or 0)
    except UsageError as error:
        from .usage import misuse

        raise Refusal(misuse(error)) from None
    except SystemExit as leaving:
        if not isinstance(leaving.__context__, BrokenPipeError):
            raise
        raise writing.ReaderGone from None  # Typer would answer --help into a closed pipe with 1.


def main() -> None:
    # Unwinding, unlike dying on the spot, finishes a save and puts the terminal back.
    for name in "SIGHUP", "SIGTERM":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), _leave)
    writing.wait_for_readers()
    flags = Flags()
    try:
        arguments = regrouped()
        flags = Flags(language=starting_language(arguments))
        status = _run(arguments, flags)
    except Refusal as refusal:
        flags.warn(refusal.text)
        status = BAD_USE
    except writing.ReaderGone:
        status = 0
    except OSError as error:
        flags.warn(msg("Cannot go on: {cause}.", cause=cause(error)))
        status = FAILED
    finally:
        writing.finish()
    sys.exit(status)
