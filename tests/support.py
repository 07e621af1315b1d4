"""Ways to drive the real program, and to make positions."""

import json
import random
import subprocess
import sys
from pathlib import Path

from dominoes_cli.game import engine
from dominoes_cli.game import match as matches
from dominoes_cli.game.deals import deal_from
from dominoes_cli.game.events import YOU
from dominoes_cli.game.settings import Settings, Wishes
from dominoes_cli.game.view import view_of
from dominoes_cli.keeping import match_reader
from dominoes_cli.keeping.keeper import Keeper
from dominoes_cli.talking.controller import Controller
from dominoes_cli.talking.loop import evaluate
from dominoes_cli.talking.writing import ProgressLine

ROOT = Path(__file__).parent.parent
POSITIONS = ROOT / "tests" / "positions"
PROGRAM = [sys.executable, str(ROOT / "dominoes.py")]
WHOLE_MATCH = "auto\n" * 400


def run(*arguments, script="", **options):
    data = script if isinstance(script, bytes) else script.encode()
    done = subprocess.run(
        [*PROGRAM, *map(str, arguments)], input=data, capture_output=True, timeout=60, **options
    )
    done.stdout, done.stderr = done.stdout.decode("ascii"), done.stderr.decode("ascii")
    assert "Traceback" not in done.stderr
    return done


def answers(*arguments, script="", **options):
    done = run("--json", *arguments, script=script, **options)
    assert done.returncode == 0
    return [json.loads(line) for line in done.stdout.splitlines()]


def played(mode="draw"):
    stats = json.loads(run("stats", "--json").stdout)
    return stats[mode]["wins"] + stats[mode]["losses"]


class Bot:
    """The real program with --json, a command at a time."""

    def __init__(self, *arguments):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*PROGRAM, "--json", *map(str, arguments)], stdin=pipe, stdout=pipe, stderr=pipe,
            text=True,
        )
        self.answer = json.loads(self.process.stdout.readline())

    @property
    def state(self):
        return self.answer["state"]

    def send(self, command):
        print(command, file=self.process.stdin, flush=True)
        self.answer = json.loads(self.process.stdout.readline())
        return self.answer

    def finish_match(self):
        while not self.state["winner"]:
            self.send("auto")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.errors = self.process.communicate(timeout=30)[1]
        assert "Traceback" not in self.errors


class Session:
    """The controller in this process, with nothing on disk."""

    def __init__(self, match=None, **wishes):
        keeper = Keeper(None, print)
        self.controller = Controller(keeper, keeper, ProgressLine(False))
        self.reply = (self.controller.load(match) if match
                      else self.controller.start(Wishes(**wishes), False))

    @property
    def match(self):
        return self.controller.match

    def send(self, line):
        self.reply = evaluate(self.controller, line, ProgressLine(False))
        return self.reply


def position(name):
    return match_reader.load(str(POSITIONS / f"{name}.txt"))


def random_match(seed, mode="draw", target=100):
    """Each match on the way to the end of one played at random."""
    rng, match = random.Random(seed), matches.start(Settings(mode, target=target, seed=seed))
    yield match
    while not match.over:
        match = matches.advance(match, rng.choice(engine.legal_moves(match.state)))
        yield match


def random_states(mode, count, every=1):
    """States in which a side is to move of its own will."""
    states = (match.state for seed in range(10**6) for match in random_match(seed, mode))
    free = (state for state in states if not state.finished and not state.forced)
    return [next(free) for _ in range(count * every)][::every]


def with_hidden_tiles_exchanged(state, seat, rng):
    other = state.hands[1 - seat]
    hidden = rng.sample(other + state.stock, len(other + state.stock))
    hands = state.hands[seat], tuple(hidden[:len(other)])
    return state._replace(hands=hands[::-1] if seat else hands, stock=tuple(hidden[len(other):]))


def twin_match(match, rng):
    """The same match as you have seen it, from a deal whose hidden tiles lie otherwise."""
    state, deal = match.state, match.deals[len(match.rounds) - 1]
    hidden = state.hands[1] + state.stock
    for _ in range(30):
        one, other = rng.sample(hidden, 2)
        tiles = tuple({one: other, other: one}.get(tile, tile) for tile in deal.tiles)
        twin = matches.start(match.settings, (*match.deals[:state.round - 1], deal_from(tiles)))
        try:
            for number in range(1, state.round + 1):
                for _, move in matches.replay(match, number):
                    twin = matches.advance(twin, move)
        except engine.Illegal:
            continue
        same_view = view_of(twin.state, YOU) == view_of(state, YOU)
        if same_view and set(twin.state.hands[1]) != set(state.hands[1]):
            return twin
    return None
