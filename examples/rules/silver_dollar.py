"""Slide a coin any way to the left along a strip, but not onto or past another.

A board lists the coins' squares, from 0 and in ascending order. Its value is the
nim-sum of every second gap, from the last coin's on.
"""

from collections.abc import Iterator


def board(coins: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    first_free = 0
    for index, square in enumerate(coins):
        for to in range(first_free, square):
            yield *coins[:index], to, *coins[index + 1 :]
        first_free = square + 1
