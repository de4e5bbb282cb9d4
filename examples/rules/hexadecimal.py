"""The hexadecimal game 0.3F. The digit at place k says how k sticks may be taken.

A digit is a sum of 1, 2, 4 and 8, for leaving no row, one, two and three. The values
are 0 1 2 0 1 2 3 4 5 3 4 5 and so on: each six are 3 more than those before.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise

DIGITS = [0x3, 0xF]


def row(n: int) -> Iterator[list[int]]:
    for take, digit in enumerate(DIGITS, start=1):
        left = n - take
        if left == 0 and digit & 1:
            yield [0]
        for parts in (1, 2, 3):
            if left > 0 and digit >> parts & 1:
                for cuts in combinations(range(1, left), parts - 1):
                    yield [end - start for start, end in pairwise([0, *cuts, left])]
