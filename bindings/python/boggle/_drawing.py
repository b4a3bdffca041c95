"""What a notebook shows."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby

PITCH = 52
MOST_WORDS = 1000


def fits(size: tuple[int, int]) -> bool:
    return max(size) <= 20


def board_svg(tiles: list[list[str]], bonuses: list[list[str | None]],
              path: Sequence[tuple[int, int]]) -> str:
    dice, letters = [], []
    for row, tiles_of_row in enumerate(tiles):
        for col, tile in enumerate(tiles_of_row):
            if tile == "#":
                continue
            x, y = PITCH * col, PITCH * row
            fill = "#ffd98a" if (row, col) in path[:1] else "#f4efe4"
            dice.append(f'<rect x="{x + 3}" y="{y + 3}" width="46" height="46" rx="8" '
                        f'fill="{fill}" stroke="#b9b09c"/>')
            letters.append(f'<text x="{x + 26}" y="{y + 26}" dy=".35em" '
                           f'font-size="{min(24, 56 // len(tile))}">{escape(tile)}</text>')
            if bonus := bonuses[row][col]:
                letters.append(f'<text x="{x + 13}" y="{y + 14}" font-size="10">{bonus}</text>')
    points = " ".join(f"{PITCH * col + 26},{PITCH * row + 26}" for row, col in path)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{PITCH * len(tiles[0])}" '
        f'height="{PITCH * len(tiles)}" font-family="sans-serif" text-anchor="middle" '
        f'fill="#21263a">{"".join(dice)}<polyline points="{points}" fill="none" stroke="#7da0f0" '
        'stroke-width="8" stroke-opacity=".6" stroke-linecap="round" stroke-linejoin="round"/>'
        f'{"".join(letters)}</svg>'
    )


def solution_html(svg: str, summary: str, best_first: Iterable[tuple[int, str]]) -> str:
    lines = "".join(
        f"<p><b>{points} point{'s' * (points != 1)}:</b> "
        f"{escape(' '.join(text for _, text in words))}</p>"
        for points, words in groupby(best_first, key=lambda word: word[0])
    )
    return (f'<div style="display:flex;flex-wrap:wrap;gap:1em"><div>{svg}</div>'
            f'<div style="flex:1;min-width:16em"><p>{escape(summary)}</p>{lines}</div></div>')
