"""Times ogsolve 0.0.7 and `nim-game` in one run, and checks that their values agree.

    python3 benches/ogsolve.py

The script installs ogsolve into a temporary folder, built for this processor as its README advises.
It needs Linux, whose `taskset` keeps `nim-game` to one core and so to one thread, and two idle cores.
"""

import json
import os
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

CASES = [("0.6", 1_000_000), ("0.16", 1_000_000), ("0.007", 100_000)]
# The plain method is tried only where it ends within a minute.
METHODS = ["rc", "rcs", "rc2", "rc2s"]
LARGEST_FOR_NAIVE = 100_000
# The two take turns, so that a change in the machine's load falls on both alike.
ROUNDS = 5
TARGET = 10


def build() -> str:
    """Builds nim-game for release and returns its path."""
    root = Path(__file__).parent.parent
    subprocess.check_call(["cargo", "build", "--quiet", "--release", "-p", "nim-cli"], cwd=root)
    return str(root / os.environ.get("CARGO_TARGET_DIR", "target") / "release" / "nim-game")


def install_ogsolve(folder: str) -> str:
    command = ["cargo", "install", "--quiet", "ogsolve@0.0.7", "--root", folder]
    subprocess.check_call(command, env=os.environ | {"RUSTFLAGS": "-C target-cpu=native"})
    return str(Path(folder) / "bin" / "ogsolve")


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def wall_seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def on_one_core(command: list[str]) -> list[str]:
    return ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *command]


def our_command(program: str, game: str, size: int) -> list[str]:
    """Computes every value up to `size` and prints only the last, as ogsolve does."""
    return [program, "analyze", "--game", game, str(size), "--csv"]


def check_values(program: str, theirs: list[str], game: str, size: int) -> None:
    lines = subprocess.check_output([*theirs, "--print-nimbers"], text=True).splitlines()
    listed = next(line for line in lines if line.strip().startswith("nimbers:"))
    values = [int(value) for value in listed.split()[1:]]
    assert len(values) == size + 1, f"ogsolve lists too few values of {game}"
    ours = [program, "values", "--game", game, "--up-to", str(size), "--json"]
    for command in [on_one_core(ours), ours]:
        listing = json.loads(subprocess.check_output(command))
        assert listing["values"] == values, f"the values of {game} differ"


def report(label: str, theirs: tuple[float, ...], ours: tuple[float, ...]) -> None:
    ratios = [slower / quicker for slower, quicker in zip(theirs, ours)]
    print(
        f"  {label}: {statistics.median(ours):.3f} s, ratio {statistics.median(ratios):.1f}, "
        f"from {min(ratios):.1f} to {max(ratios):.1f} (target: at least {TARGET})",
        flush=True,
    )


def compare(program: str, ogsolve: str, game: str, size: int) -> None:
    methods = METHODS + (["naive"] if size <= LARGEST_FOR_NAIVE else [])
    commands = [[ogsolve, game, "-n", str(size), "-m", method] for method in methods]
    best = min(commands, key=cpu_seconds)
    check_values(program, best, game, size)
    ours = our_command(program, game, size)
    rounds = [
        (cpu_seconds(best), cpu_seconds(on_one_core(ours)), wall_seconds(ours))
        for _ in range(ROUNDS)
    ]
    theirs, one_thread, two_threads = zip(*rounds)
    print(f"{game} to {size:,}: the values agree")
    print(f"  ogsolve -m {best[-1]}, CPU time: {statistics.median(theirs):.2f} s")
    report("one thread, CPU time", theirs, one_thread)
    report("two threads, wall time", theirs, two_threads)


def main() -> None:
    program = build()
    with tempfile.TemporaryDirectory() as folder:
        ogsolve = install_ogsolve(folder)
        for game, size in CASES:
            compare(program, ogsolve, game, size)
    grundy = our_command(program, "grundy", 1_000_000)
    one_thread = statistics.median(cpu_seconds(on_one_core(grundy)) for _ in range(ROUNDS))
    two_threads = statistics.median(wall_seconds(grundy) for _ in range(ROUNDS))
    print(f"Grundy's game to 1,000,000: {one_thread:.3f} s, and {two_threads:.3f} s on two threads")


if __name__ == "__main__":
    main()
