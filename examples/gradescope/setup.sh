#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. The zip holds nim-game, built for Linux.
set -euo pipefail
apt-get update
apt-get install --yes python3
# It stays out of PATH, where a student's program could ask it for the winning move.
chmod 700 /autograder/source/nim-game
/autograder/source/nim-game --version
