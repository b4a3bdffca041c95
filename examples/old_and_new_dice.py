"""Boggle's dice changed in 1987. Do the new ones make better boards? Plots the scores of each."""

import argparse

import matplotlib.pyplot as plt  # type: ignore[import]
import numpy as np

import boggle

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("picture", help="where to save the plot, such as dice.png")
parser.add_argument("--boards", type=int, default=1_000_000)
options = parser.parse_args()

solver = boggle.Solver()
for name in "classic", "new":
    points = solver.score_many(boggle.Dice(name).shake_many(options.boards, seed=1)).points
    print(f"{name}: mean {points.mean():.1f}, median {np.median(points):.0f}, best {points.max()}")
    plt.hist(points, bins=np.arange(0, 801, 5), histtype="step", label=f"{name} dice")

plt.title(f"{options.boards:,} boards from each set")
plt.xlabel("Points on the board")
plt.ylabel("Boards")
plt.legend()
plt.savefig(options.picture, bbox_inches="tight")
