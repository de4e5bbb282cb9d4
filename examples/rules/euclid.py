"""Euclid's game: take a multiple of the smaller of two rows from the larger.

Emptying a row wins. A board of unequal rows is lost when the larger is less than the
golden ratio times the smaller.
"""

from collections.abc import Iterator


def board(rows: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    smaller, larger = sorted(rows)
    while 0 < smaller <= larger:
        larger -= smaller
        yield smaller, larger
