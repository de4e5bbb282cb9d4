"""Mock Turtles: turn over up to three coins, of which the last goes from heads to tails.

Coins lie at places 0, 1, 2 and so on, and a board lists the places of the heads. Two
heads at one place cancel in normal play, so turning a coin is adding a head. The value
of a head at n is 2n or 2n + 1, whichever has an odd number of 1s in binary.
"""

from collections.abc import Iterator
from itertools import combinations


def row(n: int) -> Iterator[tuple[int, ...]]:
    for others in (0, 1, 2):
        yield from combinations(range(n), others)
