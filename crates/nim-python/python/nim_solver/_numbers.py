"""Whole numbers and lists of them, as a user gives them."""

import operator
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from numbers import Real
from typing import Any

from ._native import LimitError

LARGEST = 2**64 - 1


def whole(number: Any, what: str = "a row") -> int:
    """Return `number` as an int from 0 to 2^64-1. Messages call it `what`."""
    if isinstance(number, bool) or not hasattr(type(number), "__index__"):
        is_fraction = isinstance(number, Real) and not isinstance(number, bool)
        advice = "; / gives a fraction, and // does not" if is_fraction else ""
        raise TypeError(f"{what} must be a whole number, not {number!r:.40}{advice}")
    value = operator.index(number)
    if value < 0:
        raise ValueError(f"{what} cannot be negative")
    if value > LARGEST:
        raise LimitError(f"{what} is past the limit of 2^64-1")
    return value


def is_sequence(items: object) -> bool:
    """Whether `items` come in an order and may repeat, as the rows of a board do."""
    return isinstance(items, Iterable) and not isinstance(
        items, str | bytes | AbstractSet | Mapping
    )


def rows_of(board: Any) -> tuple[int, ...]:
    """Return the rows of a board."""
    if not is_sequence(board):
        raise TypeError(
            f"a board is a list of rows, such as [3, 4, 5] or [12], not {board!r:.40}"
        )
    return tuple(map(whole, board))
