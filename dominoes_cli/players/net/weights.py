"""Which network serves a table, and its file: a line of JSON, then 16-bit integers."""

import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ...game.errors import Refusal
from ...game.games import GAMES
from ...game.house import VALUES
from ...game.rules import Rules
from ...words.messages import msg
from ..belief.habits import TRAITS, Habits
from .inputs import Block
from .network import Matrix

FOLDER = Path(__file__).with_name("trained")
OWN_NETWORKS = "draw", "fives", "spinner", "block", "threes", "partners"


class Constants(NamedTuple):
    """What the trainer fits besides the network."""

    habits: Habits  # These are a skilled player's.
    blind_habits: Habits  # These are the habits of one who plays at random.
    slack: float  # `hard` lets the advice overrule the network by so much, in log-odds.
    boldness: float  # The search's log-odds come true once they are divided by this.


class Weights(NamedTuple):
    constants: Constants
    layers: Sequence[Matrix]
    rounds: int  # It learnt from so many rounds of self-play.


class Scope(NamedTuple):
    """The tables that one network is trained on, and serves."""

    name: str
    fixed: dict[str, Any]  # All those tables share these fields of `Rules`.
    is_general: bool


def scope_of(rules: Rules) -> Scope:
    """Six games have a network each. Any other table goes by its set and seating."""
    if rules in GAMES and rules.mode in OWN_NETWORKS:
        fixed = {name: getattr(rules, name) for name in ("mode", *VALUES)}
        return Scope(rules.mode, fixed, is_general=False)
    return family_of(rules)


def family_of(rules: Rules) -> Scope:
    seating = "teams" if rules.teams else f"players{rules.players}"
    fixed = {name: getattr(rules, name) for name in ("set", "players", "teams")}
    return Scope(f"set{rules.set}-{seating}", fixed, is_general=True)


def path_for(scope: Scope) -> Path:
    return FOLDER / f"{scope.name}.bin"


def _identity(scope: Scope, blocks: list[Block]) -> Any:
    """What the weights are for, as it reads back from JSON."""
    return json.loads(json.dumps({"serves": scope.fixed, "inputs": blocks, "traits": TRAITS}))


def encode(scope: Scope, blocks: list[Block], weights: Weights) -> bytes:
    header = {
        **_identity(scope, blocks), "constants": weights.constants._asdict(),
        "rounds": weights.rounds,
        "layers": [(len(matrix), len(matrix[0])) for matrix in weights.layers],
    }
    numbers = [weight for matrix in weights.layers for row in matrix for weight in row]
    return json.dumps(header).encode() + b"\n" + struct.pack(f"<{len(numbers)}h", *numbers)


def decode(scope: Scope, blocks: list[Block], data: bytes) -> Weights:
    """Raises ValueError unless every part is for these tables and this code."""
    line, _, body = data.partition(b"\n")
    header = json.loads(line)
    identity = _identity(scope, blocks)
    # A house rule that is newer than the file has its default here, so the file still serves.
    header["serves"] = {**identity["serves"], **header["serves"]}
    for part, expected in identity.items():
        if header.get(part) != expected:
            raise ValueError(f'"{part}" in the header does not match')
    shapes = header["layers"]
    heights = [sum(field.rows for block in blocks for field in block)]
    heights += [width for _, width in shapes[:-1]]
    if [height - 1 for height, _ in shapes] != heights:
        raise ValueError("the layers do not fit the inputs")
    if len(body) != 2 * sum(height * width for height, width in shapes):
        raise ValueError("the file has the wrong length")
    layers = []
    for height, width in shapes:
        layers.append(list(struct.iter_unpack(f"<{width}h", body[:2 * height * width])))
        body = body[2 * height * width:]
    habits, blind, *numbers = (header["constants"][name] for name in Constants._fields)
    return Weights(Constants(tuple(habits), tuple(blind), *numbers), layers, header["rounds"])


def unusable(path: Path, error: Exception) -> Refusal:
    cause = error.strerror if isinstance(error, OSError) else error  # A guest gets no path.
    problem = msg("The weights in {file} cannot be used: {cause}.", file=path.name, cause=cause)
    return Refusal(problem)


def load(scope: Scope, blocks: list[Block]) -> Weights:
    try:
        return decode(scope, blocks, path_for(scope).read_bytes())
    except (OSError, ValueError, KeyError) as error:
        raise unusable(path_for(scope), error) from None
