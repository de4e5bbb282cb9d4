"""Times ogsolve 0.0.7 and `nim-game` in one run, and checks that their values agree.

    python3 benches/ogsolve.py

The script installs ogsolve into a temporary folder, built for this processor as its README advises.
"""

import json
import os
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

CASES = [("0.6", 1_000_000), ("0.16", 1_000_000), ("0.007", 100_000)]
# The plain method is tried only where it ends within a minute.
METHODS = ["rc", "rcs", "rc2", "rc2s"]
LARGEST_FOR_NAIVE = 100_000
# The two take turns, so that a change in the machine's load falls on both alike.
ROUNDS = 5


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


def our_command(program: str, game: str, size: int) -> list[str]:
    """Computes every value up to `size` and prints only the last, as ogsolve does."""
    return [program, "analyze", "--game", game, str(size), "--csv"]


def check_values(program: str, theirs: list[str], game: str, size: int) -> None:
    flags = ["values", "--game", game, "--up-to", str(size), "--json"]
    ours = json.loads(subprocess.check_output([program, *flags]))["values"]
    lines = subprocess.check_output([*theirs, "--print-nimbers"], text=True).splitlines()
    listed = next(line for line in lines if line.strip().startswith("nimbers:"))
    values = [int(value) for value in listed.split()[1:]]
    assert len(values) == size + 1 and values == ours, f"the values of {game} differ"


def compare(program: str, ogsolve: str, game: str, size: int) -> None:
    methods = METHODS + (["naive"] if size <= LARGEST_FOR_NAIVE else [])
    commands = [[ogsolve, game, "-n", str(size), "-m", method] for method in methods]
    best = min(commands, key=cpu_seconds)
    check_values(program, best, game, size)
    ours = our_command(program, game, size)
    rounds = [(cpu_seconds(best), cpu_seconds(ours)) for _ in range(ROUNDS)]
    their_time, our_time = (statistics.median(times) for times in zip(*rounds))
    ratios = [slower / quicker for slower, quicker in rounds]
    print(
        f"{game} to {size:,}: the values agree; ogsolve -m {best[-1]} {their_time:.2f} s, "
        f"nim-game {our_time:.3f} s, ratio {statistics.median(ratios):.1f}, "
        f"from {min(ratios):.1f} to {max(ratios):.1f} (target: at least 6)",
        flush=True,
    )


def main() -> None:
    program = build()
    with tempfile.TemporaryDirectory() as folder:
        ogsolve = install_ogsolve(folder)
        for game, size in CASES:
            compare(program, ogsolve, game, size)
    grundy = our_command(program, "grundy", 1_000_000)
    seconds = statistics.median(cpu_seconds(grundy) for _ in range(ROUNDS))
    print(f"Grundy's game to 1,000,000: nim-game {seconds:.3f} s")


if __name__ == "__main__":
    main()
