"""Imports point one way."""

import ast
import sys
from importlib.util import resolve_name

import pytest

from support import ROOT

MAY_IMPORT = {
    "game": {"game"},
    "players": {"game", "players"},
    "coach": {"game", "players", "coach"},
    "keeping": {"game", "keeping"},
    "talking": {"game", "players", "coach", "keeping", "talking", "__version__"},
}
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


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports(layer):
    for path in (path for path in FILES if path.relative_to(ROOT).parts[1] == layer):
        for name in imports_of(path):
            top, *parts = name.split(".")
            if top == "dominoes_cli":
                assert parts[0] in MAY_IMPORT[layer], (path, name)
            else:
                assert top in sys.stdlib_module_names or (top, path.name) == ("typer", "cli.py")
            if layer in ("game", "players", "coach"):
                assert top not in OUTSIDE_WORLD, (path, name)
            if layer == "players":
                assert not name.startswith(tuple(WHOLE_STATE)) and "seed" not in name, (path, name)


def test_the_outputs_do_not_know_each_other():
    formats = {"text": ("text", "table"), "words": ("words",), "json": ("json",)}
    for own, names in formats.items():
        others = tuple(f"dominoes_cli.talking.output.{name}"
                       for other in formats if other != own for name in formats[other])
        paths = [path for path in FILES if path.name.startswith(names)]
        assert paths and not any(name.startswith(others) for p in paths for name in imports_of(p))
