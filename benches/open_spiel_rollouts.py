"""Times OpenSpiel's random rollouts and `nim-game match` in one run, by CPU time.

    pip install open_spiel
    python3 benches/open_spiel_rollouts.py
"""

import json
import resource
import statistics
import subprocess
import time
from pathlib import Path

import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Short rounds in turn, so that a change in the machine's load falls on both alike.
ROUNDS = 25
ROLLOUTS = 50_000
GAMES = 600_000


def build() -> str:
    """Builds nim-game for release and returns its path."""
    command = "cargo build --quiet --release -p nim-cli --message-format=json"
    output = subprocess.check_output(command.split(), cwd=Path(__file__).parent)
    paths = [json.loads(line).get("executable") for line in output.splitlines()]
    return str(next(path for path in paths if path))


def open_spiel_rate(misere: bool) -> float:
    """Games a second. One simulation evaluates the root once, so the loop stays in C++."""
    game = pyspiel.load_game("nim", {"pile_sizes": "1;3;5;7", "is_misere": misere})
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 1000, False, 1, False)
    state = game.new_initial_state()
    start = time.process_time()
    root = bot.mcts_search(state)
    seconds = time.process_time() - start
    # Random players win equally often here, so the mean return is near 0.
    assert root.explore_count == 1 and abs(root.total_reward) < 0.02
    return ROLLOUTS / seconds


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def nim_game_rate(program: str, misere: bool) -> float:
    """Games a second on one thread, with the program's start-up included."""
    flags = f"match --players random,random --games {GAMES} --threads 1 --seed 1 --json"
    flags += " --misere" if misere else ""
    start = children_cpu_seconds()
    report = json.loads(subprocess.check_output([program, *flags.split()]))
    seconds = children_cpu_seconds() - start
    assert report["games"] == GAMES
    assert abs(report["players"][0]["wins"] / GAMES - 0.5) < 0.005
    return GAMES / seconds


def main() -> None:
    program = build()
    for ending, misere in [("normal", False), ("misère", True)]:
        rounds = [
            (open_spiel_rate(misere), nim_game_rate(program, misere))
            for _ in range(ROUNDS)
        ]
        theirs, ours = (statistics.median(rates) for rates in zip(*rounds))
        low, ratio, high = statistics.quantiles(rate / baseline for baseline, rate in rounds)
        print(f"{ending} play")
        print(f"  OpenSpiel  {theirs / 1e6:6.2f} million games a second")
        print(f"  nim-game   {ours / 1e6:6.2f} million games a second")
        print(f"  ratio      {ratio:6.1f} (quartiles {low:.1f} and {high:.1f}; target 10)")


if __name__ == "__main__":
    main()
