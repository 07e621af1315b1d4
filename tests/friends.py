"""Matches between people, and the ways to sit at a hosted one."""

import itertools
import json
import random
import re
import socket
import subprocess

from dominoes_cli.cli.commands.index import COMMANDS
from dominoes_cli.cli.hosting import room, steward
from dominoes_cli.cli.hosting.codes import read_code
from dominoes_cli.cli.hosting.host import OpenTable
from dominoes_cli.cli.hosting.link import Link, prove
from dominoes_cli.cli.hosting.wire import (
    LOOPBACK, Farewell, Hello, Order, Ping, Progress, Screen, decoded,
)
from dominoes_cli.cli.prompt.flags import Flags
from dominoes_cli.game import match as matches
from dominoes_cli.notation.company import read_new_match
from support import PROGRAM, random_match, twin_match

DEADLINE = 120  # Only a test that fails waits for so many seconds.
PEOPLE = "Rosa", "Ana", "Luis", "Marta"
CHANGING = set("quit new again resume load forget auto draw pass undo quick replace".split())
TILES = [f"{high}-{low}" for high in range(7) for low in range(high + 1)]
LOOKING = [
    *(command.names[0] for command in COMMANDS if command.names[0] not in CHANGING),
    "", "hint all", "help all", "review 1", "review rosa", "review match 1", "matches all", "99",
    "save seen.txt", *(f"why {tile}" for tile in TILES), *(f"{tile} on 9" for tile in TILES),
]
# Only a real host, which runs in a process of its own, need make a flood wait.
steward.REST = room.BETWEEN_ARRIVALS = 0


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
        self.errors = self.process.communicate(timeout=DEADLINE)[1]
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
        self.port = read_code(next(iter(self.codes.values()))).port

    def guest(self, name="Ana", *flags):
        return Player("join", *flags).type(self.codes[name])

    def wire(self, name="Ana", **hello):
        return wire_to(self.codes[name], **hello)

    def connection(self):
        return socket.create_connection((LOOPBACK, self.port), timeout=DEADLINE)


class Wire:
    """One end of a table's socket, which keeps every byte that it is sent once it is let in."""

    def __init__(self, link):
        self.link, self.bytes, self.stamp = link, b"", 0
        link.connection.settimeout(DEADLINE)

    def read(self):
        raw = self.link.line()
        self.screen = decoded(raw, Screen, Progress, Ping, Farewell)
        if isinstance(self.screen, Screen):
            self.bytes, self.stamp = self.bytes + raw, self.screen.stamp
        return self.screen

    def until(self, text):
        while text not in " ".join(self.read().text.split()):
            pass
        return self.screen

    def answer(self):
        while not (isinstance(self.read(), Farewell) or getattr(self.screen, "is_answer", False)):
            pass
        return self.screen

    def type(self, line):
        self.link.send(Order(line, self.stamp, 80, 24))
        return self

    def ask(self, line):
        return self.type(line).answer()

    def text(self, line):
        return " ".join(self.ask(line).text.split())

    def json(self, line):
        return json.loads(self.ask(line).text)

    def caught_up(self):
        """The text of all that has been sent so far. A ping comes back behind it."""
        self.link.send(Ping())
        told = []
        while not isinstance(self.read(), Ping):
            told += self.screen.text.split()
        return " ".join(told)


def wire_to(code, **hello):
    code = read_code(code)
    link = Link(socket.create_connection((LOOPBACK, code.port), DEADLINE))
    prove(link, code.secret, Hello("", 80, 24)._replace(**hello))
    return Wire(link)


class Evening:
    """A table in this process. Everybody, the host too, is shown each move as it is made."""

    def __init__(self, typed="against ana", seed=2, load=None, *, at_terminal=False, **flags):
        options = read_new_match(f"{typed} as Rosa", ())._replace(seed=None if load else seed)
        given = Flags(options, load, False, False, False, False, False)._replace(**flags)
        hello = Hello("", 80, 24, is_live=True)
        self._table = OpenTable(given, hello, is_at_terminal=at_terminal)
        self.codes = self._table.codes
        self.host = Wire(self._table.link)
        self.wires = {"Rosa": self.host}
        self.first = self.host.answer().text

    def join(self, name="Ana", **hello):
        wire = self.wires[name] = wire_to(self.codes[name], **{"is_live": True, **hello})
        wire.answer()
        return wire

    def order(self, line):
        """The host's, with any codes that it shows noted."""
        self.host.caught_up()
        text = self.host.ask(line).text
        self.codes |= dict(re.findall(r"(?m)^  (\S+) +(\d+-\S+)$", text))
        return " ".join(text.split())

    def play_out(self):
        while '"n" to play again' not in self.order("score"):
            for wire in self.wires.values():
                wire.caught_up(), wire.ask("auto")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._table.close()
        for wire in self.wires.values():
            wire.link.close()
