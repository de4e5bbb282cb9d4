"""A sum of different games: each of three rows has takes of its own.

The board's value is the nim-sum of the first row mod 4, the second mod 2, and the third
mod 3.
"""

from collections.abc import Iterator

TAKES = [(1, 2, 3), (1, 3, 5), (1, 2, 4)]


def board(rows: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for index, (size, takes) in enumerate(zip(rows, TAKES, strict=True)):
        for take in takes:
            if take <= size:
                yield *rows[:index], size - take, *rows[index + 1 :]
