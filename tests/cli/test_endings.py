"""However the program is stopped, there is no traceback and no lost move."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from support import PROGRAM, WHOLE_MATCH, Bot, answers, needs_unix, run

pytestmark = needs_unix


def shell(line):
    return subprocess.run(["sh", "-c", line, "sh", *PROGRAM], capture_output=True, text=True,
                          stdin=subprocess.DEVNULL, timeout=60)


@pytest.mark.parametrize("name, status", [
    ("SIGINT", 130), ("SIGHUP", 129), ("SIGTERM", 143), ("SIGKILL", -9),
])
def test_a_signal_loses_no_move(name, status):
    with Bot("--resume", "--seed", 7) as bot:
        bot.send("auto")
        bot.process.send_signal(getattr(signal, name))
        assert bot.process.wait(30) == status
    assert bot.errors == "" and answers("--resume")[0]["state"] == bot.state


@pytest.mark.parametrize("name, status", [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_signal_while_the_computer_thinks_keeps_your_move(name, status):
    code = f"""if True:
        import os, signal
        from dominoes_cli.__main__ import main
        from dominoes_cli.players import levels
        levels.STRATEGIES["expert"] = lambda view: os.kill(os.getpid(), signal.{name})
        main()
    """
    flags = "--seed", 7, "--level", "expert"
    move = answers(*flags, "--resume")[0]["state"]["legal"][0]
    done = subprocess.run([sys.executable, "-c", code, "--resume"], input=move, text=True,
                          capture_output=True)
    assert (done.returncode, done.stderr) == (status, "")
    assert answers("--resume")[0]["state"] == answers(*flags, script=move)[1]["state"]


@pytest.mark.parametrize("ending, status", [
    ("raise_signal(SIGHUP)", 129), ("None", 0), ("launch.ignore_hang_ups = just_too_late", 129),
])
def test_a_late_or_second_hang_up_lets_the_closing_save_finish(ending, status):
    code = f"""if True:
        from signal import SIGHUP, raise_signal
        from dominoes_cli.__main__ import main
        from dominoes_cli.cli.prompt import launch, loop
        from dominoes_cli.cli.keeping.keeper import Keeper
        def just_too_late(real=launch.ignore_hang_ups):
            launch.ignore_hang_ups = real
            raise_signal(SIGHUP)
        def run(session, *_):
            loop.evaluate(session, "auto")
            try:
                {ending}
            except SystemExit:
                raise_signal(SIGHUP)
                print("unwound")
                raise
        def close(self, real=Keeper.close, **how):
            raise_signal(SIGHUP)
            real(self, **how)
            print("closed")
        loop.run, Keeper.close = run, close
        main()
    """
    done = subprocess.run([sys.executable, "-c", code, "--resume"], capture_output=True)
    assert (done.returncode, done.stderr) == (status, b"")
    assert (b"unwound" in done.stdout) == ending.startswith("raise")
    assert b"closed" in done.stdout


def test_killing_a_busy_game_leaves_a_whole_dotfile_and_no_litter(tmp_path, dotfile):
    (tmp_path / "script").write_text(WHOLE_MATCH * 5)
    for lines in 2, 9:
        with open(tmp_path / "script") as script, subprocess.Popen(
            [*PROGRAM, "--resume", "--json", "--target", "1000"], stdin=script,
            stdout=subprocess.PIPE,
        ) as game:
            shown = [event for _ in range(lines)
                     for event in json.loads(game.stdout.readline())["events"]]
            game.kill()
        with suppress(FileNotFoundError):
            os.rmdir(f"{dotfile}.busy")  # The game would watch it for five seconds first.
        assert answers("--resume")[0]["events"][:len(shown)] == shown
    names = [dotfile.name + end for end in ("", ".bak", ".matches")]
    assert sorted(os.listdir(dotfile.parent)) == names
    assert len(os.listdir(f"{dotfile}.matches")) == 1


@pytest.mark.parametrize("flags", ["", "--json", "--words"])
def test_a_reader_that_leaves_is_no_failure(flags):
    done = shell(f'yes help | {{ "$@" {flags}; echo $? >&2; }} | head -1')
    assert (done.stdout.count("\n"), done.stderr) == (1, "0\n")


@pytest.mark.parametrize("flags", ["--help", "--version", "stats", "review --help"])
def test_a_pipe_that_is_closed_already_is_no_failure(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *flags.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def patched(code):
    code = f"import sys\n{code}\nfrom dominoes_cli.__main__ import main\nmain()"
    done = subprocess.run([sys.executable, "-c", code], input=b"q", capture_output=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    "module", ["typer", "dominoes_cli.game.rules", "dominoes_cli.cli.prompt.loop"]
)
def test_ctrl_c_during_the_imports_is_quiet(module):
    """Even from a finaliser, where Python would print the exception and carry on."""
    assert patched(f"""if True:
        import signal
        class Interrupt:
            def __del__(self):
                signal.raise_signal(signal.SIGINT)
        wanted = "import", "{module}"
        sys.addaudithook(lambda name, args: (name, *args[:1]) == wanted and Interrupt())
    """) == (130, b"")


def test_a_python_with_no_gc_freeze_plays():
    assert patched("import gc; del gc.freeze") == (0, b"")


def test_a_closed_pipe_as_windows_reports_it_is_no_failure():
    assert patched("""if True:
        import errno, typer
        def echo(*_, **__):
            raise OSError(errno.EINVAL, "Invalid argument")
        typer.echo = echo
    """) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("flags", ["", "--json", "stats", "--help", "--version"])
def test_a_full_standard_output_is_reported(flags):
    done = shell(f'"$@" {flags} > /dev/full')
    assert done.returncode == 1
    assert done.stderr == "dominoes: Cannot go on: no space left on device.\n"


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-", "0> /dev/null"])
def test_a_closed_stream_is_a_quiet_ending(closed):
    done = shell(f'"$@" --resume {closed}')
    assert (done.returncode, done.stderr) == (0, "")


def test_the_prompt_is_flushed_before_each_read():
    with subprocess.Popen([*PROGRAM, "--seed", "7"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          bufsize=0) as game:
        seen = b""
        for prompts in 1, 2:
            while seen.count(b"help)> ") < prompts:
                seen += game.stdout.read(1)
            game.stdin.write(b"auto\n")
    assert run("--seed", 7, script="auto").stdout.startswith(seen.decode())


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM", "end of input"])
def test_a_late_hang_up_writes_nothing(ending, home):
    def stored():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    with Bot("--resume", "--seed", 7) as dead:
        dead.send("auto")
        answers("--resume", "--mode", "fives", script="auto")
        before = stored()
        if ending != "end of input":
            dead.process.send_signal(getattr(signal, ending))
    assert stored() == before
