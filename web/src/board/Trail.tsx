import type { JSX } from "preact";
import type { Cell } from "../net/protocol";

/** A path over the dice, with an arrow for each step. */
export function Trail({
  rows,
  cols,
  path,
  isGuide,
}: {
  rows: number;
  cols: number;
  path: Cell[];
  isGuide: boolean;
}): JSX.Element {
  const arrows = path.slice(1).map(([row, col], i) => {
    const [fromRow = row, fromCol = col] = path[i] ?? [];
    const degrees = (Math.atan2(row - fromRow, col - fromCol) * 180) / Math.PI;
    // Off the middle of a diagonal, where another may cross it.
    const along = row !== fromRow && col !== fromCol ? 0.36 : 0.5;
    const at = (from: number, to: number): number => from + (to - from) * along + 0.5;
    return `translate(${at(fromCol, col)} ${at(fromRow, row)}) rotate(${degrees})`;
  });
  return (
    <svg class={isGuide ? "guide" : undefined} viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <polyline pathLength={1} points={path.map(([r, c]) => `${c + 0.5},${r + 0.5}`).join(" ")} />
      {arrows.map((transform) => (
        <path d="M0.19 0L-0.15 0.13L-0.07 0L-0.15 -0.13z" transform={transform} />
      ))}
    </svg>
  );
}
