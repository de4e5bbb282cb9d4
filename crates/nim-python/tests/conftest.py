"""The tests run against the installed package, in an empty folder."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("MPLBACKEND", "agg")


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[3]


@pytest.fixture
def program():
    """Runs nim-game with `arguments`, after writing `rule` to game.py."""

    def run(arguments, rule=None, typed=""):
        if rule is not None:
            Path("game.py").write_text(rule, encoding="utf-8")
            arguments += " --rule game.py"
        command = [sys.executable, "-m", "nim_solver", *arguments.split()]
        return subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", check=False
        )

    return run
