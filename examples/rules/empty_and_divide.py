"""Empty one of two boxes, and divide the other between the two, with at least 1 in each.

A board is lost when both numbers are odd.
"""

from collections.abc import Iterator


def board(boxes: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    for kept in boxes:
        for part in range(1, kept // 2 + 1):
            yield part, kept - part
