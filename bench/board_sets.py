"""The boards that the figures are measured on. They are always the same."""

import random
import string
from collections.abc import Callable

BEST = {4: "perslatgsineters", 5: "ligdrmanesietildsracsepes"}
# In a thousand letters of English prose, from A to Z.
PROSE = [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24,
         67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1]


def dense(side: int, count: int) -> list[str]:
    """The best board known, with a tile or two changed."""
    draw = random.Random(1)
    boards = []
    for _ in range(count):
        tiles = list(BEST[side])
        for _ in range(draw.randint(1, 2)):
            tiles[draw.randrange(len(tiles))] = draw.choice(string.ascii_lowercase)
        boards.append("".join(tiles))
    return boards


def turned(board: str, side: int, way: int) -> str:
    """One of a board's eight rotations and reflections."""
    rows = [board[start:start + side] for start in range(0, len(board), side)]
    if way & 1:
        rows = ["".join(column) for column in zip(*rows)]
    return "".join(row[::-1 if way & 2 else 1] for row in rows[::-1 if way & 4 else 1])


def small_sets(roll: Callable[[int, int], str]) -> dict[str, list[str]]:
    """Each board is its letters run together, with q for the Qu die."""
    sets = {}
    for side, count in (4, 24_000), (5, 8_000):
        rolled = roll(side, count).replace("Qu", "q").replace("/", "").lower()
        near = dense(side, count // 3)
        sets[f"Dice {side}×{side}"] = rolled.split()
        sets[f"Dense {side}×{side}"] = near
        sets[f"Turned {side}×{side}"] = [turned(board, side, i) for i, board in enumerate(near)]
    return sets


def large(side: int) -> str:
    return "".join(random.Random(side).choices(string.ascii_lowercase, PROSE, k=side * side))


def with_wildcards(side: int) -> str:
    draw = random.Random(1)
    return "".join("?" if draw.random() < 0.1 else letter for letter in large(side))


def with_bonuses(side: int) -> str:
    """Five tiles in sixteen have one, as in the game."""
    draw = random.Random(1)
    bonuses = [":DL", ":DL", ":TL", ":DW", ":TW"] + [""] * 11
    tiles = [letter + draw.choice(bonuses) for letter in large(side)]
    return "\n".join(" ".join(tiles[start:start + side]) for start in range(0, len(tiles), side))
