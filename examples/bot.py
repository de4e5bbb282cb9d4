"""A perfect Nim bot in Python's standard library.

    nim-game grade --bot 'python3 examples/bot.py'

It tries the moves one by one, so it suits rows of up to a few thousand sticks.
"""

import json
import sys
from typing import Any


def amounts(take: Any, sticks: int) -> list[int]:
    """What the rules allow from a row of this size."""
    if take == "any":
        return list(range(1, sticks + 1))
    if "max" in take:
        return list(range(1, min(take["max"], sticks) + 1))
    return [amount for amount in take["set"] if amount <= sticks]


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
