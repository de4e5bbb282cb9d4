"""Times nim_solver beside a plain memoised search in Python, on the same rules.

Install the package, and run `python3 benches/python_rules.py [CASE ...]` on Unix. Each
run has a process of its own, the rivals take turns, and their answers must agree.
The times are the least processor times of five runs.
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from math import isqrt
from typing import Any

import nim_solver

RUNS = 5

Board = tuple[int, ...]
Rule = Callable[[Any], Iterable[Any]]


def any_take(n: int) -> Iterator[int]:
    for take in range(1, n + 1):
        yield n - take


def squares(n: int) -> Iterator[int]:
    for root in range(1, isqrt(n) + 1):
        yield n - root * root


def wythoff(rows: Board) -> Iterator[Board]:
    a, b = rows
    for take in range(1, a + 1):
        yield a - take, b
    for take in range(1, b + 1):
        yield a, b - take
    for take in range(1, min(a, b) + 1):
        yield a - take, b - take


def neighbours(rows: Board) -> Iterator[Board]:
    for i in range(len(rows) - 1):
        if rows[i] and rows[i + 1]:
            left = list(rows)
            left[i] -= 1
            left[i + 1] -= 1
            yield tuple(left)


# A number asks for all values up to it, and a board for its own.
CASES: dict[str, tuple[Rule, int | Board]] = {
    "any-take": (any_take, 3000),
    "squares": (squares, 30_000),
    "wythoff": (wythoff, (150, 150)),
    "neighbours": (neighbours, (8,) * 8),
}


def memoised(rule: Rule, asked: int | Board) -> object:
    @cache
    def value(position: Any) -> int:
        reached = {value(left) for left in rule(position)}
        least = 0
        while least in reached:
            least += 1
        return least

    return [*map(value, range(asked + 1))] if isinstance(asked, int) else value(asked)


def solver(rule: Rule, asked: int | Board) -> object:
    if isinstance(asked, int):
        return nim_solver.Game(row=rule).values(asked)
    return nim_solver.Game(board=rule).analyze(asked).value


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def run_once(rival: str, case: str) -> None:
    search = {"memoised": memoised, "solver": solver}[rival]
    start = time.process_time()
    answer = search(*CASES[case])
    seconds = time.process_time() - start
    print(
        seconds,
        peak_megabytes(),
        hash(tuple(answer) if isinstance(answer, list) else answer),
    )


def compare(case: str) -> None:
    runs: dict[str, list[list[str]]] = {"memoised": [], "solver": []}
    for _ in range(RUNS):
        for rival, results in runs.items():
            command = [sys.executable, __file__, "--once", rival, case]
            results.append(subprocess.check_output(command, text=True).split())
    assert len({run[2] for results in runs.values() for run in results}) == 1
    (theirs, their_peak), (ours, our_peak) = (
        min((float(run[0]), float(run[1])) for run in results)
        for results in runs.values()
    )
    print(
        f"{case:10}  memoised {theirs:.3f} s, {their_peak:.0f} MB;  "
        f"nim_solver {ours:.3f} s, {our_peak:.0f} MB;  {theirs / ours:.1f}x"
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--once"]:
        sys.setrecursionlimit(10_000)
        run_once(*sys.argv[2:])
    else:
        for name in sys.argv[1:] or CASES:
            compare(name)
