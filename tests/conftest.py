import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from dominoes_cli.coach.hints import forget_analyses
from dominoes_cli.players.search import reading, search
from support import ROOT

os.environ["NUMBA_DISABLE_JIT"] = "1"  # Compiling would take longer than all the tests.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def signals_reach_the_program():
    """After `&` or `nohup`, it would inherit some as ignored. It does not inherit a handler."""
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGQUIT", "SIGHUP", "SIGTSTP"):
            if signal.getsignal(number) == signal.SIG_IGN:
                signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    return tmp_path_factory.mktemp("bytecode")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, bytecode):
    """Every test gets its own home folder, and an environment like a user's."""
    home = tmp_path / "home"
    home.mkdir()
    for name in ("DOMINOES_FILE", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "NO_COLOR",
                 "COLUMNS", "LINES", "INPUTRC"):
        monkeypatch.delenv(name, raising=False)
    for name, value in dict(HOME=home, USERPROFILE=home, PYTHONPATH=ROOT, TERM="xterm",
                            PYTHONIOENCODING="utf-8", LANGUAGE="en",
                            PYTHONPYCACHEPREFIX=bytecode).items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)
    return home


@pytest.fixture
def dotfile(home):
    return home / ".dominoes.json"


@pytest.fixture(scope="module")
def short_search():
    """For tests of what the coach says, which need many analyses and not deep ones."""
    with pytest.MonkeyPatch.context() as patch:
        for effort in "WORK", "SECOND_THOUGHTS", "ALLOWANCE":
            patch.setattr(search, effort, getattr(search, effort) // 10)
        patch.setattr(reading, "READING", reading.READING // 10)
        patch.setattr(search, "COACHS_ALLOWANCE", 5 * search.ALLOWANCE)
        yield
    forget_analyses()
