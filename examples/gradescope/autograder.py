"""A Gradescope autograder: marks one submission with nim-game, and writes results.json.

Set POINTS, RUN, BUILD and FLAGS for the exercise. Its one argument is the folder that has
`source`, `submission` and `results`, which on Gradescope is /autograder.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

POINTS = 10
RUN = "python3 {}"
BUILD = ""
# A fixed seed asks every student, and every attempt, the same positions.
FLAGS = ["--main", "*.py", "--decisive", "--seed", "1"]

AS_NOBODY = "setpriv --reuid=nobody --regid=nogroup --clear-groups --no-new-privs"


def in_sandbox() -> list[str]:
    return ["--run", RUN, *(["--build", BUILD] if BUILD else [])]


def as_another_user(root: Path, copies: Path) -> list[str]:
    """The flags for a container without Landlock, where only root can keep a program out."""
    root.chmod(0o700)
    # Through a shell, any wrapper is copied to the student's folder, where that user can read it.
    build = f"chown -R nobody {copies} && exec {AS_NOBODY} {BUILD or 'true'}"
    run = f"exec {AS_NOBODY} {RUN}"
    commands = [shlex.join(["sh", "-c", script]) for script in (build, run)]
    return ["--no-sandbox", "--build", commands[0], "--run", commands[1]]


def gradebook(root: Path, scratch: Path, copies: Path) -> subprocess.CompletedProcess[str]:
    """Marks the submission as a class of one."""
    students = scratch / "class"
    students.mkdir()
    (students / "submission").symlink_to(root / "submission")
    program = shutil.which("nim-game", path=root / "source") or "nim-game"
    command = [program, "gradebook", "--submissions", str(students), "--site", "none", *FLAGS]

    def attempt(flags: list[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*command, *flags, "--json", "--out", str(scratch / "marks")],
            cwd=root / "source",
            env={**os.environ, "TMPDIR": str(copies)},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    run = attempt(in_sandbox())
    return attempt(as_another_user(root, copies)) if "cannot confine" in run.stderr else run


def results(root: Path, scratch: Path, copies: Path) -> dict[str, object]:
    run = gradebook(root, scratch, copies)
    if run.returncode != 0:
        # Without results, Gradescope shows an error and not a 0.
        sys.exit(run.stderr)
    report = json.loads(run.stdout)
    entrant = report["entrants"][0]
    feedback = (scratch / "marks" / "submission.txt").read_text(encoding="utf-8")
    if not report["sandboxed"]:
        # The command at its end would change the user, which is of no use to a student.
        feedback = feedback.rsplit("\nTo repeat the check", 1)[0]
    score = round(entrant["mark"] / 100 * POINTS, 2)
    test = {
        "name": "Nim (needs review)" if entrant["needs_review"] else "Nim",
        # Only a perfect mark gets all the points.
        "score": score if entrant["mark"] == 100 else min(score, round(POINTS - 0.01, 2)),
        "max_score": POINTS,
        "output": feedback,
    }
    return {"tests": [test], "extra_data": {"needs_review": entrant["needs_review"]}}


def main() -> None:
    root = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as copies:
        text = json.dumps(results(root, Path(scratch), Path(copies)))
    (root / "results" / "results.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
