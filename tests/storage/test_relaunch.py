"""A match that was saved and opened behaves exactly like one that never left memory."""

import itertools
import random

import pytest

from dominoes_cli.cli.activities import new_games
from dominoes_cli.cli.commands.index import BY_NAME
from dominoes_cli.game.events import Played
from dominoes_cli.storage import match_file
from support import Session, random_match
from talk import HAND, typed

pytestmark = pytest.mark.usefixtures("short_search")

NAMES = (
    "ana", "partner", "north", "west", "O'Neil", "D\u2019Arcy", "Jos\xe9 Luis", "and",
    "yes", "Mc-Coy",
    "\u0418\u0432\u0430\u043d", "\u0915\u0943\u0937\u094d\u0923\u093e", "round", "moves", "\u0130z",
)
OTHER_GAMES = "cut-throat", "latin", "draw 3 players", "fives easy"
# These come up by design below, or would leave the match or the test.
NOT_AT_RANDOM = set("quit q exit load save forget resume drill retry n new".split())


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(new_games, "SystemRandom", lambda: random.Random(1))
    monkeypatch.setattr("os.fsync", lambda _: None)


class Twins:
    """Both get every line, and one is launched anew at random moments."""

    def __init__(self, folder, rng, follow=False, **settings):
        self.rng, self.follow, self.file = rng, follow, folder / "saved.txt"
        self.dotfile = folder / "relaunched.json"
        self.steady, self.other = (
            Session(dotfile=path, follow=follow, **settings)
            for path in (folder / "steady.json", self.dotfile)
        )
        self.relaunches = 0

    def send(self, line):
        # A question about an end belongs to the prompt, and a finished match is not resumed.
        if self.rng.random() < 0.4 and not (self.other.reply.scene.asking or self.other.match.over):
            self.other = Session(dotfile=self.dotfile, follow=self.follow)
            self.relaunches += 1
        assert self.other.text(line) == self.steady.text(line), line
        assert self.other.answer == self.steady.answer and not self.other.warnings, line
        return self.steady.answer["ok"]

    def check_file(self):
        self.steady.play(f"save {self.file}")
        loaded = (match_file.load_seen if self.follow else match_file.load)(str(self.file))
        assert (loaded.table, loaded.settings.people) == (
            self.steady.match.table, self.steady.match.settings.people)

    def any_command(self):
        return self.rng.choice(sorted(BY_NAME.keys() - NOT_AT_RANDOM))


def aside_at_a_table(twins, rng):
    table = twins.steady.view.table
    number = rng.randint(1, max(len(table.moves), 1))
    tile, other = rng.choices(table.rules.all_tiles, k=2)
    plays = [(at, one) for at, one in enumerate(table.moves, 1) if isinstance(one, Played)]
    if plays and rng.random() < 0.7:
        number, event = rng.choice(plays[-3:])
        tip = rng.choice(event.tips or [None])
        tile = rng.choice([one for one in table.rules.all_tiles if not tip or tip.number in one])
    names = ", ".join(rng.sample(NAMES, table.rules.players - 1))
    return rng.choice([
        [f"fix {number} {tile}", "log", "undo"], [f"fix {number} {tile}", "undo", "redo", "undo"],
        [f"fix {number} {rng.choice(['none', 'pass'])}", "undo"],
        ["undo 3", "redo", "redo", "redo"],
        [f"fix {rng.choice(twins.steady.view.hand or [tile])} to {other}", "undo"],
        [f"seats {names}"], ["skip", "35 40", "undo 2"], [twins.any_command()],
    ])


def as_typed_at_a_table(match):
    """A tile that went right is first tried without its end."""
    for line in itertools.chain(*(typed(match, at + 1) for at in range(len(match.rounds)))):
        yield [line.partition(" ")[0], line] if line.endswith("right") else [line]


@pytest.mark.parametrize("seed, mode", [*enumerate(["fives", "partners", "spinner", "block"] * 2)])
def test_at_a_real_table(seed, mode, tmp_path):
    rng = random.Random(seed)
    twins, fixed = Twins(tmp_path, rng, follow=True, mode=mode, target=1000), 0
    match = next(one for one in random_match(seed, mode, 1000) if len(one.rounds) > 2)
    for spellings in itertools.islice(as_typed_at_a_table(match), 30):
        any(map(twins.send, spellings))
        if rng.random() < 0.5:
            first, *rest = aside_at_a_table(twins, rng)
            if twins.send(first):
                fixed += first.startswith("fix")
                twins.check_file()
                all(map(twins.send, rest))
    for game in rng.sample(OTHER_GAMES, 2):
        for line in f"seats ana, {rng.choice(NAMES[1:3])}, marta", f"n {game}", HAND:
            twins.send(line)
        twins.send("west 66"), twins.send("east 63"), twins.send("undo"), twins.check_file()
    assert fixed and twins.relaunches > 10


@pytest.mark.parametrize("seed, mode", [*enumerate(["fives", "partners", "draw"])])
def test_in_play_and_in_a_retry(seed, mode, tmp_path):
    rng = random.Random(seed)
    twins, retried = Twins(tmp_path, rng, mode=mode), False
    twins.send("tutor on")
    for count in range(45):
        legal = twins.steady.answer["state"]["legal"] or ["n"]
        move = rng.choice(legal)
        twins.send(move) or twins.send(move)
        if rng.random() < 0.3:
            twins.send(rng.choice(["undo", "hint", "quick", twins.any_command()]))
        if count % 15 == 14:
            retried |= twins.send("retry")
    twins.check_file()
    assert retried and twins.relaunches > 10


@pytest.mark.parametrize("seed, wish", [(0, "fives against ana"), (1, "latin with Ana with hints")])
def test_among_people(seed, wish, tmp_path):
    """What a person is told anew depends on the sitting, so only the match is compared."""
    rng = random.Random(seed)
    steady, other = (Session(dotfile=tmp_path / name).play(f"n {wish}") for name in "ab")
    for _ in range(30):
        other = Session(dotfile=tmp_path / "b") if rng.random() < 0.5 else other
        line = rng.choice([*steady.answer["state"]["legal"] * 4, "undo", "hint", "tiles", "log"])
        one, another = ({**twin.ask(line), "events": None} for twin in (steady, other))
        assert one == another and steady.keeper.game[1:] == other.keeper.game[1:]
