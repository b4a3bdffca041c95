"""Boards, and how they are read."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from . import _drawing, _engine
from ._checks import Path, path_of, utf8, whole

Cell = tuple[int, int]


@dataclass(frozen=True)
class Notation:
    """How to read the tiles of a board or of dice.

    `language` is en, de, fr, es, it or nl. With `plain_q`, Q is not the Qu tile. `size` gives the
    rows and columns of tiles that come with no row breaks.
    """

    language: str = "en"
    keep_accents: bool = False
    plain_q: bool = False
    size: tuple[int, int] | None = None

    def _native(self) -> _engine.Notation:
        for side in self.size or ():
            whole("a side", side, 1, _engine.BOARD_SIDE)
        return _engine.Notation(self.language, self.keep_accents, self.plain_q, self.size)


class Board:
    """An immutable grid of tiles: "NEEA BART TIEN TREF", a list of rows, or a list of lists.

    A tile is a letter, several such as "Qu", "#" for a hole or "?" for a wildcard.
    """

    def __init__(self, tiles: str | Iterable[Iterable[str]], notation: Notation = Notation()):
        self._native = _engine.Board.parse(text_of(tiles), notation._native())
        self._notation = notation

    @classmethod
    def _of(cls, native: _engine.Board, notation: Notation) -> "Board":
        board = cls.__new__(cls)
        board._native, board._notation = native, notation
        return board

    @classmethod
    def read(cls, path: Path, notation: Notation = Notation()) -> "Board":
        """Reads a text file, a spreadsheet's export or JSON, in any common encoding."""
        return cls._of(_engine.Board.read(path_of(path), notation._native()), notation)

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._native.rows(), self._native.cols()

    @property
    def tiles(self) -> list[list[str]]:
        """The rows, with each tile as a die shows it."""
        rows, cols = self.size
        return [[self._native.letter(row, col) for col in range(cols)] for row in range(rows)]

    def __getitem__(self, cell: Cell) -> str:
        return self._native.letter(*self._on_board(cell))

    def neighbours(self, cell: Cell, diagonals: bool = True) -> list[Cell]:
        """The touching cells that are not holes. A cell is a row and a column, from 0."""
        return self._native.neighbours(*self._on_board(cell), diagonals)

    def canonical(self) -> "Board":
        """Of its rotations and reflections that keep its shape, the one whose text sorts first."""
        return Board._of(self._native.canonical(), self._notation)

    def _on_board(self, cell: Cell) -> Cell:
        (row, col), (rows, cols) = cell, self.size
        if not (0 <= row < rows and 0 <= col < cols):
            raise IndexError(f"{cell} is not on a board of {rows}×{cols}")
        return row, col

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"Board({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (str(self), replace(self._notation, size=self.size))

    def _repr_svg_(self) -> str | None:
        return _drawing.board_svg(self.tiles) if _drawing.fits(self.size) else None


def text_of(tiles: str | Iterable[Iterable[str]]) -> bytes:
    if isinstance(tiles, bytes):
        return tiles
    if isinstance(tiles, str):
        return utf8(tiles)
    rows = [row if isinstance(row, str) else list(row) for row in tiles]
    return utf8(json.dumps(rows, ensure_ascii=False))
