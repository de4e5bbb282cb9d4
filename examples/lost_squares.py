"""Draws the lost boards of a game of two rows into lost_squares.png, with Matplotlib.

In Wythoff's game they lie along two lines, whose slopes are the golden ratio and its
inverse. Any other Game of two rows can stand in its place.
"""

import matplotlib.pyplot as plt
import nim_solver

game = nim_solver.Game("wythoff")
sizes = range(61)
is_lost = [[not game.analyze([a, b]).wins for a in sizes] for b in sizes]

plt.imshow(is_lost, origin="lower", cmap="Greys")
plt.title(f"The lost boards of {game}")
plt.xlabel("row 1")
plt.ylabel("row 2")
plt.savefig("lost_squares.png")
print(sum(map(sum, is_lost)), "lost boards are drawn in lost_squares.png")
