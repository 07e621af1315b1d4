"""Imports point one way."""

import ast
import os
import re
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from dominoes_cli.game.games import GAMES
from support import ROOT, run

# Each layer may import those before it.
LAYERS = "words", "game", "players", "follow", "coach", "notation", "storage", "screens", "cli"
CLI_LAYERS = (
    "terminal", "ratings", "keeping", "activities", "sitting", "commands", "prompt", "hosting",
    "shell",
)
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


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


@pytest.mark.parametrize("layer", CLI_LAYERS)
def test_imports_within_cli(layer):
    allowed = CLI_LAYERS[:CLI_LAYERS.index(layer) + 1]
    for path in ROOT.glob(f"dominoes_cli/cli/{layer}/*.py"):
        for name in imports_of(path):
            if name.startswith("dominoes_cli.cli."):
                assert name.split(".")[2] in allowed, (path, name)


def test_every_module_of_cli_is_in_a_layer_and_none_is_in_a_circle():
    paths = [path for path in ROOT.glob("dominoes_cli/cli/**/*.py") if path.stem != "__init__"]
    assert {path.parent.name for path in paths} == set(CLI_LAYERS)
    modules = set(map(module_of, paths))
    needs = {
        module_of(path): modules & {
            one for name in imports_of(path) for one in (name, name.rpartition(".")[0])
        }
        for path in paths
    }
    TopologicalSorter(needs).prepare()
    assert sum(map(len, needs.values())) > len(paths)


def test_playing_alone_loads_nothing_of_hosting():
    imported = run("--no-save", script="auto\n", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert "cli.commands.index" in imported.stderr
    assert not re.search(r"hosting|asyncio", imported.stderr)


def test_nothing_outside_game_asks_which_game_it_is():
    for path in (path for path in FILES if path.relative_to(ROOT).parts[1] != "game"):
        games = [name.lower() for name in imports_of(path) if ".game.games." in name]
        assert not [name for name in games if name.split(".")[-1] in MODES], path
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Compare):
                names = {one.value for one in ast.walk(node) if isinstance(one, ast.Constant)}
                assert not names & (set(MODES) - {"draw"}), (path, node.lineno)  # It is a move too.
