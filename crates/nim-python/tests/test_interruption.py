"""Ctrl-C, and other threads, during a long call."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from nim_solver import Game

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's signals")


@pytest.fixture
def ctrl_c_soon():
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, before)


# Left alone, each call would end much later.
@pytest.mark.parametrize(
    ("arguments", "board"),
    [
        ({"name": "0.007"}, [10**9]),
        ({"name": "kayles", "misere": True}, [200]),
        ({"takes": "squares"}, [10**6]),
        ({"row": range}, [900_000]),
        ({"part": lambda n: ([left] for left in range(n))}, [900_000]),
    ],
)
def test_ctrl_c_stops_a_call_and_the_game_is_still_right(arguments, board, ctrl_c_soon):
    game = Game(**arguments)
    with pytest.raises(KeyboardInterrupt) as raised:
        game.analyze(board)
    assert raised.value.__context__ is None
    ours, fresh = game.analyze([20, 3]), Game(**arguments).analyze([20, 3])
    assert (ours.value, ours.winning_moves) == (fresh.value, fresh.winning_moves)


def test_other_threads_run_while_a_named_game_computes():
    worker = threading.Thread(target=Game("0.6").values, args=[300_000])
    worker.start()
    turns = 0
    while worker.is_alive():
        worker.join(0.001)
        turns += 1
    assert turns > 5


def test_threads_can_share_a_game():
    game = Game("0.6")
    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(game.values, [50_000] * 4))
    assert tables == [Game("0.6").values(50_000)] * 4


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_program_as_it_ends_the_binary(name):
    command = [sys.executable, "-m", "nim_solver", "play"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A shell starts its background jobs with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as child:
        assert child.stdout.readline().startswith(b"Welcome")
        child.send_signal(signal.Signals[name])
        assert child.wait(60) == -signal.Signals[name]
