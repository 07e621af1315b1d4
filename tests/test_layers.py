"""Imports point one way."""

import ast
import sys
from importlib.util import resolve_name

import pytest

from dominoes_cli.game.games import GAMES
from support import ROOT

# Each layer may import those before it.
LAYERS = "words", "game", "players", "follow", "coach", "notation", "storage", "screens", "cli"
MODES = [game.mode for game in GAMES]
WHOLE_STATE = {"dominoes_cli.game.engine", "dominoes_cli.game.match"}
OUTSIDE_WORLD = {"os", "sys", "io", "time", "datetime", "subprocess"}
FILES = sorted(ROOT.glob("dominoes_cli/*/**/*.py"))


def imports_of(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports(layer):
    for path in (path for path in FILES if path.relative_to(ROOT).parts[1] == layer):
        for name in imports_of(path):
            top, *parts = name.split(".")
            if top == "dominoes_cli":
                assert parts[0] in (*LAYERS[:LAYERS.index(layer) + 1], "__version__"), (path, name)
            else:
                assert top in sys.stdlib_module_names or (top, layer) == ("typer", "cli")
            if layer in LAYERS[:LAYERS.index("storage")]:
                assert top not in OUTSIDE_WORLD, (path, name)
            if layer == "players":
                assert not name.startswith(tuple(WHOLE_STATE)) and "seed" not in name, (path, name)


def test_nothing_outside_game_asks_which_game_it_is():
    for path in (path for path in FILES if path.relative_to(ROOT).parts[1] != "game"):
        games = [name.lower() for name in imports_of(path) if ".game.games." in name]
        assert not [name for name in games if name.split(".")[-1] in MODES], path
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Compare):
                names = {one.value for one in ast.walk(node) if isinstance(one, ast.Constant)}
                assert not names & (set(MODES) - {"draw"}), (path, node.lineno)  # It is a move too.
