import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Bonuses, Cell, Tiles } from "../net/protocol";
import { drag, type Point, tap } from "./gesture";
import { hole, placeIn, tileAt } from "./path";
import { Trail } from "./Trail";

export interface Player {
  choose(path: Cell[]): void;
  send(path: Cell[]): void;
}

export interface Editor {
  selected?: Cell;
  tap(cell: Cell): void;
}

interface Props {
  tiles: Tiles;
  bonuses?: Bonuses;
  letterValues?: Record<string, number> | null;
  path?: Cell[];
  faded?: Cell[];
  /** Where words that were hinted at start. */
  marked?: Cell[];
  /** Without one or an editor, the board is only to look at. */
  player?: Player;
  editor?: Editor;
  /** Shown over the tiles. */
  children?: ComponentChildren;
}

const arrows: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const bonusNames = {
  DL: "Double letter",
  TL: "Triple letter",
  DW: "Double word",
  TW: "Triple word",
};

/** The one board widget. It knows nothing of words or of the network. */
export function Board({
  tiles,
  bonuses,
  letterValues,
  path = [],
  faded = [],
  marked = [],
  player,
  editor,
  children,
}: Props): JSX.Element {
  const rows = tiles.length;
  const cols = tiles[0]?.length ?? 1;
  const grid = useRef<HTMLDivElement>(null);
  const stroke = useRef<{ path: Cell[]; at: Point; isOnEnd: boolean; hasMoved: boolean }>();
  const [focus, setFocus] = useState<Cell>([0, 0]);

  const pointOf = (event: PointerEvent): Point => {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      ((event.clientY - box.top) / box.height) * rows,
      ((event.clientX - box.left) / box.width) * cols,
    ];
  };
  const press = (event: PointerEvent): void => {
    const at = pointOf(event);
    const cell: Cell = [Math.floor(at[0]), Math.floor(at[1])];
    if (!player || !event.isPrimary || event.button !== 0 || tileAt(tiles, cell) === hole) return;
    grid.current?.setPointerCapture(event.pointerId);
    stroke.current = { ...tap(path, cell), at, hasMoved: false };
    player.choose(stroke.current.path);
  };
  const move = (event: PointerEvent): void => {
    const now = stroke.current;
    if (!now || !event.isPrimary) return;
    // A drag is a word of its own, unless it goes on from the last tile that was tapped.
    const before = now.hasMoved || now.isOnEnd ? now.path : now.path.slice(-1);
    const after = drag(tiles, before, now.at, (now.at = pointOf(event)));
    if (after === before) return;
    now.path = after;
    now.hasMoved = true;
    player?.choose(after);
  };
  const release = (event: PointerEvent): void => {
    const ended = stroke.current;
    if (!ended || !event.isPrimary) return;
    stroke.current = undefined;
    if (ended.hasMoved || ended.isOnEnd) finish(ended.path);
  };
  const finish = (ended: Cell[]): void =>
    ended.length > 1 ? player?.send(ended) : player?.choose([]);

  // Keys and screen readers click with no pointer.
  const click = (event: MouseEvent, cell: Cell): void => {
    if (editor) return editor.tap(cell);
    if (event.detail !== 0 || tileAt(tiles, cell) === hole) return;
    const tapped = tap(path, cell);
    if (tapped.isOnEnd) finish(tapped.path);
    else player?.choose(tapped.path);
  };
  const steer = (event: KeyboardEvent): void => {
    const step = arrows[event.key];
    if (!step) return;
    event.preventDefault();
    const next: Cell = [(focus[0] + step[0] + rows) % rows, (focus[1] + step[1] + cols) % cols];
    grid.current?.querySelectorAll("button")[next[0] * cols + next[1]]?.focus();
  };

  const isActive = player !== undefined || editor !== undefined;
  const die = (tile: string, cell: Cell): JSX.Element => {
    const place = placeIn(path, cell);
    const bonus = bonuses?.[cell[0]]?.[cell[1]];
    const isSelected = editor?.selected !== undefined && placeIn([editor.selected], cell) === 0;
    const isFaded = placeIn(faded, cell) >= 0;
    const look = [
      "die",
      tile === hole && "hole",
      tile.length > 1 && "long",
      place >= 0 && "lit",
      place === 0 && "first",
      (isSelected || placeIn(marked, cell) >= 0) && "selected",
      isFaded && "faded",
    ];
    const face = (
      <span
        class={look.filter(Boolean).join(" ")}
        data-bonus={bonus}
        data-value={letterValues?.[tile]}
      >
        <span>{tile === hole ? "" : tile}</span>
      </span>
    );
    if (!isActive) return face;
    const name = [
      tile === hole ? "Blank" : tile || "Empty",
      bonus && bonusNames[bonus],
      isFaded && "used up",
    ];
    return (
      <button
        type="button"
        aria-label={name.filter(Boolean).join(", ")}
        aria-pressed={editor ? isSelected : place >= 0}
        tabIndex={placeIn([focus], cell)}
        onFocus={() => setFocus(cell)}
        onClick={(event) => click(event, cell)}
      >
        {face}
      </button>
    );
  };

  return (
    <div class={player ? "tray live" : "tray"} style={{ "--rows": rows, "--cols": cols }}>
      <div
        ref={grid}
        class="dice"
        role={isActive ? "grid" : "table"}
        aria-label="Board"
        aria-hidden={children ? true : undefined}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => (stroke.current = undefined)}
        onKeyDown={steer}
      >
        {tiles.map((row, r) => (
          <div role="row">
            {row.map((tile, c) => (
              <div role={isActive ? "gridcell" : "cell"}>{die(tile, [r, c])}</div>
            ))}
          </div>
        ))}
        <Trail rows={rows} cols={cols} path={path} />
      </div>
      {children && <div class="cover">{children}</div>}
    </div>
  );
}
