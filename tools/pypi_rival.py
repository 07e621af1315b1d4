"""Gives `probabilistic_alphabeta`, of the PyPI package `dominoes`, a `hint` command for the arena.

Run it with a Python that has that package, on a Partners round as the arena writes one.
"""

import argparse
import importlib
import json
import random
from pathlib import Path
from typing import Any

SEATS = 4


def game_from(rival: Any, text: str) -> Any:
    """The other hands are filled at random: the player deals them again for each sample."""
    def domino(name: str) -> Any:
        return rival.Domino(*map(int, name.split("-")))

    fields = [line.split(": ") for line in text.splitlines()]
    written = [move for key, value in fields if key == "moves" for move in value.split(", ")]
    leader = -len(written) % SEATS  # The file ends on this seat's turn.
    hand, board, moves = list(map(domino, dict(fields)["you"].split())), rival.Board(), list[Any]()
    every = [rival.Domino(high, low) for high in range(7) for low in range(high + 1)]
    unseen = [tile for tile in every if tile not in hand]
    counts = [7] * SEATS
    for _, name, *end in map(str.split, written):
        seat = (leader + len(moves)) % SEATS
        moves.append(None if name == "pass" else (domino(name), end != ["right"]))
        if moves[-1]:
            board.add(*moves[-1])
            (unseen if seat else hand).remove(moves[-1][0])
            counts[seat] -= 1
    hands = [rival.Hand(hand), *(rival.Hand([unseen.pop() for _ in range(n)]) for n in counts[1:])]
    game = rival.Game(board, hands, moves, 0, tuple((tile, True) for tile in hand), leader, None)
    if moves:
        game._update_valid_moves()
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--start-move", type=int, required=True)
    parser.add_argument("--samples", type=int, required=True)
    args = parser.parse_args()
    rival, text = importlib.import_module("dominoes"), args.file.read_text()
    random.seed(text)
    game = game_from(rival, text)
    rival.players.bota_gorda(game)  # It plays heaviest first before the search, and in ties.
    player = rival.players.probabilistic_alphabeta
    player(args.start_move, args.samples, rival.players.bota_gorda)(game)
    print(json.dumps([
        {"move": f"{tile.first}-{tile.second} {'left' if left else 'right'}"}
        for tile, left in game.valid_moves
    ]))


if __name__ == "__main__":
    main()
