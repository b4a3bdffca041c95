// Paths as the board shows them. Only the server says whether a word counts.

import type { Cell, Tiles } from "../net/protocol";

export const hole = "#";

export function tileAt(tiles: Tiles, [row, col]: Cell): string {
  return tiles[row]?.[col] ?? hole;
}

export function placeIn(path: Cell[], [row, col]: Cell): number {
  return path.findIndex((cell) => cell[0] === row && cell[1] === col);
}

export function canExtend(path: Cell[], cell: Cell): boolean {
  const last = path[path.length - 1];
  const touches = !last || Math.max(Math.abs(last[0] - cell[0]), Math.abs(last[1] - cell[1])) === 1;
  return touches && placeIn(path, cell) < 0;
}

export function spell(tiles: Tiles, path: Cell[]): string {
  return path.map((cell) => tileAt(tiles, cell).toUpperCase()).join("");
}

export function fold(typed: string, folds: Record<string, string>): string {
  // A capital is looked up in lower case only if it is accented: the Turkish I is no i.
  return [...typed.trim().normalize()]
    .map((c) => folds[c] ?? (c > "z" ? folds[c.toLowerCase()] : undefined) ?? c.toUpperCase())
    .join("");
}

/** The path of as much of a word as the board has. Its last tile may be half typed, as Q for Qu. */
export function trace(tiles: Tiles, word: string): { path: Cell[]; isWhole: boolean } {
  const cells = tiles.flatMap((row, r) => row.map((_, c): Cell => [r, c]));
  let longest: Cell[] = [];
  // A board of one letter has more paths than a keystroke has time for.
  let stepsLeft = 20_000;
  const search = (path: Cell[], rest: string): Cell[] | undefined => {
    if (rest === "") return path;
    if (path.length > longest.length) longest = path;
    for (const cell of cells) {
      const tile = tileAt(tiles, cell).toUpperCase();
      if (tile === hole || !(rest.startsWith(tile) || tile.startsWith(rest))) continue;
      const found =
        canExtend(path, cell) &&
        --stepsLeft > 0 &&
        search([...path, cell], rest.slice(tile.length));
      if (found) return found;
    }
    return undefined;
  };
  const whole = search([], word);
  return { path: whole ?? longest, isWhole: whole !== undefined };
}
