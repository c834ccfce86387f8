"""The game's own evaluators, compiled by Numba, so that tuning and play cannot drift apart."""

import dis
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _compile(function: FunctionType) -> Any:
    """A copy of the function that sees arrays in place of global lists, and compiled copies of what it calls."""
    scope = dict(function.__globals__)
    for name in function.__code__.co_names:
        value = scope.get(name)
        if isinstance(value, list):
            scope[name] = np.array(value)
        elif isinstance(value, FunctionType):
            scope[name] = _compile(value)
    copy = FunctionType(function.__code__, scope, function.__name__)
    return numba.njit(copy, error_model="numpy", _nrt=_owns_memory(function))


def _owns_memory(function: FunctionType) -> bool:
    """Whether a function makes or returns lists or arrays. The rest are much faster with no reference counting."""
    makes_list = any(step.opname == "BUILD_LIST" for step in dis.get_instructions(function))
    calls_maker = not {"np", "cards_in", "Position"}.isdisjoint(function.__code__.co_names)
    return makes_list or calls_maker


def compiled(function: Function) -> Function:
    return cast("Function", _compile(function))


def _count_ones(_context: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


# Numba's integers lack the two methods that sets of cards live by.
_ones = intrinsic(_count_ones)
overload_method(numba.types.Integer, "bit_count")(lambda number: lambda number: _ones(number))
overload_method(numba.types.Integer, "bit_length")(lambda number: lambda number: 64 - leading_zeros(number))
