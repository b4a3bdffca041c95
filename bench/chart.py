"""Draws docs/speed.svg from the tables of docs/performance.md, where each figure stands once."""

from pathlib import Path

# What the chart calls a figure, its row and its column.
GROUPS = {
    "Dice 4×4 boards, times the speed of boggle-zoo's bare scoring": [
        ("A batch, AVX2", "A batch, AVX2", "Dice 4×4"),
        ("A batch, 128-bit", "A batch, 128-bit", "Dice 4×4"),
        ("A batch, portable", "A batch, portable", "Dice 4×4"),
        ("One board's score", "One board: `score`", "Dice 4×4"),
        ("Its sorted words", "One board: `solve`, no paths", "Dice 4×4"),
        ("With their paths", "One board: `solve`", "Dice 4×4"),
    ],
    "One large board, times the speed of unity-exercise": [
        (size, size, "Ratio") for size in ("100×100", "1000×1000", "4000×4000")
    ],
}
LEFT = 140
UNIT = 38


def figures_in(page: str) -> dict[tuple[str, str], str]:
    figures = {}
    for block in page.split("\n\n"):
        rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()]
        for row in filter(None, rows[2:]):
            figures.update({(row[0], column): cell for column, cell in zip(rows[0], row)})
    return figures


def draw(docs: Path) -> None:
    figures = figures_in((docs / "performance.md").read_text())
    parts = []
    y = 0
    for title, bars in GROUPS.items():
        parts.append(f'<text x="12" y="{y + 24}" font-weight="bold">{title}</text>')
        top = y = y + 34
        for label, row, column in bars:
            figure = figures[row, column]
            width = round(UNIT * float(figure.rstrip("×")))
            parts.append(
                f'<text x="{LEFT - 8}" y="{y + 14}" text-anchor="end">{label}</text>'
                f'<rect x="{LEFT}" y="{y + 2}" width="{width}" height="16" fill="#7da0f0"/>'
                f'<text x="{LEFT + width + 5}" y="{y + 14}">{figure}</text>'
            )
            y += 22
        parts.append(f'<path d="M{LEFT + UNIT} {top}V{y}" stroke="#000" stroke-dasharray="3 3"/>')
    (docs / "speed.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 {y + 12}" '
        'font-family="sans-serif" font-size="13" fill="#21263a">\n'
        "<title>Speed as a multiple of the fastest public solver for each job</title>\n"
        '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )
