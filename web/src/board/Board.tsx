import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { wantsStillness } from "../feel/signals";
import type { Bonus, Bonuses, Cell, Tiles } from "../net/protocol";
import { t } from "../texts/texts";
import { drag, type Point, tap } from "./gesture";
import { canExtend, hole, placeIn, tileAt } from "./path";
import { Trail } from "./Trail";

export interface Player {
  choose(path: Cell[]): void;
  send(path: Cell[]): void;
}

export interface Editor {
  selected?: Cell;
  tap(cell: Cell): void;
}

/** A word that has just been found. Its worth is from 1 to 4. */
export interface Landing {
  path: Cell[];
  worth: number;
}

interface Stroke {
  pointer: number;
  path: Cell[];
  at: Point;
  isOnEnd: boolean;
  hasMoved: boolean;
}

interface Props {
  tiles: Tiles;
  bonuses?: Bonuses;
  letterValues?: Record<string, number> | null;
  path?: Cell[];
  /** Colours the path. */
  state?: string;
  /** A way for the player to follow. */
  guide?: Cell[];
  landing?: Landing;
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

export const allBonuses: Bonus[] = ["DL", "TL", "DW", "TW"];

/** Each die of the word jumps in turn. */
function land(dice: Element[], worth: number): void {
  if (wantsStillness()) return;
  const top = { transform: `translateY(${-4 * worth}%) scale(${1.04 + 0.04 * worth})` };
  dice.forEach((die, place) =>
    die.animate([{}, top, {}], {
      duration: 180 + 50 * worth,
      delay: 35 * place,
      easing: "ease-out",
    }),
  );
}

/** The one board widget. It knows nothing of words or of the network. */
export function Board({
  tiles,
  bonuses,
  letterValues,
  path = [],
  state,
  guide,
  landing,
  faded = [],
  marked = [],
  player,
  editor,
  children,
}: Props): JSX.Element {
  const rows = tiles.length;
  const cols = tiles[0]?.length ?? 1;
  const grid = useRef<HTMLDivElement>(null);
  const stroke = useRef<Stroke>();
  const [focus, setFocus] = useState<Cell>([0, 0]);

  useEffect(() => {
    const dice = grid.current?.querySelectorAll(".die") ?? [];
    if (landing)
      land(
        landing.path.flatMap(([row, col]) => dice[row * cols + col] ?? []),
        landing.worth,
      );
  }, [landing]);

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
    if (!player || event.button !== 0 || tileAt(tiles, cell) === hole) return;
    // Two thumbs may overlap. The later one takes over, but does not cut a drag short.
    const earlier = event.isPrimary ? undefined : stroke.current;
    if (earlier?.hasMoved) {
      if (canExtend(earlier.path, cell)) player.choose((earlier.path = [...earlier.path, cell]));
      return;
    }
    if (earlier?.isOnEnd) finish(earlier.path);
    grid.current?.setPointerCapture(event.pointerId);
    const before = earlier?.isOnEnd ? [] : (earlier?.path ?? path);
    stroke.current = { ...tap(before, cell), pointer: event.pointerId, at, hasMoved: false };
    player.choose(stroke.current.path);
  };
  const move = (event: PointerEvent): void => {
    const now = stroke.current;
    if (now?.pointer !== event.pointerId) return;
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
    if (ended?.pointer !== event.pointerId) return;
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
      tile === hole ? t("blank") : tile || t("empty"),
      bonus && t(`bonus-${bonus}`),
      isFaded && t("used-up"),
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
    <div
      class={player ? "tray live" : "tray"}
      dir="ltr"
      data-state={state}
      style={{ "--rows": rows, "--cols": cols }}
    >
      <div
        ref={grid}
        class="dice"
        role={isActive ? "grid" : "table"}
        aria-label={t("board")}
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
        <Trail rows={rows} cols={cols} path={guide ?? path} isGuide={guide !== undefined} />
      </div>
      {children && <div class="cover">{children}</div>}
    </div>
  );
}
