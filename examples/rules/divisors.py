"""Take a divisor of a row, but not the whole row. Winning Ways calls this Aliquot.

A row's value is the number of times that 2 divides it, so the odd rows lose.
"""


def row(n: int) -> list[int]:
    return [n - take for take in range(1, n // 2 + 1) if n % take == 0]
