// Taps and drags, in units of one tile from the board's top left corner.

import type { Cell, Tiles } from "../net/protocol";
import { canExtend, hole, placeIn, tileAt } from "./path";

export type Point = [y: number, x: number];

/** A diagonal passes 0.71 from the tiles beside it, so this leaves a finger 0.3 to stray. */
const reach = 0.4;

/** The path after a tap, and whether the tap was on its end, which sends it. */
export function tap(path: Cell[], cell: Cell): { path: Cell[]; isOnEnd: boolean } {
  const place = placeIn(path, cell);
  if (place >= 0) return { path: path.slice(0, place + 1), isOnEnd: place === path.length - 1 };
  return { path: canExtend(path, cell) ? [...path, cell] : [cell], isOnEnd: false };
}

/** The path after a finger has moved. Events come far apart in a quick swipe, so this fills in. */
export function drag(tiles: Tiles, before: Cell[], from: Point, to: Point): Cell[] {
  let path = before;
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 10);
  for (let step = 1; step <= steps; step++) {
    const y = from[0] + ((to[0] - from[0]) * step) / steps;
    const x = from[1] + ((to[1] - from[1]) * step) / steps;
    const cell: Cell = [Math.floor(y), Math.floor(x)];
    if (Math.hypot(y - cell[0] - 0.5, x - cell[1] - 0.5) > reach || tileAt(tiles, cell) === hole)
      continue;
    if (path.length > 1 && placeIn(path, cell) === path.length - 2) path = path.slice(0, -1);
    else if (canExtend(path, cell)) path = [...path, cell];
  }
  return path;
}
