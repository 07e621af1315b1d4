"""Lets numba compile the package's own rules and inputs, so that training repeats neither."""

import inspect
import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from dominoes_cli.game import rules
from dominoes_cli.game.rules import Rules
from dominoes_cli.players import inputs, masks, public
from dominoes_cli.players.lookup import Index, Lookup

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, and counting references to the tables would take most of the time.
OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    result: Function = numba.njit(**OPTIONS)(function)
    return result


@compiled
def seed_compiled(seed: int) -> None:
    """Compiled code has random numbers of its own."""
    random.seed(seed)


@intrinsic
def _bit_count(_context: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@overload_method(numba.types.Integer, "bit_count")
def _bit_count_method(number: Any) -> Any:
    def count(number: Any) -> Any:
        return _bit_count(number)  # type: ignore[call-arg]

    return count


for module in rules, masks, public, inputs:
    for _, member in inspect.getmembers(module, inspect.isfunction):
        if member.__module__ == module.__name__:
            register_jitable(**OPTIONS)(member)


def _padded(rows: Sequence[Sequence[Any]], blank: Any) -> Array:
    width = max(1, *map(len, rows))
    return np.array([[*row, *[blank] * (width - len(row))] for row in rows], np.int64)


def whole_lookup(game: Rules) -> tuple[Index, Lookup]:
    """With every set of ends that can come up, as arrays for numba."""
    index, options = Index(game), list[Any]()
    lookup = index.lookup
    while len(options) < len(index.tips):
        options.append(lookup.options[len(options)])
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return index, lookup
    arrays: dict[str, Any] = {
        "fits": np.array(lookup.fits), "kinds": np.array(lookup.kinds),
        "counts": np.array(lookup.counts), "suits": _padded(lookup.suits, 0),
        "scoring": _padded(lookup.scoring, (0, 0)), "options": _padded(options, (0, 0, 0, 0)),
    }
    return index, lookup._replace(**arrays)
