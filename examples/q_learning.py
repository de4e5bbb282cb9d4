"""Trains a tabular Q-learner at Nim by self-play, and prints its exact mark as it rises."""

import random
from collections import defaultdict

import nim_solver

Board = tuple[int, ...]

LARGEST = (1, 3, 5, 7)
LEARNING_RATE = 0.5
EXPLORATION = 0.3

game = nim_solver.Game()
rng = random.Random(7)
# What each move is thought to be worth to its player, from -1 for a loss to 1 for a win.
worth: defaultdict[tuple[Board, Board], float] = defaultdict(float)


def best(board: Board) -> Board:
    return max(game.moves(board), key=lambda left: worth[board, left])


def practise(board: Board) -> None:
    while any(board):
        explores = rng.random() < EXPLORATION
        left = rng.choice(game.moves(board)) if explores else best(board)
        # A move is worth the opposite of the best that it leaves to the opponent.
        target = -worth[left, best(left)] if any(left) else 1
        worth[board, left] += LEARNING_RATE * (target - worth[board, left])
        board = left


def choose(rows: list[int]) -> tuple[int, int]:
    takes = [before - after for before, after in zip(rows, best(tuple(rows)))]
    return takes.index(max(takes)) + 1, max(takes)


played = 0
for games in (0, 300, 1000, 3000, 10_000):
    for _ in range(games - played):
        practise(tuple(rng.randint(0, most) for most in LARGEST))
    played = games
    print(f"After {games:5} games its mark is {game.grade(choose, LARGEST).mark:.1f}")
