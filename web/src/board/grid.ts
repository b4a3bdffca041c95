// A board that is being typed in.

import type { Bonus, Cell } from "../net/protocol";
import { hole } from "./path";

export interface Place {
  /** Empty until it is typed. The tile Qu is kept as "Q", since that goes by the game. */
  tile: string;
  bonus?: Bonus;
}
export type Grid = Place[][];

const longestSide = 8;
const tilePattern = /(?:\[(\p{L}+)\]|(\p{L}\p{M}*|[.#?_]))(?::([DT][LW]))?/giu;

export function cellsOf(grid: Grid): Cell[] {
  return grid.flatMap((row, r) => row.map((_, c): Cell => [r, c]));
}

export function changed(grid: Grid, [r, c]: Cell, change: Partial<Place>): Grid {
  return grid.map((row, i) =>
    row.map((place, j) => (i === r && j === c ? { ...place, ...change } : place)),
  );
}

/** The places that a text names. "_" is an empty one, and the U of a "qu" is part of the Q if `joinsQu`. */
export function placesIn(text: string, language: string, joinsQu: boolean): Place[] {
  const joined = joinsQu ? text.replace(/(q)u/gi, "$1") : text;
  return [...joined.normalize().matchAll(tilePattern)].map(([, several, one = "", bonus]) => {
    const [first = "", ...rest] = several ?? one;
    const tile = first.toLocaleUpperCase(language) + rest.join("").toLocaleLowerCase(language);
    return {
      tile: { _: "", ".": hole, Qu: "Q" }[tile] ?? tile,
      bonus: bonus?.toUpperCase() as Bonus | undefined,
    };
  });
}

/** Reads `textOf`, or rows as people write them. Rows that are short end in empty places. */
export function gridOf(text: string, language: string): Grid {
  const lines = text.split(/[/\n]/).filter((line) => line.trim() !== "");
  const shortest = Math.min(...lines.map((line) => placesIn(line, language, false).length));
  const rows = lines
    .slice(0, longestSide)
    .map((line) => placesIn(line, language, placesIn(line, language, false).length > shortest));
  const length = Math.min(Math.max(0, ...rows.map((row) => row.length)), longestSide);
  return length === 0
    ? []
    : rows.map((row) => Array.from({ length }, (_, col) => row[col] ?? { tile: "" }));
}

export function textOf(grid: Grid): string {
  const textFor = ({ tile, bonus }: Place): string =>
    (({ "": "_", [hole]: "." })[tile] ?? ([...tile].length > 1 ? `[${tile}]` : tile)) +
    (bonus ? `:${bonus}` : "");
  return grid.map((row) => row.map(textFor).join("")).join("/");
}

/** Where typing goes from `start` on: every place but the holes. */
export function cellsFrom(grid: Grid, [row, col]: Cell): Cell[] {
  return cellsOf(grid)
    .slice(row * (grid[0]?.length ?? 0) + col)
    .filter(([r, c]) => grid[r]?.[c]?.tile !== hole);
}

/** The grid with `text` typed from `start` on, and the cell for the next letter, if any is left. */
export function typedInto(
  before: Grid,
  start: Cell,
  text: string,
  { language, hasQu }: { language: string; hasQu: boolean },
): { grid: Grid; next?: Cell } {
  const cells = cellsFrom(before, start);
  // Rows that are pasted show whether a Q and a U are two tiles.
  const apart = placesIn(text, language, false);
  const isPasted = /[/\s]/.test(text.trim());
  const places =
    isPasted && apart.length === cells.length ? apart : placesIn(text, language, hasQu);
  const hasItsHoles = places.length === cellsOf(before).length && places.length > cells.length;
  const targets = hasItsHoles && places.some(({ tile }) => tile === hole) ? cellsOf(before) : cells;
  let grid = before;
  targets.forEach((cell, i) => {
    const { tile, bonus } = places[i] ?? {};
    if (tile !== undefined)
      grid = changed(grid, cell, bonus || tile === hole ? { tile, bonus } : { tile });
  });
  return { grid, next: targets[places.length] };
}
