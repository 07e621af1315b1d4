"""Matches between people, and the ways to sit at a hosted one."""

import itertools
import json
import random
import socket
import subprocess

from dominoes_cli.cli.commands.index import COMMANDS
from dominoes_cli.cli.hosting.codes import read_code
from dominoes_cli.cli.hosting.wire import LOOPBACK, Hello, Line, Link, Screen
from dominoes_cli.game import match as matches
from support import PROGRAM, random_match, twin_match

PEOPLE = "Rosa", "Ana", "Luis", "Marta"
CHANGING = set("quit new again resume load forget auto draw pass undo quick replace".split())
TILES = [f"{high}-{low}" for high in range(7) for low in range(high + 1)]
LOOKING = [
    *(command.names[0] for command in COMMANDS if command.names[0] not in CHANGING),
    "", "hint all", "help all", "review 1", "review rosa", "review match 1", "matches all", "99",
    "save seen.txt", *(f"why {tile}" for tile in TILES), *(f"{tile} on 9" for tile in TILES),
]


def twins(seed, mode):
    """A guest's seat, and two matches in round 1 that it cannot tell apart.

    Where there is drawing, the first seat has drawn different tiles in them.
    """
    rng = random.Random(seed)
    for _ in range(100):
        stages = random_match(rng.randrange(10**6), mode, 1000)
        stages = list(itertools.takewhile(lambda one: len(one.rounds) == 1, stages))
        match = stages[len(stages) * 2 // 3]
        rules = match.table.rules
        match = match._replace(settings=match.settings._replace(people=PEOPLE[:rules.players]))
        seat = 1 + seed % (rules.players - 1)
        twin = twin_match(match, rng, seat)
        drawn = twin and {matches.dealt_and_drawn(one, 1, 0)[1] for one in (match, twin)}
        if twin and len(drawn) > rules.has_drawing:
            return seat, [match, twin._replace(settings=twin.settings._replace(seed=10**9))]


def from_the_deal(match):
    return matches.start(match.settings, match.deals)


class Player:
    """A process that answers in JSON."""

    def __init__(self, *arguments, **options):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*PROGRAM, *map(str, arguments), "--json"], stdin=pipe, stdout=pipe, stderr=pipe,
            encoding="utf-8", **options,
        )

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)
        return self

    def read(self):
        """None once the process has ended."""
        self.answer = json.loads(self.process.stdout.readline() or "null")
        return self.answer

    def ask(self, line):
        return self.type(line).read()

    def leave(self):
        self.errors = self.process.communicate(timeout=30)[1]
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        if not self.process.stderr.closed:
            self.errors = self.process.stderr.read()
        self.process.wait()
        assert "Traceback" not in self.errors, self.errors


class Host(Player):
    def __init__(self, *arguments, **options):
        super().__init__("host", *arguments, **options)
        self.codes = json.loads(self.process.stderr.readline())["codes"]
        self.port = read_code(self.codes["Ana"]).port

    def guest(self, name="Ana", *flags):
        return Player("join", *flags).type(self.codes[name])

    def connection(self):
        return socket.create_connection((LOOPBACK, self.port), timeout=30)


class Wire:
    """A guest's end of the socket, which keeps every byte that it is sent."""

    def __init__(self, host, name="Ana", **hello):
        self.link = Link(host.connection(), 10**7)
        self.file = self.link.connection.makefile("rb")
        self.bytes = b""
        self.link.send(Hello(read_code(host.codes[name]).secret, 80, 24)._replace(**hello))

    def read(self):
        self.bytes += (raw := self.file.readline())
        self.screen = Screen(**json.loads(raw))
        return self.screen

    def until(self, text):
        while text not in self.read().text:
            pass
        return self.screen

    def answer(self):
        while not (self.read().is_answer or self.screen.is_last):
            pass
        return self.screen

    def type(self, line):
        self.link.send(Line(line, 80, 24))
        return self

    def ask(self, line):
        return self.type(line).answer()
