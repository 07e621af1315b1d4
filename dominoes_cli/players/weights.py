"""A game's weights file: one line of JSON, then the layers as little-endian 16-bit integers."""

import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..game.errors import Refusal
from ..game.rules import Rules
from .habits import TRAITS, Habits
from .inputs import blocks
from .lookup import index_for
from .network import Matrix

FOLDER = Path(__file__).with_name("weights")
PROSE = "name", "summary", "aliases"  # the fields of Rules that change nothing in play


class Constants(NamedTuple):
    """What the trainer fits besides the network."""

    habits: Habits  # of a skilled player
    blind_habits: Habits  # of one who plays at random
    lead_worth: float  # log-odds, per point of lead and per root of the points still needed
    slack: float  # how far, in log-odds, `hard` lets the advice overrule the network
    boldness: float  # what the search's log-odds must be divided by to come true


class Weights(NamedTuple):
    constants: Constants
    layers: Sequence[Matrix]
    rounds: int  # of self-play behind them


def path_for(rules: Rules) -> Path:
    return FOLDER / f"{rules.mode}.bin"


def _identity(rules: Rules) -> Any:
    """What the weights are for, as it reads back from JSON."""
    return json.loads(json.dumps({
        "game": {name: value for name, value in rules._asdict().items() if name not in PROSE},
        "inputs": blocks(index_for(rules).lookup, rules.seats), "traits": TRAITS,
    }))


def encode(rules: Rules, weights: Weights) -> bytes:
    header = {
        **_identity(rules), "constants": weights.constants._asdict(), "rounds": weights.rounds,
        "layers": [(len(matrix), len(matrix[0])) for matrix in weights.layers],
    }
    numbers = [weight for matrix in weights.layers for row in matrix for weight in row]
    return json.dumps(header).encode() + b"\n" + struct.pack(f"<{len(numbers)}h", *numbers)


def decode(rules: Rules, data: bytes) -> Weights:
    """Raises ValueError unless every part is for this game and this code."""
    line, _, body = data.partition(b"\n")
    header, identity = json.loads(line), _identity(rules)
    for part in identity:
        if header.get(part) != identity[part]:
            raise ValueError(f'"{part}" in the header does not match')
    shapes = header["layers"]
    heights = [sum(size for block in identity["inputs"] for *_, size in block)]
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


def check_trained(rules: Rules) -> None:
    if not path_for(rules).exists():
        raise Refusal(f"{rules.name} has no trained network yet, so no hard, expert or coach.")


def load(rules: Rules) -> Weights:
    check_trained(rules)
    try:
        return decode(rules, path_for(rules).read_bytes())
    except (OSError, ValueError, KeyError) as error:
        raise Refusal(f"The weights for {rules.name} cannot be used: {error}.") from None
