#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. The zip holds nim-game, built for Linux.
set -euo pipefail
apt-get update
apt-get install --yes python3
install /autograder/source/nim-game /usr/local/bin/
nim-game --version
