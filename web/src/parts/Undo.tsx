import { createContext, type JSX } from "preact";

/** What has just been done, and the way back. */
export interface Undoable {
  done: string;
  undo: () => void;
}

/** In a room: shows the way back for a while. */
export const OfferUndo = createContext<(last: Undoable) => void>(() => undefined);

export function Undo({ last }: { last?: Undoable }): JSX.Element {
  return (
    <div class="undo" role="status">
      {last && (
        <>
          <bdi>{last.done}</bdi>
          <button type="button" onClick={last.undo}>
            Undo
          </button>
        </>
      )}
    </div>
  );
}
