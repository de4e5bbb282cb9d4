"""A Gradescope autograder: marks one submission with nim-game, and writes results.json.

Set POINTS and FLAGS for the exercise. Its one argument is the folder that has `source`,
`submission` and `results`, which on Gradescope is /autograder.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

POINTS = 10
# A fixed seed asks every student, and every attempt, the same positions.
FLAGS = ["--run", "python3 {}", "--main", "*.py", "--decisive", "--seed", "1"]


def mark(root: Path, scratch: Path) -> dict[str, object]:
    """The results for the submission, which is marked as a class of one."""
    students = scratch / "class"
    students.mkdir()
    (students / "submission").symlink_to(root / "submission")
    command = ["nim-game", "gradebook", "--submissions", str(students), *FLAGS]
    # If nim-game itself fails, no results are written, so Gradescope shows an error and not a 0.
    report = subprocess.run(
        [*command, "--json", "--out", str(scratch / "marks")],
        cwd=root / "source",
        stdout=subprocess.PIPE,
        check=True,
    )
    entrant = json.loads(report.stdout)["entrants"][0]
    test = {
        "name": "Nim (needs review)" if entrant["needs_review"] else "Nim",
        "score": entrant["mark"] / 100 * POINTS,
        "max_score": POINTS,
        "output": (scratch / "marks" / "submission.txt").read_text(encoding="utf-8"),
    }
    return {"tests": [test], "extra_data": {"needs_review": entrant["needs_review"]}}


def main() -> None:
    root = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        results = mark(root, Path(scratch))
    (root / "results" / "results.json").write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    main()
