// A board that is being typed in.

import type { Bonus, Cell } from "../net/protocol";
import { t } from "../texts/texts";
import { hole } from "./path";

export interface Place {
  /** Empty until it is typed. The tile Qu is kept as "Q", since that goes by the game. */
  tile: string;
  bonus?: Bonus;
}
export type Grid = Place[][];

const longestSide = 8;
// Not with the flag i, under which a Greek iota is also a mark.
const tilePattern = /(?:\[([\p{L}\p{M}]+)\]|(\p{L}\p{M}*|[.#?_]))(?::([DTdt][LWlw]))?/gu;

function cellsOf(grid: Grid): Cell[] {
  return grid.flatMap((row, r) => row.map((_, c): Cell => [r, c]));
}

export function changed(grid: Grid, [r, c]: Cell, change: Partial<Place>): Grid {
  return grid.map((row, i) =>
    row.map((place, j) => (i === r && j === c ? { ...place, ...change } : place)),
  );
}

/** The places that a text names. "_" is an empty one, and the U of a "qu" is part of the Q if `joinsQu`. */
function placesIn(text: string, language: string, joinsQu: boolean): Place[] {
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

export interface Typing {
  language: string;
  hasQu: boolean;
  isPasted: boolean;
}

export interface Typed {
  grid: Grid;
  /** For the next letter, if any cell is left. */
  next?: Cell;
  /** Why the text does not fit. The grid is then as it was. */
  problem?: string;
}

/**
 * The grid with `text` typed from `start` on. A slash or a new line must come at the end of a row.
 * A whole board that is pasted replaces what was there.
 */
export function typedInto(
  before: Grid,
  start: Cell,
  text: string,
  { language, hasQu, isPasted }: Typing,
): Typed {
  const lines = text.split(/\s*[/\n][\s/]*/).filter((line, i) => i > 0 || line.trim() !== "");
  const isWhole = isPasted && lines.filter((line) => line !== "").length > 1;
  const hasHoles = isWhole && /[.#]/.test(text);
  let cells = hasHoles ? cellsOf(before) : cellsFrom(before, isWhole ? [0, 0] : start);
  let grid = isWhole
    ? cells.reduce((all, cell) => changed(all, cell, { tile: "", bonus: undefined }), before)
    : before;
  for (const [i, line] of lines.entries()) {
    const [row = before.length] = cells[0] ?? [];
    const endsRow = ({ length }: Place[]): boolean =>
      length <= cells.length && cells[length - 1]?.[0] !== cells[length]?.[0];
    // Where a row ends shows whether a Q and a U are one tile.
    const isClosed = isWhole || i < lines.length - 1;
    const joined = placesIn(line, language, hasQu);
    const places = (isClosed && [joined, placesIn(line, language, false)].find(endsRow)) || joined;
    const room = cells.filter(([r]) => r === row).length;
    if (isClosed && room > 0 && places.length > 0 && !endsRow(places))
      return {
        grid: before,
        problem: t("row-length", { row: row + 1, count: places.length, needed: room }),
      };
    if (places.length > cells.length) return { grid: before, problem: t("too-many-letters") };
    for (const [at, { tile, bonus }] of places.entries())
      grid = changed(grid, cells[at] ?? start, bonus || tile === hole ? { tile, bonus } : { tile });
    cells = cells.slice(places.length);
  }
  return { grid, next: cells[0] };
}
