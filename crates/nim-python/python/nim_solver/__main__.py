"""The program nim-game."""

import contextlib
import signal
import sys

from . import _native


def main() -> int:
    """Run the program as its own binary would run, and return its exit status."""
    # Python's handler of Ctrl-C would wait for the program to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Python ignores this signal, and the programs that are marked would inherit that.
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    # What a rule prints must not get into the JSON or the CSV.
    with contextlib.redirect_stdout(sys.stderr):
        return _native.run(["nim-game", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
