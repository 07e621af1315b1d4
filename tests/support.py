"""Ways to drive the real program, and to make positions."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from dominoes_cli.cli.activities.following import Following
from dominoes_cli.cli.activities.playing import Playing
from dominoes_cli.cli.keeping.verdicts import rating
from dominoes_cli.cli.prompt.flags import Flags
from dominoes_cli.cli.prompt.launch import first_reply, session_for
from dominoes_cli.cli.prompt.loop import evaluate
from dominoes_cli.game import match as matches
from dominoes_cli.game.deals import Deal
from dominoes_cli.game.errors import Refusal
from dominoes_cli.game.games import GAMES
from dominoes_cli.game.house import rules_for_key
from dominoes_cli.game.rules import starting_at
from dominoes_cli.game.settings import Options, Settings
from dominoes_cli.game.settlement import NOBODY
from dominoes_cli.notation.full_files import to_match
from dominoes_cli.notation.seen_files import to_seen_match
from dominoes_cli.notation.settings import READERS, read_house
from dominoes_cli.notation.sheet import read_sheet
from dominoes_cli.players.fast.masks import bits_for
from dominoes_cli.players.net.evaluator import evaluator_for
from dominoes_cli.screens.json_forms import reply_json
from dominoes_cli.screens.prompts import prompt
from dominoes_cli.screens.style import Style
from dominoes_cli.screens.text import reply_text
from dominoes_cli.storage import match_file
from dominoes_cli.storage.home import Home
from tables import FAMILIES, random_rules

ROOT = Path(__file__).parent.parent
POSITIONS = ROOT / "tests" / "positions"
PROGRAM = [sys.executable, str(ROOT / "dominoes.py")]
WHOLE_MATCH = "auto\n" * 400
MODES = [rules.mode for rules in GAMES[:6]]  # These have a network each.
WORDS = Style(spoken=True)

needs_unix = pytest.mark.skipif(os.name != "posix", reason="needs Unix")
each_mode = pytest.mark.parametrize("mode", MODES)


def run(*arguments, script="", **options):
    data = script if isinstance(script, bytes) else script.encode()
    done = subprocess.run(
        [*PROGRAM, *map(str, arguments)], input=data, capture_output=True, timeout=60, **options
    )
    done.stdout, done.stderr = (
        printed.decode().replace(os.linesep, "\n") for printed in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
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


def options(rule="", **texts):
    given = {name: READERS[name](str(text)) for name, text in texts.items()}
    return Options(house=read_house([rule]), **given)


def holds(old, new):
    """Whether the new JSON says all that the old did. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return old == new


class Session:
    """The prompt in this process. With a `dotfile` it is a launch at a terminal, which resumes."""

    def __init__(self, match=None, dotfile=None, follow=False, **settings):
        self.warnings = []
        home = dotfile and Home(str(dotfile), lambda text: self.warnings.append(str(text)))
        flags = Flags(options(**settings), None, False, False, False, False, False)
        self.session = session_for(flags, home, is_at_terminal=bool(dotfile))
        self.keeper = self.session.keeper
        kind = (Following if follow else Playing).kind
        self.reply = (
            self.session.load(match, seeds_the_rest=True) if match
            else first_reply(flags, self.session, kind)
        )._replace(opening=False)

    @property
    def match(self):
        return self.keeper.game.match

    @property
    def view(self):
        return self.reply.scene.view

    @property
    def answer(self):
        return json.loads(json.dumps(reply_json(self.reply), default=Style().said))

    def send(self, line):
        self.reply = evaluate(self.session, line)
        if self.reply and self.reply.is_rating_due:  # A terminal shows it below the result.
            rated = rating(self.keeper, self.session.progress)
            self.reply = self.reply._replace(verdict=rated + self.reply.verdict)
        return self.reply

    def ask(self, line):
        self.send(line)
        return self.answer

    def text(self, line, style=Style()):
        return reply_text(self.send(line), style)

    def screen(self, line, style=Style()):
        return self.text(line, style) + prompt(self.reply.scene, style)

    def play(self, *lines):
        for line in lines:
            assert not self.send(line).error, (line, self.reply.error)
        return self

    def finish_match(self):
        while not self.match.over:
            self.play("auto")
        return self

    def quit(self, on_purpose=True):
        self.keeper.close(on_purpose=on_purpose)
        return self


def parse(text, **flags):
    return to_match(read_sheet(text, options(**flags)))


def parse_seen(text, **flags):
    return to_seen_match(read_sheet(text, options(**flags)))


def some_rules(seed):
    """Any table at all. Eight seeds in a row go through every set and seating."""
    return random_rules(random.Random(seed), FAMILIES[seed % len(FAMILIES)])


def position(name, folder=POSITIONS):
    return match_file.load(str(folder / f"{name}.txt"))


def random_match(seed, mode="draw", target=None):
    """Each match on the way to the end of one played at random."""
    rng, rules = random.Random(seed), rules_for_key(mode) if isinstance(mode, str) else mode
    partner = "normal" if rules.teams else None
    match = matches.start(
        Settings(rules, target=target or rules.target, seed=seed, partner=partner)
    )
    yield match
    while not match.over:
        match = matches.advance(match, rng.choice(match.state.view().legal_moves()))
        yield match


def random_states(mode, count, every=1, where=lambda state: True):
    """States in which a seat is to move of its own will."""
    states = (match.state for seed in range(10**6) for match in random_match(seed, mode))
    free = (s for s in states if not s.table.finished and not s.table.lead_is_forced and where(s))
    return [next(free) for _ in range(count * every)][::every]


def has_choice(state):
    return len(state.view().choices()) > 1


def hands_from(state):
    seat = state.table.turn
    return [bits_for(state.table.rules.set).mask(hand) for hand in starting_at(seat, state.hands)]


def chance_at_end(state, side):
    rules, leader = state.table.rules, state.next_leader
    leading_side = NOBODY if leader is None else (leader - side) % rules.sides
    equity = evaluator_for(rules).equity
    return equity.before_deal(state.table.target, state.table.needs_from(side), leading_side)


def twin_match(match, rng, seat=None):
    """The same match as a seat, or the one to move, has seen it. Hidden tiles lie otherwise."""
    state, number = match.state, len(match.rounds)
    hands, stock = match.deals[number - 1]
    for _ in range(60):
        one, other = rng.sample(state.view(seat).unseen, 2)
        *parts, rest = (tuple({one: other, other: one}.get(tile, tile) for tile in tiles)
                        for tiles in (*hands, stock))
        twin = matches.start(match.settings, (*match.deals[:number - 1], Deal(tuple(parts), rest)))
        try:
            for at in range(1, number + 1):
                for _, move in matches.replay(match, at):
                    twin = matches.advance(twin, move)
        except Refusal:
            continue
        differs = {*map(frozenset, twin.state.hands)} != {*map(frozenset, state.hands)}
        if differs and twin.state.view(seat) == state.view(seat):
            return twin
    return None
