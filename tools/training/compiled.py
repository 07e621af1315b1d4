"""Lets numba compile the package's own fast state and inputs, so that training repeats neither."""

import inspect
import random
from collections.abc import Callable, Sequence
from functools import cache
from threading import Lock
from typing import Any, TypeVar

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from dominoes_cli.game import settlement
from dominoes_cli.game.rules import Rules
from dominoes_cli.players.fast import masks, tells
from dominoes_cli.players.fast import rounds as fast
from dominoes_cli.players.fast.ends_index import EndsIndex, Option, index_for
from dominoes_cli.players.fast.lookup import Lookup, lookup_of
from dominoes_cli.players.net import inputs

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, and counting references to the tables would take most of the time.
OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
OPTION_RECORD = np.dtype([(name, np.int64) for name in Option._fields])
_ONE_THREAD = Lock()  # An index must not be filled in by two threads at once.


def compiled(function: Function) -> Function:
    result: Function = numba.njit(nogil=True, **OPTIONS)(function)
    return result


@compiled
def seed_compiled(seed: int) -> None:
    """Compiled code has random numbers of its own, in each thread."""
    random.seed(seed)


@intrinsic
def _bit_count(_context: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@overload_method(numba.types.Integer, "bit_count")
def _bit_count_method(number: Any) -> Any:
    def count(number: Any) -> Any:
        return _bit_count(number)  # type: ignore[call-arg]

    return count


for module in settlement, masks, fast, tells, inputs:
    for _, member in inspect.getmembers(module, inspect.isfunction):
        if member.__module__ == module.__name__:
            register_jitable(**OPTIONS)(member)


def _padded(rows: Sequence[Sequence[Any]], blank: Any, kind: Any = np.int64) -> Array:
    width = max(1, *map(len, rows))
    return np.array([[*row, *[blank] * (width - len(row))] for row in rows], kind)


@cache
def _arrays(index: EndsIndex) -> dict[str, Any]:
    """The tables for every set of ends that can come up."""
    options: list[list[tuple[int, ...]]] = []
    while len(options) < len(index.tips):
        options.append([tuple(option) for option in index.options[len(options)]])
    return {
        "fits": np.array(index.fits), "kinds": np.array(index.kinds),
        "counts": np.array(index.counts), "suits": _padded(index.suits, 0),
        "scoring": _padded(index.scoring, (0, 0)),
        "options": _padded(options, tuple(fast.PASS), OPTION_RECORD),
    }


def whole_lookup(rules: Rules, *, is_general: bool) -> Lookup:
    """A `Lookup` whose tables are arrays that numba can read."""
    with _ONE_THREAD:
        index = index_for(rules)
        lookup = lookup_of(rules, index, is_general=is_general)
        if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
            return lookup
        return lookup._replace(**_arrays(index))
