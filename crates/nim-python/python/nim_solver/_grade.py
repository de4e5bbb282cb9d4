"""The mark of a function that plays Nim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._numbers import rows_of, whole
from ._rule import brief

Move = tuple[int, int]
Player = Callable[[list[int]], Sequence[int]]


@dataclass(frozen=True)
class Failure:
    """A board on which the function threw away the win, or gave no legal move."""

    board: tuple[int, ...]
    played: Move | None
    """The row and the take, or None if the answer was no move."""
    winning_moves: list[Move]
    fault: str | None
    """Why the answer was no legal move, with rows counted from 1."""


@dataclass(frozen=True)
class Grade:
    """How often a function kept the win, on the boards where a move can lose it."""

    mark: float
    """The share of right answers, from 0 to 100."""
    right: int
    positions: int
    failures: list[Failure]
    """Up to ten failures, those with the fewest sticks first."""


def grade(
    solver: _native.Solver, choose: Player, up_to: Sequence[int], rows_from: int
) -> Grade:
    if not callable(choose):
        raise TypeError(f"grade needs a function, not {brief(choose)}")
    if rows_from not in (0, 1):
        raise ValueError(f"rows_from must be 0 or 1, not {brief(rows_from)}")
    shift = 1 - rows_from

    def ask(rows: list[int]) -> Move | str:
        answer: Any = choose(rows)
        try:
            row, take = rows_of(answer)
            return whole(row + shift), take
        except (TypeError, ValueError):
            return f"{brief(answer)} is not a row and a take"

    def shifted(move: Move) -> Move:
        return move[0] - shift, move[1]

    right, positions, found = solver.grade(ask, rows_of(up_to))
    if positions == 0:
        raise ValueError("no board of up_to has a move that throws away a win")
    failures = [
        Failure(tuple(rows), played and shifted(played), [*map(shifted, wins)], fault)
        for rows, played, wins, fault in found
    ]
    return Grade(100 * right / positions, right, positions, failures)
