"""A perfect Nim bot in Python's standard library.

    nim-game grade --bot 'python3 examples/bot.py'

It tries the moves one by one, so it suits rows of up to a few thousand sticks.
"""

import json
import sys
from collections.abc import Iterable
from functools import cache
from math import isqrt
from typing import Any


def candidates(take: Any, sticks: int) -> Iterable[int]:
    """The amounts that the rules name, of which a row may hold too few."""
    if isinstance(take, dict):
        return range(1, min(take["max"], sticks) + 1) if "max" in take else take["set"]
    if take == "fibonacci":
        numbers = [1, 2]
        while numbers[-1] < sticks:
            numbers.append(numbers[-2] + numbers[-1])
        return numbers
    if take == "powers-of-two":
        return [2**n for n in range(sticks.bit_length())]
    if take == "squares":
        return [n * n for n in range(1, isqrt(sticks) + 1)]
    if take == "primes":
        return filter(is_prime, range(2, sticks + 1))
    bounds = {
        "any": sticks,
        "half": max(sticks // 2, 1),
        "half-down": sticks // 2,
        "half-up": (sticks + 1) // 2,
    }
    return range(1, bounds[take] + 1)


@cache
def is_prime(number: int) -> bool:
    return all(number % n for n in range(2, isqrt(number) + 1))


def amounts(take: Any, sticks: int) -> list[int]:
    """What the rules allow from a row of this size."""
    return [amount for amount in candidates(take, sticks) if amount <= sticks]


def grundy_values(take: Any, largest: int) -> list[int]:
    """A row's value is the least number that is not the value of a row one move away."""
    values: list[int] = []
    for sticks in range(largest + 1):
        reached = {values[sticks - amount] for amount in amounts(take, sticks)}
        values.append(min(set(range(len(reached) + 1)) - reached))
    return values


def is_lost(values: list[int], misere: bool) -> bool:
    nim_sum = 0
    for value in values:
        nim_sum ^= value
    return nim_sum == (1 if misere and max(values) <= 1 else 0)


def choose(board: list[int], rules: dict[str, Any]) -> tuple[int, int]:
    """A row, counted from 1, and how many sticks to take from it."""
    values = grundy_values(rules["take"], max(board))
    for index, sticks in enumerate(board):
        for amount in amounts(rules["take"], sticks):
            move = (index + 1, amount)
            left = board[:index] + [sticks - amount] + board[index + 1 :]
            if is_lost([values[size] for size in left], rules["ending"] == "misere"):
                return move
    return move


for line in sys.stdin:
    question = json.loads(line)
    row, take = choose(question["board"], question["rules"])
    print(row, take, flush=True)
